"""The game's vocabulary and fixed numbers.

Gods, buildings and creatures are plain strings, so a save reads as the rules do. The number types
carry bounds that msgspec enforces whenever it decodes one.
"""

from functools import cached_property
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from cyclades_server.engine.boards import limits
from cyclades_server.engine.boards.board import BOARDS, Board, board_for
from cyclades_server.engine.layouts import LAYOUTS, Layout
from cyclades_server.engine.rulebook import BASE_GAME, MODULES, Rulebook, rulebook

God = Literal["poseidon", "ares", "zeus", "athena", "apollo"]
Building = Literal["port", "fortress", "temple", "university"]
Piece = Literal["fleet", "troop", "priest", "philosopher"]
Creature = Literal[
    "siren",
    "pegasus",
    "giant",
    "chimera",
    "cyclops",
    "sphinx",
    "sylph",
    "harpy",
    "griffon",
    "fates",
    "satyr",
    "dryad",
    "kraken",
    "minotaur",
    "chiron",
    "medusa",
    "polyphemus",
]

Name = Annotated[str, Meta(max_length=32)]
"""Of a module, or of anything that a module may add. A game's rulebook knows which exist."""
GodName = Name
"""A `God` of the base game, or a module's."""
CreatureName = Name
"""A `Creature` of the base game, or a module's."""

Seat = Annotated[int, Meta(ge=0, le=4)]
MOST_COUNT = 100_000
"""No number in a game is larger. Gold stops here, so that every game can be stored."""
Count = Annotated[int, Meta(ge=0, le=MOST_COUNT)]
Place = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
"""An island's name, such as "Delos", or a sea space's cell, such as "B2"."""

GODS: tuple[God, ...] = get_args(God)
GREAT_GODS: tuple[God, ...] = GODS[:4]
BUILDINGS: tuple[Building, ...] = get_args(Building)
CREATURES: tuple[Creature, ...] = get_args(Creature)
FIGURES: tuple[Creature, ...] = ("minotaur", "chiron", "medusa", "polyphemus")

STARTING_GOLD = 5
MAX_PIECES = limits.MAX_PIECES
SLOT_PRICES = (4, 3, 2)
BUILDING_PRICE = 2
SPECIAL_PRICE = 1
SAIL_STEPS = 3
SYLPH_STEPS = 10
SPHINX_GOLD = 2
KRAKEN_STEP_PRICE = 1
APOLLO_GOLD = 1
APOLLO_GOLD_WITH_ONE_ISLAND = 4
MINOTAUR_STRENGTH = 2
PHILOSOPHERS_NEEDED = 4
DIE = (0, 1, 1, 2, 2, 3)


class Favour(Struct, frozen=True):
    """What a great god grants: a row of the table in rule 4.3."""

    piece: Piece
    prices: tuple[int, ...]
    building: Building


FAVOURS: dict[GodName, Favour] = {
    "poseidon": Favour("fleet", (0, 1, 2, 3), "port"),
    "ares": Favour("troop", (0, 2, 3, 4), "fortress"),
    "zeus": Favour("priest", (0, 4), "temple"),
    "athena": Favour("philosopher", (0, 4), "university"),
}


_T = TypeVar("_T")


def _always_written(default: _T) -> _T:
    """A field's default, which msgspec does not omit since a factory makes it."""
    return field(default_factory=lambda: default)


class Options(Struct, frozen=True, omit_defaults=True, dict=True):
    """The table options of rule 10. Raises `ValueError` for those that make no game.

    `metropolises=None` means 2, or 3 with two players, and `layout=None` the printed board.
    `without` holds the creatures that are left out of the deck, and `modules` keys of `MODULES`.
    """

    open_gold: bool = _always_written(False)
    metropolises: Annotated[int, Meta(ge=1, le=4)] | None = _always_written(None)
    most_metropolises_first: bool = _always_written(False)
    priests_on_sum: bool = _always_written(False)
    free_site_first: bool = _always_written(True)
    without: tuple[CreatureName, ...] = ()
    layout: Layout | None = None
    modules: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if self.metropolises not in (None, 1, 2, 3, 4):
            raise ValueError("the number of metropolises to win must be from 1 to 4")
        for module in self.modules:
            if module not in MODULES:
                raise ValueError(f"there is no module {module!r}; choose from {', '.join(MODULES)}")
        force_setattr(self, "modules", tuple([it for it in MODULES if it in self.modules]))
        for creature in self.without:
            if not any(creature in it.creatures for it in (BASE_GAME, *MODULES.values())):
                raise ValueError(f"there is no creature {creature!r} to leave out")
        force_setattr(self, "without", tuple(sorted(set(self.without))))
        if self.layout is not None:
            # The cached board's own twin of it finds that board again without being compared.
            force_setattr(self, "layout", board_for(self.layout).layout)
            # Every rival keeps an island but one, whose last may be taken to win (rule 5.5).
            needed = (self.metropolises or 0) + self.layout.players - 2
            if len(self.layout.islands) < needed:
                raise ValueError(
                    f"winning with {self.metropolises} metropolises needs {needed} islands"
                )
        for check in self.rules.check_options if self.modules else ():
            check(self)

    @cached_property
    def rules(self) -> Rulebook:
        return rulebook(self.modules, self.without)

    @property
    def changes_setup(self) -> bool:
        """Whether the board or the deck is not the printed one."""
        layout = self.layout
        return bool(self.without) or (layout is not None and layout != LAYOUTS[layout.players])

    def fits(self, players: int) -> bool:
        return players in BOARDS if self.layout is None else players == self.layout.players

    def board(self, players: int) -> Board:
        """Raises `ValueError` if these options make no game for so many."""
        if self.fits(players):
            return BOARDS[players] if self.layout is None else board_for(self.layout)
        if self.layout is None:
            raise ValueError(f"a game has 2 to 5 players, not {players!r}")
        raise ValueError(f"the board is for {self.layout.players} players, not {players!r}")
