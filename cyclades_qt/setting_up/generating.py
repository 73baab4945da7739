"""Generated boards. One takes a good part of a second, so the window asks for it ahead."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from random import randrange

from msgspec.structs import replace

from cyclades_server.engine import Layout, generate_layout
from cyclades_server.i18n import tr
from cyclades_server.presenter.text.names import isolated

SEED_DIGITS = 9
_NAME = "Archipelago {}"
"""The name carries the seed to the guests and into saves."""
_thread = ThreadPoolExecutor(1)


def new_seed() -> int:
    """Short enough to tell a friend."""
    return randrange(1, 100_000)


def seed_of(layout: Layout) -> int | None:
    named = re.fullmatch(_NAME.format(f"([0-9]{{1,{SEED_DIGITS}}})"), layout.name)
    return int(named[1]) if named else None


def title_of(layout: Layout) -> str:
    """Its own name, which may be empty, or for a generated board its seed."""
    seed = seed_of(layout)
    return isolated(layout.name) if seed is None else tr("Archipelago {seed}").format(seed=seed)


@lru_cache(maxsize=32)
def generated(players: int, seed: int) -> Future[Layout]:
    return _thread.submit(lambda: replace(generate_layout(players, seed), name=_NAME.format(seed)))
