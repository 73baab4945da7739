"""Past a limit a client is told why and dropped, while a game beside it goes on."""

import socket
import ssl
from contextlib import suppress

import pytest

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Goodbye, Pong, TableState, Welcome
from tests.net.support import Net, Raw, play
from tests.storage.support import played
from tests.tables.support import BOT, MINE, OPEN

LIMITS = "line_bytes = 200_000\nhello_seconds = 2"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Net(tmp_path_factory.mktemp("limits")) as net:
        yield net.server(limits=LIMITS)


@pytest.mark.parametrize(
    "hello, data, code",
    [
        (False, b"", "too_slow"),
        (False, b"x" * 20_000, "line_too_long"),
        (False, b"\x16\x03\x01 not a line of JSON\n", "hello_expected"),
        (True, b"x" * 200_001, "line_too_long"),
        (True, b'{"type":"Ping"}\n' * 5000, "too_fast"),
        (True, b"\n" * 5000, "too_fast"),
    ],
    ids=range(6),
)
def test_a_misbehaving_client_hears_why_and_nobody_else_notices(net, server, hello, data, code):
    ann = net.remote(server.address)
    ann.create(MINE, BOT)
    eve = net.keep(Raw(server.address, hello))
    eve.send(data)
    assert eve.receive(Goodbye).code == code
    with suppress(ConnectionResetError):
        assert eve.receive() is None
    play(ann, until=lambda: len(ann.history) > 5)
    assert (ann.states, ann.refusals) == (["connecting", "connected"], [])


def test_lines_may_arrive_in_pieces_and_end_in_crlf(net, server):
    ann = net.keep(Raw(server.address))
    ann.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for byte in b'{"type":"Ping"}\r\n':
        ann.send(bytes([byte]))
    assert ann.receive() == Pong()


@pytest.mark.parametrize(
    "limit, code",
    [("connections", "server_full"), ("connections_per_address", "too_many_connections")],
)
def test_connections_are_limited_and_the_reason_comes_over_tls_too(net, limit, code):
    server = net.server("--tls", limits=f"{limit} = 1")
    ann = net.remote(f"tls://{server.address}")
    ann.create(MINE, OPEN)
    assert net.remote(f"tls://{server.address}", "Bob").failure() == code
    assert not ann.ended


@pytest.mark.parametrize("tls", [False, True])
def test_a_client_that_never_reads_is_dropped(net, tls):
    limits = "unread_bytes = 100_000\nrequests_per_second = 100_000\nsilence_seconds = 1000"
    server = net.server(*["--tls"] * tls, limits=limits)
    ann = net.remote(server.address)
    table = ann.create(MINE, MINE, MINE, save=played())
    eve = net.keep(Raw(server.address, hello=False))
    if tls:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        eve.socket = context.wrap_socket(eve.socket)
        eve.lines = eve.socket.makefile("rb")
    eve.send(ask.Hello(1, "Eve", "e" * 20))
    assert isinstance(eve.receive(), Welcome)
    eve.send(ask.JoinTable(table))
    eve.receive(TableState)
    ann.wait(lambda: len(ann.table.members) == 2)
    with suppress(OSError):
        for _ in range(300):
            eve.send(ask.AskSave())
    ann.wait(lambda: len(ann.table.members) == 1)
    assert "unread output" in server.log.read_text("utf-8")
