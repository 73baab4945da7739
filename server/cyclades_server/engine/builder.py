"""Any position in a few lines, as a real game: for lessons, puzzles and tests.

>>> from cyclades_server.engine.actions import March
>>> game = build_game(
...     city(Andros=3, Ios=isle(0, "port"), C3=1, gold=4),
...     city(Syros=isle(1, "fortress"), Milos=1),
...     god="ares",
... )
>>> events = game.apply(March("Andros", "Syros", 3), forced=[3, 0])
>>> game.position.islands["Syros"].owner
0
"""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from cyclades_server.engine.chance import Chance
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.game import Game
from cyclades_server.engine.invariants import ImpossibleGame, check_pieces
from cyclades_server.engine.position import Figure, Fleets, Land, Offering, Player, Position
from cyclades_server.engine.rules import dispatch
from cyclades_server.engine.rules.cycle import OPEN_GODS
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import (
    GREAT_GODS,
    SLOT_PRICES,
    Building,
    CreatureName,
    GodName,
    Options,
)


class IslandPieces(Struct, frozen=True):
    troops: int
    buildings: tuple[Building, ...]
    metropolis: bool
    prosperity: int


class CityPieces(Struct, frozen=True):
    places: dict[str, int | IslandPieces]
    gold: int
    player: Player


def isle(
    troops: int = 0, *buildings: Building, metropolis: bool = False, prosperity: int = 0
) -> IslandPieces:
    """An island's contents. Buildings go up in the order given, so the last are on the site."""
    return IslandPieces(troops, buildings, metropolis, prosperity)


def city(
    *,
    gold: int = 10,
    priests: int = 0,
    philosophers: int = 0,
    discounts_used: int = 0,
    out: bool = False,
    **places: int | IslandPieces,
) -> CityPieces:
    """One seat. `Andros=2` is two troops, `Andros=isle(...)` more, and `B3=2` two fleets.

    A seat that names no island keeps those of its starting islands that nobody else names, with a
    troop on each, or else the first island that is free. There are fleets only where named. In
    cycle 0, a seat has only what it names.
    """
    player = Player(priests, philosophers, discounts_used, out)
    return CityPieces(places, 0 if out else gold, player)


def build_game(
    *cities: CityPieces,
    players: int = 4,
    god: GodName | None = "ares",
    seat: int = 0,
    then: Sequence[tuple[int, GodName]] = (),
    order: Sequence[int] | None = None,
    gods: Sequence[GodName] | None = None,
    track: Sequence[CreatureName | None] = (),
    discard: Sequence[CreatureName] = (),
    figures: Mapping[CreatureName, str | tuple[str, int, int]] | None = None,
    kraken: str | None = None,
    cycle: int = 3,
    seed: int | str | None = 1,
    states: Mapping[str, object] | None = None,
    **options: Any,
) -> Game:
    """A game in which the turn of `seat` under `god` has just begun, or with `god=None` the
    offerings. As in play, Zeus's priest, Athena's philosopher or Apollo's gold has arrived.
    Raises `ImpossibleGame`, which names the fault, for a position that no game could reach.

    cities:  one `city` a seat, from seat 0; the seats left out are `city()`.
    then:    the turns still to come, as (seat, god). The other markers have had their turns.
    order:   for the offerings, the markers in order; by default by seat.
    gods:    the open great gods, from the top.
    track:   the cards in the slots that cost 4, 3 and 2; `None` is an empty slot.
    figures: {creature: island}, bought by seat 1 this cycle, or {creature: (island, seat, cycle)}.
    states:  {module: its state}, for those among `modules` that keep one.
    options: fields of `Options`.
    """
    position = Position.initial(players, Options(**options))
    if len(cities) > players:
        raise ImpossibleGame(f"there are {len(cities)} cities for {players} players")
    cities += (city(),) * (players - len(cities))
    position.cycle, position.kraken = cycle, kraken
    _place_pieces(position, cities)
    _deal_cards(position, track, discard, figures or {})
    _place_markers(position, [Turn(*it) for it in ((seat, god), *then)] if god else [], order, gods)
    position.modules |= states or {}
    for stage in position.rules.stage:
        stage(position)
    try:
        # Structs check their types only when they are decoded, and a name may be misspelt.
        position = msgspec.convert(msgspec.to_builtins(position), Position)
    except msgspec.ValidationError as error:
        raise ImpossibleGame(str(error)) from None
    check_pieces(position)
    state = State(position, dict(enumerate(it.gold for it in cities)), Chance.seeded(seed))
    dispatch.run_to_decision(state)
    return Game.restore(position, state.gold, state.chance)


def _place_pieces(position: Position, cities: Sequence[CityPieces]) -> None:
    board = position.board
    position.players = [it.player for it in cities]
    position.fleets = {}
    position.islands = {
        name: Land(None, 0, (None,) * island.plots) for name, island in board.islands.items()
    }
    named = [place for it in cities for place in it.places]
    for seat, it in enumerate(cities):
        places = dict(it.places)
        if position.cycle and not it.player.out and not places.keys() & board.islands.keys():
            places |= {name: 1 for name in board.starts[seat].troops if name not in named}
        for place, held in places.items():
            if named.count(place) > 1:
                raise ImpossibleGame(f"two cities name {place}")
            if place in board.islands:
                _settle(position, seat, place, isle(held) if isinstance(held, int) else held)
            elif place in board.seas and isinstance(held, int):
                position.fleets[place] = Fleets(seat, held)
            else:
                raise ImpossibleGame(f"there is no island {place!r} on this board")
    for seat, it in enumerate(cities):
        free = [name for name, land in position.islands.items() if land.owner is None]
        if free and position.cycle and not it.player.out and not position.islands_of(seat):
            _settle(position, seat, free[0], isle(1))


def _settle(position: Position, seat: int, island: str, held: IslandPieces) -> None:
    size = position.board.islands[island].plots
    plots = (None,) * (size - len(held.buildings)) + held.buildings[::-1]
    position.islands[island] = Land(seat, held.troops, plots, held.metropolis, held.prosperity)


def _deal_cards(
    position: Position,
    track: Sequence[CreatureName | None],
    discard: Sequence[CreatureName],
    figures: Mapping[CreatureName, str | tuple[str, int, int]],
) -> None:
    position.track = [*track, *[None] * (len(SLOT_PRICES) - len(track))]
    position.discard = list(discard)
    position.figures = {
        creature: Figure(at, 1, position.cycle) if isinstance(at, str) else Figure(*at)
        for creature, at in figures.items()
    }
    position.deck = [card for card in position.deck if card not in (*track, *discard, *figures)]


def _place_markers(
    position: Position,
    turns: list[Turn],
    order: Sequence[int] | None,
    gods: Sequence[GodName] | None,
) -> None:
    players = len(position.players)
    seats = [seat for seat, player in enumerate(position.players) if not player.out]
    markers = list(order or seats * (2 if players == 2 else 1))
    great = [turn for turn in turns if turn.god != "apollo"]
    column = dict.fromkeys([*(turn.god for turn in great), *GREAT_GODS])
    position.gods = tuple(gods or list(column)[: OPEN_GODS[players]])
    for turn in turns:
        if turn.seat not in markers:
            raise ImpossibleGame(f"seat {turn.seat} has no marker left for a turn with {turn.god}")
        markers.remove(turn.seat)
    position.phase = "turns" if turns else "offerings"
    position.order = markers
    position.queue = turns
    position.offerings = {turn.god: Offering(turn.seat, 1) for turn in great}
    position.apollo = [turn.seat for turn in turns if turn.god == "apollo"]
