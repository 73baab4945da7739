"""Names stay whole, can be seen, and can be told apart."""

import pytest

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.names import shortened, tidied
from tests.tables.support import MINE, OPEN

BLANK = ["\u200b", "\u3164", "\u2800 \u2800", "\u0301", "\ufe0f\u200d", "\u00ad", "\U000e0041"]


@pytest.mark.parametrize("name", BLANK, ids=ascii)
def test_a_name_that_cannot_be_seen_is_refused_wherever_one_is_given(world, name):
    assert world.client(name).heard[0].code == "bad_name"
    (ann,) = world.table("Ann", bots=1, start=False)
    assert ann.refusal(ask.EditSeat(0, name)) == "bad_name"
    assert ann.refusal(ask.CreateTable(name, [MINE, OPEN])) == "bad_name"
    assert tidied(name) == ""


@pytest.mark.parametrize(
    "name", ["דוד", "علی\u200cرضا", "👩\u200d👩\u200d👧", "志明", "Zoe\u0308", "7"]
)
def test_a_name_in_any_script_is_kept_as_it_is(world, name):
    (one,) = world.table(name, bots=1, start=False)
    assert one.table.seats[0].name == name


@pytest.mark.parametrize(
    "name", ["Ann", "ann", "A\u200bnn", "Аnn", "Ａｎｎ", "Ann\u3164"], ids=ascii
)
def test_a_spectator_cannot_pass_for_a_player_even_one_who_is_away(world, name):
    ann, bob = world.table("Ann", "Bob")
    ann.drop()
    other = world.client(name)
    other.do(ask.JoinTable(bob.table.id))
    other.do(ask.Say("I resign"))
    assert bob.chat[-1].name == bob.table.members[-1].name == f"{name} (2)"
    assert ann.again().table.members[-1].name == "Ann"


def test_two_players_of_one_name_are_told_apart_however_they_come_by_it(world):
    first, _, third = world.table("Ann", "Ann", "Cy", start=False)
    third.do(ask.EditSeat(2, "ANN"))
    assert [seat.name for seat in first.table.seats] == ["Ann", "Ann (2)", "ANN (3)"]


def test_somebody_who_is_given_their_own_seat_again_has_their_plain_name(world):
    ann, bob = world.table("Ann", "Bob")
    bob.drop()
    anew = world.client("Bob")
    anew.do(ask.JoinTable(ann.table.id))
    anew.do(ask.TakeSeat(1))
    ann.do(ask.AnswerClaim(anew.table.you, True))
    assert (ann.table.seats[1].name, ann.table.members[1].name) == ("Bob", "Bob")


def test_two_people_of_one_name_are_told_apart_in_the_lists_chat(world):
    first, second = world.client("Ann"), world.client("Ann")
    for client in (first, second):
        client.do(ask.ListTables())
    for client in (second, first):
        client.do(ask.Say("hello"))
    assert [said.name for said in first.chat] == ["Ann (2)", "Ann"]


def test_tables_cannot_differ_only_in_what_cannot_be_seen(world):
    world.client().do(ask.CreateTable("Friday night", [MINE, OPEN]))
    assert (
        world.client().refusal(ask.CreateTable("Fri\u200bday  night", [MINE, OPEN])) == "name_taken"
    )


@pytest.mark.parametrize("last", ["e\u0308", "👩\u200d👧", "👍🏽"], ids=ascii)
def test_a_name_is_never_cut_inside_a_character(last):
    assert shortened(f"Zo{last}", 3) == "Zo"
    assert shortened(f"Zo{last}!", 2 + len(last)) == f"Zo{last}"


def test_nobody_passes_for_a_bot_nor_a_bot_for_anybody(world):
    (ann,) = world.table("Ann", bots=1, start=False)
    world.client("Athens").do(ask.JoinTable(ann.table.id))
    ann.do(ask.EditSeat(1, "Ann"))
    assert (ann.table.members[1].name, ann.table.seats[1].name) == ("Athens (2)", "Ann (2)")
