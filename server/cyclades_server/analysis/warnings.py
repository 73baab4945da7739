"""Who could win in this cycle, and how. No seat's real gold plays any part."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from cyclades_server.bots import WinningLine, winning_lines
from cyclades_server.engine import Position
from cyclades_server.engine.terms import GodName

MOST_GOLD = 10
LEAST_CHANCE = 0.5
"""A dearer or less likely line is not warned of, so that a warning stays worth heeding."""


@dataclass(frozen=True)
class WinWarning:
    """A line by which a seat would win under a god."""

    seat: int
    god: GodName
    line: WinningLine

    @property
    def urgency(self) -> float:
        """The lowest is the cheapest for its chance."""
        return (self.line.cost + 2) / float(self.line.chance) ** 2


def turns_to_come(position: Position) -> Iterator[tuple[int, GodName]]:
    """Each seat with each god that it has, or may yet get, in this cycle."""
    if position.phase == "offerings":
        markers = 2 if len(position.players) == 2 else 1
        for seat, player in enumerate(position.players):
            if not player.out and position.apollo.count(seat) < markers:
                yield from ((seat, god) for god in position.gods)
    else:
        turns = [position.turn, *position.queue]
        yield from ((turn.seat, turn.god) for turn in turns if turn and turn.god != "apollo")


def still_standing(found: Iterable[WinWarning], position: Position) -> list[WinWarning]:
    """Without those whose turn has gone by, or that have come true."""
    turns = set(turns_to_come(position))
    short = [it for it in found if position.metropolises(it.seat) < position.goal]
    return [it for it in short if (it.seat, it.god) in turns]


def warning(position: Position, seat: int, god: GodName) -> WinWarning | None:
    if position.metropolises(seat) >= position.goal:
        return None
    lines = winning_lines(position, seat, god, MOST_GOLD)
    found = [WinWarning(seat, god, line) for line in lines if line.chance >= LEAST_CHANCE]
    return min(found, key=lambda it: it.urgency, default=None)


def all_warnings(position: Position, unwanted: Callable[[], bool]) -> list[WinWarning]:
    """The most urgent first. The search stops early once it is `unwanted`."""
    turns = takewhile(lambda _: not unwanted(), turns_to_come(position))
    found = filter(None, (warning(position, seat, god) for seat, god in turns))
    return sorted(found, key=lambda it: it.urgency)


def without_offers(position: Position) -> Position:
    """One search serves a whole auction."""
    bare = position.copy()
    if bare.phase == "offerings":
        bare.offerings, bare.apollo, bare.order, bare.stack = {}, [], [], []
    return bare
