"""A program written against a release finds its flags, settings and games unchanged."""

import re

import msgspec
import pytest

from cyclades_server.engine import Action, Game
from tests.released import surface
from tests.released.support import as_then, recorded


@pytest.mark.parametrize("part", ["flags", "settings"])
def test_every_flag_and_setting_is_there_with_its_default(part):
    then, now = recorded(part), getattr(surface, part)()
    assert {key: now.get(key) for key in then} == then


def test_no_command_has_gained_a_flag_that_must_be_given():
    then = recorded("flags")
    commands = {re.split(" -| argument", key)[0] for key in then}
    needed = [key for key, it in surface.flags().items() if it["required"] and key not in then]
    assert [it for it in needed if re.split(" -| argument", it)[0] in commands] == []


@pytest.mark.parametrize("deal", recorded("deals"), ids=lambda it: f"{it['players']}-{it['seed']}")
def test_a_seed_deals_and_rolls_as_it_did(deal):
    game, opening = Game.begin(deal["players"], deal["seed"])
    assert Game.new(deal["players"], deal["seed"]).to_json() == game.to_json()
    for action, then in deal["steps"]:
        events = game.apply(msgspec.convert(action, Action)) if action else opening
        assert as_then(surface.plain(events), then) == then
