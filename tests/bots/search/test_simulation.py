"""A simulated attack leaves what the real one leaves when it goes the same way."""

from cyclades_server.bots.players import HardBot
from cyclades_server.bots.search.simulation import Simulator, TurnLine, simulated_game
from cyclades_server.engine import defence
from cyclades_server.engine.actions import March, Sail
from cyclades_server.engine.decisions import Turn
from tests.bots.support import decisions


def owners(game):
    position = game.position
    lands = {name: (it.owner, it.plots) for name, it in position.islands.items()}
    return lands, {space: it.seat for space, it in position.fleets.items()}, dict(game.gold)


def fought_out(game, action):
    """Each game that can follow, with its chance, if nobody retreats."""
    for outcome in game.outcomes(action):
        after = outcome.game
        ends = (
            fought_out(after, after.legal_actions()[0]) if after.position.battle else [(1, after)]
        )
        yield from [(outcome.chance * chance, end) for chance, end in ends]


def test_a_line_that_wins_its_attack_is_as_likely_and_ends_as_in_the_game():
    attacks = 0
    for seed in range(6):
        for game, _, action in decisions(["normal"] * 3, seed):
            seat, position = game.to_move, game.position
            if isinstance(action, March | Sail) and isinstance(position.decision, Turn):
                held = defence(position, action.target)
                if held.seat != seat and held.stands and action.count + held.units < 7:
                    start = TurnLine(simulated_game(position, game.gold), 0)
                    line = Simulator(HardBot(0).evaluator, seat).play(start, (action,))
                    alike = [
                        it
                        for it, end in fought_out(game, action)
                        if owners(end) == owners(line.game)
                    ]
                    assert line.odds == float(sum(alike))
                    attacks += 1
    assert attacks > 8
