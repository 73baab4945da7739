"""Who could win in this cycle, and how. No seat's real gold plays any part."""

from collections.abc import Iterator
from dataclasses import dataclass

from cyclades_qt.i18n import later, tr
from cyclades_qt.text import names
from cyclades_qt.text.odds import percent
from cyclades_qt.text.players import PlayerInfo
from cyclades_server.bots import WinningLine, winning_lines
from cyclades_server.engine import Position, threat, winning_landing
from cyclades_server.engine.terms import God

MOST_GOLD = 10
LEAST_CHANCE = 0.5
"""A dearer or less likely line is not warned of, so that a warning stays worth heeding."""
_PLAIN = {
    "wins": later("Has the metropolises to win this cycle!"),
    "philosopher": later("One philosopher from winning!"),
    "building": later("One building from winning!"),
}


@dataclass(frozen=True)
class WinWarning:
    seat: int
    god: God
    line: WinningLine

    @property
    def urgency(self) -> float:
        """The lowest is the cheapest for its chance."""
        return (self.line.cost + 2) / float(self.line.chance) ** 2

    def text(self, player: PlayerInfo) -> str:
        line = self.line
        text = (
            tr("{city} wins with {god} and {gold} gold")
            if line.cost
            else tr("{city} wins with {god}")
        )
        text = text.format(city=player.city_name, god=names.god(self.god), gold=line.cost)
        return text if line.chance == 1 else f"{text} ({percent(line.chance, places=0)})"


def turns_to_come(position: Position) -> Iterator[tuple[int, God]]:
    """Each seat with each god that it has, or may yet get, in this cycle."""
    if position.phase == "offerings":
        seats = [seat for seat, player in enumerate(position.players) if not player.out]
        yield from ((seat, god) for seat in seats for god in position.gods)
    else:
        turns = [position.turn, *position.queue]
        yield from ((turn.seat, turn.god) for turn in turns if turn and turn.god != "apollo")


def warning(position: Position, seat: int, god: God) -> WinWarning | None:
    if position.metropolises(seat) >= position.goal:
        return None
    lines = winning_lines(position, seat, god, MOST_GOLD)
    found = [WinWarning(seat, god, line) for line in lines if line.chance >= LEAST_CHANCE]
    return min(found, key=lambda it: it.urgency, default=None)


def plain_warning(position: Position, seat: int) -> str:
    """What anybody can see at a glance, and so is shown even where hints are forbidden."""
    if position.phase == "over":
        return ""
    if kind := threat(position, seat):
        return tr(_PLAIN[kind])
    island = winning_landing(position, seat)
    return tr("Could win by taking {island}!").format(island=names.island(island)) if island else ""
