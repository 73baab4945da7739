"""One person at each server, whatever its address, and nothing for a server that poses as it."""

import json
import socket
import ssl
import threading
from contextlib import suppress
from queue import SimpleQueue

import pytest

from cyclades_server.client import watching
from cyclades_server.client.identity import (
    export_identity,
    forget_server,
    known_servers,
    unpack_identity,
)
from cyclades_server.client.keys import Keys, token_for_address
from cyclades_server.client.persons import person_folders, sign_in, sign_out
from cyclades_server.client.remote import remote_link
from cyclades_server.client.watching import watch_games
from cyclades_server.engine import Game
from cyclades_server.net.tls import own_tls
from cyclades_server.protocol import Invitation, wire
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.invitation import find_invitation
from cyclades_server.protocol.messages import (
    Left,
    Refused,
    ServerInfo,
    Snapshot,
    Stepped,
    Tables,
    TableState,
    TakenBack,
)
from cyclades_server.storage import Save, SaveError
from cyclades_server.storage.table_terms import Terms
from tests.net.support import PATIENCE, Net, Player, Proxy, Raw, play
from tests.tables.support import BOT, MINE, OPEN

KEY = "5f0c" * 16


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Net(tmp_path_factory.mktemp("identity")) as net:
        yield net.server(limits="connections_per_address = 500")


def elsewhere(net, server, decrypts=False):
    """The same server at another address."""
    proxy = net.keep(Proxy(server.address))
    proxy.decrypts = decrypts
    return proxy


def own_tables(player):
    return [it.id for it in player.ask(ask.ListTables(), Tables).tables if it.yours]


def test_every_window_at_every_address_is_the_same_person_and_encrypts(net, server):
    first = net.remote(server.address)
    table = first.create(MINE, OPEN, BOT, pace="days")
    proxy = elsewhere(net, server)
    second = net.remote(proxy.address)
    assert own_tables(second) == [table]
    assert second.status.key == first.status.key != ""
    assert second.join(table).seats == [0]
    assert (
        first.wait(lambda: [it for it in first.heard if isinstance(it, Left)])[0].code == "replaced"
    )
    assert b"Hello" not in proxy.seen
    assert own_tables(net.remote(server.address, "Bob")) == []
    assert [it.addresses for it in known_servers(net.folder / "Ann")] == [
        (proxy.address, server.address)
    ]


def test_seats_held_by_an_address_token_of_any_window_become_the_identitys(net, server):
    """As a window of 0.1 took them."""
    windows = [Keys(net.folder / "Ann", server.address) for _ in range(2)]
    tokens = [token_for_address(keys.secret, server.address) for keys in windows]
    tables = set()
    for keys, token in zip(windows, tokens, strict=True):
        old = net.keep(Raw(server.address, hello=False))
        old.send(ask.Hello(1, "Ann", token))
        old.send(ask.CreateTable(token[:9], [MINE, BOT], start_when_full=True))
        tables.add(old.receive(TableState).id)
        keys.close()
    assert set(own_tables(net.remote(server.address))) == tables
    assert not any(held_by(net, server, ask.Hello(1, "Eve", token)) for token in tokens)


def held_by(net, server, hello):
    eve = net.keep(Raw(server.address, hello=False))
    eve.send(hello)
    eve.send(ask.ListTables())
    return [it.id for it in eve.receive(Tables).tables if it.yours]


def posing_as(net, server, encrypts):
    """It gives the real one's answer to a probe, and keeps the greetings that it gets."""
    probe = net.keep(Raw(server.address, hello=False))
    probe.send(ask.Probe())
    info = wire.encode(probe.receive(ServerInfo))
    if not encrypts:
        info = info.replace(b'"tls_offered":true', b'"tls_offered":false')
    own_tls(net.folder / "poser.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(net.folder / "poser.pem")
    listener, hellos = net.enter_context(socket.create_server(("127.0.0.1", 0))), SimpleQueue()

    def answer(connection):
        if connection.recv(1, socket.MSG_PEEK) == b"\x16":
            connection = context.wrap_socket(connection, server_side=True)
        with connection, connection.makefile("rb") as lines:
            for request in map(wire.decode_request, lines):
                if isinstance(request, ask.Hello):
                    hellos.put(request)
                    return
                connection.sendall(info)

    def serve():
        while listener.fileno() >= 0:
            with suppress(OSError):
                answer(listener.accept()[0])

    threading.Thread(target=serve, daemon=True).start()
    return listener.getsockname(), hellos


def test_a_server_that_claims_anothers_id_learns_nothing_of_use_there(net, server):
    table = net.remote(server.address).create(MINE, BOT)
    (host, port), hellos = posing_as(net, server, encrypts=True)
    net.remote(f"{host}:{port}")
    assert held_by(net, server, hellos.get(timeout=PATIENCE)) == []
    assert own_tables(net.remote(server.address)) == [table]


def test_a_server_that_does_not_encrypt_gets_nothing_but_a_probe(net, server):
    proxy = elsewhere(net, server)
    proxy.rewrite = b'"tls_offered":true', b'"tls_offered":false'
    ann = net.remote(proxy.address, password="sesame")
    ann.send(ask.JoinTable("6cb551d20625", "olives"))
    assert ann.failure() == "not_encrypted"
    assert [json.loads(line)["type"] for line in proxy.seen.splitlines()] == ["Probe", "ServerInfo"]


@pytest.mark.parametrize("encrypts", [True, False])
def test_in_the_place_of_a_server_with_our_games_it_is_not_even_greeted(net, server, encrypts):
    proxy = elsewhere(net, server)
    ann = net.remote(proxy.address)
    ann.create(MINE, BOT)
    ann.close()
    proxy.target, hellos = posing_as(net, server, encrypts)
    ann = net.remote(proxy.address)
    assert ann.failure() == ("certificate_changed" if encrypts else "not_encrypted")
    assert hellos.empty()


def test_even_a_poser_whose_key_is_accepted_learns_nothing_of_use_there(net, server):
    proxy = elsewhere(net, server)
    ann = net.remote(proxy.address)
    ann.create(MINE, BOT)
    ann.close()
    proxy.target, hellos = posing_as(net, server, encrypts=True)
    net.remote(proxy.address, trust=own_tls(net.folder / "poser.pem").fingerprint)
    hello = hellos.get(timeout=PATIENCE)
    assert hello.renewal
    assert held_by(net, server, hello) == []


def test_one_lan_host_after_another_at_an_address_alarms_nobody_but_gets_no_password(net):
    def host_at(proxy, name, **how):
        host = net.host(name, **how)
        host.wait(lambda: host.status.addresses)
        proxy.target = "127.0.0.1", int(host.status.addresses[0].rpartition(":")[2])
        return host.create(MINE, OPEN)

    proxy = net.keep(Proxy("127.0.0.1:1"))
    proxy.decrypts = False
    for name in ("Bob", "Cat"):
        table = host_at(proxy, name)
        net.remote(proxy.address).join(table).close()
    host_at(proxy, "Eve", password="hers")
    assert net.remote(proxy.address, password="Cat's").failure() == "certificate_changed"


def test_an_identity_goes_to_another_computer_and_stays_apart_from_its_owners(net, server):
    ann, bob = net.remote(server.address), net.remote(server.address, "Bob")
    hers, his = (player.create(MINE, BOT) for player in (ann, bob))
    text = export_identity(net.folder / "Ann", "Ann")
    brought = unpack_identity(f"Here it is:\r\n{text[:60]}\r\n {text[60:]}\r\nLove.")
    laptop = net.folder / "Bob"
    folder = sign_in(laptop, brought)
    assert (brought.name, sign_in(laptop, brought)) == ("Ann", folder)
    assert [known.key for known in known_servers(folder)] == [ann.status.key]
    visiting = net.keep(Player(lambda tell: remote_link(tell, server.address, folder, name="Ann")))
    assert (own_tables(visiting), own_tables(net.remote(server.address, "Bob"))) == ([hers], [his])
    with pytest.raises(SaveError, match="Close it first"):
        sign_out(laptop, folder)
    visiting.close()
    sign_out(laptop, folder)
    assert person_folders(laptop) == [laptop]
    assert not [it for it in laptop.rglob("*.*") if brought.secret.encode() in it.read_bytes()]


@pytest.mark.parametrize(
    "spoil", [lambda it: "", lambda it: it[:-9] + ".", lambda it: it[:-1], str.upper]
)
def test_what_is_not_a_whole_identity_is_refused(tmp_path, spoil):
    text = export_identity(tmp_path)
    with pytest.raises(SaveError, match="not a Cyclades identity"):
        unpack_identity(spoil(text))


@pytest.mark.parametrize(
    "pasted, address",
    [
        (f"cyclades://attic.example:7455/6cb551d20625#{KEY}", "attic.example:7455"),
        (f"Come! <cyclades://[::1]:9/6cb551d20625#{KEY}>.", "[::1]:9"),
        (f"> cyclades://10.0.0.7/6CB551D20625#{KEY[:20]}\r\n> {KEY[20:]}\r\n> Ann", "10.0.0.7"),
        (f"cyclades://attic/6cb551d20625#{KEY}\n8 o'clock", "attic"),
    ],
    ids=range(4),
)
def test_an_invitation_is_found_in_what_people_paste(pasted, address):
    assert find_invitation(pasted) == Invitation(address, "6cb551d20625", KEY)


def test_an_invitation_leads_only_to_the_server_with_its_key(net):
    host = net.host()
    table = host.create(MINE, OPEN)
    invitation = Invitation(host.status.addresses[0], table, host.status.key)
    assert net.remote(str(invitation._replace(key=KEY)), "Eve").failure() == "wrong_key"
    assert net.remote(f"Join us: {invitation}", "Bob").join(table).seats == [1]


def test_an_undo_is_short_on_the_wire_and_a_snapshot_to_a_links_user(net, server):
    proxy = elsewhere(net, server, decrypts=True)
    ann = net.remote(proxy.address)
    table = ann.create(MINE, MINE)
    old = net.keep(Raw(server.address))
    old.send(ask.JoinTable(table))
    old.receive(Snapshot)
    play(ann, until=lambda: len(ann.history) > 20 and ann.can_undo)
    history, proxy.seen = ann.history[:-1], b""
    undone = ann.ask(ask.Undo(ann.seq), Snapshot | TakenBack)
    assert (undone.cause, undone.history) == ("undone", history)
    assert (b'"TakenBack"' in proxy.seen, b'"history"' in proxy.seen) == (True, False)
    assert old.receive(Snapshot | TakenBack).history == history


def test_the_watcher_follows_my_games_at_every_server_that_i_use(net, server, monkeypatch):
    monkeypatch.setattr(watching, "LOOK_SECONDS", 0.05)
    reports = SimpleQueue()

    def until(condition):
        while not condition(games := reports.get(timeout=PATIENCE)):
            pass
        return games

    net.keep(watch_games(reports.put, net.folder / "Ann", name="Ann"))
    assert until(lambda games: True) == []
    locked = net.server("--password", "sesame", "--name", "A club")
    ann, bob = (net.remote(locked.address, it, password="sesame") for it in ("Ann", "Bob"))
    table = ann.create(MINE, OPEN, pace="days", turn_seconds=3600)
    play(ann, bob.join(table), until=lambda: bob.legal)
    ann.close()
    net.remote(server.address).create(MINE, OPEN)
    club, other = until(lambda games: [len(it.tables) for it in games] == [1, 1])
    assert (club.server.name, club.tables[0].your_move, other.address) == (
        "A club",
        False,
        server.address,
    )
    while bob.legal:
        bob.ask(bob.act(bob.legal[-1]), Stepped)
    assert until(lambda games: games[0].tables[0].your_move)[0].tables[0].deadline
    locked.kill()
    assert until(lambda games: games[0].status.state == "failed")[0].tables
    locked.start()
    until(lambda games: games[0].status.state == "connected")
    forget_server(net.folder / "Ann", club.server)
    until(lambda games: len(games) == 1)


def test_a_hosts_second_window_gets_no_rivals_seat_in_a_game_that_she_resumed(net):
    host = net.host()
    table = host.create(MINE, OPEN, save=Save.of(Game.new(2)).under(Terms(), [1]))
    second = net.remote(host.status.addresses[0]).join(table)
    assert (second.seats, second.ask(ask.TakeSeat(1), Refused).code) == ([], "rivals_seat")
    assert net.remote(host.status.addresses[0], "Bob").join(table).seats == [1]
