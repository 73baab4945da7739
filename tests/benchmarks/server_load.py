"""Load on a real server over loopback, with real games and the journal on. Linux only.

    python tests/benchmarks/server_load.py [--tables 500] [--many 2000] [--seconds 20] [--dir DIR]

Each table has four connections, which send heartbeats and answer with random legal actions; a
game that ends is followed by a rematch. `--dir` chooses the disk for the journals.
"""

import argparse
import asyncio
import os
import random
import resource
import secrets
import ssl
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec

from cyclades_server.engine import Game, Options
from cyclades_server.engine.history import Step
from cyclades_server.protocol import PROTOCOL, wire
from cyclades_server.protocol import requests as ask
from cyclades_server.storage import Save

SEATS = 4
PING_SECONDS = 3
SETTINGS = """
[limits]
connections = 10000
connections_per_address = 10000
tables = 10000
tables_per_address = 10000
line_bytes = 1_000_000_000
"""


class Skimmed(msgspec.Struct):
    """As little as a client must read, so that the clients are not what is measured."""

    type: str
    seq: int = 0
    legal: list[msgspec.Raw] = []
    id: str = ""
    phase: str = ""
    code: str = ""


skim = msgspec.json.Decoder(Skimmed).decode


class Client(asyncio.Protocol):
    def __init__(self, table):
        self.table = table
        self.rest = b""
        self.sent = None

    def connection_made(self, transport):
        self.send = transport.write
        self.close = transport.close

    def data_received(self, data):
        *lines, self.rest = (self.rest + data).split(b"\n")
        for line in lines:
            self.table.hear(self, skim(line))


class GameTable:
    def __init__(self, run, number):
        self.run, self.number = run, number
        self.clients = []
        self.question = None
        self.id = None
        self.ready = asyncio.Event()

    def open(self):
        for client in self.clients:
            client.send(wire.encode(ask.Hello(PROTOCOL, "Load", secrets.token_hex(16))))
        seats = [ask.SeatPlan("mine")] + [ask.SeatPlan("open")] * (SEATS - 1)
        plan = ask.CreateTable(f"T{self.number}", seats, start_when_full=True, save=self.run.save)
        self.clients[0].send(wire.encode(plan))

    def hear(self, client, message):
        if message.type == "TableState" and self.id is None:
            self.id = message.id
            for guest in self.clients[1:]:
                guest.send(wire.encode(ask.JoinTable(self.id)))
        elif message.type == "TableState" and message.phase == "finished":
            if getattr(client, "finished", None) != message.id:
                client.finished = message.id
                client.send(wire.encode(ask.Rematch()))
        elif message.type in ("Refused", "Goodbye"):
            self.run.problems.append(message.code)
        elif message.type in ("Stepped", "Snapshot"):
            self.run.arrived(client)
            if message.legal:
                action = bytes(self.run.random.choice(message.legal))
                self.ask(client, b'{"type":"Act","seq":%d,"action":%s}\n' % (message.seq, action))

    def ask(self, client, line):
        self.question = client, line
        self.ready.set()
        if self.run.flat_out:
            self.answer()

    def answer(self):
        if self.question:
            (client, line), self.question = self.question, None
            client.sent = time.perf_counter()
            client.send(line)


class RelayTable(GameTable):
    MOVE = b'{"type":"Act","seq":100,"action":{"type":"Offer","god":"poseidon","amount":3}}\n'

    def open(self):
        self.welcomed = 0
        for client in self.clients:
            client.send(b"%d\n" % self.number)

    def hear(self, client, message):
        self.welcomed += message.type == "Welcome"
        moved = message.type == "Act" and client.sent
        if moved:
            self.run.arrived(client)
        if moved or (message.type == "Welcome" and self.welcomed == SEATS):
            self.ask(self.run.random.choice(self.clients), self.MOVE)


class Run:
    def __init__(self, pid, save):
        self.pid, self.save = pid, save
        self.random = random.Random(1)
        self.tables, self.latencies, self.problems = [], [], []
        self.flat_out = False

    def arrived(self, client):
        if client.sent:
            self.latencies.append(time.perf_counter() - client.sent)
            client.sent = None

    def cpu(self):
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, field="VmRSS"):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    async def heartbeat(self):
        while True:
            for part in range(100):
                for table in self.tables[part::100]:
                    for client in table.clients:
                        client.send(b'{"type":"Ping"}\n')
                await asyncio.sleep(PING_SECONDS / 100)

    async def measure(self, seconds, rate=None, moves=None):
        """Play at `rate` actions a second in all, or flat out, until the time or moves are up."""
        self.latencies = []
        began, cpu, memory = time.perf_counter(), self.cpu(), self.megabytes()
        self.flat_out = rate is None
        for table in self.tables if self.flat_out else ():
            table.answer()
        turn, due = 0, began
        while time.perf_counter() < began + seconds and len(self.latencies) < (moves or 1e9):
            while rate and due <= time.perf_counter():
                self.tables[turn % len(self.tables)].answer()
                turn, due = turn + 1, due + self.random.expovariate(rate)
            await asyncio.sleep(0.001 if rate else 0.01)
        self.flat_out = False
        count, elapsed = len(self.latencies), time.perf_counter() - began
        quantiles = statistics.quantiles(self.latencies, n=100)
        result = {
            "rate": count / elapsed,
            "p50": quantiles[49] * 1000,
            "p99": quantiles[98] * 1000,
            "cpu": (self.cpu() - cpu) / count * 1e6,
            "bytes": (self.megabytes() - memory) * 2**20 / count,
        }
        await asyncio.sleep(1)
        assert not self.problems, self.problems
        return result


@asynccontextmanager
async def running(kind, tables, parent, save=None, tls=None):
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        settings = Path(folder, "settings.toml")
        settings.write_text(SETTINGS)
        command = ["-m", "cyclades_server", "serve", "--bind", "127.0.0.1", "--port", "0"]
        command += ["--data-dir", folder, "--config", settings, "--log-level", "warning"]
        if kind is RelayTable:
            command = [Path(__file__).with_name("server_relay.py"), folder]
        server = subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE)
        run = Run(server.pid, save)
        heartbeat = asyncio.create_task(run.heartbeat())
        try:
            port = int(server.stdout.readline().rpartition(b":")[2])
            for number in range(tables):
                table = kind(run, number)
                for _ in range(SEATS):
                    _, client = await asyncio.get_running_loop().create_connection(
                        lambda table=table: Client(table), "127.0.0.1", port, ssl=tls
                    )
                    table.clients.append(client)
                table.open()
                run.tables.append(table)
                await asyncio.wait_for(table.ready.wait(), 60)
            yield run
        finally:
            heartbeat.cancel()
            server.terminate()
            server.wait()
            for table in run.tables:
                for client in table.clients:
                    client.close()


def long_game(steps):
    """A save with that many steps of history, whose game is far from over."""
    for seed in range(1000):
        chooser = random.Random(seed)
        game, events = Game.begin(SEATS, seed, Options(metropolises=4))
        history = [Step(1, None, None, events)]
        while game.to_move is not None and len(history) < steps + 300:
            # With no buildings and no philosophers, nobody gets near winning.
            actions = game.legal_actions()
            stalling = [it for it in actions if type(it).__name__ not in ("Build", "Recruit")]
            seat, action = game.to_move, chooser.choice(stalling or actions)
            history.append(Step(len(history) + 1, seat, action, game.apply(action)))
        if game.to_move is not None:
            return Save.of(game, history=history).cut(steps)
    raise AssertionError("no game lasted that long")


def show(title, result):
    print(
        f"{title:<42}{result['rate']:6.0f} moves/s  p50 {result['p50']:6.1f} ms  "
        f"p99 {result['p99']:6.1f} ms  {result['cpu']:5.0f} us CPU and "
        f"{result['bytes']:4.0f} bytes a move",
        flush=True,
    )


async def main(tables, many, seconds, folder):
    async with running(RelayTable, tables, folder) as run:
        relay = await run.measure(seconds)
        show(f"bare relay, {tables} tables, flat out", relay)
    async with running(GameTable, tables, folder) as run:
        flat = await run.measure(seconds)
        show(f"server, {tables} tables, flat out", flat)
        paced = await run.measure(seconds, rate=tables)
        show(f"server, {tables} tables, {tables} actions a second", paced)
        peak = run.megabytes("VmHWM")
    async with running(RelayTable, many, folder) as run:
        show(f"bare relay, {many} tables, {many} a second", await run.measure(seconds, rate=many))
    async with running(GameTable, many, folder) as run:
        crowd = await run.measure(seconds, rate=many)
        show(f"server, {many} tables, {many} actions a second", crowd)
    few = max(1, tables // 10)
    async with running(GameTable, few, folder) as run:
        show(f"server, {few} tables, flat out", await run.measure(seconds / 2))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    async with running(GameTable, few, folder, tls=tls) as run:
        show(f"server, {few} tables, flat out, with TLS", await run.measure(seconds / 2))
    save = long_game(5000)
    for steps in (500, 5000):
        async with running(GameTable, few, folder, save.cut(steps)) as run:
            result = await run.measure(seconds, moves=few * 150)
            show(f"server, {few} tables, after {steps} steps", result)
    share = flat["rate"] / relay["rate"]
    print(
        f"\np99 {paced['p99']:.1f} ms, and with {many} tables {crowd['p99']:.1f} (target: under 50)"
    )
    print(f"{flat['cpu'] / relay['cpu']:.2f} times the relay's CPU a move (target: 1.4)")
    print(f"peak memory {peak:.0f} MB (target: under 200)")
    print(f"{share:.0%} of the relay's moves a second (target: at least 40%)")
    return max(paced["p99"], crowd["p99"]) < 50 and peak < 200 and share >= 0.4


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--many", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--dir")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    sys.exit(
        not asyncio.run(main(arguments.tables, arguments.many, arguments.seconds, arguments.dir))
    )
