"""A program written against a release finds its names, flags, settings and games unchanged."""

import re

import msgspec
import pytest

from cyclades_server.engine import Action, Game
from tests.released import surface
from tests.released.support import as_then, recorded

MAY_GROW = ("bots.LEVELS",)


def call_still_works(then, now):
    """Old parameters keep their names, places and defaults, and new ones may be left out."""
    today = {it["name"]: it for it in now}
    by_place = [it["name"] for it in then if it["kind"].startswith("positional")]
    added = [it for it in now if it["name"] not in {old["name"] for old in then}]
    return (
        [it["name"] for it in now[: len(by_place)]] == by_place
        and all(as_then(today.get(it["name"]), it) == it for it in then)
        and all("default" in it or it["kind"].startswith("var") for it in added)
    )


def is_kept(name, then, now):
    if now is None:
        return False
    if "parameters" in then:
        return "parameters" in now and call_still_works(then["parameters"], now["parameters"])
    if "members" in then:
        return set(then["members"]) <= set(now.get("members", ()))
    if name in MAY_GROW:
        return now["value"][: len(then["value"])] == then["value"]
    return as_then(now, then) == then


def test_every_public_name_is_where_it_was_and_takes_what_it_took():
    then, now = recorded("names"), surface.names()
    assert [name for name in then if not is_kept(name, then[name], now.get(name))] == []


@pytest.mark.parametrize(
    ("changed", "works"),
    [
        (lambda seat, gold=0, extra=None: 0, True),
        (lambda seat, gold=0, *, extra: 0, False),
        (lambda gold=0, seat=0: 0, False),
        (lambda city, gold=0: 0, False),
        (lambda seat, gold=1: 0, False),
        (lambda seat, *, gold=0: 0, False),
        (lambda seat: 0, False),
    ],
)
def test_the_check_tells_a_break_from_an_addition(changed, works):
    then = surface.parameters(lambda seat, gold=0: 0)
    assert call_still_works(then, surface.parameters(changed)) == works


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
