"""What moved the chances: the luck of each step, and the turning points of a game."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from cyclades_server.analysis.review.chances import chances
from cyclades_server.bots.search.turn import mean
from cyclades_server.bots.tactics import Reason
from cyclades_server.engine import Game
from cyclades_server.engine import events as ev
from cyclades_server.engine.history import Step
from cyclades_server.i18n import later

CAUSES = {
    "metropolis": later("{rival} founds a metropolis on {island}."),
    "conquest": later("{rival} takes {island}."),
    "battle": later("{rival} attacks."),
    "creature": later("{rival} calls a creature: {creature}."),
    "turn": later("{rival} takes a turn with {god}."),
    "offerings": later("{rival} gets {god} at the offerings."),
    "deal": later("New gods and creatures are turned up."),
}
"""What a turning point was, filled in as the `REASONS` of hints are."""
_DEALS, _LATE_DEALS = 3, 12
"""A cycle can begin in thousands of ways, so the real deal is compared with only so many: more
once it can bring somebody a win."""
_LEAST_SWING = 0.12
_MOST_POINTS = 5


class TurningPoint(Struct, frozen=True):
    """Over `history[first:last]` the seat's chance rose from `before` to `after`, and `luck` of
    that came from dice and cards. `cause` is a key of `CAUSES` that `values` fills.
    """

    first: int
    last: int
    cycle: int
    seat: int
    before: float
    after: float
    luck: float
    cause: str
    values: dict[str, int | str]


class Luck(NamedTuple):
    """What one step's dice or cards added to each seat's chance."""

    dice: bool
    gains: list[float]


def luck_of(game: Game, step: Step, real: Game) -> Luck | None:
    """The chances after the step, less those that its action could expect. So it averages nothing
    however well or badly a seat plays.
    """
    kinds = {type(it) for it in step.events}
    if step.action is None or step.action not in game.legal_actions():
        return None
    if ev.CycleBegan in kinds:
        late = max(map(game.position.metropolises, game.gold)) + 1 >= game.position.goal
        deals = _LATE_DEALS if late else _DEALS
        ends = [(1 / deals, game.copy()) for _ in range(deals)]
        for number, (_, dealt) in enumerate(ends):
            dealt.chance.seed = f"deal:{game.position.cycle}:{number}"
            dealt.apply(step.action)
    elif kinds & {ev.RoundFought, ev.CreatureRevealed}:
        ends = [(float(it.chance), it.game) for it in game.outcomes(step.action)]
    else:
        return None
    after = chances(real, hastily=True)
    expected = mean([(odds, chances(it, hastily=True)) for odds, it in ends])
    return Luck(
        ev.RoundFought in kinds, [it - due for it, due in zip(after, expected, strict=True)]
    )


def turning_points(
    history: Sequence[Step],
    before: Sequence[Game | None],
    graph: Sequence[list[float]],
    luck: dict[int, Luck],
) -> list[TurningPoint]:
    """The few turns, auctions and deals that moved the chances most, in the order of play.
    `before` and `graph` have an entry for each number of steps played.
    """
    points = []
    for first, last, game in _episodes(history, before):
        seat = max(range(len(graph[0])), key=lambda it: graph[last][it] - graph[first][it])
        lucky = sum(luck[at].gains[seat] for at in range(first, last) if at in luck)
        was, came_to, lucky = [
            round(it, 4) for it in (graph[first][seat], graph[last][seat], lucky)
        ]
        events = [event for step in history[first:last] for event in step.events]
        cause, values = next(_causes(game, events, seat), ("", {}))
        cycle = game.position.cycle + (cause == "deal")
        if turn := game.position.turn:
            values = {"rival": turn.seat, **values}
        points.append(TurningPoint(first, last, cycle, seat, was, came_to, lucky, cause, values))
    points = sorted([it for it in points if it.cause], key=lambda it: it.before - it.after)
    great = [it for it in points[:_MOST_POINTS] if it.after - it.before >= _LEAST_SWING]
    return sorted(great, key=lambda it: it.first)


def _episodes(
    history: Sequence[Step], before: Sequence[Game | None]
) -> Iterator[tuple[int, int, Game]]:
    def episode(at: int) -> object:
        game = before[at]
        if game is None or any(type(it) is ev.CycleBegan for it in history[at].events):
            return at
        return game.position.cycle, game.position.phase, len(game.position.queue)

    for _, run in groupby(range(len(history)), episode):
        steps = list(run)
        if game := before[steps[0]]:
            yield steps[0], steps[-1] + 1, game


def _causes(game: Game, events: list[ev.Event], seat: int) -> Iterator[Reason]:
    """The weightiest first."""
    turn = game.position.turn
    if any(isinstance(it, ev.CycleBegan) for it in events):
        yield "deal", {}
    if turn is None:
        # Of a seat with two gods, the first. An auction that is not over yet has no cause to tell.
        due = [it for closed in events if type(closed) is ev.OfferingsClosed for it in closed.turns]
        for own in [it for it in due if it.seat == seat]:
            yield "offerings", {"rival": seat, "god": own.god}
        return
    for founded in [it for it in events if isinstance(it, ev.MetropolisFounded)]:
        yield "metropolis", {"island": founded.island}
    taken = [it.island for it in events if isinstance(it, ev.IslandTaken)]
    for island in sorted(taken, key=lambda it: not game.position.islands[it].metropolis):
        yield "conquest", {"island": island}
    if any(isinstance(it, ev.Attacked) for it in events):
        yield "battle", {}
    for bought in [it for it in events if isinstance(it, ev.CreatureBought)]:
        yield "creature", {"creature": bought.creature}
    yield "turn", {"god": turn.god}
