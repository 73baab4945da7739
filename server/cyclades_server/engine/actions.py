"""Everything a player can choose. What a `Pick...` means depends on the pending decision."""

from msgspec import Struct

from cyclades_server.engine.terms import (
    Building,
    Count,
    CreatureName,
    GodName,
    Name,
    Piece,
    Place,
    Seat,
)


class _Action(Struct, frozen=True, tag=True, gc=False):
    pass


class Offer(_Action, frozen=True):
    """Place the marker on a god. The amount for Apollo is 0."""

    god: GodName
    amount: Count = 0


class Recruit(_Action, frozen=True):
    """Recruit the god's piece. Priests and philosophers have no place."""

    piece: Piece
    place: Place | None = None


class Build(_Action, frozen=True):
    """Put up the god's building."""

    island: Place


class Sail(_Action, frozen=True, omit_defaults=True):
    """One step at sea, under Poseidon or the Sylph. `spared` is as for a `March`."""

    origin: Place
    target: Place
    count: Count
    spared: Count = 0


class March(_Action, frozen=True, omit_defaults=True):
    """Move troops to another island, under Ares or by Pegasus.

    Pieces that a module has lent go first. `spared` of them stay, and others take their places.
    """

    origin: Place
    target: Place
    count: Count
    spared: Count = 0


class BuyCreature(_Action, frozen=True):
    creature: CreatureName


class SwapCreature(_Action, frozen=True):
    """Zeus's special action."""

    creature: CreatureName


class EndTurn(_Action, frozen=True):
    pass


class Done(_Action, frozen=True):
    """Stop sailing, or let a creature go without using it any further."""


class Retreat(_Action, frozen=True):
    target: Place


class Stay(_Action, frozen=True):
    """Do not retreat."""


class PickIsland(_Action, frozen=True):
    """For a metropolis, Apollo's prosperity, the Harpy or a figure."""

    island: Place


class PickSpace(_Action, frozen=True):
    """For the Siren or the Kraken."""

    space: Place


class PickBuilding(_Action, frozen=True):
    """To give up for a metropolis, or for the Giant."""

    island: Place
    plot: Count


class PickRival(_Action, frozen=True):
    """For the Griffon, the Satyr or the Dryad."""

    seat: Seat


class PickCreature(_Action, frozen=True):
    """From the discard pile, for the Chimera."""

    creature: CreatureName


class PickOption(_Action, frozen=True):
    """For a module's choice that no other action fits."""

    option: Name


class ChangeBuilding(_Action, frozen=True):
    """The Cyclops turns the building on that plot into `building`."""

    island: Place
    plot: Count
    building: Building


class Sell(_Action, frozen=True):
    """Sell one piece to the Sphinx."""

    piece: Piece
    place: Place | None = None


class Push(_Action, frozen=True):
    """Polyphemus pushes one stack of fleets."""

    origin: Place
    target: Place


class TakeIncome(_Action, frozen=True):
    """Use the Fates."""


Action = (
    Offer
    | Recruit
    | Build
    | Sail
    | March
    | BuyCreature
    | SwapCreature
    | EndTurn
    | Done
    | Retreat
    | Stay
    | PickIsland
    | PickSpace
    | PickBuilding
    | PickRival
    | PickCreature
    | PickOption
    | ChangeBuilding
    | Sell
    | Push
    | TakeIncome
)
