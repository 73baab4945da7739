import json
import logging
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cyclades_server.client.vetting import Vet
from cyclades_server.engine import Options
from cyclades_server.engine.actions import EndTurn
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol import wire
from cyclades_server.protocol.codes import FAILURES, NOTICES, REFUSALS
from cyclades_server.protocol.messages import Goodbye, Notice, Pong, Refused, Standing
from cyclades_server.storage import CITIES
from cyclades_server.storage.journal import Journal
from cyclades_server.tables import Limits
from cyclades_server.tables.clients.passwords import hash_password
from tests.storage.support import ODD_VALUES, played, seeded
from tests.tables.support import BOT, MINE, OPEN, World, all_but_the_seed, play


@pytest.mark.parametrize(
    "line, code",
    [
        (b"GET / HTTP/1.1", "hello_expected"),
        (b'{"type":"ListTables"}', "hello_expected"),
        (b'{"type":"Hello","protocol":1,"name":"A","token":"short"}', "hello_expected"),
        (
            b'{"type":"Hello","protocol":2,"name":"A","token":"aaaaaaaaaaaaaaaaaaaa"}',
            "other_version",
        ),
        (b'{"type":"Hello","protocol":9,"who":{}}', "other_version"),
    ],
)
def test_a_connection_begins_with_hello(world, line, code):
    client = world.client(hello=False)
    (goodbye,) = client.tell(line)
    assert (type(goodbye), goodbye.code, client.hung_up) == (Goodbye, code, True)


def test_nonsense_after_hello_is_refused_and_the_connection_lives(world):
    ann = world.client()
    for line in (b"\xff", b'{"type":"Act","seq":-1}', b'{"type":"Dance"}', b"[" * 5000):
        assert ann.refusal(line) == "bad_message"
    assert ann.tell(ask.Ping()) == [Pong()]


def test_wrong_passwords_are_rationed_by_address(tmp_path):
    limits = Limits(wrong_passwords_per_minute=2)
    world = World(tmp_path, limits=limits, password_hash=hash_password("sesame"))
    codes = [world.client(password=it).heard[-1].code for it in ("", "a", "b", "sesame")]
    assert codes == ["wrong_password"] * 3 + ["too_many_attempts"]
    assert world.client(password="sesame", address="elsewhere").welcomed
    world.wait(31)
    assert all(world.client(password="sesame").welcomed for _ in range(20))


def test_a_flood_is_refused_and_then_cut_off_while_fast_play_is_free(tmp_path):
    world = World(tmp_path, limits=Limits())
    (ann,) = world.table("Ann", bots=1, options=Options(metropolises=4))
    eve = world.client("Eve")
    for _ in range(1000):
        eve.tell(ask.Ping())
    assert [type(it) for it in eve.heard[1::235]] == [Pong, Pong, Refused]
    assert (eve.heard[-1], eve.hung_up) == (Goodbye("too_fast"), True)
    play(ann, until=lambda: len(ann.history) > 600)
    world.close()


def test_asking_for_a_long_game_again_and_again_is_rationed_by_address(tmp_path):
    world = World(tmp_path, limits=Limits(line_bytes=20_000))
    ann = world.client()
    ann.do(ask.CreateTable("T", [MINE] * 3, save=played(), start_when_full=True))
    answers = [world.client(address="b").tell(ask.JoinTable(ann.table.id)) for _ in range(20)]
    assert answers[-1] == [Refused("JoinTable", "too_fast")] != answers[0]
    assert ann.again().finished
    world.close()


def test_tables_and_spectators_are_limited(tmp_path):
    world = World(tmp_path, limits=Limits(tables=3, tables_per_address=2, members_per_table=2))
    clients = [world.client(address=address) for address in "aaabc"]
    for number, client in enumerate(clients):
        client.tell(ask.CreateTable(str(number), [MINE, OPEN]))
    assert [it.table is not None for it in clients] == [True, True, False, True, False]
    assert clients[2].heard[-1].code == clients[4].heard[-1].code == "too_many_tables"
    clients[2].do(ask.JoinTable(clients[0].table.id))
    assert clients[4].refusal(ask.JoinTable(clients[0].table.id)) == "table_full"
    clients[1].do(ask.LeaveTable())
    clients[4].do(ask.CreateTable("4", [MINE, OPEN]))
    world.close()


def test_finished_tables_cannot_pile_up(tmp_path):
    world = World(tmp_path, limits=Limits(tables=2, tables_per_address=1))
    ann, finished = world.client(), played()
    plan = ask.CreateTable("T", [MINE] * 3, save=finished, start_when_full=True)
    for _ in range(4):
        ann.do(plan)
    assert ann.refusal(plan) == "too_many_tables"
    world.wait(400)
    assert len(world.hall.directory.listings) == 2
    ann.do(plan)
    world.close()


def any_request(chooser, client, tables):
    pick, seat = chooser.choice, chooser.randrange(4)
    member = pick(client.table.members).id if client.table else 0
    if client.legal and chooser.random() < 0.7:
        return client.act(pick(client.legal))
    if not client.table and tables and chooser.random() < 0.8:
        return ask.JoinTable(tables[-1], sit=chooser.random() < 0.8)
    if not client.table or chooser.random() < 0.01:
        seats = [pick([MINE, MINE, OPEN, BOT]) for _ in range(chooser.randint(2, 4))]
        short, full = Options(metropolises=1), chooser.random() < 0.7
        return ask.CreateTable(pick("abcdef"), seats, short, bot_pause=0.3, start_when_full=full)
    return pick(
        [
            *(ask.TakeSeat(seat), ask.FreeSeat(seat), ask.SeatBot(seat, "random")),
            *(ask.EditSeat(seat, "N", pick(CITIES)), ask.SetReady(), ask.StartGame()),
            *(ask.Configure(players=chooser.randint(2, 5)), ask.Configure(bot_pause=pick([0, 1]))),
            *(ask.Undo(client.seq), ask.Undo(client.seq), ask.Act(client.seq, EndTurn())),
            *(ask.AnswerClaim(member, True), ask.AnswerClaim(member, False), ask.AskSave()),
            pick([ask.RemoveMember(member), ask.LeaveTable(), ask.JoinTable(client.table.id)]),
            *(ask.Rematch(), ask.Say("hi"), ask.ListTables()),
        ]
    )


def check_all_heard(client):
    vet = Vet()
    seats = []
    for message in client.heard:
        assert vet.accepts(message)
        seats = getattr(message, "your_seats", seats)
        if isinstance(message, Standing) and message.view.position.phase != "over":
            assert sorted(message.view.gold) == seats
        if isinstance(message, Refused | Notice | Goodbye):
            assert message.code in (REFUSALS | NOTICES | FAILURES).keys() - {"server_error"}
            assert str(message) != message.code


@settings(seeded, max_examples=40)
@given(st.integers(0, 2**32), st.sampled_from(["dedicated", "hosted"]))
def test_any_requests_in_any_order_leave_clients_tables_and_journals_agreeing(
    tmp_path_factory, caplog, seed, kind
):
    chooser = random.Random(seed)
    world = World(tmp_path_factory.mktemp("hall"), kind, idle_seconds=1)
    clients = [world.client(name, token=name * 20) for name in "ABCD"]
    everybody = list(clients)
    for _ in range(300):
        index = chooser.randrange(len(clients))
        client, roll = clients[index], chooser.random()
        if roll < 0.03:
            if roll < 0.02:
                client.session.end()
            clients[index] = world.client(client.name, token=chooser.choice("ABCDE") * 20)
            everybody.append(clients[index])
        elif roll < 0.3:
            world.wait(chooser.choice([0, 0, 0.5, 2]))
        elif roll < 0.5 and world.runtime.jobs and kind == "dedicated":
            world.runtime.finish_job()
        else:
            request = json.loads(
                wire.encode(any_request(chooser, client, list(world.hall.directory.listings)))
            )
            if roll > 0.95:
                request[chooser.choice(list(request))] = chooser.choice(ODD_VALUES)
            client.session.receive(json.dumps(request).encode())
            if kind == "hosted":
                world.wait()
    world.wait()
    for client in everybody:
        check_all_heard(client)
    for table in world.hall.tables.values():
        recorded = Journal(world.folder, table.id).read()
        assert recorded.setup == table.setup
        if table.play:
            assert all_but_the_seed(recorded.played.game) == all_but_the_seed(table.match.game)
            for client in [it for it in everybody if it.session.member in table.members]:
                assert (client.history, client.seq) == (recorded.played.history, table.match.seq)
    world.close()
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
