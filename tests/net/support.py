"""Real server processes, links that a test can wait on, and a proxy that breaks connections."""

import queue
import random
import re
import secrets
import select
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from cyclades_server.client.local import host_link, offline_link
from cyclades_server.client.picture import Picture
from cyclades_server.client.remote import remote_link
from cyclades_server.client.status import Status
from cyclades_server.net.tls import own_tls
from cyclades_server.protocol import PROTOCOL, wire
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Refused

PATIENCE = 90
COMMAND = [sys.executable, "-m", "cyclades_server"]
ROOT = Path(__file__).parents[2]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def free_port():
    """Below the range that the system hands out, so nothing takes it while a server restarts."""
    while True:
        port = random.SystemRandom().randrange(10_000, 30_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def refusal():
    """This system's words for a closed port."""
    try:
        socket.create_connection(("127.0.0.1", free_port()))
    except ConnectionRefusedError as error:
        return error.strerror


class Process:
    """A server in a process of its own. Its first line of output ends with its address."""

    def __init__(self, command, log):
        self.command, self.log = [str(part) for part in command], log
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command, stdout=subprocess.PIPE, stderr=log, encoding="utf-8", cwd=ROOT
            )
        line = self.popen.stdout.readline()
        assert line, self.log.read_text("utf-8")
        self.address = line.split()[-1]

    def kill(self):
        self.popen.kill()
        self.popen.wait()
        self.popen.stdout.close()

    def close(self):
        self.kill()
        assert "Traceback" not in self.log.read_text(errors="replace")


class Player(Picture):
    def __init__(self, open_link):
        super().__init__()
        self.heard = []
        self.inbox = queue.SimpleQueue()
        self.link = open_link(self.inbox.put)
        self.send = self.link.send

    def read(self, seconds=0):
        with suppress(queue.Empty):
            while True:
                self.heard.append(self.inbox.get(timeout=seconds))
                self.fold(self.heard[-1])
                seconds = 0

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        self.read()
        while not (result := condition()):
            assert time.monotonic() < deadline, self.heard[-5:]
            assert not self.ended, self.status
            self.read(0.05)
        return result

    def ask(self, request, kind):
        self.read()
        before = len(self.heard)
        self.send(request)
        return self.wait(lambda: [it for it in self.heard[before:] if isinstance(it, kind)])[0]

    def join(self, table, password=""):
        self.send(ask.JoinTable(table, password))
        self.wait(lambda: self.table)
        return self

    def create(self, *seats, **settings):
        settings.setdefault("start_when_full", True)
        self.send(ask.CreateTable(secrets.token_hex(4), list(seats), **settings))
        return self.wait(lambda: self.table).id

    @property
    def ended(self):
        return self.status.state in ("failed", "closed")

    @property
    def states(self):
        return [it.state for it in self.heard if isinstance(it, Status)]

    @property
    def refusals(self):
        return [it.code for it in self.heard if isinstance(it, Refused)]

    def failure(self):
        self.wait(lambda: self.ended)
        assert str(self.status) != self.status.code
        return self.status.code

    def close(self):
        self.link.close()
        self.wait(lambda: self.ended)


def play(*players, until=lambda: False, seed=1):
    """Make random moves until all see the same question and the condition holds, or the end."""
    chooser = random.Random(seed)
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for player in players:
            player.read(0.001)
        mover = next((player for player in players if player.legal), None)
        if len({player.seq for player in players}) > 1:
            continue
        if players[0].finished or (mover and until()):
            return
        if mover:
            mover.send(mover.act(chooser.choice(mover.legal)))
            mover.legal = []
    raise AssertionError([player.heard[-3:] for player in players])


class Raw:
    """A client that is only a socket."""

    def __init__(self, address, hello=True):
        host, _, port = address.rpartition(":")
        self.socket = socket.create_connection((host, int(port)), PATIENCE)
        self.lines = self.socket.makefile("rb")
        if hello:
            self.send(ask.Hello(PROTOCOL, "Raw", secrets.token_hex(16)))
            self.welcome = self.receive()

    def send(self, request):
        self.socket.sendall(request if isinstance(request, bytes) else wire.encode(request))

    def receive(self, kind=object):
        while line := self.lines.readline():
            if isinstance(message := wire.decode_message(line), kind):
                return message
        return None

    def close(self):
        self.lines.close()
        self.socket.close()


def own_context():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as folder:
        own_tls(Path(folder, "key.pem"))
        context.load_cert_chain(Path(folder, "key.pem"))
    return context


class Proxy:
    """Forwards to a server on loopback, until it is told to misbehave."""

    def __init__(self, address):
        self.target = "127.0.0.1", int(address.rpartition(":")[2])
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.asleep = False
        """Nothing passes and nothing is closed, and new connections lead nowhere."""
        self.cut_on = None
        """When the server sends these bytes, the client is cut off instead, and only the client."""
        self.rewrite = b"", b""
        """The first bytes are passed on as the second."""
        self.decrypts = True
        """It then takes a client's TLS with a key of its own, so that all can be read here."""
        self.seen = b""
        self._tls = own_context()
        self._routes, self._sockets, self._closing = {}, [], False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self):
        while not self._closing:
            for source in select.select([self.listener, *self._routes], [], [], 0.02)[0]:
                if source is self.listener:
                    self._accept()
                elif source in self._routes:
                    self._forward(source)

    def _accept(self):
        client = self.listener.accept()[0]
        try:
            if self.asleep:
                raise OSError
            if self.decrypts and client.recv(1, socket.MSG_PEEK) == b"\x16":
                client = self._tls.wrap_socket(client, server_side=True)
            server = socket.create_connection(self.target)
        except OSError:
            client.close()
            return
        self._sockets += [client, server]
        self._routes |= {client: server, server: client}
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _forward(self, source):
        sink, data = self._routes[source], b""
        with suppress(OSError):
            data = source.recv(1 << 16)
            self.seen += data
            if self.cut_on and self.cut_on in data:
                self.cut_on = None
                sink.close()
            elif data and not self.asleep:
                sink.sendall(data.replace(*self.rewrite))
                return
        del self._routes[source], self._routes[sink]
        if not data and not self.asleep:
            source.close()
            sink.close()

    def close(self):
        self._closing = True
        self._thread.join()
        for end in (self.listener, *self._sockets):
            end.close()


class Net(ExitStack):
    """Opens things in a scratch folder, and closes them all at the end."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.data_dir = folder / "server"

    def keep(self, thing):
        self.callback(thing.close)
        return thing

    def server(self, *flags, limits=""):
        if limits:
            (self.folder / "settings.toml").write_text(f"[limits]\n{limits}")
            flags += ("--config", self.folder / "settings.toml")
        where = ["--bind", "127.0.0.1", "--port", free_port(), "--data-dir", self.data_dir]
        return self.keep(Process([*COMMAND, "serve", *where, *flags], self.folder / "server.log"))

    def hosting_process(self, guests, phones=False):
        command = [sys.executable, "-m", "tests.net.host", self.folder / "host", "127.0.0.1"]
        command += [free_port(), guests, *["phones"] * phones]
        return self.keep(Process(command, self.folder / "host.log"))

    def remote(self, address, name="Ann", **how):
        # Windows allows none of these in the name of a folder.
        folder = self.folder / re.sub(r"""[<>:"/\\|?*]""", "_", name)
        return self.keep(Player(lambda tell: remote_link(tell, address, folder, name=name, **how)))

    def offline(self, name="Ann"):
        return self.keep(Player(lambda tell: offline_link(tell, self.folder / name, name=name)))

    def host(self, name="Ann", port=0, **how):
        folder = self.folder / name
        return self.keep(Player(lambda tell: host_link(tell, folder, name=name, port=port, **how)))
