"""The bots of release 0.2.0, run by that release's code in a process of its own.

They never change, so strength and speed are measured against them: `yardstick:Master` is a level
for the arena. The release is unpacked from git. It lacks `free_site_first`, so play by `OPTIONS`.
The hoarder, the raider and the jump bidder are its `hard` with other tastes.
"""

import io
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import cache
from pathlib import Path

import msgspec

from cyclades_server.engine import Action, Event, Options, View

RELEASE = "ac49605"
OPTIONS = Options(free_site_first=False)
ROOT = Path(__file__).parents[2]


@cache
def unpacked():
    folder = tempfile.TemporaryDirectory(prefix="yardstick-")
    wanted = ["server/cyclades_server", "tests/benchmarks/opponents.py"]
    archive = subprocess.check_output(["git", "archive", RELEASE, *wanted], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder.name)
    return folder


def python(code):
    """The command that runs the code with the release's modules in place of today's."""
    folder = Path(unpacked().name)
    paths = [str(folder / "server"), str(folder / "tests/benchmarks")]
    return [sys.executable, "-c", f"import sys; sys.path[:0] = {paths}\n{code}"]


@cache
def process():
    """Its bots share their plans for a cycle, which changes none of their choices."""
    command = python(f"import runpy; runpy.run_path({__file__!r})['serve']()")
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


class Released:
    level = ""
    seconds = 0.0
    """The CPU time of its last choice."""

    def choose(self, view, events, actions):
        process().stdin.write(msgspec.json.encode((self.level, view, events, actions)) + b"\n")
        process().stdin.flush()
        answer = process().stdout.readline()
        action, self.seconds = msgspec.json.decode(answer, type=tuple[Action, float])
        return action


def serve():
    from cyclades_server.bots import make_bot

    question = msgspec.json.Decoder(tuple[str, View, list[Event], list[Action]])
    for line in sys.stdin.buffer:
        level, view, events, actions = question.decode(line)
        began = time.process_time()
        bot = make_bot(level, f"yardstick:{view.seat}:{events[:3]}")
        answer = bot.choose(view, events, actions), time.process_time() - began
        print(msgspec.json.encode(answer).decode(), flush=True)


def released(level):
    return type(level, (Released,), {"level": level})


Easy, Normal, Hard, Master = map(released, ("easy", "normal", "hard", "master"))
Hoarder, Raider, JumpBidder = (
    released(f"opponents:{style}") for style in ("Hoarder", "Raider", "JumpBidder")
)
