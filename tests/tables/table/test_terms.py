"""A table's terms hold: in its lobby, in its game, and wherever that is resumed."""

import json

import pytest

from cyclades_server.engine import Options
from cyclades_server.engine.actions import Offer
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import load_autosave
from cyclades_server.storage.orders import OfferOrder, Orders
from cyclades_server.storage.save_file import decode_save, encode_save
from cyclades_server.storage.table_terms import Terms
from cyclades_server.tables.clients.passwords import hash_password
from tests.tables.hall.support import hosted_game, under_way
from tests.tables.support import BOT, MINE, OPEN, World, mover, play

STRICT = {"turn_seconds": 120, "hints": False, "password": "olives"}
CHANGES = [
    ask.Configure(turn_seconds=4 * 3600),
    ask.Configure(hints=False),
    ask.Configure(options=Options(metropolises=1)),
    ask.Configure(players=4),
    ask.Configure(shuffle_seats=True),
]


def lobby(world, **settings):
    ann, bob = (world.client(name, features=("days",)) for name in ("Ann", "Bob"))
    ann.do(ask.CreateTable("Ours", [MINE, OPEN, OPEN], start_when_full=True, **settings))
    bob.do(ask.JoinTable(ann.table.id))
    return ann, bob


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("pace", ["live", "days"])
def test_nothing_changes_behind_the_back_of_somebody_who_has_a_seat(world, change, pace):
    ann, bob = lobby(world, pace=pace, turn_seconds=7 * 24 * 3600)
    bob.drop()
    before = ann.table
    assert (ann.refusal(change), ann.table) == ("terms_agreed", before)
    ann.do(ask.FreeSeat(1))
    ann.do(change)


@pytest.mark.parametrize("change", CHANGES)
def test_whoever_sees_a_change_must_agree_again_before_the_game_begins(world, change):
    ann, bob = lobby(world)
    bob.do(ask.SetReady())
    ann.do(change)
    for seat in range(2, len(ann.table.seats)):
        ann.do(ask.SeatBot(seat))
    assert ann.refusal(ask.StartGame()) == "not_ready"
    bob.do(ask.SetReady())
    ann.do(ask.StartGame())


def test_in_a_game_with_others_the_owner_can_only_give_more_time(world):
    ann, _ = world.table("Ann", "Bob", turn_seconds=60, hints=False)
    for change in (ask.Configure(turn_seconds=30), ask.Configure(hints=True)):
        assert ann.refusal(change) == "terms_agreed"
    ann.do(ask.Configure(turn_seconds=0))
    assert ann.refusal(ask.Configure(turn_seconds=600)) == "terms_agreed"


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("kind", ["hosted", "offline"])
def test_an_autosave_comes_back_with_its_terms(tmp_path, kind, damaged):
    world, host, _ = hosted_game(tmp_path, **STRICT)
    world.close()
    if damaged:
        world.journal(host).write_bytes(b"junk\n" * 3)
    back = World(tmp_path, kind).client(trusted=True)
    password = "olives" * damaged
    back.do(ask.CreateTable("", [MINE, BOT], password=password, autosave=host.table.id))
    assert back.table.terms == Terms(turn_seconds=120, hints=False, locked=True)
    assert back.refusal(ask.Configure(hints=True)) == "fixed_by_save"


@pytest.mark.parametrize("way", ["asked for", "counted", "autosave"])
def test_so_does_a_save_whose_table_needs_a_password_again(world, tmp_path, way):
    _, host, guest = hosted_game(tmp_path / "host", **STRICT)
    save = {
        "asked for": lambda: guest.do(ask.AskSave())[0].save,
        "counted": guest.save,
        "autosave": lambda: load_autosave(tmp_path / "host", host.table.id),
    }[way]()
    data = encode_save(save)
    assert b"scrypt" not in data and b"olives" not in data
    ann, request = world.client(), {"name": "Again", "seats": [OPEN] * 2, "save": decode_save(data)}
    assert ann.refusal(ask.CreateTable(**request)) == "password_needed"
    hashed = hash_password("figs")
    assert ann.refusal(ask.CreateTable(**request, password_hash=hashed)) == "password_needed"
    ann.do(ask.CreateTable(**request, password="figs"))
    assert ann.table.terms == host.table.terms


def test_a_finished_game_binds_nobody(world):
    ann, bob = world.table("Ann", "Bob", options=Options(metropolises=1), **STRICT)
    play(ann, bob)
    assert not {"terms", "hidden"} & json.loads(encode_save(ann.save().cut(20))).keys()


@pytest.mark.parametrize("visitor", ["spectator", "player"])
def test_a_visit_to_an_adjourned_table_moves_nobody(world, visitor):
    people = under_way(world, "Ann", "Bob", "Cat", turn_seconds=30)
    waited_for, other, _ = sorted(people, key=lambda client: not client.legal)
    for client in people:
        client.drop()
    world.wait(120)
    guest = world.client("Eve", token=other.token if visitor == "player" else None)
    guest.do(ask.JoinTable(other.table.id))
    world.wait(600)
    assert (guest.history, guest.seconds_left) == (other.history, None)
    waited_for.again().drop()
    world.wait(31)
    assert (len(guest.history) > len(other.history)) == (visitor == "player")


def test_a_spectator_does_not_set_a_bot_going_that_covers_for_somebody(world):
    (ann,) = world.table("Ann", bots=1, bot_pause=5)
    ann.do(ask.SeatBot(0))
    ann.drop()
    eve = world.client("Eve")
    eve.do(ask.JoinTable(ann.table.id))
    world.wait(100)
    assert eve.history == ann.history


def test_orders_for_an_auction_that_has_closed_are_not_given(world):
    ann, bob = world.table("Ann", "Bob")
    while (ann.view.position.cycle, ann.view.position.phase) == (1, "offerings"):
        client = mover(ann, bob)
        client.do(client.act(Offer("apollo")))
    orders = Orders((OfferOrder("ares", 5), OfferOrder("apollo")))
    assert (ann.refusal(ask.SetOrders(0, orders, cycle=1)), ann.table.orders) == (
        "auction_over",
        {},
    )
    ann.do(ask.SetOrders(0, orders, cycle=2))


def test_orders_from_the_lobby_hold_for_the_first_auction_alone(world):
    ann, bob = (world.client(name, features=("modules",)) for name in ("Ann", "Bob"))
    seats, options = [MINE, OPEN, BOT], Options(modules=("placement",))
    ann.do(ask.CreateTable("Ours", seats, options, start_when_full=True))
    ann.do(ask.SetOrders(0, Orders((OfferOrder("zeus", 1), OfferOrder("apollo")))))
    bob.do(ask.JoinTable(ann.table.id))
    play(ann, bob, until=lambda: ann.view.position.cycle == 1)
    assert not ann.table.orders
