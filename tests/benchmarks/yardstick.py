"""The bots of release 0.2.0, each choice made by that release's code in a process of its own.

They never change, so strength and speed are measured against them: `yardstick:Master` is a level
for the arena. The release is unpacked from git. It knows no `free_site_first`, so play without.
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


@cache
def unpacked():
    folder = tempfile.TemporaryDirectory(prefix="yardstick-")
    wanted = ["server/cyclades_server", "tests/benchmarks/opponents.py"]
    archive = subprocess.check_output(["git", "archive", RELEASE, *wanted], cwd=_ROOT)
    tarfile.open(fileobj=io.BytesIO(archive)).extractall(folder.name)
    return folder


@cache
def process(name):
    """Bots that share one also share its plans for a cycle, which changes none of their choices."""
    folder = Path(unpacked().name)
    paths = [str(folder / "server"), str(folder / "tests/benchmarks")]
    start = f"import runpy, sys; sys.path[:0] = {paths}; runpy.run_path({__file__!r})['serve']()"
    return subprocess.Popen(
        [sys.executable, "-c", start], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


class Released:
    level = ""

    def __init__(self, apart=None):
        self.process = process(apart)
        self.seconds = []

    def choose(self, view, events, actions):
        if len(actions) == 1:
            return actions[0]
        self.process.stdin.write(msgspec.json.encode((self.level, view, events, actions)) + b"\n")
        self.process.stdin.flush()
        action, seconds = msgspec.json.decode(
            self.process.stdout.readline(), type=tuple[Action, float]
        )
        self.seconds.append(seconds)
        return action


def serve():
    from cyclades_server.bots import make_bot

    question = msgspec.json.Decoder(tuple[str, View, list[Event], list[Action]])
    for line in sys.stdin.buffer:
        level, view, events, actions = question.decode(line)
        began = time.process_time()
        action = make_bot(level, f"yardstick:{view.seat}:{events[:3]}").choose(view, events, actions)
        print(msgspec.json.encode((action, time.process_time() - began)).decode(), flush=True)


def _released(level):
    return type(level, (Released,), {"level": level})


_ROOT = Path(__file__).parents[2]
Easy, Normal, Hard, Master = map(_released, ("easy", "normal", "hard", "master"))
Hoarder, Raider, JumpBidder = (
    _released(f"opponents:{style}") for style in ("Hoarder", "Raider", "JumpBidder")
)
