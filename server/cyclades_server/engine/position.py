"""The public position: all that lies open on the table. It has no field for gold or the seed.

Its parts are frozen and replaced rather than changed, so a copy only has to copy the containers.
"""

from typing import Any, Literal, Self

from msgspec import Struct, convert

from cyclades_server.engine.boards.board import BOARDS, Board, board_for
from cyclades_server.engine.decisions import Battle, Decision, ModuleChoice, Turn
from cyclades_server.engine.rulebook import Rulebook
from cyclades_server.engine.terms import (
    MAX_PIECES,
    Building,
    Count,
    CreatureName,
    GodName,
    Name,
    Options,
    Place,
    Seat,
)


class Player(Struct, frozen=True, gc=False):
    priests: Count = 0
    philosophers: Count = 0
    discounts_used: Count = 0
    out: bool = False


class Land(Struct, frozen=True, gc=False):
    """What is on an island. The troops are its owner's; `prosperity` counts added markers only."""

    owner: Seat | None
    troops: Count
    plots: tuple[Building | None, ...]
    metropolis: bool = False
    prosperity: Count = 0


class Fleets(Struct, frozen=True, gc=False):
    seat: Seat
    count: Count


class Offering(Struct, frozen=True, gc=False):
    seat: Seat
    amount: Count


class Figure(Struct, frozen=True, gc=False):
    """A creature standing on an island, with its buyer and the cycle of its purchase."""

    island: Place
    seat: Seat
    cycle: Count


class Position(Struct, omit_defaults=True):
    """All that lies open on the table.

    `order` holds the markers still to place, and during the turns the next cycle's order.

    `queue` holds the turns still to come. `track` has the slots that cost 4, 3 and 2. The deck is
    kept sorted: a card is drawn by chance when it is revealed. `modules` has the state of each
    module that keeps one; copies share it, so it is replaced whole.
    """

    options: Options
    players: list[Player]
    islands: dict[Place, Land]
    fleets: dict[Place, Fleets]
    cycle: Count
    phase: Literal["offerings", "turns", "over"]
    gods: tuple[GodName, ...]
    offerings: dict[GodName, Offering]
    apollo: list[Seat]
    order: list[Seat]
    queue: list[Turn]
    track: list[CreatureName | None]
    deck: list[CreatureName]
    discard: list[CreatureName]
    in_play: list[CreatureName]
    figures: dict[CreatureName, Figure]
    kraken: Place | None
    stack: list[Decision]
    winners: tuple[Seat, ...]
    modules: dict[Name, Any] = {}

    def __post_init__(self) -> None:
        """Only a module knows the type of its state, so the decoder leaves that as plain data."""
        if self.modules:
            for name, kind in self.options.rules.states.items():
                if type(self.modules.get(name)) is dict:
                    self.modules[name] = convert(self.modules[name], kind)

    @classmethod
    def initial(cls, players: int, options: Options) -> Self:
        """The board's own start, before any module changes it and before anything is drawn."""
        board = options.board(players)
        owners = {name: seat for seat, start in enumerate(board.starts) for name in start.troops}
        return cls(
            options=options,
            players=[Player()] * players,
            islands={
                name: Land(owners.get(name), int(name in owners), (None,) * island.plots)
                for name, island in board.islands.items()
            },
            fleets={
                space: Fleets(seat, 1)
                for seat, start in enumerate(board.starts)
                for space in start.fleets
            },
            cycle=0,
            phase="turns",
            gods=(),
            offerings={},
            apollo=[],
            order=[],
            queue=[],
            track=[None, None, None],
            deck=sorted(options.rules.cards),
            discard=[],
            in_play=[],
            figures={},
            kraken=None,
            stack=[],
            winners=(),
            modules={name: kind() for name, kind in options.rules.states.items()},
        )

    def copy(self) -> "Position":
        return Position(
            self.options,
            self.players.copy(),
            self.islands.copy(),
            self.fleets.copy(),
            self.cycle,
            self.phase,
            self.gods,
            self.offerings.copy(),
            self.apollo.copy(),
            self.order.copy(),
            self.queue.copy(),
            self.track.copy(),
            self.deck.copy(),
            self.discard.copy(),
            self.in_play.copy(),
            self.figures.copy(),
            self.kraken,
            self.stack.copy(),
            self.winners,
            self.modules,
        )

    @property
    def board(self) -> Board:
        layout = self.options.layout
        return BOARDS[len(self.players)] if layout is None else board_for(layout)

    @property
    def rules(self) -> Rulebook:
        return self.options.rules

    @property
    def is_setup(self) -> bool:
        """Whether this is the table before the first event, which waits on no decision."""
        return self.cycle == 0 and not self.stack

    @property
    def decision(self) -> Decision | None:
        return self.stack[-1] if self.stack else None

    @property
    def to_move(self) -> int | None:
        return self.stack[-1].seat if self.stack else None

    @property
    def turn(self) -> Turn | None:
        """The turn in progress, whatever has been stacked on it."""
        return self.stack[0] if self.stack and isinstance(self.stack[0], Turn) else None

    @property
    def battle(self) -> Battle | None:
        """The battle under way, even while a module asks something about it."""
        stack = self.stack
        top = stack[-1] if stack else None
        if type(top) is ModuleChoice and len(stack) > 1:
            top = stack[-2]
        return top if type(top) is Battle else None

    @property
    def goal(self) -> int:
        """The number of metropolises that wins."""
        return self.options.metropolises or (3 if len(self.players) == 2 else 2)

    def rivals(self, seat: int) -> list[int]:
        return [other for other, it in enumerate(self.players) if other != seat and not it.out]

    def islands_of(self, seat: int) -> list[str]:
        owned = []
        for name, land in self.islands.items():
            if land.owner == seat:
                owned.append(name)
        return owned

    def spaces_of(self, seat: int) -> list[str]:
        spaces = []
        for space, fleets in self.fleets.items():
            if fleets.seat == seat:
                spaces.append(space)
        spaces.sort()
        return spaces

    def buildings_of(self, seat: int) -> list[Building]:
        owned: list[Building] = []
        for land in self.islands.values():
            if land.owner == seat:
                owned += filter(None, land.plots)
        return owned

    def metropolises(self, seat: int) -> int:
        return len([1 for land in self.islands.values() if land.metropolis and land.owner == seat])

    def troop_reserve(self, seat: int) -> int:
        left = self._unplaced(seat, on_land=True)
        for land in self.islands.values():
            if land.owner == seat:
                left -= land.troops
        return left

    def fleet_reserve(self, seat: int) -> int:
        left = self._unplaced(seat, on_land=False)
        for fleets in self.fleets.values():
            if fleets.seat == seat:
                left -= fleets.count
        return left

    def _unplaced(self, seat: int, on_land: bool) -> int:
        """All the troops or fleets that the seat has, less those that are attacking."""
        count = MAX_PIECES
        for lent in self.rules.lent_pieces if self.options.modules else ():
            count += lent(self, seat, on_land)
        battle = self.battle if len(self.stack) > 1 else None
        if battle and battle.attacker == seat and (battle.place in self.islands) == on_land:
            count -= battle.attackers
        return count

    def income(self, seat: int) -> int:
        return self.incomes()[seat]

    def incomes(self) -> list[int]:
        """Rule 2.3, by seat."""
        board, fleets = self.board, self.fleets
        printed = board.islands
        totals = [0] * len(self.players)
        for name, land in self.islands.items():
            if land.owner is not None:
                totals[land.owner] += printed[name].prosperity + land.prosperity
        for space in board.trade_routes:
            if space in fleets:
                totals[fleets[space].seat] += 1
        for adjust in self.options.rules.adjust_incomes:
            adjust(self, totals)
        return totals

    def free_plot(self, island: str) -> int | None:
        """Where the next building would go: off the metropolis site if it can (rule 4.6)."""
        land = self.islands[island]
        if None not in land.plots:
            return None
        plot = len(land.plots) - 1
        while land.plots[plot] is not None:
            plot -= 1
        covered = land.metropolis or (
            self.options.modules and island in self.rules.covered_sites(self)
        )
        return None if covered and plot < self.board.islands[island].site else plot

    def figure_island(self, creature: CreatureName) -> str | None:
        figure = self.figures.get(creature)
        return figure.island if figure else None
