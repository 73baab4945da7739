import json
import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cyclades_server.client.picture import Picture
from cyclades_server.client.vetting import Vet
from cyclades_server.engine import Action, Event, Game
from cyclades_server.engine.refusals import REASONS
from cyclades_server.protocol import Message, Request, wire
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.codes import FAILURES, LEAVINGS, NOTICES, TABLE_REFUSALS
from cyclades_server.protocol.messages import Refused
from cyclades_server.storage import SAVE_ERRORS, Save
from tests.storage.support import seeded, spoilt
from tests.tables.support import MINE, World, play

DOCS = Path(__file__).parents[2] / "docs"
REQUESTS = [
    ask.Hello(1, "Ann", "a" * 20),
    ask.CreateTable("T", [MINE, MINE], seed=3, turn_seconds=1),
    ask.CreateTable("T", [MINE, MINE], save=Save.of(Game.new(2, seed=1))),
    ask.Act(1, Game.new(2, seed=1).legal_actions()[0]),
    ask.Configure(players=3, bot_pause=1),
    ask.Say('"[{\\' * 100),
]


@pytest.mark.parametrize("request_", REQUESTS, ids=lambda it: type(it).__name__)
def test_a_request_is_one_line_and_comes_back_the_same(request_):
    line = wire.encode(request_)
    assert line.index(b"\n") == len(line) - 1
    assert wire.decode_request(line) == request_


def test_nesting_is_limited_even_in_a_field_that_is_ignored():
    def nested(depth):
        return b'{"type":"Ping","later":%s}' % (b"[" * (depth - 1) + b"]" * (depth - 1))

    assert wire.decode_request(nested(32)) == ask.Ping()
    for depth in (33, 100_000):
        with pytest.raises(wire.BadMessage, match="32 deep"):
            wire.decode_request(nested(depth))


def test_a_client_passes_over_what_a_later_version_adds():
    assert wire.decode_message(b'{"type":"Fireworks"}') is None
    refused = wire.decode_message(b'{"type":"Refused","request":"","code":"new","more":1}')
    assert str(refused) == "new"
    assert str(Refused("Act", "too_poor")) == "too_poor"


@settings(seeded, max_examples=500)
@given(
    st.binary(max_size=60)
    | spoilt(*(json.loads(wire.encode(it)) for it in REQUESTS)).map(json.dumps).map(str.encode)
)
def test_the_decoder_gives_a_request_or_its_one_error(line):
    try:
        request = wire.decode_request(line)
    except wire.BadMessage as bad:
        assert wire.decode_message(wire.encode(Refused(bad.type, "", {"detail": str(bad)})))
    else:
        assert wire.decode_request(wire.encode(request)) == request


def test_whatever_passes_the_vet_can_be_followed_and_saved(tmp_path):
    world = World(tmp_path, "offline")
    (ann,) = world.table("Ann", bots=2, seed=4)
    play(ann, until=lambda: len(ann.history) > 8)
    world.close()

    @settings(seeded, max_examples=200)
    @given(spoilt([json.loads(line) for line in ann.raw.splitlines()]))
    def check(documents):
        vet, picture = Vet(), Picture()
        for document in documents:
            try:
                message = wire.decode_message(json.dumps(document).encode())
            except wire.BadMessage:
                break
            if message is not None and not vet.accepts(message):
                break
            picture.fold(message)
        if picture.view is not None:
            assert len(picture.view.position.players) == len(picture.table.seats)
            assert picture.save().position == picture.view.position

    check()


def test_no_table_refusal_hides_one_of_the_engines():
    assert not TABLE_REFUSALS.keys() & REASONS.keys()


def test_the_protocol_page_names_every_message_field_and_code():
    page = (DOCS / "protocol.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    for kind in (*get_args(Request), *get_args(Message), *get_args(Action), *get_args(Event)):
        assert {kind.__name__, *kind.__struct_fields__} <= named
    assert {*TABLE_REFUSALS, *REASONS, *NOTICES, *LEAVINGS, *FAILURES} <= named
    assert all(f"`{code}`" in (DOCS / "saves.md").read_text("utf-8") for code in SAVE_ERRORS)


def test_the_protocol_pages_examples_are_real_messages():
    page = (DOCS / "protocol.md").read_text(encoding="utf-8")
    sent, received = (re.findall(rf"^{it} (\{{.*\}})$", page, re.MULTILINE) for it in "><")
    assert sent
    assert received
    assert all(wire.decode_request(line.encode()) for line in sent)
    assert all(wire.decode_message(line.encode()) for line in received if "…" not in line)
