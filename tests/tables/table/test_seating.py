"""Whose a seat is, once the game has begun."""

import pytest

from cyclades_server.engine.actions import (
    EndTurn,
)
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Left, Refused
from cyclades_server.tables import Limits
from tests.tables.support import World, play


def test_the_token_reopens_a_seat_even_while_the_old_connection_lingers(world):
    ann, bob = world.table("Ann", "Bob")
    play(ann, bob, until=lambda: len(ann.history) > 40 and bob.legal)
    table, legal, history = bob.table.id, bob.legal, bob.history
    back = bob.again()
    assert bob.heard[-1] == Left(table, "replaced")
    assert (back.legal, back.history) == (legal, history)
    bob.drop()
    assert ann.table.seats[1].presence == "connected"
    back.drop()
    assert ann.table.seats[1].presence == "lost"
    back.again().do(ask.LeaveTable())
    assert ann.table.seats[1].presence == "left"
    assert ann.notices[-3:] == ["lost", "returned", "left"]


def test_a_name_alone_never_opens_a_seat(world):
    ann, bob, cat = world.table("Ann", "Bob", "Cat")
    other = world.client("Bob")
    other.do(ask.JoinTable(ann.table.id))
    assert other.refusal(ask.TakeSeat(1)) == "seat_taken"
    bob.drop()
    other.do(ask.TakeSeat(1))
    assert (other.seats, other.view.gold) == ([], {})
    assert [it.table.claims[0].yours_to_answer for it in (ann, cat, other)] == [True, False, False]
    assert cat.refusal(ask.AnswerClaim(other.table.you, True)) == "not_owner"
    ann.do(ask.AnswerClaim(other.table.you, False))
    assert Refused("TakeSeat", "claim_denied") in other.heard
    other.do(ask.TakeSeat(1))
    ann.do(ask.AnswerClaim(other.table.you, True))
    assert (other.seats, list(other.view.gold)) == ([1], [1])
    assert bob.again().seats == []


def test_the_owners_seat_is_given_by_another_seated_player(world):
    ann, bob = world.table("Ann", "Bob")
    ann.drop()
    assert bob.refusal(ask.TakeSeat(0)) == "nobody_to_approve"
    other = world.client("Ann")
    other.do(ask.JoinTable(bob.table.id))
    other.do(ask.TakeSeat(0))
    assert other.refusal(ask.AnswerClaim(other.table.you, True)) == "not_owner"
    bob.do(ask.AnswerClaim(other.table.you, True))
    assert (other.seats, other.is_owner) == ([0], True)


def test_a_claim_ends_when_the_holder_returns(world):
    ann, bob = world.table("Ann", "Bob")
    bob.drop()
    eve = world.client("Eve")
    eve.do(ask.JoinTable(ann.table.id))
    eve.do(ask.TakeSeat(1))
    assert bob.again().seats == [1]
    assert ann.refusal(ask.AnswerClaim(eve.table.you, True)) == "stale"


def test_a_table_waits_or_a_bot_covers_until_one_click_takes_the_seat_back(world):
    ann, bob = world.table("Ann", "Bob")
    assert ann.refusal(ask.SeatBot(1, "random")) == "seat_taken"
    play(ann, bob, until=lambda: bob.legal)
    bob.drop()
    seq = ann.seq
    world.wait(100)
    assert ann.seq == seq
    ann.do(ask.SeatBot(1, "random"))
    assert ann.seq > seq
    ann.do(ask.Configure(bot_pause=5))
    bob = bob.again()
    play(ann, until=lambda: not ann.legal)
    assert (bob.legal, bob.refusal(bob.act(EndTurn()))) == ([], "bot_playing")
    bob.do(ask.TakeSeat(1))
    seq = bob.seq
    world.wait(100)
    assert bob.legal
    assert (bob.seq, bob.notices[-1]) == (seq, "taken_back")


def test_a_player_cannot_take_a_rivals_seat_by_their_own_approval(world):
    ann, bob = world.table("Ann", "Bob")
    table = ann.table
    ann.do(ask.LeaveTable())
    assert bob.is_owner
    assert bob.refusal(ask.TakeSeat(0)) == "nobody_to_approve"
    bob.do(ask.SeatBot(0, "random"))
    assert bob.refusal(ask.TakeSeat(0)) == "nobody_to_approve"
    assert list(bob.view.gold) == [1]
    ann.do(ask.JoinTable(table.id))
    ann.do(ask.TakeSeat(0))
    assert (ann.seats, ann.table.seats[0].level) == ([0], None)


def test_nor_by_removing_the_rival_first(world):
    ann, bob = world.table("Ann", "Bob")
    ann.do(ask.RemoveMember(bob.table.you))
    assert ann.refusal(ask.TakeSeat(1)) == "nobody_to_approve"


@pytest.mark.parametrize("seat", [2, 3], ids=["an absent player's", "a bot's"])
def test_the_owner_needs_another_players_approval_for_a_second_seat(world, seat):
    ann, bob, cat = world.table("Ann", "Bob", "Cat", bots=1, bot_pause=60)
    cat.drop()
    ann.do(ask.TakeSeat(seat))
    assert (ann.seats, ann.table.claims[0].yours_to_answer) == ([0], False)
    assert ann.refusal(ask.AnswerClaim(ann.table.you, True)) == "not_owner"
    bob.do(ask.AnswerClaim(ann.table.you, True))
    assert ann.seats == [0, seat]


def test_somebody_alone_with_bots_may_take_one_over(world):
    (ann,) = world.table("Ann", bots=2, bot_pause=60)
    ann.do(ask.TakeSeat(2))
    assert ann.seats == [0, 2]


def test_a_limit_on_spectators_keeps_nobody_from_an_open_seat(tmp_path):
    world = World(tmp_path, limits=Limits(members_per_table=1))
    ann, bob = world.table("Ann", "Bob")
    assert (bob.seats, world.client("Cy").refusal(ask.JoinTable(ann.table.id))) == (
        [1],
        "table_full",
    )
    world.close()
