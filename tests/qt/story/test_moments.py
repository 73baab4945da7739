import pytest

from cyclades_qt.game_view.animation.cues import cue, weightiest
from cyclades_server.engine.actions import March
from cyclades_server.engine.events import GameEnded, IslandTaken, MetropolisFounded
from cyclades_server.presenter.story.deciding import deciding_deed
from cyclades_server.presenter.story.moments import moment, verdict, viewer
from cyclades_server.presenter.text.chronicle import following
from tests.qt.story.support import events_of, play, raid, table


def raided():
    start, steps = play(raid(), (March("Andros", "Syros", 5), [3, 0]))
    return list(following(events_of(steps), start.position))


@pytest.mark.parametrize(
    ("me", "told", "heard"),
    [
        (
            0,
            [
                ("Athens attacks your metropolis on Syros!", "bad"),
                ("Athens takes your metropolis on Syros!", "bad"),
            ],
            "loss",
        ),
        (1, [("You take the metropolis on Syros from Sparta!", "good")], "metropolis"),
        (2, [("Athens takes the metropolis on Syros from Sparta!", "neutral")], "metropolis"),
    ],
)
def test_a_raid_is_told_and_heard_from_each_side(me, told, heard):
    moments = [moment(event, table(me), before, me) for event, before in raided()]
    assert [(it.title, it.mood) for it in moments if it] == told
    assert weightiest(cue(event, table(me), before) for event, before in raided()) == heard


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


def test_the_deciding_deed_is_the_winners_last_metropolis(finished):
    winner = finished.position.winners[0]
    gains = [
        event.island
        for event, before in following(events_of(finished.history), finished.start.position)
        if isinstance(event, MetropolisFounded | IslandTaken)
        and event.seat == winner
        and (isinstance(event, MetropolisFounded) or before.islands[event.island].metropolis)
    ]
    assert f"on {gains[-1]}, in cycle" in deciding_deed(finished, winner)
