"""The clock, host names and open files, as the system really treats them."""

import signal
import socket
import sys

import pytest

from cyclades_server.net.runtime import reactor
from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import Notice, Said, Stepped
from tests.net.support import COMMAND, Process, Raw, free_port
from tests.tables.support import BOT, MINE

# Each SIGUSR1 sets this server's wall clock by so many seconds.
WITH_A_CLOCK_TO_SET = """
import signal, sys, time
step, shift, real = float(sys.argv.pop(1)), [0], time.time
time.time = lambda: real() + shift[0]
def set_clock(*_):
    shift[0] += step
    print("set", flush=True)
signal.signal(signal.SIGUSR1, set_clock)
from cyclades_server.cli import main
main()
"""


def serving(net, *command):
    where = ["--bind", "127.0.0.1", "--port", free_port(), "--data-dir", net.data_dir]
    return net.keep(Process([*command, "serve", *where], net.folder / "server.log"))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGUSR1")
@pytest.mark.parametrize("step", [-3600, 3600])
def test_setting_the_clock_neither_freezes_a_bot_nor_forfeits_a_turn(net, step):
    server = serving(net, sys.executable, "-c", WITH_A_CLOCK_TO_SET, step)
    ann = net.remote(server.address)
    ann.create(MINE, BOT, turn_seconds=600, bot_pause=0.3)
    for _ in range(4):
        ann.wait(lambda: ann.legal)
        if step < 0:
            ann.ask(ann.act(ann.legal[-1]), Stepped)
        server.popen.send_signal(signal.SIGUSR1)
        assert server.popen.stdout.readline() == "set\n"
        ann.ask(ask.Say("still here"), Said)
    ann.wait(lambda: ann.legal)
    assert not [it for it in ann.heard if isinstance(it, Notice) and it.code == "time_up"]


def test_a_host_whose_name_has_an_underscore_is_reached(net, monkeypatch):
    port, resolve = net.server().address.rpartition(":")[2], socket.getaddrinfo
    hosts = {"ann_pc": "127.0.0.1"}
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest: resolve(hosts[host], *rest))
    monkeypatch.setattr(reactor.nameResolver, "_getaddrinfo", socket.getaddrinfo)
    assert net.remote(f"Ann_PC:{port}").create(MINE, BOT)


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
def test_connections_never_take_the_files_that_journals_need(net):
    server = serving(net, "prlimit", "--nofile=160", *COMMAND)
    ann = net.remote(server.address)
    ann.create(MINE, MINE)
    crowd = [net.keep(Raw(server.address)) for _ in range(45)]
    assert crowd[-1].welcome.code == "server_full"
    ann.wait(lambda: ann.legal)
    ann.ask(ann.act(ann.legal[0]), Stepped)
    assert "limits.connections is 40" in server.log.read_text()
