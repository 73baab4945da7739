"""The value: each seat's chance to win, for many positions at once."""

from collections.abc import Sequence

import numpy as np

from cyclades_server.bots.value.inputs import inputs
from cyclades_server.bots.value.network import Network
from cyclades_server.bots.value.rows import row_of
from cyclades_server.engine import Board, Game, State, apollo_gift
from cyclades_server.engine.rules import victory

Chances = list[float]
"""By seat."""
_DOUBT = 0.002
"""Even a decided game is left this open, so that a bot goes on playing sensibly."""
_MOST_ROWS = 64
"""A larger batch no longer fits the processor's cache."""


def winners_due(game: Game) -> tuple[int, ...]:
    """Those who have won, or will as soon as the turn under way and Apollo's have ended."""
    position = game.position
    if position.winners or (position.queue and position.queue[0].god != "apollo"):
        return position.winners
    if not victory.at_the_goal(position):
        return ()
    state = State(position.copy(), dict(game.gold), game.chance)
    for turn in position.queue:
        state.gain(turn.seat, apollo_gift(position, turn.seat), "apollo")
    victory.end_if_won(state)
    return state.position.winners


def of_rows(network: Network, rows: Sequence[bytes], board: Board) -> list[Chances]:
    found: list[Chances] = []
    for at in range(0, len(rows), _MOST_ROWS):
        batch = inputs(rows[at : at + _MOST_ROWS], board.players, len(board.islands))
        found += network.layers(np.ascontiguousarray(batch, network.own.dtype)).chances.tolist()
    return found


def of_games(network: Network, games: Sequence[Game]) -> list[Chances]:
    """Each as if the turn under way ended here. They are all of one board."""
    found = of_rows(network, [*map(row_of, games)], games[0].position.board)
    for game, chances in zip(games, found, strict=True):
        if winners := winners_due(game):
            share = (1 - _DOUBT) / len(winners)
            chances[:] = [_DOUBT * own + share * (at in winners) for at, own in enumerate(chances)]
    return found
