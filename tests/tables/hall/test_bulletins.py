"""Who is told, and when. Their way to a chat is tested in tests/net."""

import pytest

from cyclades_server.engine import Options
from cyclades_server.engine.actions import Offer
from cyclades_server.protocol import requests as ask
from cyclades_server.storage.orders import OfferOrder, Orders
from tests.tables.support import World, mover, play


@pytest.fixture
def sent():
    return []


@pytest.fixture
def world(tmp_path, sent):
    return World(tmp_path, post=sent.append)


def calls(sent):
    return [it.names for it in sent if it.about == "move"]


def in_order(clients):
    position = clients[0].view.position
    return [clients[seat] for seat in (position.to_move, *position.order)]


def test_people_at_the_table_hear_only_of_the_start_and_the_result(world, sent):
    ann, bob = world.table("Ann", "Bob", pace="days", options=Options(metropolises=1))
    play(ann, bob)
    ann.again().drop()
    winners = [("Ann", "Bob")[seat] for seat in bob.view.position.winners]
    assert [(it.about, it.names) for it in sent] == [("start", ["Ann", "Bob"]), ("result", winners)]


@pytest.mark.parametrize("settings", [{}, {"pace": "days"}], ids=["live", "days"])
def test_an_absent_player_is_called_once_for_a_wait(world, sent, tmp_path, settings):
    first, second, third = in_order(world.table("Ann", "Bob", "Cat", turn_seconds=900, **settings))
    second.drop()
    first.do(first.act(Offer("apollo")))
    assert calls(sent) == [[second.name]]
    assert sent[-1].seconds_left == 900
    second.again().drop()
    after = World(tmp_path, post=sent.append)
    third.again(after).do(ask.Say("hello?"))
    after.wait(400)
    assert calls(sent) == [[second.name]]


def test_whoever_leaves_without_moving_is_called(world, sent):
    first = mover(*world.table("Ann", "Bob", pace="days"))
    assert calls(sent) == []
    first.do(ask.LeaveTable())
    assert calls(sent) == [[first.name]]


def test_nobody_is_called_for_a_move_that_their_orders_make(world, sent):
    first, second, third = in_order(world.table("Ann", "Bob", "Cat", pace="days"))
    second.do(ask.SetOrders(second.seats[0], Orders((OfferOrder("apollo"),))))
    second.drop()
    third.drop()
    first.do(first.act(Offer("apollo")))
    assert calls(sent) == [[third.name]]


def test_a_server_that_stops_calls_nobody(world, sent):
    world.table("Ann", "Bob", pace="days")
    world.close()
    assert calls(sent) == []


@pytest.mark.parametrize("returns", [False, True])
def test_whoever_was_there_as_the_server_stopped_is_called_unless_they_return(
    world, sent, tmp_path, returns
):
    first = mover(*world.table("Ann", "Bob", pace="days"))
    world.close()
    after = World(tmp_path, post=sent.append)
    after.wait(3)
    if returns:
        first.again(after)
    after.wait(60)
    assert calls(sent) == ([] if returns else [[first.name]])


@pytest.mark.parametrize(("seconds", "patience"), [(400, 100), (24 * 3600, 600), (0, 600)])
def test_a_window_left_open_puts_a_notice_off_only_briefly(world, sent, seconds, patience):
    first, _ = in_order(world.table("Ann", "Bob", pace="days", turn_seconds=seconds))[:2]
    world.wait(patience - 1)
    assert calls(sent) == []
    world.wait(patience)
    assert calls(sent) == [[first.name]]


def test_a_missed_deadline_is_told(world, sent):
    first = in_order(world.table("Ann", "Bob", "Cat", pace="days", turn_seconds=900))[0]
    first.drop()
    world.wait(901)
    assert [bulletin.names for bulletin in sent if bulletin.about == "missed"] == [[first.name]]
    assert first.listed()[0].missed_in_a_row == 1
    assert "you_missed" in first.again().notices
