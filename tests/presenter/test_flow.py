from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import Build, EndTurn
from cyclades_server.presenter.flow import CANCEL, HINT, UNDO
from tests.presenter.reader import sit_down
from tests.presenter.support import raid


def test_undo_says_why_not_and_then_takes_back(tmp_path):
    ann = sit_down(tmp_path, build_game(city(Andros=1)))
    before = ann.on_show()
    ann.pick(UNDO)
    assert ann.said == [ann.tools[UNDO].why_not]
    ann.do(Build("Andros"))
    assert ann.on_show() != before
    ann.pick(UNDO)
    assert ann.on_show() == before and ann.asked


def test_backing_out_of_a_creature_cancels_it(tmp_path):
    ann = sit_down(tmp_path, build_game(city(), city(Syros=2), track=(None, None, "harpy")))
    ann.pick(("card", "harpy"))
    assert CANCEL in ann.choices
    ann.flow.back_out()
    ann.catch_up()
    assert "harpy" in ann.on_show().track and CANCEL not in ann.choices


def test_a_hint_points_at_an_offered_key_until_the_next_pick(tmp_path):
    ann = sit_down(tmp_path, build_game())
    ann.pick(HINT)
    assert ann.hint.text and ann.choices[ann.hint.key].enabled
    ann.pick(ann.hint.key)
    assert not ann.hint.text


def test_people_who_share_a_view_confirm_a_hint(tmp_path):
    both = sit_down(tmp_path, build_game(), people=(0, 1))
    both.pick(HINT)
    text, go_ahead = both.confirmation
    assert "gold" in text and not both.hint.text
    go_ahead()
    both.catch_up()
    assert both.hint.text


def test_the_next_person_is_asked_after_the_animations_with_a_hand_over_and_a_recap(tmp_path):
    both = sit_down(tmp_path, raid(), people=(0, 1))
    both.do(Build("Andros"))
    both.busy = True
    both.do(EndTurn())
    assert (both.asked, both.hand_overs, both.recap) == (False, [1], None)
    both.busy = False
    both.flow.advance()
    assert (both.asked, both.hand_overs, both.calls) == (True, [1, 0], 1)
    assert [line.text for line in both.recap.lines] == ["Athens builds a fortress on Andros."]
    both.flow.repeat_recap()
    assert both.played == both.picture.events and both.asked
