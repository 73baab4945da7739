import pytest

from cyclades_server.engine import Options, build_game, city
from cyclades_server.engine.actions import March, Offer, Retreat, Stay
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import Save
from cyclades_server.storage.orders import OfferOrder, Orders
from cyclades_server.storage.seats import TableSeat
from cyclades_server.tables.game.standing_orders import ordered_action
from tests.tables.support import World, play

NAMES = "Ann", "Bob", "Cat", "Dee", "Eve"


def give(client, *offers, **how):
    orders = Orders(tuple(OfferOrder(*it) for it in offers), **how)
    client.do(ask.SetOrders(client.seats[0], orders))


def offers_of(client, history):
    own = [step.action for step in history if step.seat in client.seats]
    return [(it.god, it.amount) for it in own if isinstance(it, Offer)]


@pytest.fixture
def table(world):
    """With five players every god is open. The clients are in the order of their offers."""
    clients = world.table(*NAMES, pace="days")
    position = clients[0].view.position
    return [clients[seat] for seat in (position.to_move, *position.order)]


def test_orders_go_down_the_list_as_the_prices_rise(table):
    first, second, third, fourth, _ = table
    give(first, ("ares", 5), ("zeus", 3), ("apollo",))
    second.do(second.act(Offer("ares", 5)))
    third.do(third.act(Offer("zeus", 2)))
    fourth.do(fourth.act(Offer("apollo")))
    assert offers_of(first, first.history) == [("ares", 1), ("zeus", 1), ("apollo", 0)]
    assert not first.can_undo


def test_an_order_outbids_by_the_least_that_leads(table):
    first, second, *_ = table
    give(second, ("ares", 5))
    first.do(first.act(Offer("ares", 4)))
    assert offers_of(second, second.history) == [("ares", 5)]
    assert first.legal


def test_the_player_is_asked_when_no_order_applies_or_can_be_paid(table):
    first, second, *_ = table
    give(second, ("ares", 50))
    first.do(first.act(Offer("ares", 7)))
    assert second.legal
    assert second.listed()[0].your_move
    assert second.table.orders[second.seats[0]].offers


def test_orders_survive_a_crash_and_reach_nobody_else(world, table, tmp_path):
    first, second, *others = table
    give(second, ("athena", 4321))
    save = first.do(ask.AskSave())[0]
    second.drop()
    first = first.again(World(tmp_path))
    first.do(first.act(Offer("athena", 2)))
    assert offers_of(second, first.history) == [("athena", 3)]
    assert b'"up_to":4321' in second.raw
    assert not any(b"up_to" in it.raw for it in (first, *others))
    assert "4321" not in repr(save.save.seats)


@pytest.mark.parametrize("every_cycle", [False, True])
def test_offers_hold_for_one_auction_unless_they_are_for_every_cycle(table, every_cycle):
    first = table[0]
    give(first, ("apollo",), every_cycle=every_cycle, retreat_below=30)
    play(*table, until=lambda: first.view.position.phase == "turns")
    assert bool(first.table.orders[first.seats[0]].offers) == every_cycle
    assert first.table.orders[first.seats[0]].retreat_below == 30


def test_orders_given_during_the_turns_are_for_the_next_auction(table):
    first = table[0]
    play(*table, until=lambda: first.view.position.phase == "turns")
    give(first, ("apollo",))
    before = len(first.history)
    play(*table, until=lambda: (first.view.position.cycle, first.view.position.phase) > (2, "p"))
    assert offers_of(first, first.history[before:]) == [("apollo", 0)]
    assert first.table.orders == {}


def test_with_two_markers_nobody_outbids_themselves(world):
    ann, bob = world.table("Ann", "Bob", pace="days")
    god = ann.view.position.gods[0]
    give(ann, (god, 7), ("apollo",))
    while ann.view.position.phase == "offerings":
        bob.do(bob.act(Offer("apollo")))
    assert offers_of(ann, ann.history) == [(god, 1), ("apollo", 0)]


def test_orders_are_for_ones_own_seat_and_this_games_gods(world):
    ann, _ = world.table("Ann", "Bob")
    hades = Orders((OfferOrder("hades", 1),))
    assert ann.refusal(ask.SetOrders(1, Orders())) == "not_seated"
    assert ann.refusal(ask.SetOrders(0, hades)) == "bad_message"
    cat = world.client("Cat", features=("modules",))
    seats = [ask.SeatPlan("mine"), ask.SeatPlan("open")]
    cat.do(ask.CreateTable("Below", seats, Options(modules=("hades",))))
    cat.do(ask.SetOrders(0, hades))


def besieged():
    """Seat 1 has two troops left against four, and may retreat to Paros."""
    game = build_game(
        city(Andros=4, C3=1, gold=4),
        city(Syros=3, Paros=1, F5=1),
        city(Ios=1),
        city(Kea=1),
        god="ares",
    )
    game.apply(March("Andros", "Syros", 4), forced=[3, 0])
    return game


@pytest.mark.parametrize(
    "below, away, action",
    [(30, True, Retreat("Paros")), (0, True, Stay()), (30, False, None), (None, True, None)],
)
def test_an_absent_player_retreats_when_the_chance_is_too_small(below, away, action):
    seat = TableSeat("athens", "taken", orders=Orders(retreat_below=below))
    assert ordered_action(seat, besieged(), away) == action


def test_a_battle_goes_on_as_soon_as_a_defender_with_orders_has_left(world):
    clients = world.table(*NAMES[:4], pace="days", save=Save.of(besieged()))
    ann, bob, *_ = clients
    give(bob, retreat_below=30)
    assert bob.legal
    bob.do(ask.LeaveTable())
    assert ann.view.position.islands["Paros"].troops == 3
