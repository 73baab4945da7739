"""A game that is about to begin: its table, and where that will stand."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from cyclades_qt.profile.settings import Settings
from cyclades_server.engine import Options
from cyclades_server.engine.layouts import BALANCED
from cyclades_server.presenter.text import names
from cyclades_server.protocol import DEFAULT_PORT
from cyclades_server.protocol.names import tidied
from cyclades_server.protocol.requests import CreateTable, JoinTable, SeatPlan
from cyclades_server.storage import CITIES, Save, SavedSeat

Where = Literal["offline", "hosted", "remote", "connected"]
""""connected" is the server that the window is at already."""
FirstRequest = CreateTable | JoinTable | None
"""What a new session asks for. With None, it shows the server's tables."""


@dataclass(frozen=True)
class Launch:
    where: Where
    table: CreateTable
    player: str = ""
    port: int = DEFAULT_PORT
    address: str = ""
    file: Path | None = None
    """The file that the game came from, where Save then writes."""


def table_here(
    settings: Settings,
    name: str,
    seats: list[SavedSeat],
    save: Save | None = None,
    autosave: str | None = None,
) -> CreateTable:
    """A table that starts at once, with every person at this computer."""
    # A save may name a bot that is not ours, or hold a name that no table would take.
    plans = [
        SeatPlan("bot", seat.city, level=seat.bot if seat.bot in names.LEVELS else "normal")
        if seat.bot
        else SeatPlan("mine", seat.city, tidied(seat.name))
        for seat in seats
    ]
    pause = settings.bot_pause
    return CreateTable(
        tidied(name), plans, bot_pause=pause, start_when_full=True, save=save, autosave=autosave
    )


def quick_table(settings: Settings, players: int, level: str) -> CreateTable:
    me = SavedSeat(CITIES[0], settings.name or names.city(CITIES[0]))
    bots = [SavedSeat(city, bot=level) for city in CITIES[1:players]]
    options = Options(layout=BALANCED if players == 2 else None)
    table = table_here(settings, "", [me, *bots])
    return replace(table, options=options, shuffle_seats=settings.shuffle_seats)


def with_bots(save: Save, but: Collection[int]) -> Save:
    """The game with bots for its people, but for those in these seats."""
    seats = [
        seat if index in but or seat.bot else SavedSeat(seat.city, seat.name, "normal")
        for index, seat in enumerate(save.seats)
    ]
    return replace(save, seats=seats)
