"""Short histories from staged positions."""

from cyclades_server.engine import View
from cyclades_server.storage import Save, Step


def recorded(game, *actions, seats=None):
    """The save of these actions. One may come with its dice, as `(action, dice)`."""
    game = game.copy()
    start, history = View(None, game.position.copy(), dict(game.gold)), []
    for seq, entry in enumerate(actions, 1):
        action, forced = entry if isinstance(entry, tuple) else (entry, ())
        history.append(Step(seq, game.to_move, action, game.apply(action, forced)))
    return Save.of(game, seats, start=start, history=history)
