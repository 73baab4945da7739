"""Notices on their way to a club's chat, which here is a receiver on loopback."""

import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue

import pytest

from cyclades_server.engine import Options
from cyclades_server.net.bulletins import inert
from cyclades_server.protocol import find_invitation
from tests.net.support import COMMAND, PATIENCE, eventually, free_port, play
from tests.tables.support import MINE, OPEN


def receiver(net, hangs=False):
    bodies, release = SimpleQueue(), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            release.wait(PATIENCE if hangs else 0)
            self.send_response(200)
            self.end_headers()

        def log_message(self, *args):
            pass

    server = net.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    net.callback(server.shutdown)
    net.callback(release.set)
    return f"json://127.0.0.1:{server.server_port}/hush-hush", bodies


def test_a_club_hears_of_start_move_and_result_whatever_its_other_destinations_do(net, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (slow, _), (good, bodies) = receiver(net, hangs=True), receiver(net)
    dead = f"json://127.0.0.1:{free_port()}/hush-hush"
    flags = [part for url in (slow + "?rto=600", dead, good) for part in ("--notify", url)]
    server = net.server(*flags, "--address", "club.example:9", "--log-level", "debug")
    ann, bob = net.remote(server.address), net.remote(server.address, "@everyone")
    table = ann.create(MINE, OPEN, pace="days", options=Options(metropolises=1))
    play(ann, bob.join(table), until=lambda: bob.legal)
    bob.close()
    started, move = (bodies.get(timeout=PATIENCE)["message"] for _ in range(2))
    assert "has started: Ann, ＠everyone." in started
    assert move.startswith("Your move, ＠everyone, in")
    assert find_invitation(move) == ("club.example:9", table, ann.status.key)
    play(ann, net.remote(server.address, "@everyone").join(table))
    assert "won." in bodies.get(timeout=PATIENCE)["message"]
    assert bodies.empty()
    eventually(lambda: "destination 2 of `notify` did not take" in server.log.read_text())
    assert "hush" not in server.log.read_text()


@pytest.mark.parametrize(
    "name",
    [
        "@here",
        "<!channel>",
        "<@&12>",
        "[x](http://a.example)",
        "**a**",
        "_a_",
        "`a`",
        "a.com",
        ":tada:",
        "/ban",
    ],
)
def test_no_name_mentions_links_or_formats(name):
    assert inert(name) != name
    assert not set(inert(name).rstrip(":")) & set("@<>[]*_`:.")


@pytest.mark.parametrize("name", ["Ann (2)", "ann_b", "Зоя", "O'Neil", "Dr. No", "Friday: 2"])
def test_an_ordinary_name_is_left_as_it_is(name):
    assert inert(name) == name


def test_a_destination_that_is_none_stops_the_server_without_showing_it(net):
    flags = ["--bind", "127.0.0.1", "--port", "0", "--data-dir", net.data_dir]
    ran = subprocess.run(
        [*COMMAND, "serve", *flags, "--notify", "nosuch://hush"],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (ran.returncode, "destination 1" in ran.stderr, "hush" in ran.stderr) == (1, True, False)
