"""The creatures of the underworld: rule 13."""

from collections.abc import Mapping
from typing import Any

from cyclades_server.engine.actions import Action, PickIsland
from cyclades_server.engine.decisions import Decision, UseCreature
from cyclades_server.engine.events.base import BaseEvent, Gold, add_prosperity
from cyclades_server.engine.hooks import Hooks
from cyclades_server.engine.modules.hades import Hades, take_gold, underworld
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules.powers import FigurePower, Power
from cyclades_server.engine.ruleset import Module
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import Place, Seat
from cyclades_server.i18n import later


class ProsperityMoved(BaseEvent, frozen=True):
    seat: Seat
    origin: Place
    target: Place

    def apply(self, position: Position, gold: Gold) -> None:
        add_prosperity(position, self.origin, -1)
        add_prosperity(position, self.target, 1)


class Erinyes(Power[PickIsland]):
    """Rule 13.1. The first choice is the island that loses the prosperity."""

    most_steps = 2
    may_stop_midway = False
    remembers = PickIsland

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        own = position.islands_of(use.seat)
        if use.place is not None:
            return [PickIsland(name) for name in own if name != use.place]
        return [PickIsland(name) for name in self._sources(position) if own != [name]]

    def _sources(self, position: Position) -> list[str]:
        shielded = position.rules.shielded_islands(position)
        return [at for at, it in position.islands.items() if it.prosperity and at not in shielded]

    def effect(self, state: State, use: UseCreature, action: PickIsland) -> None:
        if use.place is not None:
            state.announce(ProsperityMoved(use.seat, use.place, action.island))

    def may_remember(self, position: Position, place: str) -> bool:
        return place in self._sources(position)


class Empusa(Power[PickIsland]):
    """Rule 13.2."""

    needs = Hades.name

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        below = underworld(position)
        island = below.necropolis
        if island is None or island in position.rules.shielded_islands(position):
            return []
        return [PickIsland(island)] if below.gold_on(island) else []

    def effect(self, state: State, use: UseCreature, action: PickIsland) -> None:
        take_gold(state, use.seat, action.island)


class Cerberus(FigurePower):
    """Rule 13.3, and so 13.5."""

    def adjust_incomes(self, position: Position, incomes: list[int]) -> None:
        if figure := position.figures.get("cerberus"):
            land = position.islands[figure.island]
            prosperity = position.board.islands[figure.island].prosperity + land.prosperity
            incomes[figure.seat] += prosperity
            if land.owner is not None:
                incomes[land.owner] -= prosperity


class HadesCreatures(Module):
    name = "hades_creatures"
    creatures: Mapping[str, Power[Any]] = {
        "erinyes": Erinyes(),
        "empusa": Empusa(),
        "cerberus": Cerberus(),
    }
    events = (ProsperityMoved,)
    reasons: Mapping[str, str] = {
        "no_prosperity": later("That island has no added prosperity."),
        "same_island": later("The prosperity must go to another island."),
    }

    def refusal(
        self, position: Position, decision: Decision, gold: int, action: Action
    ) -> str | None:
        match decision, action:
            case UseCreature(seat, "erinyes", place=source), PickIsland(island):
                if source is not None:
                    return "same_island" if island == source else "not_your_island"
                if island not in position.islands or not position.islands[island].prosperity:
                    return "no_prosperity"
                if position.islands_of(seat) == [island]:
                    return "same_island"
                return position.rules.cause(Hooks.shielded_islands, position, island)
        return None
