"""Helpers for tests of positions from `build_game`.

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

from cyclades_server.engine import BOARDS, IllegalAction, build_game
from cyclades_server.engine.actions import BuyCreature
from cyclades_server.engine.events import ModuleEvent, RoundFought


def bought(creature, *cities, **rest):
    """As `build_game`, and seat 0 has just paid 2 for the creature."""
    game = build_game(*cities, **{"track": [None, None, creature], **rest})
    game.apply(BuyCreature(creature))
    return game


def play(game, *actions, dice=()):
    """Apply the actions in order, and return all their events.

    `dice` has the attacker's and the defender's face for each of the next rounds of battle.
    """
    faces, events = [face for faces in dice for face in faces], []
    for action in actions:
        rolled = 2 * len(only(RoundFought, events))
        events += game.apply(action, faces[rolled:])
    assert len(only(RoundFought, events)) >= len(dice), "some of the dice were never rolled"
    return events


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


def announced(kind, events):
    """A module's own events of one kind."""
    return only(kind, [it.event for it in only(ModuleEvent, events)])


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
