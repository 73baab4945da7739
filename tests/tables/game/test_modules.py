"""Tables with rules modules: who may sit, and undo, recovery and copies at each new decision."""

import json
import shutil
from pathlib import Path

import pytest

from cyclades_server.client.vetting import Vet
from cyclades_server.engine import MODULES, Options, build_game, city, isle
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    March,
    Offer,
    PickIsland,
    PickSpace,
    Recruit,
    Sail,
)
from cyclades_server.engine.decisions import ModuleChoice
from cyclades_server.engine.modules.hades import LOSE_LIVING, LOSS, Underworld, underworld
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import Save, SaveError, read_save
from cyclades_server.storage.journal_lines import add_up
from cyclades_server.storage.save_file import decode_save, encode_save
from tests.engine import support as engine
from tests.tables.support import MINE, OPEN, World, play

EVERY = Options(modules=tuple(MODULES))
KNOWS = {"features": ("modules",)}
FORMATS = Path(__file__).parents[2] / "released/formats"


def seated(world, **settings):
    ann, bob = (world.client(name, **KNOWS) for name in ("Ann", "Bob"))
    ann.do(ask.CreateTable("Styx", [MINE, OPEN], start_when_full=True, **settings))
    bob.do(ask.JoinTable(ann.table.id))
    return ann, bob


def test_a_table_with_a_module_needs_the_feature(world):
    ann, _ = seated(world, options=Options(modules=("hades_creatures",)))
    old = world.client("Cy")
    assert "modules" in old.features
    assert old.refusal(ask.JoinTable(ann.table.id)) == "not_allowed"
    assert old.refusal(ask.CreateTable("Lethe", [MINE, OPEN], EVERY)) == "not_allowed"
    assert b"erinyes" not in old.raw


def test_a_module_that_the_server_lacks_is_refused_by_name(world):
    request = {"type": "CreateTable", "options": {"modules": ["heroes"]}}
    (refused,) = world.client(**KNOWS).tell(json.dumps(request).encode())
    assert refused.code == "bad_message" and "'heroes'" in refused.values["detail"]


def test_a_whole_game_is_followed_by_clients_and_replayed_from_a_guests_copy(world):
    ann, bob = seated(world, options=EVERY)
    play(ann, bob, until=lambda: ann.view.position.cycle > 8)
    vet = Vet()
    assert all(vet.accepts(it) for it in bob.heard)
    assert b"HadesCame" in bob.raw
    save = decode_save(encode_save(bob.save()))
    assert (save.version, save.position) == (2, ann.view.position)
    for steps in range(0, len(save.history), 3):
        assert decode_save(encode_save(save.cut(steps))).game().legal_actions()


def placing(god, *before):
    turns = [(1, "athena"), (0, "zeus"), (1, "apollo")] if god else []
    game = build_game(players=2, god=god, then=turns, cycle=0, modules=EVERY.modules)
    engine.play(game, *before)
    return game


def under_hades(*before, dice=()):
    game = build_game(
        city(Syros=3, Ios=1, E4=2),
        city(Keros=isle(2, prosperity=1), Thera=1),
        players=2,
        god="hades",
        track=["erinyes", "empusa", "cerberus"],
        modules=EVERY.modules,
        states={
            "hades": Underworld(undead=("E4", "Syros"), necropolis="Thera", gold=(("Thera", 2),))
        },
    )
    engine.play(game, *before, dice=dice)
    return game


DECISIONS = {
    "offer": (placing(None), Offer("apollo")),
    "troop": (placing("ares"), PickIsland("Ios")),
    "fleet": (placing("poseidon", PickIsland("Ios"), PickIsland("Delos")), PickSpace("B2")),
    "undead": (under_hades(), Recruit("fleet", "D3")),
    "necropolis": (under_hades(), Build("Ios")),
    "sail": (under_hades(Sail("E4", "F4", 2)), Sail("F4", "F3", 1)),
    "loss": (under_hades(March("Syros", "Keros", 3), dice=[(0, 3)]), LOSE_LIVING),
    "erinyes": (under_hades(BuyCreature("erinyes"), PickIsland("Keros")), PickIsland("Ios")),
    "empusa": (under_hades(BuyCreature("empusa")), PickIsland("Thera")),
    "cerberus": (under_hades(BuyCreature("cerberus")), PickIsland("Keros")),
}


@pytest.mark.parametrize("name", DECISIONS)
def test_a_new_decision_is_resumed_taken_back_and_recovered(name, world, tmp_path):
    game, action = DECISIONS[name]
    ann, bob = seated(world, save=decode_save(encode_save(Save.of(game))))
    assert (ann.view, ann.legal) == (game.view(0), list(game.legal_actions()))
    ann.do(ann.act(action))
    after = ann.view
    assert after.position != game.position
    ann.do(ask.Undo(ann.seq))
    assert ann.view == game.view(0)
    ann.do(ann.act(action))

    shutil.copytree(world.folder, tmp_path / "again" / world.folder.name)
    restarted = World(tmp_path / "again")
    back = [restarted.client(it.name, token=it.token, **KNOWS) for it in (ann, bob)]
    for it in back:
        it.do(ask.JoinTable(ann.table.id, sit=False))
    assert back[0].view == after
    back[0].do(ask.Undo(back[0].seq))
    assert (back[0].view, back[0].legal) == (game.view(0), list(game.legal_actions()))
    play(*back, until=lambda: back[0].view.position.cycle > game.position.cycle)
    restarted.close()


@pytest.mark.parametrize(
    ("was", "edited", "code"),
    [
        ('"type": "HadesCame"', '"type": "HadesWent"', "malformed"),
        ('"type": "HadesCame", "covered": "', '"type": "HadesCame", "covered": "x', "bad_history"),
        (
            '"type": "CreatureRevealed", "creature": "',
            '"type": "CreatureRevealed", "creature": "x',
            "bad_history",
        ),
        ('"name": "place_troop"', '"name": "place_hero"', "bad_history"),
        ('"threat": 0', '"threat": "none"', "malformed"),
    ],
)
def test_an_edited_save_says_what_is_wrong(was, edited, code):
    text = (FORMATS / "save-with-modules.cyclades").read_text(encoding="utf-8")
    assert was in text
    with pytest.raises(SaveError) as caught:
        decode_save(text.replace(was, edited, 1).encode())
    assert caught.value.code == code


def test_modules_as_they_were_first_written_still_open():
    save = read_save(FORMATS / "save-with-modules.cyclades")
    recorded = add_up((FORMATS / "journal-with-modules.jsonl").read_bytes(), 0)
    options = Options(free_site_first=False, modules=EVERY.modules)
    assert (save.version, save.options, recorded.setup.options) == (2, options, options)
    assert save.position == recorded.played.game.position
    assert save.position.decision == ModuleChoice(save.position.turn.seat, LOSS)
    assert underworld(save.position).necropolis is not None
    save.game().apply(LOSE_LIVING)
