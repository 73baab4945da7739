"""The game's vocabulary and fixed numbers.

Gods, buildings and creatures are plain strings, so a save reads as the rules do. The number types
carry bounds that msgspec enforces whenever it decodes one.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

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

Seat = Annotated[int, Meta(ge=0, le=4)]
MOST_COUNT = 100_000
"""No number in a game is larger. Gold stops here, so that every game can be stored."""
Count = Annotated[int, Meta(ge=0, le=MOST_COUNT)]
Place = Annotated[str, Meta(max_length=32)]
"""An island's name, such as "Delos", or a sea space's cell, such as "B2"."""

GODS: tuple[God, ...] = get_args(God)
GREAT_GODS: tuple[God, ...] = GODS[:4]
BUILDINGS: tuple[Building, ...] = get_args(Building)
CREATURES: tuple[Creature, ...] = get_args(Creature)
FIGURES: tuple[Creature, ...] = ("minotaur", "chiron", "medusa", "polyphemus")

STARTING_GOLD = 5
MAX_PIECES = 8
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


FAVOURS: dict[God, Favour] = {
    "poseidon": Favour("fleet", (0, 1, 2, 3), "port"),
    "ares": Favour("troop", (0, 2, 3, 4), "fortress"),
    "zeus": Favour("priest", (0, 4), "temple"),
    "athena": Favour("philosopher", (0, 4), "university"),
}


class Options(Struct, frozen=True):
    """The table options of rule 10. `metropolises=None` means 2, or 3 with two players."""

    open_gold: bool = False
    metropolises: Annotated[int, Meta(ge=1, le=4)] | None = None
    most_metropolises_first: bool = False
    priests_on_sum: bool = False

    def __post_init__(self) -> None:
        if self.metropolises not in (None, 1, 2, 3, 4):
            raise ValueError("the number of metropolises to win must be from 1 to 4")
