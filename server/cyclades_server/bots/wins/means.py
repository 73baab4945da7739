"""What a seat has to work with for the rest of its turn, at the most hopeful count."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import inf
from typing import NamedTuple

from cyclades_server.bots.tactics import Move, Tactics, tactics_of
from cyclades_server.engine import Position, creature_price, god_rules
from cyclades_server.engine.actions import BuyCreature, March, PickCreature
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.terms import MAX_PIECES, SPHINX_GOLD, CreatureName

LEAST_CHANCE = Fraction(1, 10)


class Means:
    """What a seat can still spend and play in its turn.

    The position must be in a great god's turn. `budget` adds what creatures could earn.
    """

    def __init__(self, position: Position, gold: int) -> None:
        turn, top = position.turn, position.decision
        assert turn is not None
        self.position = position
        self.turn = turn
        self.god = god_rules(turn.god)
        self.may_march = March in self.god.special
        self.tactics = tactics_of(WinTactics, position)
        self.seat = seat = turn.seat
        self.islands = position.islands_of(seat)
        self.missing = position.goal - position.metropolises(seat)
        self.playing = top if isinstance(top, UseCreature) else None
        self.gold = self.budget = gold
        self._prices = {it: creature_price(position, seat, it) for it in position.track if it}
        if self.uses("sphinx"):
            player = position.players[seat]
            units = 2 * MAX_PIECES - position.troop_reserve(seat) - position.fleet_reserve(seat)
            # One more for the turn's free recruit.
            self.budget += SPHINX_GOLD * (units + player.priests + player.philosophers + 1)
        self.budget += self.uses("fates") * position.income(seat)
        self.earnings = [it for tactics in self.tactics for it in tactics.earnings(self)]
        self.budget += sum([gold for gold, _ in self.earnings])

    def uses(self, creature: CreatureName) -> int:
        """How often the creature could still be played: bought, and recalled by the Chimera."""
        direct = self._at_hand(creature)
        recalled = (direct or creature in self.position.discard) and self._at_hand("chimera")
        return direct + recalled

    def _at_hand(self, creature: CreatureName) -> bool:
        if creature in self._prices:
            return self._prices[creature] <= self.budget
        return self.playing is not None and self.playing.creature == creature

    def call(self, creature: CreatureName) -> Move | None:
        """What leads up to the creature's own choices, if it can be played next."""
        if self.playing:
            if self.playing.creature == creature:
                return ()
            recalls = self.playing.creature == "chimera" and creature in self.position.discard
            return (PickCreature(creature),) if recalls else None
        if creature in self._prices:
            return (BuyCreature(creature),) if self._prices[creature] <= self.gold else None
        if creature in self.position.discard and self._prices.get("chimera", inf) <= self.gold:
            return BuyCreature("chimera"), PickCreature(creature)
        return None

    def call_price(self, call: Move) -> int:
        return sum([self._prices[it.creature] for it in call if isinstance(it, BuyCreature)])

    def escort(self, island: str) -> int:
        return sum([it.escort(self, island) for it in self.tactics])

    def recruit_costs(self, gold: int) -> list[int]:
        """What one more recruit of the god's piece costs, then two more, while the gold lasts."""
        costs, total = [], 0
        for price in self.god.prices[self.turn.recruited :]:
            total += price
            if total <= gold:
                costs.append(total)
        return costs


class WinTactics(Tactics):
    """A module's part in the winning lines."""

    def chains(self, means: Means, bases: list[str], target: str) -> Iterable[Move]:
        """Moves that join one of the bases to the target."""
        return ()

    def escort(self, means: Means, island: str) -> int:
        """The troops to recruit on the island before any can march from it."""
        return 0

    def earnings(self, means: Means) -> Iterable[tuple[int, Move | None]]:
        """Gold to be had in this turn, and its move if that can be made now."""
        return ()


class Prospect(NamedTuple):
    """The most metropolises that one way could still give, and the moves that follow it.

    `most` may be too high but never too low. `moves` is read only if a win is still possible, so
    a generator saves work. A move may turn out to be illegal; it is then dropped.
    """

    most: int
    moves: Iterable[Move]


WinningWay = Callable[[Means], Prospect]
