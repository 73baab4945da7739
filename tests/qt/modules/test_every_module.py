"""What holds for all modules: they stay in their folders, and whole games can be played."""

import re
from pathlib import Path

import pytest

import cyclades_qt
from cyclades_qt.game_view.animation.choreography import Choreography
from cyclades_qt.game_view.animation.cues import cue, weightiest
from cyclades_qt.screens.replay import ReplayScreen
from cyclades_qt.style import art
from cyclades_resources import SOUNDS
from cyclades_server.engine import MODULES, Game, Options
from cyclades_server.engine.events import ModuleEvent
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.vocabulary import Vocabulary
from tests.qt.gallery import played
from tests.qt.support import finish


def test_the_rest_of_the_window_names_no_module():
    root = Path(cyclades_qt.__file__).parent
    own = [
        it for module in MODULES.values() for it in (module.name, *module.gods, *module.creatures)
    ]
    words = re.compile("|".join([*own, "undead", "necropolis"]), re.IGNORECASE)
    outside = [it for it in root.rglob("*.py") if root / "modules" not in it.parents]
    assert [it.name for it in outside if words.search(it.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("name", MODULES)
def test_all_that_it_brings_has_words_and_pictures(name):
    module, (words,) = MODULES[name], Vocabulary.of_module(name)
    assert (set(words.gods), set(words.creatures)) == (set(module.gods), set(module.creatures))
    of_gods = [f"{kind}{god}" for god in module.gods for kind in ("", "god_", "scene_")]
    assert all(map(art.exists, [words.picture, *module.creatures, *of_gods]))
    assert all(map(names.creature, module.creatures))


@pytest.mark.parametrize(("players", "seed"), [(2, 86), (5, 17)])
def test_every_random_choice_of_a_whole_game_can_be_clicked(ann, players, seed):
    game = Game.new(players, seed, Options(metropolises=1, modules=tuple(MODULES)))
    ann.sit_down(game, people=range(players))
    finish(ann, "random")
    ann.press("board")
    assert ann.game_view.view.position == ann.position
    assert any("raises an undead" in line for line in ann.chronicle())


def test_each_of_their_events_is_played_out_heard_and_cleared_away(ann):
    unseen = {event for module in MODULES.values() for event in module.events}
    for seed in range(40):
        save = played(3, seed, lambda position: False, "random", Options(modules=tuple(MODULES)))
        events = [event for step in save.history for event in step.events]
        if not unseen & {type(it.event) for it in events if isinstance(it, ModuleEvent)}:
            continue
        ann.navigator.replay(save)
        game_view, view = ann.at(ReplayScreen).game_view, save.start
        for event in events:
            before, view = view, view.after([event])
            if isinstance(event, ModuleEvent) and type(event.event) in unseen:
                unseen.remove(type(event.event))
                for motion in Choreography(game_view, before, view).motions(event):
                    for share in (0, 0.5, 1):
                        motion.frame(share)
                    motion.end()
                assert not game_view.stage.band.isVisible()
                sound = weightiest([cue(event, game_view.players, before.position)])
                assert sound is None or (SOUNDS / f"{sound}.ogg").exists()
        ann.press("close")
        if not unseen:
            break
    assert unseen == set()
