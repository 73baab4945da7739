"""What stored games cost a server: its start, its memory and its open files. Linux only.

    python -m tests.benchmarks.server_start [--games 10000] [--dir FOLDER]

Four in five are games over days that wait for a person, and the rest are finished. They are copies
of ten real journals, each under a name and among people of its own.
"""

import argparse
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import psutil

from cyclades_server.protocol import requests as ask
from cyclades_server.protocol.messages import ServerInfo
from cyclades_server.storage import journal_lines
from cyclades_server.storage.journal import new_id
from tests.net.support import Raw
from tests.tables.support import World, play

STARTS = 7
DAY = 24 * 3600


def real_journals(folder):
    world = World(folder)
    for number in range(10):
        clients = world.table("Ann", "Bob", "Cat", "Dee", pace="days", turn_seconds=7 * DAY)
        steps = 50 * (number + 1) if number < 8 else 10**6
        play(*clients, until=lambda: len(clients[0].history) >= steps, seed=number)  # noqa: B023
        yield world.journal(clients[0]).read_bytes()
    world.close()


def store(folder, journals, games):
    folder.mkdir(parents=True)
    setups = [journal_lines.add_up(it, 0).setup for it in journals]
    for number in range(games):
        journal, setup = journals[number % len(journals)], setups[number % len(journals)]
        seats = [msgspec.structs.replace(it, person=secrets.token_hex(16)) for it in setup.seats]
        own = msgspec.structs.replace(setup, name=f"T{number}", seats=seats, owner=seats[0].person)
        (folder / f"{new_id()}.jsonl").write_bytes(journal + journal_lines.encode(own))
    finished = [journal_lines.add_up(it, 0).save().finished for it in journals]
    return sum(not finished[number % len(journals)] for number in range(games))


def start(folder, unfinished=0):
    """Until it answers a probe. It then runs until it lists so many unfinished games."""
    settings = folder / "settings.toml"
    folder.mkdir(exist_ok=True)
    settings.write_text("[limits]\ntables = 100_000")
    command = [
        sys.executable,
        "-m",
        "cyclades_server",
        "serve",
        "--bind",
        "127.0.0.1",
        "--port",
        "0",
    ]
    command += ["--data-dir", folder, "--config", settings, "--log-level", "warning"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, process = server.stdout.readline().split()[-1], psutil.Process(server.pid)
            listed = probe(address)
            measured = {
                "seconds": time.perf_counter() - began,
                "cpu": sum(process.cpu_times()[:2]),
                "megabytes": process.memory_info().rss / 2**20,
                "files": process.num_fds(),
            }
            while listed < unfinished:
                time.sleep(1)
                listed = probe(address)
            return measured | {"listed": time.perf_counter() - began}
        finally:
            server.terminate()


def probe(address):
    client = Raw(address, hello=False)
    client.send(ask.Probe())
    info = client.receive(ServerInfo)
    client.close()
    return info.tables


def show(title, starts):
    median = {key: statistics.median(it[key] for it in starts) for key in starts[0]}
    print(
        f"{title:<34}answers in {median['seconds']:.2f} s ({median['cpu']:.2f} s of CPU), "
        f"lists all in {median['listed']:.2f} s; {median['megabytes']:.1f} MB, "
        f"{median['files']:.0f} open files",
        flush=True,
    )
    return median


def main(games, parent):
    with tempfile.TemporaryDirectory(dir=parent) as name:
        folder = Path(name)
        unfinished = store(folder / "full/tables", list(real_journals(folder / "real")), games)
        show(f"{games} games and no index", [start(folder / "full", unfinished)])
        pairs = [
            (start(folder / "none"), start(folder / "full", unfinished)) for _ in range(STARTS)
        ]
    none = show("No games", [it[0] for it in pairs])
    full = show(f"{games} games", [it[1] for it in pairs])
    ratio = full["listed"] / none["listed"]
    print(
        f"\n{ratio:.2f} times as long (target: at most 2), {full['cpu'] / none['cpu']:.2f} in CPU"
    )
    print(f"{(full['megabytes'] - none['megabytes']) * 1024 / games:.1f} KB a game")
    return ratio <= 2 and full["files"] <= none["files"] + 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--dir")
    arguments = parser.parse_args()
    sys.exit(not main(arguments.games, arguments.dir))
