import pytest

from cyclades_qt.screens.replay import ReplayScreen
from cyclades_qt.screens.result import ResultScreen
from cyclades_qt.screens.setup import SetupScreen
from cyclades_server.engine import events as ev
from cyclades_server.presenter.story.summary import summarise
from tests.qt.gallery import played
from tests.qt.support import wait_for


def test_the_replay_steps_jumps_and_seeks_to_the_recorded_positions(ann, finished):
    ann.navigator.replay(finished)
    screen = ann.at(ReplayScreen)
    ann.press("step")
    assert ann.game_view.view == finished.view_after(2)
    ann.press("next")
    assert ann.game_view.view.position.cycle == 2
    ann.choose("mark", "metropolis")
    ann.press("next")
    assert any(
        isinstance(it, ev.MetropolisFounded) for it in finished.history[screen.at - 1].events
    )
    for steps in (97, 31, 32, 33, len(finished.history)):
        screen.timeline.setValue(steps)
        assert ann.game_view.view == finished.view_after(steps)
    assert [row.gold for row in ann.game_view.cities.rows] == finished.gold
    ann.press("step_back")
    ann.press("play")
    wait_for(lambda: ann.game_view.view.position.phase == "over")
    ann.press("result")
    ann.at(ResultScreen)


def test_an_unfinished_replay_hides_gold_and_can_be_played_on_from_any_point(ann, midway):
    ann.navigator.replay(midway)
    ann.at(ReplayScreen).seek(9)
    assert [row.gold for row in ann.game_view.cities.rows] == [None] * 3
    ann.press("play_on")
    ann.at(SetupScreen)
    ann.press("start")
    wait_for(ann.asked)
    assert ann.picture.history[:9] == midway.history[:9]
    saves = []
    ann.navigator.router.saving.with_save(saves.append)
    assert wait_for(lambda: saves)[0].chance.seed != midway.chance.seed


@pytest.mark.parametrize("players", [2, 4])
def test_the_result_accounts_for_every_offering_and_cycle(players):
    save = played(players, 8, lambda position: False)
    summary = summarise(save)
    events = [event for step in save.history for event in step.events]
    for seat in range(players):
        paid = [it for it in events if isinstance(it, ev.Paid) and it.reason == "offering"]
        by_god = [amount for (payer, _), amount in summary.paid.items() if payer == seat]
        assert sum(by_god) == sum(it.amount for it in paid if it.seat == seat)
        assert summary.series["gold"][seat][-1] == save.gold[seat]
        assert summary.series["income"][seat][0] == 2
    assert summary.cycles == list(range(save.position.cycle + 1))
