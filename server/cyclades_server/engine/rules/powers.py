"""What each creature does: rule 9. Its targets, effect and standing hooks are side by side."""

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
from cyclades_server.engine.hooks import Hooks
from cyclades_server.engine.position import Position
from cyclades_server.engine.rulebook import BASE_GAME, Places
from cyclades_server.engine.rules import metropolises, movement, routes
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import (
    BUILDINGS,
    KRAKEN_STEP_PRICE,
    SPHINX_GOLD,
    SYLPH_STEPS,
    Piece,
)

A = TypeVar("A", bound=Action)


class Power(Hooks, ABC, Generic[A]):
    """A creature's buyer is asked for one target after another until there are none.

    Targets never depend on gold, so a prompt that is skipped gives no secret away. A creature
    that stays on the board overrides hooks too; these are asked whether it is there or not.
    """

    most_steps: int | None = 1
    may_stop_midway = True
    remembers: type[PickSpace | PickIsland] | None = None
    """The kind of choice whose place the next step finds in `use.place`."""
    is_figure = False
    needs: str | None = None
    """Another module, without which the card is not in the deck."""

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

    def may_remember(self, position: Position, place: str) -> bool:
        """Whether a loaded game could have this in `use.place`."""
        return place in position.board.neighbours


class FigurePower(Power[Any]):
    """A creature that stands on an island: rules 9.18 and 9.19."""

    is_figure = True

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        return [PickIsland(name) for name in position.islands]

    def effect(self, state: State, use: UseCreature, action: PickIsland) -> None:
        island = action.island
        standing = [name for name, it in state.position.figures.items() if it.island == island]
        state.emit(FigurePlaced(use.seat, use.creature, island))
        if standing:
            for creature in (*standing, use.creature):
                state.emit(FigureLeft(creature, island, "clash"))


class Siren(Power[PickSpace]):
    most_steps = 2
    remembers = PickSpace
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

    def may_remember(self, position: Position, place: str) -> bool:
        return super().may_remember(position, place) and place not in routes.closed_waters(position)


class Pegasus(Power[March]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        flights = movement.marches(position, use.seat, flying=True)
        shielded = position.rules.shielded_islands(position)
        barred = [it for it in shielded if position.islands[it].owner != use.seat]
        if not barred:
            return flights
        return [it for it in flights if isinstance(it, March) and it.target not in barred]

    def effect(self, state: State, use: UseCreature, action: March) -> None:
        movement.march(state, use.seat, action, "pegasus")


class Giant(Power[PickBuilding]):
    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        shielded = position.rules.shielded_islands(position)
        return [
            PickBuilding(name, plot)
            for name, land in position.islands.items()
            if name not in shielded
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
        shielded = position.rules.shielded_islands(position)
        return [
            PickIsland(name)
            for name, land in position.islands.items()
            if land.troops and land.owner != use.seat and name not in shielded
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
    remembers = PickSpace

    def closed_waters(self, position: Position) -> Places:
        return (position.kraken,) if position.kraken else ()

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


class Minotaur(FigurePower):
    def guarded_islands(self, position: Position) -> Places:
        return (position.figures["minotaur"].island,) if "minotaur" in position.figures else ()


class Chiron(FigurePower):
    def shielded_islands(self, position: Position) -> Places:
        return (position.figures["chiron"].island,) if "chiron" in position.figures else ()


class Medusa(FigurePower):
    def held_islands(self, position: Position) -> Places:
        return (position.figures["medusa"].island,) if "medusa" in position.figures else ()


class Polyphemus(FigurePower):
    most_steps = None
    may_stop_midway = False

    def closed_waters(self, position: Position) -> Places:
        if "polyphemus" not in position.figures:
            return ()
        return position.board.shores[position.figures["polyphemus"].island]

    def targets(self, position: Position, use: UseCreature) -> list[Action]:
        if use.step == 0:
            return super().targets(position, use)
        return [
            Push(origin, target)
            for origin, targets in self._ways_out(position).items()
            for target in targets
        ]

    def effect(self, state: State, use: UseCreature, action: PickIsland | Push) -> None:
        position = state.position
        if isinstance(action, PickIsland):
            super().effect(state, use, action)
        else:
            pushed = position.fleets[action.origin]
            state.emit(Moved(pushed.seat, action.origin, action.target, pushed.count, "polyphemus"))
        # A push never frees a space further out, so a stack that is stuck now stays stuck.
        for space, targets in self._ways_out(position).items():
            if not targets:
                stuck = position.fleets[space]
                state.emit(PiecesLost(stuck.seat, "fleet", space, stuck.count, "polyphemus"))

    def _ways_out(self, position: Position) -> dict[str, list[str]]:
        board, fleets = position.board, position.fleets
        return {
            space: routes.berths(position, fleets[space].seat, board.neighbours[space])
            for space in self.closed_waters(position)
            if space in fleets
        }


BASE_GAME.creatures = {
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
    "minotaur": Minotaur(),
    "chiron": Chiron(),
    "medusa": Medusa(),
    "polyphemus": Polyphemus(),
}
