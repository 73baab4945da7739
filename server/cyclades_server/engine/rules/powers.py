"""What each creature does: rule 9. A creature's targets and its effect stand side by side."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from cyclades_server.engine.actions import (
    Action,
    ChangeBuilding,
    March,
    PickBuilding,
    PickCreature,
    PickIsland,
    PickRival,
    PickSpace,
    Push,
    Sail,
    Sell,
    TakeIncome,
)
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.events import (
    BuildingChanged,
    BuildingLost,
    CreatureRecalled,
    DeckShuffled,
    FigureLeft,
    FigurePlaced,
    FleetPlaced,
    GoldShown,
    KrakenMoved,
    Moved,
    PiecesLost,
    PieceStolen,
)
from cyclades_server.engine.position import Position
from cyclades_server.engine.rules import metropolises, movement, routes
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import (
    BUILDINGS,
    KRAKEN_STEP_PRICE,
    SPHINX_GOLD,
    SYLPH_STEPS,
    Creature,
    Piece,
)

A = TypeVar("A", bound=Action)


class Power(ABC, Generic[A]):
    """A creature's buyer is asked for one target after another until there are none.

    Targets never depend on gold, so a prompt that is skipped gives no secret away.
    """

    most_steps: int | None = 1
    may_stop_midway = True

    @abstractmethod
    def targets(self, position: Position, use: UseCreature) -> list[Action]: ...

    @abstractmethod
    def effect(self, state: State, use: UseCreature, action: A) -> None:
        """`use` is as it was before this choice, so the first choice has step 0."""

    def price(self, use: UseCreature) -> int:
        """The gold that the next choice costs."""
        return 0

    def afterwards(self, state: State) -> None:
        """What follows once the card has been used and discarded."""
        return


class Siren(Power[PickSpace]):
    most_steps = 2
    may_stop_midway = False

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        if use.step == 0:
            return [
                PickSpace(space)
                for space, fleets in sorted(position.fleets.items())
                if fleets.seat != use.seat and fleets.count == 1
            ]
        if use.place in position.fleets:
            return []
        return [PickSpace(space) for space in position.spaces_of(use.seat)]

    def effect(self, state: State, use: UseCreature, action: PickSpace) -> None:
        if use.place is not None:
            state.emit(Moved(use.seat, action.space, use.place, 1, "siren"))
            return
        victim = state.position.fleets[action.space].seat
        state.emit(PiecesLost(victim, "fleet", action.space, 1, "siren"))
        if state.position.fleet_reserve(use.seat):
            state.emit(FleetPlaced(use.seat, action.space))


class Pegasus(Power[March]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        flights = movement.marches(position, use.seat, flying=True)
        guarded = position.figure_island("chiron")
        if guarded is None or position.islands[guarded].owner == use.seat:
            return flights
        return [it for it in flights if isinstance(it, March) and it.target != guarded]

    def effect(self, state: State, use: UseCreature, action: March) -> None:
        movement.march(state, use.seat, action, "pegasus")


class Giant(Power[PickBuilding]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        guarded = position.figure_island("chiron")
        return [
            PickBuilding(name, plot)
            for name, land in position.islands.items()
            if name != guarded
            for plot, building in enumerate(land.plots)
            if building
        ]

    def effect(self, state: State, use: UseCreature, action: PickBuilding) -> None:
        building = state.position.islands[action.island].plots[action.plot]
        assert building is not None
        state.emit(BuildingLost(use.seat, action.island, action.plot, building, "giant"))


class Chimera(Power[PickCreature]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [PickCreature(creature) for creature in position.discard]

    def effect(self, state: State, use: UseCreature, action: PickCreature) -> None:
        state.emit(CreatureRecalled(use.seat, action.creature))

    def afterwards(self, state: State) -> None:
        state.emit(DeckShuffled())


class Cyclops(Power[ChangeBuilding]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [
            ChangeBuilding(name, plot, kind)
            for name in position.islands_of(use.seat)
            for plot, building in enumerate(position.islands[name].plots)
            if building
            for kind in BUILDINGS
            if kind != building
        ]

    def effect(self, state: State, use: UseCreature, action: ChangeBuilding) -> None:
        previous = state.position.islands[action.island].plots[action.plot]
        assert previous is not None
        state.emit(BuildingChanged(use.seat, action.island, action.plot, action.building, previous))
        metropolises.found_if_due(state, use.seat)


class Sphinx(Power[Sell]):
    most_steps = None

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        player = position.players[use.seat]
        sales: list[Action] = [Sell("fleet", space) for space in position.spaces_of(use.seat)]
        sales += [
            Sell("troop", name)
            for name in position.islands_of(use.seat)
            if position.islands[name].troops
        ]
        if player.priests:
            sales.append(Sell("priest"))
        if player.philosophers:
            sales.append(Sell("philosopher"))
        return sales

    def effect(self, state: State, use: UseCreature, action: Sell) -> None:
        state.emit(PiecesLost(use.seat, action.piece, action.place, 1, "sphinx"))
        state.gain(use.seat, SPHINX_GOLD, "sphinx")


class Sylph(Power[Sail]):
    most_steps = SYLPH_STEPS

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return movement.sails(position, position.spaces_of(use.seat))

    def effect(self, state: State, use: UseCreature, action: Sail) -> None:
        movement.step(state, use.seat, action)


class Harpy(Power[PickIsland]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        guarded = position.figure_island("chiron")
        return [
            PickIsland(name)
            for name, land in position.islands.items()
            if land.troops and land.owner != use.seat and name != guarded
        ]

    def effect(self, state: State, use: UseCreature, action: PickIsland) -> None:
        victim = state.position.islands[action.island].owner
        assert victim is not None
        state.emit(PiecesLost(victim, "troop", action.island, 1, "harpy"))


class Griffon(Power[PickRival]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [PickRival(seat) for seat in position.rivals(use.seat)]

    def effect(self, state: State, use: UseCreature, action: PickRival) -> None:
        gold = state.gold[action.seat]
        state.emit(GoldShown(action.seat, gold))
        state.pay(action.seat, gold // 2, "griffon")
        state.gain(use.seat, gold // 2, "griffon")


class Fates(Power[TakeIncome]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [TakeIncome()] if position.income(use.seat) else []

    def effect(self, state: State, use: UseCreature, action: TakeIncome) -> None:
        state.gain(use.seat, state.position.income(use.seat), "fates")


class Thief(Power[PickRival]):
    """The Satyr and the Dryad."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [
            PickRival(seat)
            for seat, player in enumerate(position.players)
            if seat != use.seat
            and (player.priests if self.piece == "priest" else player.philosophers)
        ]

    def effect(self, state: State, use: UseCreature, action: PickRival) -> None:
        state.emit(PieceStolen(use.seat, action.seat, self.piece))
        metropolises.found_if_due(state, use.seat)


class Kraken(Power[PickSpace]):
    most_steps = None

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        board = position.board
        spaces = board.seas if use.place is None else board.neighbours[use.place]
        return [PickSpace(space) for space in spaces]

    def price(self, use: UseCreature) -> int:
        return KRAKEN_STEP_PRICE if use.step else 0

    def effect(self, state: State, use: UseCreature, action: PickSpace) -> None:
        state.pay(use.seat, self.price(use), "kraken")
        state.emit(KrakenMoved(use.seat, use.place, action.space))
        fleets = state.position.fleets.get(action.space)
        if fleets:
            state.emit(PiecesLost(fleets.seat, "fleet", action.space, fleets.count, "kraken"))


class Guardian(Power[PickIsland]):
    """The Minotaur, Chiron and Medusa. What they forbid is checked where it would happen."""

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [PickIsland(name) for name in position.islands]

    def effect(self, state: State, use: UseCreature, action: PickIsland) -> None:
        _place_figure(state, use, action.island)


class Polyphemus(Power[PickIsland | Push]):
    most_steps = None
    may_stop_midway = False

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        if use.step == 0:
            return [PickIsland(name) for name in position.islands]
        return [
            Push(origin, target)
            for origin, targets in self._ways_out(position).items()
            for target in targets
        ]

    def effect(self, state: State, use: UseCreature, action: PickIsland | Push) -> None:
        position = state.position
        if isinstance(action, PickIsland):
            _place_figure(state, use, action.island)
        else:
            pushed = position.fleets[action.origin]
            state.emit(Moved(pushed.seat, action.origin, action.target, pushed.count, "polyphemus"))
        # A push never frees a space further out, so a stack that is stuck now stays stuck.
        for space, targets in self._ways_out(position).items():
            if not targets:
                stuck = position.fleets[space]
                state.emit(PiecesLost(stuck.seat, "fleet", space, stuck.count, "polyphemus"))

    def _ways_out(self, position: Position) -> dict[str, list[str]]:
        island = position.figure_island("polyphemus")
        board, fleets = position.board, position.fleets
        return {
            space: routes.berths(position, fleets[space].seat, board.neighbours[space])
            for space in (board.shores[island] if island else ())
            if space in fleets
        }


def _place_figure(state: State, use: UseCreature, island: str) -> None:
    """Rules 9.18 and 9.19."""
    standing = [name for name, it in state.position.figures.items() if it.island == island]
    state.emit(FigurePlaced(use.seat, use.creature, island))
    if standing:
        for creature in (*standing, use.creature):
            state.emit(FigureLeft(creature, island, "clash"))


POWERS: dict[Creature, Power[Any]] = {
    "siren": Siren(),
    "pegasus": Pegasus(),
    "giant": Giant(),
    "chimera": Chimera(),
    "cyclops": Cyclops(),
    "sphinx": Sphinx(),
    "sylph": Sylph(),
    "harpy": Harpy(),
    "griffon": Griffon(),
    "fates": Fates(),
    "satyr": Thief("philosopher"),
    "dryad": Thief("priest"),
    "kraken": Kraken(),
    "minotaur": Guardian(),
    "chiron": Guardian(),
    "medusa": Guardian(),
    "polyphemus": Polyphemus(),
}
