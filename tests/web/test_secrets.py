"""A page holds only its seat's view, people's words stay text, and a late tap plays nothing."""

import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from cyclades_server.engine import Options, build_game, city
from cyclades_server.engine.layouts import LAYOUTS
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Said, TableState
from cyclades_server.storage import Save
from cyclades_server.storage.orders import OfferOrder, Orders
from tests.net.support import eventually
from tests.tables.support import MINE, OPEN
from tests.web import serving
from tests.web.serving import HOST, Served, link_of, seated, told, words

GOLD = {"Syros": 731, "Ios": 842, "Milos": 953}


@pytest.fixture
def club(net):
    return Served(net, address=HOST)


def auction(order=(0, 1, 2)):
    cities = [city(**{island: 1}, gold=it) for island, it in GOLD.items()]
    return Save.of(build_game(*cities, players=3, god=None, order=order, gods=["ares", "zeus"]))


def numbers(html):
    """Those in its text and its labels, which leaves out where things lie on the board."""
    labels = re.findall(r'(?:aria-label|title|alt|value|data-choice)="([^"]*)"', html)
    return set(map(int, re.findall(r"\b\d+\b", " ".join([words(html), *labels]))))


def test_nobody_is_sent_another_seats_gold_or_orders(club):
    ann = club.window()
    table = ann.create(MINE, OPEN, OPEN, save=auction((1, 2, 0)), hints=False)
    bob, cat = seated(club.person(), table, "Bob"), seated(club.guest(), link_of(ann), "Cat")
    eve = seated(club.person(), table, "Eve", how="watch")
    streams = {browser: browser.events() for browser in (bob, cat, eve)}
    seen = {it: "".join(next(events)["parts"].values()) for it, events in streams.items()}

    ann.ask(ask.SetOrders(0, Orders((OfferOrder("ares", 67),), True, 37)), TableState)
    assert cat.press("Give orders…") == 204
    cat.look()
    assert cat.tap(do="give-orders", god0="zeus", limit0=58, every_cycle="on") == 204
    bob.look()
    offer(bob, "offer-ares-2")
    ann.wait(lambda: len(ann.history) >= 2)
    ann.send(ask.Say("That is all."))
    for browser, events in streams.items():
        seen[browser] += told(events, "That is all.") + browser.look()
    secrets = {*GOLD.values(), 67, 37, 58}
    assert [numbers(seen[it]) & secrets for it in (bob, cat, eve)] == [{842}, {953, 58}, set()]


def offer(browser, name):
    assert browser.choose(name) == 204
    browser.look()
    if "button-yes" in browser.choices:
        assert browser.choose("button-yes") == 204


def test_a_stale_doubled_or_foreign_tap_plays_nothing(club):
    ann = club.window()
    table = ann.create(MINE, OPEN, OPEN, save=auction((1, 0, 2)), hints=False)
    bob, cat = (seated(club.person(), table, name) for name in ("Bob", "Cat"))
    eve = seated(club.person(), table, "Eve", how="watch")
    for browser in (bob, cat, eve):
        browser.look()
    first = bob.start["state"]["stamp"]
    for other in (cat, eve):
        other.choose("offer-ares-1")
        assert other.tap(choice="offer-ares-1", stamp=first) == 409
    assert bob.tap(choice="offer-ares-1") == bob.tap(choice="offer-ares-1", stamp="0") == 409
    offer(bob, "offer-ares-1")
    last = bob.start["state"]["stamp"]
    assert bob.choose("button-yes") == bob.tap(choice="offer-ares-1", stamp=first) == 409

    # Outbid, he is asked again, and the same buttons are there.
    ann.wait(lambda: ann.legal)
    ann.send(ann.act(next(it for it in ann.legal if (it.god, it.amount) == ("ares", 2))))
    eventually(lambda: bob.look() and "offer-zeus-1" in bob.choices)
    assert {bob.tap(choice="offer-zeus-1", stamp=it) for it in (first, last)} == {409}
    ann.ask(ask.Say("Done"), Said)
    assert [step.seat for step in ann.history] == [1, 0]


def test_a_browser_can_press_only_what_its_rights_offer(club):
    owner = club.person()
    owner.ask("/new")
    form = {"name": "Ann", "table": "Friday", "seat1": "open", "seat2": "open"}
    owner.path = owner.ask("/new", form).headers["Location"]
    bob = seated(club.person(), owner.path, "Bob")

    def buttons(browser):
        return set(re.findall(r'data-do="(\w+)"', browser.look()))

    owners = buttons(owner) - buttons(bob)
    assert len(owners) > 5
    assert {bob.tap(do=name) for name in owners} == {409}


class Marks(HTMLParser):
    """The tags and attributes that a browser would find."""

    def __init__(self, html):
        super().__init__()
        self.found = set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found |= {tag, *dict(attributes)}


def hostile(mark):
    return f"""{mark}"'></title><q q=1>{{{{7*7}}}}{{0}}%s&lt;"""


def test_names_and_chat_stay_text(club):
    island = """I"' q=1><q>{0}"""
    board = LAYOUTS[2]
    renamed = [replace(it, name=island) if it.name == "Syros" else it for it in board.islands]
    board = replace(board, islands=tuple(renamed))
    ann, bob = club.window(hostile("A")), club.person()
    options = Options(layout=replace(board, name=hostile("L")))
    ann.send(ask.CreateTable(hostile("T"), [MINE, OPEN], options, hints=False))
    table = ann.wait(lambda: ann.table).id
    answers = [bob.ask(f"/t/{table}"), bob.ask("/"), bob.sit_down(table, hostile("B"))]
    next(events := bob.events())
    ann.send(ask.Say(hostile("C")))
    pages = [told(events, "C\"'>")]
    answers += [bob.ask(bob.path), bob.ask("/new")]
    assert bob.tap(do="say", text=hostile("D")) == 204
    ann.wait(lambda: ann.table.seats[1].ready and len(ann.chat) == 2)
    ann.send(ask.StartGame())
    eventually(lambda: "data-gold" in bob.look())
    pages += next(bob.events())["parts"].values()
    form = {"name": hostile("B"), "table": hostile("T"), "seat1": "open", "password": hostile("P")}
    answers += [bob.ask(bob.path), bob.ask(f"{bob.path}/board.svg"), bob.ask("/")]
    answers += [bob.ask("/new", form), bob.ask("/new", form | {"pace": hostile("E")})]
    answers += [bob.ask(bob.path, {"name": "\n" + hostile("F") * 2, "key": hostile("K")})]
    pages += [answer.text for answer in answers]

    assert [page for page in pages if "q" in Marks(page).found] == []
    shown = words(" ".join(pages))
    assert [it for it in (*map(hostile, "ABCDT"), island) if it not in shown] == []
    assert not any("q=1" in str(answer.headers) for answer in answers)
    assert [line.text for line in ann.chat] == [hostile("C"), hostile("D")]


def test_names_stay_text_in_the_result_and_the_results(club):
    ann = club.window(hostile("A"))
    ann.send(ask.CreateTable(hostile("T"), [MINE, OPEN], save=serving.last_turn(), hints=False))
    bob = seated(club.person(), ann.wait(lambda: ann.table).id, hostile("B"))
    ann.wait(lambda: ann.table.seats[1].ready)
    ann.send(ask.StartGame())
    serving.finish(ann)
    eventually(lambda: "data-result" in bob.look())
    for page in (bob.html, bob.ask("/results").text):
        assert "q" not in Marks(page).found and hostile("T") in words(page)


@pytest.mark.parametrize("name", ["Bob\nINFO forged", "Bob\x1b[2J", "Bob\u2028", " ", "B" * 41])
def test_a_name_that_is_no_line_of_text_is_refused(club, name):
    table = club.window().create(MINE, OPEN)
    assert club.person().sit_down(table, f"{name}{name}").status == 400
    assert "Bob" not in club.log
