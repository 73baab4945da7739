"""Who could win in this cycle, and how. No seat's real gold plays any part."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from cyclades_server.bots import WinningLine, winning_lines
from cyclades_server.engine import Position, threat, winning_landing
from cyclades_server.engine.actions import Build, March
from cyclades_server.engine.terms import GodName
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import names, plans
from cyclades_server.presenter.text.odds import percent
from cyclades_server.presenter.text.players import PlayerInfo

MOST_GOLD = 10
LEAST_CHANCE = 0.5
"""A dearer or less likely line is not warned of, so that a warning stays worth heeding."""
Tone = Literal["loud", "quiet", "mine"]
_WORDINGS = (
    (later("{city} wins with {god}"), later("{city} wins with {god} and {gold} gold")),
    (later("You can win with {god}"), later("You can win with {god} and {gold} gold")),
)
_PLAIN = {
    "wins": later("Has the metropolises to win this cycle!"),
    "philosopher": later("One philosopher from winning!"),
    "building": later("One building from winning!"),
}


@dataclass(frozen=True)
class WinWarning:
    seat: int
    god: GodName
    line: WinningLine

    @property
    def urgency(self) -> float:
        """The lowest is the cheapest for its chance."""
        return (self.line.cost + 2) / float(self.line.chance) ** 2

    def text(self, player: PlayerInfo, mine: bool = False) -> str:
        line = self.line
        text = tr(_WORDINGS[mine][line.cost > 0])
        text = text.format(city=player.city_name, god=names.god(self.god), gold=line.cost)
        return text if line.chance == 1 else f"{text} ({percent(line.chance, places=0)})"

    def how(self) -> str:
        actions, steps = self.line.actions, plans.steps(self.line.actions, self.god)
        if self.god == "athena" and not any(isinstance(it, Build | March) for it in actions):
            steps = [it for it in steps if it != tr("a philosopher")]
            steps.append(tr("a fourth philosopher"))
        return tr("How: {steps}.").format(steps=" → ".join(steps)) if steps else ""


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


def tone(warning: WinWarning, found: Sequence[WinWarning], me: int | None) -> Tone:
    """`found` has the most urgent first. Only two rivals can be loud, so that loud means much."""
    if warning.seat == me:
        return "mine"
    rivals = [it for it in found if it.seat != me]
    loud = list(dict.fromkeys(it.seat for it in rivals))[:2]
    return "loud" if warning.seat in loud and warning.urgency <= rivals[0].urgency + 5 else "quiet"


def warning(position: Position, seat: int, god: GodName) -> WinWarning | None:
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
