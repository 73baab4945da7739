"""The bot that looks ahead. Its effort is counted in positions, not time, so a seed repeats."""

from collections.abc import Sequence

from cyclades_server.bots import purses
from cyclades_server.bots.auction import Auction
from cyclades_server.bots.lines import Line
from cyclades_server.bots.outlook import outlook
from cyclades_server.bots.planner import Planner, value_of
from cyclades_server.bots.players import Gold, NormalBot
from cyclades_server.engine import Action, Event, Game, Position, View
from cyclades_server.engine.actions import Sail
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.terms import CREATURES

_BUDGET = 300


class HardBot(NormalBot):
    def gold(self, view: View, events: Sequence[Event]) -> Gold:
        return purses.counted(view, events)

    def offer(self, position: Position, gold: Gold, decision: PlaceOffering) -> Action:
        ahead = outlook(self.judge, position, gold)
        auction = Auction(ahead, position, gold, decision.seat, self.rules)
        return auction.best(decision.barred, self.dice(position.cycle, decision.seat))

    def plan(self, game: Game, seat: int, wake: Sail | None) -> Line:
        planner = Planner(self.judge, seat, 6, wake)
        lines = planner.search(game, width=2, slack=0.15, budget=_BUDGET)
        best = planner.best(lines[0], lines)
        return max([best, *planner.digs(lines[0], CREATURES)], key=value_of)
