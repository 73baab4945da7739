"""Short positions for tests, as real games that pass `invariants.check`.

    game = setup(
        city(Andros=3, Ios=isle(0, "port"), B3=1, C3=1, gold=4),   # seat 0
        city(Syros=isle(1, "fortress"), Milos=1),                  # seat 1
        god="ares",
    )
    fix_dice(game, (3, 0))
    events = play(game, March("Andros", "Syros", 3))

The boards, with trade routes starred. `print(chart(5))` draws any of them.

Four players:
                      A1*      A2      A3     A4*
                 Andros  Andros    B3      B4      B5
             Andros  Andros    C3      C4   Mykonos Mykonos
           D1      D2      D3    Syros     D5      D6      D7
       E1     Kea      E3      E4    Syros     E6    Keros     E8
  F1*      F2      F3    Paros     F5      F6      F7      F8     F9*
    Serifos    G2      G3    Paros     G5     Ios      G7   Amorgos
        Serifos Serifos    H3      H4      H5      H6   Amorgos
               I1      I2    Milos     I4      I5   Amorgos
                   J1    Milos   Milos     J4   Amorgos
                      K1*      K2      K3     K4*

Two or three:
                       A1     A2*
                 Delos     B2      B3
               C1      C2   Mykonos Mykonos
           D1    Syros     D3      D4      D5
       E1      E2    Syros     E4    Keros     E6
  F1*    Milos     F3      F4      F5      F6     F7*
     Milos   Milos     G3     Ios      G5   Amorgos
           H1      H2      H3      H4   Amorgos
             Thera     I2      I3   Amorgos
                 Thera     J2   Amorgos
                     Thera    K2*
"""

import pytest
from msgspec import Struct

from cyclades_server.engine import BOARDS, Chance, Game, IllegalAction, Options, Position
from cyclades_server.engine.actions import BuyCreature
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.position import Figure, Fleets, Land, Offering, Player
from cyclades_server.engine.rules import cycle as cycles
from cyclades_server.engine.rules import dispatch
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import DIE, GREAT_GODS


class Isle(Struct):
    troops: int
    buildings: tuple
    metropolis: bool
    prosperity: int


class City(Struct):
    places: dict
    gold: int
    player: Player


def isle(troops=0, *buildings, metropolis=False, prosperity=0):
    """An island's contents. Buildings go up in the order given, so the last are on the site."""
    return Isle(troops, buildings, metropolis, prosperity)


def city(*, gold=10, priests=0, philosophers=0, discounts_used=0, out=False, **places):
    """One seat. `Andros=2` is two troops, `Andros=isle(...)` more, and `B3=2` two fleets.

    A seat that names no island keeps those of its starting islands that nobody else names, with a
    troop on each, or else the first island that is free. There are fleets only where named.
    """
    return City(places, 0 if out else gold, Player(priests, philosophers, discounts_used, out))


def setup(
    *cities,
    players=4,
    god="ares",
    seat=0,
    then=(),
    order=None,
    gods=None,
    track=(),
    discard=(),
    figures=None,
    kraken=None,
    cycle=3,
    seed=1,
    **options,
):
    """A game in which the turn of `seat` under `god` has just begun, or with `god=None` the
    offerings. As in play, Zeus's priest, Athena's philosopher or Apollo's gold has arrived.

    cities:  one `city` a seat, from seat 0; the seats left out are `city()`.
    then:    the turns still to come, as (seat, god). The other markers have had their turns.
    order:   for the offerings, the markers in order; by default by seat.
    gods:    the open great gods, from the top.
    track:   the cards in the slots that cost 4, 3 and 2; `None` is an empty slot.
    figures: {creature: island}, bought by seat 1 this cycle, or {creature: (island, seat, cycle)}.
    options: fields of `Options`.
    """
    cities = [*cities, *[city()] * (players - len(cities))]
    position = Position.initial(players, Options(**options))
    position.cycle = cycle
    position.kraken = kraken
    _place_pieces(position, cities)
    _deal_cards(position, track, discard, figures or {})
    turns = [Turn(*turn) for turn in ((seat, god), *then)] if god else []
    _place_markers(position, turns, order, gods)
    state = State(position, {at: it.gold for at, it in enumerate(cities)}, Chance.seeded(seed))
    dispatch.run_to_decision(state)
    return Game.restore(position, state.gold, state.chance)


def bought(creature, *cities, **rest):
    """As `setup`, and seat 0 has just paid 2 for the creature."""
    game = setup(*cities, **{"track": [None, None, creature], **rest})
    game.apply(BuyCreature(creature))
    return game


def _place_pieces(position, cities):
    board = position.board
    position.players = [it.player for it in cities]
    position.fleets = {}
    position.islands = {
        name: Land(None, 0, (None,) * island.plots) for name, island in board.islands.items()
    }
    named = [place for it in cities for place in it.places]
    assert len(named) == len(set(named)), "two cities name the same place"
    for seat, it in enumerate(cities):
        places = dict(it.places)
        if not it.player.out and not places.keys() & board.islands.keys():
            places |= {name: 1 for name in board.starts[seat].troops if name not in named}
        for place, held in places.items():
            if place in board.islands:
                _settle(position, seat, place, held if isinstance(held, Isle) else isle(held))
            else:
                position.fleets[place] = Fleets(seat, held)
    for seat, it in enumerate(cities):
        if not it.player.out and not position.islands_of(seat):
            _settle(position, seat, position.islands_of(None)[0], isle(1))


def _settle(position, seat, island, held):
    size = position.board.islands[island].plots
    plots = (None,) * (size - len(held.buildings)) + held.buildings[::-1]
    position.islands[island] = Land(seat, held.troops, plots, held.metropolis, held.prosperity)


def _deal_cards(position, track, discard, figures):
    position.track = [*track, None, None, None][:3]
    position.discard = list(discard)
    position.figures = {
        creature: Figure(at, 1, position.cycle) if isinstance(at, str) else Figure(*at)
        for creature, at in figures.items()
    }
    position.deck = [card for card in position.deck if card not in (*track, *discard, *figures)]


def _place_markers(position, turns, order, gods):
    players = len(position.players)
    seats = [seat for seat, player in enumerate(position.players) if not player.out]
    markers = list(order or seats * (2 if players == 2 else 1))
    great = [turn for turn in turns if turn.god != "apollo"]
    column = dict.fromkeys([*(turn.god for turn in great), *GREAT_GODS])
    position.gods = tuple(gods or list(column)[: cycles.OPEN_GODS[players]])
    for turn in turns:
        markers.remove(turn.seat)
    position.phase = "turns" if turns else "offerings"
    position.order = markers
    position.queue = turns
    position.offerings = {turn.god: Offering(turn.seat, 1) for turn in great}
    position.apollo = [turn.seat for turn in turns if turn.god == "apollo"]


def fix_dice(game, *rounds):
    """Make the next rounds of battle roll these (attacker, defender) dice.

    It winds the game's own chance forward to such a run, so copies and saves roll the same. Call
    it after any card is drawn, and for at most three rounds at a time.
    """
    wanted = [die for dice in rounds for die in dice]
    assert set(wanted) <= set(DIE)
    rolled = []
    while rolled[-len(wanted) :] != wanted:
        rolled.append(game.chance.pick(DIE))
    game.chance.draws -= len(wanted)


def play(game, *actions):
    """Apply the actions in order, and return all their events."""
    return [event for action in actions for event in game.apply(action)]


def refused(game, action):
    """The code with which the game refuses the action. It must be left as it was."""
    before = game.to_json()
    with pytest.raises(IllegalAction) as caught:
        game.apply(action)
    assert game.to_json() == before
    return caught.value.refusal.code


def finish_cycle(game):
    """Everyone does as little as they can until the next offerings or the end of the game."""
    cycle, events = game.position.cycle, []
    while game.position.cycle == cycle and game.to_move is not None:
        events += game.apply(game.legal_actions()[-1])
    return events


def only(kind, items):
    """The actions or events of one kind."""
    return [item for item in items if isinstance(item, kind)]


def legal(game, kind):
    """The legal actions of one kind."""
    return only(kind, game.legal_actions())


def held(game, place):
    """(seat, troops or fleets) at a place, with seat None where there is nobody."""
    position = game.position
    if place in position.islands:
        return position.islands[place].owner, position.islands[place].troops
    fleets = position.fleets.get(place)
    return (fleets.seat, fleets.count) if fleets else (None, 0)


def chart(players):
    board = BOARDS[players]
    land = {cell: name for name, island in board.islands.items() for cell in island.cells}
    left = min(column for column, _ in board.cells.values())
    rows = [""] * 11
    for cell, (column, row) in board.cells.items():
        label = land.get(cell, cell + "*" * (cell in board.trade_routes))
        rows[row] = rows[row].ljust(4 * (column - left)) + label.center(7)
    return "\n".join(row.rstrip() for row in rows)
