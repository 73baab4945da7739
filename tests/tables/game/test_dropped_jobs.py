"""Whatever makes a bot's thought or a hint useless also cancels it."""

import pytest

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import HintGiven, Refused
from cyclades_server.tables.tasks import spawn
from tests.tables.support import MINE, ManualTimer, mover, play


@pytest.fixture
def thoughts(world, monkeypatch):
    """The jobs given to workers, none of which ever ends."""
    jobs = []

    def think(table, lane, work, done):
        jobs.append(ManualTimer(0, lambda: done(work())))
        return jobs[-1]

    monkeypatch.setattr(world.runtime, "think", think)
    return jobs


ENDS = {
    "a move": lambda world, asker: asker.tell(asker.act(asker.legal[0])),
    "an undo": lambda world, asker: asker.tell(ask.Undo(asker.seq)),
    "leaving": lambda world, asker: asker.tell(ask.LeaveTable()),
    "a lost client": lambda world, asker: asker.drop(),
    "another window": lambda world, asker: asker.again(),
    "resigning": lambda world, asker: asker.tell(ask.Resign(asker.seats[0])),
    "a closed table": lambda world, asker: spawn(world.hall.remove(asker.table.id)),
    "a stop": lambda world, asker: world.close(),
}


@pytest.mark.parametrize("end", ENDS)
def test_a_hint_that_nobody_can_use_is_cancelled_and_refused(world, thoughts, end):
    people = world.table("Ann", "Bob")
    play(*people, until=lambda: mover(*people).can_undo)
    asker = mover(*people)
    asker.do(ask.AskHint(asker.seq))
    assert thoughts[0].active()
    ENDS[end](world, asker)
    assert not thoughts[0].active()
    assert asker.heard.count(Refused("AskHint", "stale")) == 1


def test_a_hint_outlasts_what_does_not_concern_it(world, thoughts):
    people = world.table("Ann", "Bob")
    asker = mover(*people)
    asker.do(ask.AskHint(asker.seq))
    assert asker.refusal(ask.AskHint(asker.seq)) == "too_fast"
    next(other for other in people if other is not asker).drop()
    thoughts[0].call()
    assert isinstance(asker.heard[-1], HintGiven)


@pytest.mark.parametrize("end", ["an undo", "leaving", "a lost client", "a closed table", "a stop"])
def test_a_bot_stops_thinking_when_its_move_is_not_wanted(world, thoughts, end):
    ann = world.client()
    ann.do(ask.CreateTable("Duel", [MINE, ask.SeatPlan("bot", level="hard")], start_when_full=True))
    while not (ann.can_undo and not ann.legal):
        if ann.legal:
            ann.do(ann.act(ann.legal[0]))
        else:
            thoughts[-1].call()
            world.wait(10)
    assert thoughts[-1].active()
    ENDS[end](world, ann)
    assert not thoughts[-1].active()


def test_a_bot_stops_thinking_when_the_seat_is_taken_back(world, thoughts):
    people = world.table("Ann", "Bob")
    player = mover(*people)
    (seat,) = player.seats
    player.do(ask.SeatBot(seat, "hard"))
    assert thoughts[-1].active()
    player.do(ask.TakeSeat(seat))
    assert player.legal and not thoughts[-1].active()
