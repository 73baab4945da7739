import re

from cyclades_server.bots import REASONS, advise, make_bot
from cyclades_server.engine import build_game, city
from cyclades_server.engine.actions import Offer
from tests.bots.support import decisions


def test_a_hint_is_the_choice_of_hard_with_a_reason_that_can_be_worded():
    reasons = set()
    for game, events, _ in decisions(["normal"] * 3, 6, cycles=4):
        view, actions = game.view(game.to_move), game.legal_actions()
        hint = advise(view, events, actions)
        assert hint.action == make_bot("hard", 0).choose(view, events, actions)
        assert set(re.findall(r"{(\w+)}", REASONS[hint.reason])) == set(hint.values)
        reasons.add(hint.reason)
    assert len(reasons) > 6


def test_with_no_gold_the_hint_is_apollo():
    game = build_game(city(gold=0), god=None)
    hint = advise(game.view(0), [], game.legal_actions())
    assert (hint.action, hint.reason) == (Offer("apollo"), "only_move")
