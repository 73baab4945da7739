"""How often each start of a board wins among equal bots."""

import statistics

from msgspec import Struct
from msgspec.structs import replace

from cyclades_server.bots import arena
from cyclades_server.engine import Layout, Options


class TrialGame(Struct, frozen=True):
    """One game of a test. Its `winners` are starts, counted from 0; none if it was given up."""

    winners: tuple[int, ...]
    cycles: int


class Share(Struct, frozen=True):
    """A start's share of the wins, and its 95% confidence interval."""

    share: float
    low: float
    high: float


def play_game(layout: Layout, seed: int | str, number: int, level: str = "normal") -> TrialGame:
    """Game `number` of a test, in any process. Raises `BotFailed`.

    Each deal is played once with every start in every seat, so that its luck favours none.
    """
    players = layout.players
    deal, turned = divmod(number, players)
    starts = layout.starts[turned:] + layout.starts[:turned]
    options = Options(layout=replace(layout, starts=starts))
    result = arena.play([level] * players, seed, deal, options=options)
    return TrialGame(tuple([(seat + turned) % players for seat in result.winners]), result.cycles)


class Fairness:
    """The games so far. A shared win counts as an equal part for each winner."""

    def __init__(self, players: int) -> None:
        self.wins = [0.0] * players
        self.cycles: list[int] = []
        self.unfinished = 0

    def add(self, result: TrialGame) -> None:
        self.cycles.append(result.cycles)
        self.unfinished += not result.winners
        for start in result.winners:
            self.wins[start] += 1 / len(result.winners)

    @property
    def games(self) -> int:
        return len(self.cycles)

    @property
    def median_cycles(self) -> float:
        return statistics.median(self.cycles) if self.cycles else 0

    def shares(self) -> list[Share]:
        """By start, of the games that somebody won. Before there is one, anything is possible."""
        won = self.games - self.unfinished
        if not won:
            return [Share(1 / len(self.wins), 0.0, 1.0)] * len(self.wins)
        return [Share(wins / won, *arena.interval(wins, won)) for wins in self.wins]
