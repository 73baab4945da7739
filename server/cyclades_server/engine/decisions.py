"""The entries of the decision stack. The top one says who must decide what."""

from msgspec import Struct

from cyclades_server.engine.terms import Building, Count, CreatureName, GodName, Name, Place, Seat


class _Decision(Struct, frozen=True, tag=True, gc=False):
    seat: Seat


class PlaceOffering(_Decision, frozen=True):
    """Place a marker. `barred` is the god where it has just been outbid."""

    barred: GodName | None = None


class Turn(_Decision, frozen=True):
    """A turn under a god; it lies at the bottom of the stack until it ends."""

    god: GodName
    recruited: Count = 0


class PlaceProsperity(_Decision, frozen=True):
    """The first marker on Apollo picks an island to enrich."""


class Voyage(_Decision, frozen=True):
    """A sail that is paid for, with fleets at `at` and `steps` left."""

    at: Place
    steps: Count


class Battle(_Decision, frozen=True):
    """A battle between two rounds.

    `seat` may retreat. The attacker's units are here; the defender's stay on the board.

    There is no defender when the Minotaur stands on an island that nobody owns.
    """

    place: Place
    attacker: Seat
    defender: Seat | None
    attackers: Count


class GiveUpBuildings(_Decision, frozen=True):
    """Give up one building of each of `kinds` for a metropolis."""

    kinds: tuple[Building, ...]


class PlaceMetropolis(_Decision, frozen=True):
    """Pick the island for a metropolis that is paid for."""


class UseCreature(_Decision, frozen=True):
    """Play a creature. `step` counts the choices made; `place` is the place last picked."""

    creature: CreatureName
    step: Count = 0
    place: Place | None = None


class ModuleChoice(_Decision, frozen=True):
    """A decision of a rules module, whose manifest has the rules for this `name`."""

    name: Name
    step: Count = 0


Decision = (
    PlaceOffering
    | Turn
    | PlaceProsperity
    | Voyage
    | Battle
    | GiveUpBuildings
    | PlaceMetropolis
    | UseCreature
    | ModuleChoice
)
