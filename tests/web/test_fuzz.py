"""Whatever comes to any route, the server neither fails nor lets a stranger play."""

import itertools
import operator
import re
import socket
from contextlib import suppress
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.net.support import PATIENCE, Net
from tests.storage.support import seeded
from tests.tables.support import MINE, OPEN
from tests.web.serving import AMPLE, HOST, Served, at_table, link_of, packed, seated

ODD = [
    "",
    " ",
    "0",
    "-1",
    "1e9",
    "nan",
    "inf",
    "null",
    "9" * 5000,
    "٣",
    "²",
    "\0",
    "../",
    "%",
    "{0}",
]
texts = st.sampled_from(ODD) | st.text(max_size=45)
FIELDS = {
    "name": ["Eve"],
    "key": [],
    "how": ["sit", "watch"],
    "password": [],
    "server_password": [],
    "table": ["new"],
    **{f"seat{seat}": ["open", ""] for seat in range(1, 5)},
    "pace": ["live", "days"],
    "timer_live": ["600"],
    "timer_days": ["86400"],
    "goal": ["", "1", "4"],
    **{it: ["", "on"] for it in ("rated", "open_gold", "module_hades", "every_cycle")},
    "language": ["ru", "zh_TW", "en"],
    "zone": ["Asia/Taipei", "America", "../../etc/passwd", "zoneinfo.py", "tzdata"],
    "mark": ["0.0"],
    "do": ["say", "orders", "give-orders", "close", "agree", "earlier", "later", "put-away"],
    "text": ["Hello"],
    "choice": ["offer-ares-1", "button-yes", "button-undo"],
    "stamp": [],
    "x": ["0", "300", "-99999999"],
    "y": ["0", "300", "99999999"],
    "cycle": ["1"],
    "god0": ["ares", "apollo", "hades"],
    "limit0": ["3"],
    "retreat": ["30"],
}
"""Every field of every form, with values that go some way."""
ROUTES = {
    "GET /": "",
    "GET /new": "",
    "GET /in": "",
    "GET /results": "",
    "GET /rules": "",
    "GET /style.css": "",
    "GET /script.js": "",
    "GET /a/plain/{word}.svg": "",
    "GET /a/{word}/icon.svg": "",
    "GET /{word}": "",
    "GET /t/{table}": "",
    "GET /t/{table}/board.svg": "",
    "GET /t/{table}/events": "mark",
    "GET /t/{table}/next": "table",
    "HEAD /t/{table}/events": "mark",
    "PUT /t/{table}": "name",
    "POST /": "server_password",
    "POST /in": "key",
    "POST /out": "",
    "POST /reader": "language zone",
    "POST /new": r"name table seat\d pace timer_\w+ goal rated open_gold module_\w+",
    "POST /t/{table}": "name key how password server_password",
    "POST /t/{table}/tap": "do text cycle god0 limit0 retreat every_cycle",
    "POST /t/{table}/tap?": "choice stamp x y",
}
SERIAL = itertools.count()
HEADERS = [
    *("Host", "Origin", "Cookie", "Accept-Language", "Accept-Encoding", "Content-Type"),
    *("X-Forwarded-For", "X-Forwarded-Proto", "Connection", "Expect", "Transfer-Encoding"),
]


def forms(names):
    """Filled in as a person might, and then spoilt in up to two places."""
    wanted = [name for name in FIELDS if re.fullmatch(names.replace(" ", "|"), name)]
    usual = st.fixed_dictionaries({name: st.sampled_from(FIELDS[name] or [""]) for name in wanted})
    spoilt = st.dictionaries(st.sampled_from([*wanted, "other"]), texts, max_size=2)
    return st.builds(operator.or_, usual, spoilt)


loose = texts | st.integers() | st.none() | st.lists(st.none(), max_size=1)
cards = st.fixed_dictionaries(
    {"version": st.just(1) | loose, "secret": st.just("s" * 32) | loose},
    optional={"name": loose, "proof": loose},
)
readers = st.fixed_dictionaries({"language": st.just("ru") | loose}) | forms("language zone")
cookies = st.dictionaries(
    st.sampled_from(["cyclades", "guest", "reader"]),
    (cards | readers | loose).map(packed) | texts.map(quote),
)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Ann plays Bob and a guest, and also waits at a locked table."""
    with Net(tmp_path_factory.mktemp("fuzz")) as net:
        club = Served(net, AMPLE | {"tables_per_address": 10**4}, address=HOST)
        ann = club.window()
        game = ann.create(MINE, OPEN, OPEN, hints=False)
        club.people = [
            seated(club.person(), game, "Bob"),
            seated(club.guest(), link_of(ann), "Cat"),
        ]
        club.tables = [game, club.window("Dee").create(MINE, OPEN, password="sesame"), "0" * 12]
        yield club


def status_of(club, request):
    with socket.create_connection(("127.0.0.1", club.settings.web_port), PATIENCE) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as answer:
            return int(answer.readline().split()[1])


def check(club):
    assert "Traceback" not in club.log, club.log[club.log.find("Traceback") :]
    game, locked = (club.inside(lambda hall, it=it: hall.tables[it]) for it in club.tables[:2])
    assert [seat.name for seat in game.setup.seats] == ["Ann", "Bob", "Cat"]
    assert len(locked.members) == 1


@pytest.mark.parametrize("route", ROUTES)
@settings(seeded, max_examples=16)
@given(data=st.data())
def test_no_field_cookie_or_header_makes_a_route_fail(club, route, data):
    who = data.draw(st.sampled_from(club.people))
    table = data.draw(st.sampled_from(club.tables[:1] * 3 + club.tables))
    line = route.format(table=table, word=quote(data.draw(texts)) if "word" in route else "")
    fields = data.draw(forms(ROUTES[route]))
    form = urlencode(fields | {it: next(SERIAL) for it in fields if fields[it] == "new"}).encode()
    jar = {name: value for (name, _), value in who.cookies.items()}
    headers = {"Host": who.url.partition("//")[2], "Origin": who.url}
    spoilt = data.draw(st.sampled_from(["fields", "fields", "cookies", "header", "body"]))
    jar |= data.draw(cookies) if spoilt == "cookies" else {}
    headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in jar.items())
    if spoilt == "header":
        headers[data.draw(st.sampled_from(HEADERS))] = re.sub("[\r\n]", "", data.draw(texts))
    body = data.draw(st.binary(max_size=30)) if spoilt == "body" else form
    if not line.startswith("POST"):
        line += f"?{form.decode()}"
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    request = f"{line} HTTP/1.1\r\n{head}Content-Length: {len(body)}\r\n\r\n".encode() + body
    assert status_of(club, request) < 500
    check(club)


@settings(seeded, max_examples=100)
@given(data=st.data())
def test_no_tap_on_any_button_makes_a_page_fail(club, data):
    """With the right stamp, so that the game goes on."""
    who = data.draw(st.sampled_from(club.people))
    # What is on show depends on the dice, and so cannot be drawn from.
    place, form = data.draw(st.integers(0, 999)), data.draw(forms(ROUTES["POST /t/{table}/tap"]))
    point = data.draw(st.none() | forms("x y"))
    names = re.findall(r'data-(?:choice|refused|tool)="([^"]*)"', who.look())
    stamp = who.start["state"]["stamp"]
    tap = {"choice": names[place % len(names)]} if names and point is None else point or {}
    assert {who.tap(stamp=stamp, **tap), who.tap(**form)} <= {204, 409, 413}
    check(club)


@settings(seeded, max_examples=100)
@given(
    st.lists(
        st.sampled_from([b"GET ", b"/", b" HTTP/1.1", b"\r\n", b": ", b"Content-Length"])
        | st.binary(max_size=4),
        max_size=20,
    )
)
def test_no_bytes_make_the_listener_fail(club, pieces):
    with socket.create_connection(("127.0.0.1", club.settings.web_port), PATIENCE) as connection:
        connection.sendall(b"".join(pieces) + b"\r\n\r\n")
        connection.shutdown(socket.SHUT_WR)
        with suppress(ConnectionError):
            assert not connection.recv(100).startswith(b"HTTP/1.1 5")
    check(club)
    assert at_table(club.people[1])
