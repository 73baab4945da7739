"""The daily game: a date gives everyone the same board, seats, bots and seed."""

from dataclasses import dataclass
from datetime import date, timedelta

from cyclades_qt.profile.my_record import Record
from cyclades_server.engine import Chance, Layout, Options, generate_layout
from cyclades_server.protocol.requests import CreateTable, SeatPlan
from cyclades_server.storage import CITIES, SavedSeat

_PREFIX = "daily:"
_PLAYERS = (2, 3, 3, 4, 4, 4, 5)
_LEVELS = (
    ("normal", "easy"),
    ("normal",),
    ("normal",),
    ("hard", "normal"),
    ("hard", "normal"),
    ("hard",),
    ("master", "hard"),
)
"""From Monday. One rival has the first level of the day, and the others the last."""


@dataclass(frozen=True)
class Daily:
    day: date

    @property
    def seed(self) -> str:
        return _PREFIX + self.day.isoformat()

    @property
    def seats(self) -> list[SavedSeat]:
        """The player's is the one with no bot."""
        chance, levels = Chance(f"{self.seed}:seats"), _LEVELS[self.day.weekday()]
        players = chance.pick(_PLAYERS)
        bots = [None, levels[0], *[levels[-1]] * (players - 2)]
        return [SavedSeat(CITIES[at], bot=it) for at, it in enumerate(chance.sample(bots, players))]

    def layout(self) -> Layout:
        """It takes a good part of a second."""
        return generate_layout(len(self.seats), self.seed)

    def table(self, name: str, layout: Layout, bot_pause: float) -> CreateTable:
        plans = [
            SeatPlan("bot", it.city, level=it.bot) if it.bot else SeatPlan("mine", it.city)
            for it in self.seats
        ]
        options = Options(layout=layout)
        return CreateTable(
            name, plans, options, bot_pause=bot_pause, start_when_full=True, seed=self.seed
        )


def today() -> date:
    """By the computer's own calendar."""
    return date.today()


def day_of(table: CreateTable) -> date | None:
    """The day whose game this table is, if any."""
    seed = str(table.seed)
    return date.fromisoformat(seed.removeprefix(_PREFIX)) if seed.startswith(_PREFIX) else None


def streak(record: Record, day: date) -> int:
    """The days in a row whose games were finished. It holds while that day's is still to come."""

    def finished(days_ago: int) -> bool:
        entry = record.dailies.get(day - timedelta(days_ago))
        return entry is not None and entry.ended is not None

    first = last = 0 if finished(0) else 1
    while finished(last):
        last += 1
    return last - first
