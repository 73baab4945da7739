"""Protocol 1 as 0.1 spoke it, against today's server and today's client."""

import json
from collections import defaultdict

from cyclades_server.client.picture import Picture
from cyclades_server.client.vetting import Vet
from cyclades_server.protocol import wire
from tests.released.support import as_then, recorded
from tests.tables.support import Client, World

LINES = recorded("conversation")
OF_THE_MOMENT = ("saved", "id", "table", "rematch", "version")
"""The fields that hold a date, an id drawn at random, or the version of a save."""


def comparable(message):
    if message["type"] == "HintGiven":
        # Better advice is no break.
        return {key: type(it) for key, it in message.items()}
    return json.loads(
        json.dumps(message),
        object_hook=lambda fields: fields | {it: "" for it in OF_THE_MOMENT if fields.get(it)},
    )


def test_an_old_client_hears_from_todays_server_what_it_heard_then(tmp_path):
    world, clients, then = World(tmp_path, name="Attic"), {}, defaultdict(list)
    for who, way, message in LINES:
        if who not in clients:
            clients[who] = Client(world, who, trusted=who == "Ann", hello=False)
        if way == "hears":
            then[who].append(message)
        else:
            table = {"table": clients["Ann"].table.id} if "table" in message else {}
            clients[who].tell(json.dumps(message | table).encode())
    world.close()
    for who, client in clients.items():
        now = [json.loads(line) for line in client.raw.splitlines()]
        assert [it["type"] for it in now] == [it["type"] for it in then[who]]
        for new, old in zip(now, then[who], strict=True):
            assert as_then(comparable(new), comparable(old)) == comparable(old)


def test_todays_client_follows_an_old_server_to_the_end_of_its_game():
    picture, vet, winners = Picture(), Vet(), set()
    for who, way, line in LINES:
        if (who, way) == ("Bo", "hears"):
            message = wire.decode_message(json.dumps(line).encode())
            assert as_then(json.loads(wire.encode(message)), line) == line
            assert vet.accepts(message)
            picture.fold(message)
            winners |= set(picture.save().position.winners if picture.finished else ())
    assert winners == {0}


def test_todays_requests_are_what_an_old_server_expects():
    for line in [line for _, way, line in LINES if way == "sends"]:
        now = json.loads(wire.encode(wire.decode_request(json.dumps(line).encode())))
        now.get("options", {}).pop("free_site_first", None)
        assert now == line
