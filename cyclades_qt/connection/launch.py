"""A game that is about to begin: its table, and where that will stand."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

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
