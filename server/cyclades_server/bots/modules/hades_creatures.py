"""The Erinyes, Empusa and Cerberus."""

from collections.abc import Iterator, Mapping, Sequence

from cyclades_server.bots.tactics import Move, Reason
from cyclades_server.bots.wins.means import Means, WinTactics
from cyclades_server.engine import Event, Game, Position
from cyclades_server.engine.actions import Done, PickIsland
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.events import FigurePlaced, ModuleEvent
from cyclades_server.engine.modules.hades import underworld
from cyclades_server.engine.modules.hades_creatures import HadesCreatures, ProsperityMoved
from cyclades_server.i18n import later


def _prosperity(position: Position, island: str) -> int:
    return position.board.islands[island].prosperity + position.islands[island].prosperity


class CreatureTactics(WinTactics):
    reasons: Mapping[str, str] = {
        "prosperity_moved": later("{island} then yields 1 more gold in every cycle"),
        "cerberus": later("Cerberus then gives you the {gold} gold of {island} at the next income"),
    }

    def survey(
        self, position: Position, incomes: list[int], numbers: list[dict[str, float]]
    ) -> None:
        """Cerberus stands through one income only."""
        figure = position.figures.get("cerberus")
        if figure and figure.cycle == position.cycle:
            position.rules.powers["cerberus"].adjust_incomes(position, incomes)

    def moves(self, game: Game, breadth: int) -> list[Move] | None:
        position = game.position
        use = position.decision
        if not isinstance(use, UseCreature) or use.step:
            return None
        if use.creature not in HadesCreatures.creatures:
            return None
        picks = [it for it in game.legal_actions() if isinstance(it, PickIsland)]
        occupied = [it.island for it in position.figures.values() if use.creature == "cerberus"]
        if use.creature != "empusa":
            picks = [it for it in picks if position.islands[it.island].owner != use.seat]
            picks.sort(key=lambda it: -_prosperity(position, it.island))
        return [*[(it,) for it in (*picks[:breadth], *map(PickIsland, occupied))], (Done(),)]

    def earnings(self, means: Means) -> Iterator[tuple[int, Move | None]]:
        below = underworld(means.position)
        if below.necropolis is not None and means.uses("empusa"):
            call = means.call("empusa")
            move = None if call is None else (*call, PickIsland(below.necropolis))
            yield below.gold_on(below.necropolis), move

    def effects(self, after: Position, events: Sequence[Event], seat: int) -> Iterator[Reason]:
        for event in events:
            if isinstance(event, FigurePlaced) and event.creature == "cerberus":
                gold = _prosperity(after, event.island)
                if gold and "cerberus" in after.figures:
                    yield "cerberus", {"gold": gold, "island": event.island}
            elif isinstance(event, ModuleEvent) and isinstance(event.event, ProsperityMoved):
                # Otherwise the seat's income rises at once, which says more.
                origin, target = event.event.origin, event.event.target
                cerberus = after.figure_island("cerberus")
                if after.islands[origin].owner == seat or cerberus in (origin, target):
                    yield "prosperity_moved", {"island": target}
