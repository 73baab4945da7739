import pytest

from cyclades_server import i18n
from cyclades_server.engine import Game, build_game, city
from cyclades_server.engine.actions import EndTurn, March, Offer, Recruit, SwapCreature
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.chronicle import told
from cyclades_server.presenter.text.log_line import condensed
from tests.presenter.support import events_of, play, raid, table


def lines(start, steps):
    return condensed(told(events_of(steps), table(0), start.position))


@pytest.mark.parametrize("language", ["en", "ru", "zh_TW"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_sea_space_has_a_name_of_its_own(players, language):
    board = Game.new(players, 1).position.board
    i18n.use_language(language)
    try:
        assert len({names.place(board, space) for space in board.seas}) == len(board.seas)
    finally:
        i18n.use_language("en")


def test_a_metropolis_is_named_and_has_weight_and_each_turn_has_a_heading():
    found = lines(*play(raid(), (March("Andros", "Syros", 5), [3, 0]), EndTurn()))
    about_syros = [it for it in found if "Syros" in it.text]
    assert about_syros and all("metropolis" in it.text for it in about_syros)
    assert [it.victim for it in found if it.weight == "great"] == [0]
    assert [it.seat for it in found if it.weight == "turn"] == [0]


def test_a_run_of_swaps_is_one_line():
    game = build_game(god="zeus", track=["siren"])
    start, steps = game.view(0), []
    for _ in range(3):
        steps += play(game, SwapCreature(game.position.track[0]))[1]
    last = names.creature(game.position.track[0])
    assert [it.text for it in lines(start, steps)] == [
        f"Sparta has Zeus swap 3 creatures. The last to appear: {last}."
    ]


def test_outbidding_oneself_is_no_rivals_doing():
    game = build_game(city(), players=2, god=None, order=[0, 0, 1, 1])
    god = game.position.gods[0]
    last = lines(*play(game, Offer(god, 1), Offer(god, 2)))[-1]
    assert "its second marker" in last.text and last.victim is None


def test_the_same_deed_done_again_is_counted():
    found = lines(*play(build_game(city(Kea=1)), *[Recruit("troop", "Kea")] * 3))
    assert [it.text for it in found] == ["Sparta recruits a troop on Kea. ×3"]
