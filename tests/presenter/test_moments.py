import pytest

from cyclades_server.engine import Options
from cyclades_server.engine.events import GameEnded, IslandTaken, MetropolisFounded
from cyclades_server.presenter.story.deciding import deciding_deed
from cyclades_server.presenter.story.moments import moment, verdict, viewer
from cyclades_server.presenter.text.chronicle import following
from tests.presenter.support import events_of, raided, table
from tests.tables.support import World, play


@pytest.mark.parametrize(
    ("me", "told"),
    [
        (
            0,
            [
                ("Athens attacks your metropolis on Syros!", "bad"),
                ("Athens takes your metropolis on Syros!", "bad"),
            ],
        ),
        (1, [("You take the metropolis on Syros from Sparta!", "good")]),
        (2, [("Athens takes the metropolis on Syros from Sparta!", "neutral")]),
    ],
)
def test_a_raid_is_told_from_each_side(me, told):
    moments = [moment(event, table(me), before, me) for event, before in raided()]
    assert [(it.title, it.mood) for it in moments if it] == told


def test_the_count_of_metropolises_includes_the_one_just_taken():
    moments = [moment(event, table(2), before, 2) for event, before in raided()]
    assert [it.detail for it in moments if it] == [
        "Athens now has 1 of the 2 metropolises needed to win."
    ]


@pytest.mark.parametrize(
    ("mine", "winners", "title"),
    [
        ((0,), (0,), "Victory!"),
        ((0,), (0, 1), "A shared victory!"),
        ((0,), (1,), "Defeat"),
        ((), (1,), "Winner: Athens"),
        ((0, 1), (1,), "Winner: Athens"),
        ((0, 1), (2,), "Defeat"),
    ],
)
def test_the_verdict_says_whether_i_won(mine, winners, title):
    players = table(*mine)
    ending = GameEnded(winners, "metropolises", (0, 0, 0, 0))
    assert verdict(ending, players, viewer(players)).title == title


def test_the_deciding_deed_is_the_winners_last_metropolis(tmp_path):
    clients = World(tmp_path, "offline").table("Ann", "Bo", options=Options(metropolises=1), seed=3)
    play(*clients)
    finished = clients[0].save()
    winner = finished.position.winners[0]
    gains = [
        event.island
        for event, before in following(events_of(finished.history), finished.start.position)
        if isinstance(event, MetropolisFounded | IslandTaken)
        and event.seat == winner
        and (isinstance(event, MetropolisFounded) or before.islands[event.island].metropolis)
    ]
    assert f"on {gains[-1]}, in cycle" in deciding_deed(finished, winner)
