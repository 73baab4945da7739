"""The whole review of a game."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from cyclades_server.analysis.review.chances import chances
from cyclades_server.analysis.review.choices import MadeChoice, choices, games
from cyclades_server.analysis.review.moments import DECISIVE, Mistake, moment_of
from cyclades_server.analysis.review.offers import judge_offers
from cyclades_server.analysis.review.reviewer import EFFORT, Reviewer
from cyclades_server.analysis.review.swings import Luck, TurningPoint, luck_of, turning_points
from cyclades_server.analysis.review.turns import judge_turns
from cyclades_server.engine import Game
from cyclades_server.storage import Save

_MOST_MOMENTS = 5
"""For each seat."""
_MOST_STEPS = 1200
"""Of a longer game, the earlier steps are not judged, and the graph takes only as many of them."""

Graph = list[list[float]]


class Account(Struct, frozen=True):
    """What the `dice` and the `cards` added to a seat's chance of winning, and what it `lost` in
    its `mistakes`. The cards include the order of the gods.
    """

    dice: float
    cards: float
    lost: float
    mistakes: int


class Review(Struct, frozen=True):
    """A game looked back on.

    `chances[step]` has each seat's chance after `history[step]`. `moments` begin with the missed
    wins, then the unblocked ones. `unjudged` counts the steps that there was no time for.
    """

    chances: Graph
    moments: list[Mistake]
    turning_points: list[TurningPoint]
    accounts: list[Account]
    unjudged: int


def review(
    save: Save,
    progress: Callable[[float], None] = lambda share: None,
    resigned: Mapping[int, int] | None = None,
    effort: int = EFFORT,
) -> Review:
    """The same game always gets the same review. `progress` is told the share that is done.

    `resigned` has, by seat, the step from which its moves were a stand-in's and are not judged.
    With less `effort`, fewer of the calmer auctions and turns are judged.
    """
    history, seats = save.history, range(len(save.seats))
    before = games(save.start, history)
    graph = _graph(before, len(seats))
    first = max(0, len(history) - _MOST_STEPS)
    luck = {
        at: drawn
        for at, game in enumerate(before[first:-1], first)
        if game and (after := before[at + 1]) and (drawn := luck_of(game, history[at], after))
    }
    last = dict.fromkeys(seats, len(history)) | dict(resigned or {})
    made = [it for it in choices(save.start, history, before) if first <= it.step < last[it.seat]]
    moments, unjudged = _moments(made, graph, progress, effort)
    own = [[it for it in moments if it.seat == seat] for seat in seats]
    return Review(
        [[round(it, 4) for it in each] for each in graph[1:]],
        [it for it in moments if it in own[it.seat][:_MOST_MOMENTS]],
        turning_points(history, before, graph, luck),
        [_account(seat, own[seat], [*luck.values()]) for seat in seats],
        first + unjudged,
    )


def _graph(before: Sequence[Game | None], players: int) -> Graph:
    graph, last = [], [1 / players] * players
    every = 1 + len(before) // _MOST_STEPS
    for at, game in enumerate(before):
        if game and (at % every == 0 or at >= len(before) - _MOST_STEPS - 1):
            last = chances(game)
        graph.append(last)
    return graph


def _moments(
    made: list[MadeChoice], graph: Graph, progress: Callable[[float], None], effort: int
) -> tuple[list[Mistake], int]:
    """And how many choices were left unjudged: those of the calmest auctions and turns."""

    def stir(part: list[MadeChoice]) -> float:
        first, last = part[0].step, part[-1].step + 1
        fall = max(it - after for it, after in zip(graph[first], graph[last], strict=True))
        # An auction costs about twice as much to judge as the turns that follow it.
        return (fall + 0.1 * last / len(graph)) * (1 + (part[0].game.position.phase == "turns"))

    phases = groupby(made, lambda it: (it.game.position.cycle, it.game.position.phase))
    parts = sorted([list(it) for _, it in phases], key=stir)
    bot, total = Reviewer(), len(parts)
    moments: list[Mistake] = []
    while parts and bot.effort < effort:
        progress(0.1 + 0.9 * max(1 - len(parts) / total, bot.effort / effort))
        part = parts.pop()
        judge = judge_offers if part[0].game.position.phase == "offerings" else judge_turns
        moments += filter(None, [moment_of(bot, found) for found in judge(bot, part)])
    moments.sort(key=lambda it: ([*DECISIVE, it.flaw].index(it.flaw), -it.loss, it.step))
    return moments, sum(map(len, parts))


def _account(seat: int, moments: list[Mistake], luck: list[Luck]) -> Account:
    dice, cards = (sum(it.gains[seat] for it in luck if it.dice == kind) for kind in (True, False))
    lost = sum(it.loss for it in moments)
    return Account(round(dice, 4), round(cards, 4), round(lost, 4), len(moments))
