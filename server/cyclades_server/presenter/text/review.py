"""A game's review in words."""

from collections.abc import Sequence

from cyclades_server.analysis.review import CAUSES, FLAWS, Mistake, Review, TurningPoint
from cyclades_server.engine import Action, Position
from cyclades_server.engine.actions import Offer, SwapCreature
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import hints, names, plans
from cyclades_server.presenter.text.players import Players

_KINDS = {"missed_win": later("Missed win"), "left_win": later("Win not blocked")}
_BLUNDER = 0.15


def chance(share: float) -> str:
    return f"{max(0.0, share):.0%}"


def points(change: float) -> str:
    return f"{round(100 * change):+}".replace("-", "−") if round(100 * change) else "0"


def verdict(moment: Mistake) -> str:
    kind = tr("Blunder") if moment.loss >= _BLUNDER else tr("Mistake")
    return f"{tr(_KINDS[moment.flaw]) if moment.flaw in _KINDS else kind} · {points(-moment.loss)}"


def title(entry: Mistake | TurningPoint, players: Players) -> str:
    if isinstance(entry, Mistake):
        return f"{names.cycle(entry.cycle)} · {verdict(entry)}"
    city = players[entry.seat].city_name
    return f"{names.cycle(entry.cycle)} · {city} · {points(entry.after - entry.before)}"


def played(moment: Mistake, position: Position, players: Players) -> str:
    flaw = tr(FLAWS[moment.flaw]) if moment.flaw else ""
    flaw = flaw.format_map(hints.named(moment.values, position, players))
    return f"{_turn(moment.played, moment.turn, position, players)} {flaw}".strip()


def better(moment: Mistake, position: Position, players: Players) -> str:
    """The reason is that of the whole plan, so it follows the plan."""
    text = _turn(moment.better, moment.plan, position, players)
    reason = hints.reason(moment.reason, moment.reason_values, position, players)
    return "\n".join([text, tr("Why: {reason}.").format(reason=reason)]) if reason else text


def _turn(first: Action, plan: Sequence[Action], position: Position, players: Players) -> str:
    text = tr("{advice}.").format(advice=hints.advice(first, position, players))
    god = hints.god_of(first, position)
    steps = plans.steps(plan, god)
    if steps == plans.steps([first], god) or not steps:
        return text
    return " ".join([text, tr("The turn: {steps}.").format(steps=" → ".join(steps))])


def tag(action: Action, is_better: bool) -> str:
    """For the card that the action is played on."""
    text = tr("Better") if is_better else tr("Played")
    if isinstance(action, SwapCreature):
        return f"{text} ↻"
    return f"{text}: {action.amount}" if isinstance(action, Offer) and action.amount else text


def cause(point: TurningPoint, position: Position, players: Players) -> str:
    return tr(CAUSES[point.cause]).format_map(hints.named(point.values, position, players))


def swing(point: TurningPoint, players: Players) -> str:
    text = tr("{city}: the chance of winning rises from {before} to {after}.").format(
        city=players[point.seat].city_name, before=chance(point.before), after=chance(point.after)
    )
    luck = tr("Luck had a part in that: {points}.").format(points=points(point.luck))
    return text if abs(point.luck) < 0.02 else f"{text} {luck}"


def about_the_graph() -> str:
    return tr("The taller a city's band, the likelier it was to win, as things stood then.")


def about_the_accounts(review: Review) -> str:
    text = tr(
        "What each added to a city's chance of winning over the whole game, in points of 100. "
        "Luck is what came, less what could be expected. Mistakes are judged before the dice."
    )
    unjudged = tr("There was no time to judge %n calmer step(s).", "", review.unjudged)
    return f"{text} {unjudged}" if review.unjudged else text
