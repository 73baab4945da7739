import pytest

from cyclades_qt.game_view.animation.cues import cue, weightiest
from tests.presenter.support import raided, table


@pytest.mark.parametrize(("me", "heard"), [(0, "loss"), (1, "metropolis"), (2, "metropolis")])
def test_a_raid_is_heard_from_each_side(me, heard):
    assert weightiest(cue(event, table(me), before) for event, before in raided()) == heard
