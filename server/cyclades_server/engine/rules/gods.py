"""What each god grants: the table of rule 4.3, and Apollo (4.9)."""

from cyclades_server.engine.actions import March, Sail, SwapCreature
from cyclades_server.engine.decisions import PlaceProsperity, Turn
from cyclades_server.engine.events import Asked, Built, Recruited, TurnEnded
from cyclades_server.engine.position import Position
from cyclades_server.engine.rulebook import BASE_GAME, MODULES
from cyclades_server.engine.rules import metropolises
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import (
    APOLLO_GOLD,
    APOLLO_GOLD_WITH_ONE_ISLAND,
    FAVOURS,
    Building,
    Favour,
    GodName,
    Piece,
)


class GodRules:
    """A god grants nothing but what is set here."""

    pieces: tuple[Piece, ...] = ()
    prices: tuple[int, ...] = ()
    """Of a turn's recruits, in order. There can be no more."""
    building: Building | None = None
    special: tuple[type, ...] = ()
    """The kinds of its special action: `Sail`, `March` or `SwapCreature`."""

    def begin(self, state: State, turn: Turn) -> None:
        """What happens as the turn begins."""

    def reserve(self, position: Position, seat: int, piece: Piece) -> int:
        """How many more troops or fleets there are to recruit."""
        return position.troop_reserve(seat) if piece == "troop" else position.fleet_reserve(seat)

    def building_sites(self, position: Position, islands: list[str]) -> list[str]:
        """Those of the player's islands where `Build` is legal."""
        sites = []
        for island in islands if self.building else ():
            if position.free_plot(island) is not None:
                sites.append(island)
        return sites

    def build(self, state: State, seat: int, island: str) -> None:
        """It has been paid for."""
        plot = state.position.free_plot(island)
        assert plot is not None and self.building is not None
        state.emit(Built(seat, island, plot, self.building))
        metropolises.found_if_due(state, seat)


class GreatGod(GodRules):
    def __init__(self, favour: Favour, *special: type) -> None:
        self.pieces, self.prices, self.building = (favour.piece,), favour.prices, favour.building
        self.special = special

    def begin(self, state: State, turn: Turn) -> None:
        """Rule 4.4: a free recruit that needs no place arrives at once."""
        if self.pieces[0] in ("priest", "philosopher"):
            recruit(state, turn.seat, self.pieces[0], None)


class Apollo(GodRules):
    def begin(self, state: State, turn: Turn) -> None:
        position = state.position
        state.gain(turn.seat, apollo_gift(position, turn.seat), "apollo")
        if len(position.queue) + 1 == len(position.apollo):
            state.emit(Asked(PlaceProsperity(turn.seat)))
        else:
            state.emit(TurnEnded(turn.seat, turn.god))


def apollo_gift(position: Position, seat: int) -> int:
    return APOLLO_GOLD_WITH_ONE_ISLAND if len(position.islands_of(seat)) == 1 else APOLLO_GOLD


def recruit(state: State, seat: int, piece: Piece, place: str | None) -> None:
    state.emit(Recruited(seat, piece, place))
    if piece == "philosopher":
        metropolises.found_if_due(state, seat)


BASE_GAME.gods = {
    "poseidon": GreatGod(FAVOURS["poseidon"], Sail),
    "ares": GreatGod(FAVOURS["ares"], March),
    "zeus": GreatGod(FAVOURS["zeus"], SwapCreature),
    "athena": GreatGod(FAVOURS["athena"]),
    "apollo": Apollo(),
}


def god_rules(god: GodName) -> GodRules:
    """For a god of the base game or of any module. Raises `KeyError` for any other name."""
    rules: GodRules | None = BASE_GAME.gods.get(god)
    return rules or {name: it for each in MODULES.values() for name, it in each.gods.items()}[god]
