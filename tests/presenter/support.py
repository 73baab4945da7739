from cyclades_server.engine import build_game, city, isle
from cyclades_server.engine.actions import March
from cyclades_server.engine.history import Step
from cyclades_server.presenter.text.chronicle import following
from cyclades_server.presenter.text.players import PlayerInfo
from cyclades_server.storage import CITIES


def table(*mine):
    return [PlayerInfo(name, mine=seat in mine) for seat, name in enumerate(CITIES[:4])]


def raid(**more):
    """Athens, under Ares, can take Sparta's metropolis on Syros. Sparta's turn comes next."""
    return build_game(
        city(Syros=isle(1, metropolis=True), Kea=1, philosophers=2),
        city(Andros=6, C3=1),
        **{"seat": 1, "then": [(0, "athena")], **more},
    )


def play(game, *moves):
    """The start as Sparta sees it, and the steps. A move is an action, or one with its dice."""
    start, steps = game.view(0), []
    for move in moves:
        action, dice = move if isinstance(move, tuple) else (move, [])
        seat = game.to_move
        steps.append(Step(len(steps) + 1, seat, action, game.apply(action, dice)))
    return start, steps


def events_of(steps):
    return [event for step in steps for event in step.events]


def raided():
    start, steps = play(raid(), (March("Andros", "Syros", 5), [3, 0]))
    return list(following(events_of(steps), start.position))
