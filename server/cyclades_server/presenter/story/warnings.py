"""The warnings of a win, in words, and how loudly each is given."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cyclades_server.analysis.warnings import WinWarning
from cyclades_server.engine import Position, threat, winning_landing
from cyclades_server.engine.actions import Build, March
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.story.moments import viewer
from cyclades_server.presenter.text import names, plans
from cyclades_server.presenter.text.odds import percent
from cyclades_server.presenter.text.players import PlayerInfo, Players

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


def warning_text(warning: WinWarning, player: PlayerInfo, mine: bool = False) -> str:
    line = warning.line
    text = tr(_WORDINGS[mine][line.cost > 0])
    text = text.format(city=player.city_name, god=names.god(warning.god), gold=line.cost)
    return text if line.chance == 1 else f"{text} ({percent(line.chance, places=0)})"


def how(warning: WinWarning) -> str:
    actions, steps = warning.line.actions, plans.steps(warning.line.actions, warning.god)
    if warning.god == "athena" and not any(isinstance(it, Build | March) for it in actions):
        steps = [it for it in steps if it != tr("a philosopher")]
        steps.append(tr("a fourth philosopher"))
    return tr("How: {steps}.").format(steps=" → ".join(steps)) if steps else ""


def tone(warning: WinWarning, found: Sequence[WinWarning], me: int | None) -> Tone:
    """`found` has the most urgent first. Only two rivals can be loud, so that loud means much."""
    if warning.seat == me:
        return "mine"
    rivals = [it for it in found if it.seat != me]
    loud = list(dict.fromkeys(it.seat for it in rivals))[:2]
    return "loud" if warning.seat in loud and warning.urgency <= rivals[0].urgency + 5 else "quiet"


def plain_warning(position: Position, seat: int) -> str:
    """What anybody can see at a glance, and so is shown even where hints are forbidden."""
    if position.phase == "over":
        return ""
    if kind := threat(position, seat):
        return tr(_PLAIN[kind])
    island = winning_landing(position, seat)
    return tr("Could win by taking {island}!").format(island=names.island(island)) if island else ""


class CityWarning(NamedTuple):
    """What stands under a city's name. `win` is the line that it tells of, if one was found."""

    text: str
    tone: Tone
    win: WinWarning | None


def city_warning(
    position: Position, players: Players, seat: int, found: Sequence[WinWarning]
) -> CityWarning:
    """The city's most urgent of those `found`, or else what is plain to see."""
    me = viewer(players)
    if win := next((it for it in found if it.seat == seat), None):
        return CityWarning(warning_text(win, players[seat], seat == me), tone(win, found, me), win)
    loud = position.metropolises(seat) >= position.goal
    return CityWarning(
        plain_warning(position, seat), "mine" if seat == me else "loud" if loud else "quiet", None
    )
