"""A game that is about to begin: its table, and where that will stand."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from cyclades_server.engine.layouts import BALANCED
from cyclades_server.protocol import DEFAULT_PORT
from cyclades_server.protocol.requests import CreateTable

Where = Literal["offline", "hosted", "remote", "connected"]
""""connected" is the server that the window is at already."""


@dataclass(frozen=True)
class Launch:
    where: Where
    table: CreateTable
    player: str = ""
    port: int = DEFAULT_PORT
    address: str = ""
    file: Path | None = None
    """The file that the game came from, where Save then writes."""


def within(table: CreateTable, features: Collection[str]) -> CreateTable:
    """The table without those of the window's defaults that an older server does not know."""
    options = table.options
    if options.layout == BALANCED and "boards" not in features:
        options = replace(options, layout=None)
    shuffled = table.shuffle_seats and "shuffle_seats" in features
    return replace(table, options=options, shuffle_seats=shuffled)
