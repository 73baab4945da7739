"""Whatever save is accepted can be played on by people, bots and hints, and stored again."""

import json
import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cyclades_server.engine import Options, build_game, city, isle, legal_actions
from cyclades_server.engine.actions import Offer, PickIsland
from cyclades_server.engine.terms import MOST_COUNT
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import HintGiven, SaveGiven
from cyclades_server.storage import Save, SaveError
from cyclades_server.storage.save_file import decode_save, encode_save
from cyclades_server.tables import Limits
from tests.storage.support import played, seeded
from tests.tables.support import MINE, World

LARGE = [50, 999, 9999, 89_000, 99_999, MOST_COUNT]


def edited(seed):
    """A game one metropolis from its end, with a few numbers as large as somebody might type."""
    chooser = random.Random(seed)
    players, steps = chooser.randint(2, 4), iter(range(chooser.randrange(20, 150), -1, -1))
    game = played(players, seed, lambda game: not next(steps)).game()
    game.position.options = Options(metropolises=1)
    save = msgspec.to_builtins(Save.of(game), str_keys=True)
    position = save["position"]
    for _ in range(chooser.randint(1, 3)):
        holder, key = chooser.choice(
            [
                (save["gold"], chooser.randrange(players)),
                (chooser.choice([*position["islands"].values()]), "prosperity"),
                (
                    chooser.choice(position["players"]),
                    chooser.choice(["priests", "discounts_used"]),
                ),
                (chooser.choice([*position["offerings"].values(), {}]), "amount"),
                (position, "cycle"),
            ]
        )
        holder[key] = chooser.choice(LARGE)
    save["chance"]["draws"] = chooser.choice([0, 0, 10**10, 10**12])
    save["start"] |= {"position": position, "gold": dict(enumerate(save["gold"]))}
    return json.dumps(save).encode()


def require_storable(client):
    (copy,) = [it for it in client.do(ask.AskSave()) if isinstance(it, SaveGiven)]
    assert decode_save(encode_save(copy.save)).position == client.view.position


@settings(seeded, max_examples=25)
@given(st.integers(0, 2**32))
def test_a_save_is_refused_with_its_cause_or_is_played_to_its_end(tmp_path_factory, caplog, seed):
    try:
        save = decode_save(edited(seed))
    except SaveError as error:
        assert (error.code, bool(error.values["detail"])) == ("impossible", True)
        return
    folder = tmp_path_factory.mktemp("server")
    world = World(folder)
    ann = world.client(trusted=True)
    bots = [ask.SeatPlan("bot", level=it) for it in ("normal", "easy", "random")]
    seats = [MINE, *bots][: len(save.seats)]
    ann.do(ask.CreateTable("Edited", seats, save=save, start_when_full=True))
    chooser, hints = random.Random(seed), 3
    while not ann.finished:
        assert len(ann.history) < 5000
        # A person who has other things to do than to spend a hoard coin by coin.
        action = chooser.choice([*ann.legal[-1:] * 3, chooser.choice(ann.legal)])
        if hints := max(0, hints - 1):
            (hint,) = ann.do(ask.AskHint(ann.seq))
            assert isinstance(hint, HintGiven)
            action = hint.action
            require_storable(ann)
        ann.do(ann.act(action))
    assert "failed" not in caplog.text
    require_storable(ann)
    world.close()
    after = World(folder)
    assert ann.again(after).history == ann.history
    after.close()


def test_a_number_with_no_room_to_grow_is_refused_by_name():
    save = Save.of(build_game(city(Ios=isle(1, prosperity=99_999))))
    with pytest.raises(SaveError, match=r"prosperity of Ios is 99999, .* only from 90000 or less"):
        save.check()


def test_a_game_that_was_just_accepted_is_still_accepted_after_it_has_grown(world):
    game = build_game(city(Ios=isle(1, prosperity=90_000)), players=2, god=None)
    ann = world.client(trusted=True)
    ann.do(ask.CreateTable("Rich", [MINE, MINE], save=Save.of(game), start_when_full=True))
    while ann.view.position.cycle < 7:
        ann.do(ann.act(PickIsland("Ios") if PickIsland("Ios") in ann.legal else ann.legal[-1]))
    assert (ann.view.position.islands["Ios"].prosperity, ann.view.gold[0]) == (90_004, MOST_COUNT)
    ann.save().check()


def test_the_rich_get_short_messages_and_may_offer_any_amount_at_any_pace(tmp_path):
    world = World(tmp_path, limits=Limits())
    ann, game = world.client(), build_game(*[city(gold=9999)] * 4, god=None)
    ann.do(ask.CreateTable("Rich", [MINE] * 4, save=Save.of(game), start_when_full=True))
    assert ann.legal == legal_actions(ann.view)
    ann.do(ann.act(Offer("ares", 5000)))
    for _ in range(300):
        ann.do(ann.act(ann.legal[0]))
    assert max(map(len, ann.raw.splitlines())) < 40_000
    world.close()
