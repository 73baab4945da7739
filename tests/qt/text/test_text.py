"""Whatever can happen or be advised is put in whole sentences."""

import pytest

from cyclades_server import bots
from cyclades_server.engine import BOARDS, MODULES, Game, Options, god_rules
from cyclades_server.presenter.text import hints, lore, names, server
from cyclades_server.presenter.text.chronicle import told
from cyclades_server.presenter.text.players import players_of
from cyclades_server.protocol.messages import HintGiven, Refused
from cyclades_server.storage import Save
from tests.qt.gallery import played


def test_a_code_from_a_newer_server_is_shown_as_it_is():
    assert server.refusal(Refused("Act", "moon_phase")) == "moon_phase"


def test_every_island_can_be_translated():
    assert set(names.ISLANDS) == {name for board in BOARDS.values() for name in board.islands}


@pytest.mark.parametrize("modules", [(), tuple(MODULES)])
@pytest.mark.parametrize("seed", range(4))
def test_random_games_are_told_in_whole_sentences(seed, modules):
    save = played(2 + seed, seed, lambda position: False, "random", Options(modules=modules))
    lines = told(
        (event for step in save.history for event in step.events),
        players_of(save.seats),
        save.start.position,
    )
    headings = [line.text for line in lines if line.weight == "cycle"]
    assert headings[:2] == (["Setting up", "Cycle 1"] if modules else ["Cycle 1", "Cycle 2"])
    assert [it.text for it in lines if not it.heading and it.text[-1] not in ".!"] == []
    assert [it.text for it in lines if "{" in it.text or "(s)" in it.text] == []


@pytest.mark.parametrize("modules", [(), tuple(MODULES)])
def test_any_legal_action_can_be_put_as_a_hint(modules):
    game, bot = Game.new(4, 2, Options(modules=modules)), bots.make_bot("random", 2)
    players, kinds = players_of(Save.of(game).seats), set()
    while game.to_move is not None:
        for action in game.legal_actions()[::5]:
            hint = HintGiven(0, action, "sinks", {"rival": 1})
            sentence = hints.sentence(hint, game.position, players)
            assert sentence.endswith(", because Athens then has fewer fleets.")
            kinds.add(type(action))
        game.apply(bot.choose(game.view(game.to_move), [], game.legal_actions()))
    assert len(kinds) > 10


def test_what_gods_and_creatures_do_is_told_with_the_engines_prices(monkeypatch):
    assert "(free, then 2, 3 and 4 gold), build fortresses for 2," in lore.god("ares")
    monkeypatch.setattr(god_rules("ares"), "prices", (0, 5, 6, 7))
    assert "(free, then 5, 6 and 7 gold)" in lore.god("ares")
    rules = Options(modules=tuple(MODULES)).rules
    texts = [*map(lore.god, rules.gods), *map(lore.creature, rules.cards)]
    assert "{" not in "".join([*texts, *map(lore.creature_summary, rules.cards)])
