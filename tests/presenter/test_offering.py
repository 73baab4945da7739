from cyclades_server.engine import build_game
from cyclades_server.engine.actions import Offer
from tests.presenter.reader import sit_down


def test_two_markers_are_explained_in_the_first_cycle_of_two_players_only(tmp_path):
    for players, cycle, explained in ((2, 1, True), (2, 2, False), (3, 1, False)):
        ann = sit_down(
            tmp_path / f"{players}-{cycle}", build_game(players=players, god=None, cycle=cycle)
        )
        assert ("two markers" in ann.prompt.text) == explained


def test_outbidding_your_own_marker_names_no_rival(tmp_path):
    game = build_game(players=2, god=None, order=(0, 0, 1, 1), gods=("ares", "zeus", "athena"))
    ann = sit_down(tmp_path, game, people=(0, 1))
    ann.do(Offer("ares", 1))
    assert "your second marker" in ann.prompt.text
    ann.do(Offer("ares", 2))
    assert "You outbid your own marker" in ann.prompt.text
    assert "Sparta" not in ann.prompt.text
    ann.do(Offer("zeus", 1), Offer("zeus", 2))
    assert "Athens outbid you for Zeus" in ann.prompt.text
