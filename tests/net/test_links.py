import multiprocessing
import socket
import subprocess
import sys
import threading

import pytest

from cyclades_server.client import dialling
from cyclades_server.client.identity import known_servers
from cyclades_server.client.local import offline_link
from cyclades_server.engine import Game
from cyclades_server.net.addresses import origin, parse_address
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol import wire
from cyclades_server.protocol.messages import HintGiven, Refused, ServerInfo, Updated, Welcome
from cyclades_server.storage import list_autosaves
from tests.net.support import Player, Proxy, free_port, own_context, play
from tests.tables.support import BOT, MINE, OPEN

INFO = wire.encode(ServerInfo(1, "id", "Fake", False, 0, features=("identity",))) + wire.encode(
    Welcome(1, "Fake")
)


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("example.org", "example.org:7455"),
        ("  Example.ORG : 80 \n", "example.org:80"),
        ("tcp://192.168.0.7:9000/", "192.168.0.7:9000"),
        ("TLS://host:", "host:7455"),
        ("１９２。１６８。０。７：９０００", "192.168.0.7:9000"),
        ("::1", "[::1]:7455"),
        ("[::1]", "[::1]:7455"),
        ("[2001:DB8:0::1]:9000", "[2001:db8::1]:9000"),
        ("2001:db8::1:17455", "[2001:db8::1]:17455"),
        ("fe80::1%eth0", "[fe80::1%eth0]:7455"),
        ("игра.рф", "xn--80afo7a.xn--p1ai:7455"),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, meant):
    assert str(parse_address(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["", ":80", "a:0", "a:70000", "a:b", "a b", "http://a", "1.2.3", "[a]", "a..b", "a/b"]
)
def test_what_is_no_address_is_not_guessed_at(typed):
    with pytest.raises(ValueError):
        parse_address(typed)


def test_one_ipv6_network_counts_as_one_address():
    assert origin("2001:db8::1") == origin("2001:db8::2") != origin("2001:db8:1::1")
    assert origin("::ffff:10.0.0.1") == origin("10.0.0.1")


def test_an_offline_game_opens_no_port_and_shuts_down_cleanly(tmp_path):
    script = """
import pathlib, queue, sys
sys.addaudithook(lambda event, _: event in ("socket.bind", "socket.connect") and print(event))
from cyclades_server.net import offline_link
from cyclades_server.protocol import Picture, requests as ask
inbox, picture = queue.SimpleQueue(), Picture()
link = offline_link(inbox.put, pathlib.Path(sys.argv[1]))
link.send(ask.CreateTable("", [ask.SeatPlan("bot", level="easy")] * 2, start_when_full=True))
while len(picture.history) < 10:
    picture.fold(inbox.get())
"""
    result = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    # On Windows the reactor wakes itself through a socket.
    assert result.stdout == b"" or sys.platform == "win32"
    assert [it.in_use for it in list_autosaves(tmp_path)] == [False]


def test_a_program_that_is_slow_to_exit_while_bots_think_logs_no_failure(tmp_path):
    script = """
import atexit, queue, time
from cyclades_server.net import offline_link
from cyclades_server.protocol import Picture, requests as ask
inbox, picture = queue.SimpleQueue(), Picture()
link = offline_link(inbox.put)
link.send(ask.CreateTable("", [ask.SeatPlan("bot", level="easy")] * 5, start_when_full=True))
while len(picture.history) < 3:
    picture.fold(inbox.get())
atexit.register(time.sleep, 2)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_without_a_data_folder_nothing_is_stored(net, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ann = net.keep(Player(offline_link))
    ann.create(MINE, BOT)
    play(ann, until=lambda: ann.view.position.cycle == 2)
    assert ann.table.stored
    ann.close()
    assert not list(tmp_path.iterdir())


def test_an_autosave_is_carried_on_right_after_its_link_is_closed(net):
    first = net.offline()
    table = first.create(MINE, BOT)
    play(first, until=lambda: len(first.history) > 10)
    first.link.close()
    second = net.offline()
    second.create(MINE, BOT, autosave=table)
    assert second.wait(lambda: second.history) == first.history


def test_bots_and_hints_come_from_workers_that_are_replaced_when_they_die(net):
    ann = net.offline()
    ann.create(MINE, ask.SeatPlan("bot", level="easy"), seed=1)
    play(ann, until=lambda: len(ann.history) > 5)
    assert ann.ask(ask.AskHint(ann.seq), HintGiven).action in ann.legal
    workers = multiprocessing.active_children()
    for worker in workers:
        worker.kill()
    play(ann, until=lambda: len(ann.history) > 20)
    assert workers
    assert set(multiprocessing.active_children()) - set(workers)


def test_a_request_that_cannot_be_encoded_is_refused(net):
    assert net.offline().ask(ask.Say("\ud800"), Refused).code == "bad_message"


def test_hosting_gives_an_address_keeps_a_password_and_frees_its_port(net):
    host = net.host(password="sesame", port=free_port())
    table = host.create(MINE, OPEN)
    (address,) = host.status.addresses
    port = int(address.rpartition(":")[2])
    assert net.host("Eve", port=port).failure() == "port_in_use"
    assert net.remote(address, "Eve", password="guess").failure() == "wrong_password"
    bob = net.remote(f" tcp://localhost:{port} ", "Bob", password="sesame").join(table)
    play(host, bob, until=lambda: len(host.history) > 5)
    host.close()
    bob.wait(lambda: bob.status.code == "shutting_down")

    again = net.host(password="sesame", port=port)
    bob.wait(lambda: bob.status.code == "table_gone")
    assert bob.save().history == host.history
    again.create(MINE, OPEN, autosave=table)
    play(again, bob, until=lambda: len(bob.history) > 10)


def test_ipv6_works_where_there_is_any(net):
    host = net.host(bind="::1")
    host.wait(lambda: host.status.state != "connecting")
    if host.status.code == "cannot_listen":
        pytest.skip("this machine has no IPv6")
    table = host.create(MINE, OPEN)
    assert net.remote(host.status.addresses[0], "Bob").join(table).seats == [1]


def test_a_bad_address_and_a_closed_port_fail_in_their_own_words(net):
    assert net.remote("what is this").failure() == "bad_address"
    assert net.remote(f"127.0.0.1:{free_port()}").failure() == "refused"


def fake_server(net, answer, tls=False):
    listener = net.enter_context(socket.create_server(("127.0.0.1", 0)))

    def serve():
        connection = net.enter_context(listener.accept()[0])
        if tls:
            connection = net.enter_context(own_context().wrap_socket(connection, server_side=True))
        connection.sendall(answer)

    threading.Thread(target=serve, daemon=True).start()
    return f"{'tls://' * tls}127.0.0.1:{listener.getsockname()[1]}"


def test_a_server_that_says_nothing_times_out(net, monkeypatch):
    monkeypatch.setattr(dialling, "CONNECT_SECONDS", 0.1)
    assert net.remote(fake_server(net, b"")).failure() == "timed_out"


@pytest.mark.parametrize(
    "answer, code",
    [
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "bad_server"),
        (b"x" * 20_000, "bad_server"),
        (b'{"type":"ServerInfo","protocol":2}\n', "other_version"),
        (wire.encode(ServerInfo(2, "id", "Next", False, 0)), "other_version"),
        (INFO + b"[" * 50_000 + b"\n", "bad_server"),
        (INFO + b'{"type":"Stepped","seq":"x"}\n', "bad_server"),
        (INFO + wire.encode(Updated(1, Game.new(2).view(0), [], False, None)), "bad_server"),
    ],
    ids=range(7),
)
def test_nonsense_from_a_server_ends_the_link_with_a_reason(net, answer, code):
    ann = net.remote(fake_server(net, answer, tls=answer.startswith(INFO)))
    assert (ann.failure(), ann.view) == (code, None)


def test_a_generated_key_is_pinned_on_first_use_and_a_change_is_warned_of(net):
    server = net.server("--tls", "--password", "sesame")
    proxy = net.keep(Proxy(server.address))
    proxy.decrypts = False

    def connect(**how):
        return net.remote(proxy.address, password="sesame", **how)

    ann = connect()
    ann.create(MINE, BOT)
    play(ann, until=lambda: len(ann.history) > 5)
    assert not any(word in proxy.seen for word in (b"sesame", b"Hello", b"Stepped"))
    server.kill()
    ann.wait(lambda: ann.status.state == "reconnecting")
    (net.data_dir / "server.pem").unlink()
    server.start()
    assert ann.failure() == "certificate_changed"
    new = ann.status.values["fingerprint"]
    assert new in server.log.read_text("utf-8")
    assert connect().failure() == "certificate_changed"
    ann = connect(trust=new)
    assert ann.wait(lambda: ann.seats) == [0]
    assert [it.key for it in known_servers(net.folder / "Ann")] == [new]
    ann.close()
    ann = connect()
    ann.wait(lambda: ann.status.state == "connected")
    ann.close()

    proxy.target = "127.0.0.1", int(fake_server(net, INFO).rpartition(":")[2])
    assert connect().failure() == "tls_failed"
    assert b"sesame" not in proxy.seen
