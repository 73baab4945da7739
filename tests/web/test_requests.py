"""What every request is checked for, what every answer carries, and the limits on both."""

import gzip
import socket
from contextlib import suppress
from http.client import HTTPResponse
from http.cookies import SimpleCookie

import pytest

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Pong, Said
from tests.net.support import Raw, eventually, play
from tests.tables.support import MINE, OPEN
from tests.web.serving import AMPLE, HOST, Served, at_table, link_of, seated, until

GET = b"GET /rules HTTP/1.1\r\nHost: localhost\r\n"
PATIENT = {"hello_seconds": 600, "silence_seconds": 600}
POST = b"POST /reader HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"


@pytest.fixture
def club(net):
    return Served(net, address=HOST)


def answer_to(connection, request):
    connection.sendall(request)
    answer = HTTPResponse(connection)
    answer.begin()
    answer.read()
    return answer


def wait_for_close(connection):
    with suppress(ConnectionError):
        while connection.recv(1 << 16):
            pass


def is_strict(answer):
    policy = dict(
        it.strip().split(" ", 1) for it in answer.headers["Content-Security-Policy"].split(";")
    )
    closed = {policy[it] for it in ("default-src", "base-uri", "frame-ancestors")} == {"'none'"}
    unsniffed = answer.headers["X-Content-Type-Options"] == "nosniff"
    return closed and unsniffed and set(policy.values()) == {"'none'", "'self'"}


def test_every_answer_has_the_policy_and_every_cookie_its_attributes(club):
    ann, bob, cat = club.window(), club.person(), club.guest()
    ann.create(MINE, OPEN, OPEN, hints=False)
    answers = [bob.sit_down(ann.table.id, "Bob"), cat.sit_down(link_of(ann), "Cat")]
    private = ["/", "/new", "/results", "/in", "/nowhere", bob.path]
    shared = ["/rules", "/style.css", "/script.js", "/a/plain/icon.svg", f"{bob.path}/board.svg"]
    answers += [bob.ask(path) for path in shared]
    answers += [bob.ask("/reader", {"language": "ru"}), bob.ask(f"{bob.path}/tap", {})]
    pages = [bob.ask(path) for path in private] + [cat.ask("/"), bob.ask("/", Host="other")]
    with bob.open(f"{bob.path}/events") as stream:
        pages.append(stream)
    assert {it.status for it in answers + pages} == {200, 204, 303, 403, 404, 409, 421}
    assert all(map(is_strict, answers + pages))
    assert {page.headers["Cache-Control"] for page in pages} == {"no-store"}
    cookies = [
        it for line in bob.set_cookies + cat.set_cookies for it in SimpleCookie(line).values()
    ]
    assert {cookie.key for cookie in cookies} == {"cyclades", "guest", "reader"}
    assert {(it["httponly"], it["samesite"], it["domain"]) for it in cookies} == {(True, "lax", "")}


def test_a_page_is_the_same_when_it_is_packed(club):
    browser = club.person()
    with browser.open("/rules", Accept_Encoding="gzip") as answer:
        assert gzip.decompress(answer.read()).decode() == browser.ask("/rules").text


def test_another_sites_page_can_do_nothing(club):
    ann = club.window()
    bob = seated(club.person(), ann.create(MINE, OPEN, OPEN), "Bob")
    others = [
        None,
        "",
        "null",
        "http://elsewhere.example",
        "http://127.0.0.1",
        f"{club.url}.example",
    ]
    form = {"do": "say", "text": "forged", "name": "Eve", "table": "Forged", "seat1": "open"}
    for origin in [*others, club.url.replace("http", "https")]:
        for path in ("/", "/new", "/in", "/out", "/reader", bob.path, f"{bob.path}/tap"):
            assert bob.ask(path, form, Origin=origin).status == 403
    assert bob.ask(f"{bob.path}/events", Origin="http://elsewhere.example").status == 403
    assert bob.tap(do="say", text="mine") == 204
    assert [line.text for line in ann.wait(lambda: ann.chat)] == ["mine"]


@pytest.mark.parametrize(
    "host",
    ["", "rebound.example", "localhost.example", "127.0.0.1.example", f"x.{HOST}", "a@localhost"],
)
def test_a_name_that_is_not_the_servers_gets_nothing(club, host):
    browser = club.person()
    assert browser.ask("/", Host=host).status == 421 and not browser.cookies


def test_requests_that_are_too_large_or_unreadable_are_refused_at_once(club):
    """None of them is sent to its end."""
    cases = [
        (POST + b"Content-Length: 8193\r\n\r\n", 413),
        (POST + b"Content-Length: " + b"9" * 5000 + b"\r\n\r\n", 400),
        (POST + b"Content-Length: -1\r\n\r\n", 400),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n", 411),
        (GET + b"Cookie: " + b"x" * 20_000, 431),
        (GET + b"Accept: text/html\r\n" * 1000, 400),
        (b"GET /\xff HTTP/1.1\r\nHost: localhost\r\n\r\n", 400),
        (b"\x16\x03\x01\r\n\r\n", 400),
    ]
    connections = [club.socket() for _ in cases]
    for connection, (request, status) in zip(connections, cases, strict=True):
        answer = answer_to(connection, request)
        assert answer.status == status and is_strict(answer)
    for connection in connections:
        wait_for_close(connection)


def test_slow_requests_are_cut_off_while_a_table_plays_on(net, monkeypatch):
    club = Served(net, AMPLE | {"hello_seconds": 3})
    monkeypatch.setattr("cyclades_server.web.listener._IDLE_SECONDS", 3)
    ann = club.window()
    bob = club.window("Bob").join(ann.create(MINE, OPEN, hints=False))
    waits = b"GET /results HTTP/1.1\r\nHost: localhost\r\n\r\n"
    slow = [club.socket() for _ in range(5)]
    beginnings = [b"", GET, POST + b"Content-Length: 8000\r\n\r\n", GET + b"\r\n", waits + GET]
    for connection, beginning in zip(slow, beginnings, strict=True):
        connection.sendall(beginning)
    play(ann, bob, until=lambda: len(ann.history) > 5)

    def drip():
        for connection in slow[1:3]:
            with suppress(OSError):
                connection.send(b"x")
        return club.hall.sockets == 2

    eventually(drip)


def test_too_many_requests_shut_out_only_their_address(net):
    club = Served(net, {"requests_per_second": 5})
    ann = club.window()
    bob = seated(club.person(), ann.create(MINE, OPEN, OPEN), "Bob")
    flood = club.socket("127.0.0.2")
    request = b"GET /results HTTP/1.1\r\nHost: localhost\r\n\r\n"
    refused = eventually(lambda: (it := answer_to(flood, request)).status != 200 and it)
    assert (refused.status, refused.headers["Connection"]) == (429, "close") and is_strict(refused)
    wait_for_close(flood)
    assert bob.tap(do="say", text="Still here") == 204
    ann.wait(lambda: ann.chat)


def test_a_browsers_chat_is_limited_as_a_windows_is(net):
    club = Served(net, {"requests_per_second": 5})
    ann = club.window()
    bob = seated(club.person(source="127.0.0.2"), ann.create(MINE, OPEN, OPEN), "Bob")
    next(events := bob.events())
    for _ in range(30):
        bob.tap(do="say", text="Spam")
    assert until(events, "end")
    ann.ask(ask.Say("Enough"), Said)
    assert len(ann.chat) < 25


def test_sockets_of_windows_and_browsers_share_their_limits(net):
    club = Served(net, {"connections": 5, "connections_per_address": 3} | PATIENT)
    window = net.keep(Raw(club.address))
    for _ in range(2):
        club.socket().sendall(GET)
    assert answer_to(club.socket(), b"").status == 429
    eventually(lambda: club.hall.sockets == 3)
    for _ in range(2):
        club.socket("127.0.0.2").sendall(GET)
    assert answer_to(club.socket("127.0.0.3"), b"").status == 503
    window.send(ask.Ping())
    assert window.receive(Pong)


def test_idle_sockets_give_way_to_an_addresss_new_ones(net):
    club = Served(net, {"connections_per_address": 3})
    assert {answer_to(club.socket(), GET + b"\r\n").status for _ in range(8)} == {200}
    assert club.hall.sockets == 3


def test_browsers_count_among_a_tables_members_and_an_addresss_tables(net):
    club = Served(net, AMPLE | {"members_per_table": 2, "tables_per_address": 1})
    table = club.window().create(MINE, OPEN)
    bob = seated(club.person(), table, "Bob", how="watch")
    assert club.person().sit_down(table, "Cat", how="watch").status == 400
    refused = bob.ask("/new", {"name": "Bob", "table": "Mine", "seat1": "open"})
    assert "No more tables can be opened" in refused.text
    assert len(club.inside(lambda hall: hall.connections)) == 2


def queued(hall):
    """The bytes that the server holds for browsers to read."""
    transports = [channel.transport for channel in hall.site._routes.listener._all()]
    return sum(len(it.dataBuffer) - it.offset + it._tempDataLen for it in transports)


def deaf(club):
    """A connection of which the system, too, holds little."""
    connection = club.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    (channel,) = eventually(lambda: club.inside(lambda hall: hall.site._routes.listener._all()))
    channel.transport.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return connection


def test_a_stream_that_is_not_read_costs_little_and_misses_nothing(club):
    ann = club.window()
    bob = seated(club.person(), ann.create(MINE, OPEN, OPEN), "Bob")
    eventually(lambda: club.hall.sockets == 1)
    connection, cookie = deaf(club), bob.cookies["cyclades", "/"]
    head = f"GET {bob.path}/events HTTP/1.1\r\nHost: localhost\r\nCookie: cyclades={cookie}\r\n\r\n"
    connection.sendall(head.encode())
    for number in range(100):
        ann.ask(ask.Say(f"Line {number} " + "&" * 480), Said)
    assert 0 < club.inside(queued) < 300_000
    assert any(b"Line 99 " in line for line in connection.makefile("rb"))


def test_answers_that_are_not_read_do_not_pile_up(club):
    connection = deaf(club)
    connection.sendall(b"GET /style.css HTTP/1.1\r\nHost: localhost\r\n\r\n" * 300)
    connection.recv(1)
    assert club.inside(queued) < 300_000
    eventually(lambda: club.hall.sockets == 0)


def test_a_person_has_few_streams_and_few_unwatched_tables(club):
    bob = club.person()
    tables = [club.window(name).create(MINE, OPEN, OPEN) for name in "ABCDE"]
    for table in tables:
        seated(bob, table, "Bob")
    assert len(club.inside(lambda hall: hall.connections)) == 5 + 3
    streams = [bob.events() for _ in range(5)]
    assert all(map(next, streams)) and until(streams[0], "end") and at_table(bob)
