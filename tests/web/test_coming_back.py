"""A browser keeps its seat through a sleep, a server's death and a rematch."""

import time

import pytest

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Notice
from cyclades_server.web import hosted_site
from cyclades_server.web import tabs as web_tabs
from tests.net.support import eventually, free_port
from tests.tables.support import MINE, OPEN
from tests.web import serving
from tests.web.serving import AMPLE, HOST, Served, at_table, link_of, seated, site_of, until
from tests.web.support import Plain, web_server


class Clock:
    """The time by which browsers count as asleep. It moves only when it is told to."""

    def __init__(self, monkeypatch):
        self.now = time.monotonic()
        for module in ("tab", "tabs", "streams"):
            monkeypatch.setattr(f"cyclades_server.web.{module}.time", self)
        monkeypatch.setattr(web_tabs, "_BEAT_SECONDS", 0.01)
        self._looks = 0

    def monotonic(self):
        self._looks += 1
        return self.now

    def wait(self, seconds):
        """The server looks at its browsers before and after."""
        for step in (0, seconds):
            self.now, looks = self.now + step, self._looks
            eventually(lambda looks=looks: self._looks > looks + 10)


@pytest.mark.parametrize("socket", ["closed", "half-dead"])
def test_a_seat_is_kept_through_a_short_sleep_and_lost_after_a_long_one(net, monkeypatch, socket):
    clock = Clock(monkeypatch)
    club = Served(net, AMPLE | {"browser_sleep_seconds": 100}, address=HOST)
    ann = club.window()
    ann.create(MINE, OPEN, hints=False)
    cat = seated(club.guest(), link_of(ann), "Cat")

    def fall_asleep():
        next(events := cat.events())
        if socket == "closed":
            events.close()
            eventually(lambda: club.hall.sockets == 1)
        else:
            net.keep(events)
            clock.wait(26)

    def members():
        return club.inside(lambda hall: len(hall.tables[ann.table.id].members))

    for _ in range(2):
        fall_asleep()
        clock.wait(99)
        assert members() == 2
    fall_asleep()
    clock.wait(101)
    ann.wait(lambda: ann.table.seats[1].presence == "lost")
    assert [it.code for it in ann.heard if isinstance(it, Notice)].count("lost") == 1
    assert next(cat.events())["whole"]
    ann.wait(lambda: ann.table.seats[1].presence == "connected")


def test_a_stream_goes_on_from_its_mark(net):
    club = Served(net)
    ann = club.window()
    bob = seated(club.person(), ann.create(MINE, OPEN, OPEN), "Bob")
    ann.wait(lambda: ann.table.seats[1].ready)
    bob.look()
    ann.send(ask.Say("Are you there?"))
    ann.wait(lambda: ann.chat)
    eventually(lambda: "Are you there?" in bob.ask(bob.path).text)
    missed = next(bob.events(bob.start["mark"]))
    assert not missed["whole"] and set(missed["parts"]) == {"chat", "toast"}


def play_one(window, *browsers):
    """One step, by whoever must decide. It says who that was."""
    seq = window.seq
    while window.seq == seq:
        if window.legal:
            window.send(window.act(window.legal[0]))
            window.wait(lambda: window.seq > seq)
            return window
        for browser in browsers:
            browser.look()
            if offers := [it for it in browser.choices if it.startswith("offer-")]:
                browser.choose(offers[-1])
                browser.look()
            if "button-yes" in browser.choices:
                browser.choose("button-yes")
            if offers:
                window.wait(lambda: window.seq > seq)
                return browser
        window.read(0.01)
    return None


def test_guests_and_persons_come_back_after_a_kill_of_the_server(net):
    server = web_server(net, "--address", HOST)
    ann = net.remote(server.address)
    table = ann.create(MINE, OPEN, OPEN, hints=False, password="sesame")
    link = link_of(ann)
    bob = seated(Plain(server.url), table, "Bob", password="sesame")
    cat = seated(Plain(server.url.replace("127.0.0.1", HOST)), link, "Cat")
    ann.wait(lambda: ann.view)
    play_one(ann, bob, cat)
    mark = next(cat.events())["mark"]
    server.kill()
    server.start()
    assert next(cat.events(mark))["whole"] and next(bob.events())["whole"]
    ann.wait(lambda: ann.states.count("connected") == 2)
    ann.wait(lambda: {seat.presence for seat in ann.table.seats} == {"connected"})
    assert [seat.name for seat in ann.table.seats] == ["Ann", "Bob", "Cat"]
    assert all("data-gold" in browser.look() for browser in (bob, cat))
    assert Plain(cat.url).sit_down(link, "Dee").status == 403


def test_guests_come_back_to_a_lan_host_who_was_killed_and_resumes(net):
    host = net.hosting_process(guests=2, phones=True)
    link = host.address
    bob, cat = (seated(Plain(site_of(link)), link, name) for name in ("Bob", "Cat"))
    eventually(lambda: "data-gold" in cat.look())
    host.kill()
    host.start()
    assert host.address != link and host.address.partition("#")[0] == link.partition("#")[0]
    # Somebody else of the same name gets no seat that is kept.
    stranger = seated(Plain(site_of(link)), host.address, "Cat")
    for browser in (cat, bob):
        assert next(browser.events())["whole"]
    eventually(lambda: all("data-gold" in browser.look() for browser in (bob, cat)))
    assert "data-gold" not in stranger.look()


@pytest.mark.parametrize("way", ["guest", "person", "lan"])
def test_a_rematch_takes_a_browser_along(net, way):
    if way == "lan":
        ann = net.host(port=free_port(), site=hosted_site)
    else:
        club = Served(net, address=HOST)
        ann = club.window()
    first = ann.create(MINE, OPEN, save=serving.last_turn(), hints=False, password="sesame")
    link = link_of(ann)
    cat = seated(Plain(site_of(link)) if way == "lan" else getattr(club, way)(), link, "Cat")
    serving.finish(ann)
    eventually(lambda: "data-result" in cat.look())
    next(events := cat.events())
    assert cat.press("Rematch") == 204
    cat.path = cat.ask(until(events, "go")["go"]).headers["Location"]
    ann.send(ask.Rematch())
    ann.wait(lambda: ann.table and ann.table.id != first and ann.table.phase == "playing")
    assert cat.path == f"/t/{ann.table.id}" and ann.table.seats[1].name == "Cat"
    eventually(lambda: "data-gold" in cat.look())


def test_a_guests_cookie_follows_to_no_other_table(net):
    club = Served(net, address=HOST)
    ann, other = club.window(), club.window("Bob").create(MINE, OPEN)
    ann.create(MINE, OPEN, OPEN)
    cat = seated(club.guest(), link_of(ann), "Cat")
    assert cat.ask(f"{cat.path}/next?table={other}").status == 303
    assert list(cat.cookies) == [("guest", cat.path)]
    assert cat.ask(f"{cat.path}/next?table=//elsewhere.example").status == 404


def test_two_browsers_in_two_languages_do_not_reload_each_other(net):
    club = Served(net)
    phone = seated(club.person(), club.window().create(MINE, OPEN, OPEN), "Bob")
    tablet = club.person(headers={"Accept-Language": "ru"})
    tablet.cookies, tablet.path = phone.cookies, phone.path
    frame = next(events := phone.events())["frame"]
    assert at_table(tablet)
    later = next(it for it in events if it and it.get("frame") != frame)
    assert "You joined this table again from elsewhere." in later["end"]
