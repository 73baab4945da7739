from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import Build, EndTurn, March, Retreat, Stay
from cyclades_server.presenter.flow import CANCEL, HINT, UNDO
from cyclades_server.presenter.story.battle_sheet import BattleMemory
from tests.presenter.reader import sit_down
from tests.presenter.support import raid, table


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


def test_a_careful_retreat_asks_first_and_the_battles_sheet_tells_of_it(tmp_path):
    game = build_game(city(Andros=4, C3=1), city(Syros=3, Kea=1))
    memory, before = BattleMemory(), game.position.copy()
    events = game.apply(March("Andros", "Syros", 4), [0, 3])
    while game.to_move != 0:
        events += game.apply(Stay())
    reader = sit_down(tmp_path, game)
    reader.flow.prompter.careful = True
    reader.pick(("button", "retreat"))
    assert (reader.prompt.text, reader.picture.history) == ("Andros · Retreat", [])
    memory.recall(before, events + game.apply(Retreat("Andros")))
    assert memory.sheet(game.position).summary(table(0)) == "Sparta retreats. Athens holds it."
