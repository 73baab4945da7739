"""One line of the chronicle or the chat, and how a run of them folds into one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from cyclades_server.presenter.text import names

Weight = Literal["minor", "plain", "key", "great", "turn", "cycle"]
"""How much a line matters, from a swapped card to a metropolis; or what it is the heading of."""


@dataclass(frozen=True)
class LogLine:
    """A sentence, whose emblem it wears, the place that it lights, and whom it costs something.

    Lines in a row with the same `run` become one: `run`, with the {list} of their `items`, or
    their {count} and the {last}.
    """

    text: str
    seat: int | None = None
    place: str | None = None
    weight: Weight = "plain"
    victim: int | None = None
    run: str = ""
    items: tuple[str, ...] = ()
    leg: tuple[str, int] | None = None
    """For a step at sea, where it began and with how many. Only a voyage's last is told."""
    times: int = 1
    """How often the same thing happened in a row."""

    @property
    def once(self) -> str:
        return self.text.removesuffix(f" ×{self.times}")

    @property
    def heading(self) -> bool:
        return self.weight in ("turn", "cycle")

    def joined(self, later: "LogLine") -> "LogLine | None":
        if self.leg and later.leg == (self.place, self.leg[1]) and self.seat == later.seat:
            return later
        if self.place and not self.run and not self.leg and self.once == later.once:
            times = self.times + later.times
            return replace(later, text=f"{later.once} ×{times}", times=times)
        if not self.run or self.run != later.run:
            return None
        items = self.items + later.items
        text = self.run.format(list=names.listing(list(items)), count=len(items), last=items[-1])
        seat = self.seat if self.seat == later.seat else None
        return replace(later, text=text, seat=seat, items=items)


def condensed(lines: Iterable[LogLine]) -> list[LogLine]:
    result: list[LogLine] = []
    for line in lines:
        if joined := result[-1].joined(line) if result else None:
            result[-1] = joined
        else:
            result.append(line)
    return result
