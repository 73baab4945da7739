"""A module is one place: one from outside plays as the package's own do, and none is named."""

import re
from pathlib import Path

import msgspec
import pytest

from cyclades_server import bots, engine
from cyclades_server.engine import (
    MODULES,
    FigurePower,
    Game,
    Module,
    Options,
    Power,
    build_game,
    city,
    invariants,
    register,
)
from cyclades_server.engine import events as ev
from cyclades_server.engine.actions import March, PickIsland, TakeIncome
from cyclades_server.engine.events import BaseEvent
from cyclades_server.engine.history import Step
from cyclades_server.storage import Save, SaveError, read_save, write_save
from tests.engine.support import announced, bought, only, refused
from tests.storage.support import played


class Flock(msgspec.Struct, frozen=True):
    shorn: int = 0


class Shorn(BaseEvent, frozen=True):
    def apply(self, position, gold):
        position.modules = position.modules | {
            "beasts": Flock(position.modules["beasts"].shorn + 1)
        }


class Ram(Power):
    """Its fleece is worth 3 gold, and 1 more each time."""

    def targets(self, position, use):
        return [TakeIncome()]

    def effect(self, state, use, action):
        state.announce(Shorn())
        state.gain(use.seat, 2 + state.position.modules["beasts"].shorn, "module")


class Hydra(FigurePower):
    """No troop leaves its island."""

    def held_islands(self, position):
        return (position.figures["hydra"].island,) if "hydra" in position.figures else ()


class Beasts(Module):
    name = "beasts"
    creatures = {"ram": Ram(), "hydra": Hydra()}  # noqa: RUF012
    events = (Shorn,)
    state = Flock


@pytest.fixture
def beasts():
    register(Beasts())
    yield Options(modules=("beasts", "hades"))
    MODULES.pop("beasts", None)


def test_a_creature_from_outside_has_its_effect_and_its_hook(beasts):
    game = bought("ram", modules=("beasts",), states={"beasts": Flock(2)})
    game.apply(TakeIncome())
    assert (game.gold[0], game.position.modules["beasts"]) == (10 - 2 + 5, Flock(3))
    game = bought("hydra", city(Andros=2, C3=1), modules=("beasts",))
    game.apply(PickIsland("Andros"))
    assert refused(game, March("Andros", "Syros", 1)) == "hydra"


def test_bots_play_a_whole_game_with_it_which_is_saved_and_loaded(beasts, tmp_path):
    game, events = Game.begin(3, 2, beasts)
    history, bot = [Step(1, None, None, [*events])], bots.make_bot("normal", 1)
    while (seat := game.to_move) is not None:
        action = bot.choose(game.view(seat), events, game.legal_actions())
        history.append(Step(len(history) + 1, seat, action, game.apply(action)))
        events += history[-1].events
        invariants.check(game.position, game.gold)
    assert game.position.modules["beasts"] == Flock(len(announced(Shorn, events))) != Flock(0)
    write_save(tmp_path / "game", Save.of(game, history=history))
    loaded = read_save(tmp_path / "game")
    assert (loaded.version, loaded.history) == (2, history)
    assert loaded.game().to_json() == game.to_json()

    del MODULES["beasts"]
    with pytest.raises(SaveError, match="no module 'beasts'"):
        read_save(tmp_path / "game")


def test_its_cards_stay_out_of_other_games(beasts):
    assert "ram" not in Game.new(4, 1, Options(modules=("hades",))).position.rules.cards
    with pytest.raises(ValueError, match="ram card is in a game that leaves it out"):
        build_game(track=["ram"])


def test_a_name_is_given_once():
    class Again(Module):
        name = "again"
        creatures = {"cerberus": Ram()}  # noqa: RUF012

    with pytest.raises(ValueError, match="'cerberus'"):
        register(Again())
    assert "again" not in MODULES


def test_options_name_modules_in_any_order_and_no_others():
    assert Options(modules=["hades", "placement", "hades"]).modules == ("placement", "hades")
    with pytest.raises(ValueError, match="no module 'heroes'; choose from placement, hades,"):
        Options(modules=("heroes",))


@pytest.mark.parametrize("package", [engine, bots])
def test_nothing_outside_a_modules_folder_names_one(package):
    words = re.compile(r"hades|undead|necropolis|erinyes|empusa|cerberus|\"placement", re.I)
    files = [it for it in Path(package.__path__[0]).rglob("*.py") if "modules" not in it.parts[-3:]]
    assert len(files) > 30
    assert [it.name for it in files if words.search(it.read_text(encoding="utf-8"))] == []


def test_a_base_game_is_written_with_no_trace_of_modules():
    save = played(4, 3)
    events = [it for step in save.history for it in step.events]
    assert only(ev.Moved, events) and only(ev.Attacked, events)
    assert not re.search(rb"module|spared", msgspec.json.encode(save), re.I)


def test_every_rule_of_the_modules_has_a_test():
    tests = "".join(it.read_text(encoding="utf-8") for it in Path(__file__).parent.glob("test_*"))
    rules = {(str(at), str(it + 1)) for at, n in ((11, 8), (12, 12), (13, 5)) for it in range(n)}
    assert set(re.findall(r"^def test_(\d+)_(\d+)_", tests, re.M)) == rules
