"""Each seat's chance to win, from one position and its gold: the judge of `master`, calibrated."""

from collections.abc import Mapping
from math import exp, log

from cyclades_server.bots.evaluation.value import earliness
from cyclades_server.bots.evaluation.weights import WEIGHTS
from cyclades_server.bots.search.foresight import WinAwareEvaluator
from cyclades_server.bots.search.simulation import simulated_game
from cyclades_server.bots.wins import playing
from cyclades_server.bots.wins.odds import win_chance
from cyclades_server.engine import Game, Position, creature_price, lowest_offer, offering_cost
from cyclades_server.engine.decisions import GiveUpBuildings, PlaceMetropolis, UseCreature
from cyclades_server.engine.odds import battle_endings

CALIBRATION = {
    "in_turns": 0.49,
    "in_offerings": 0.61,
    "early": 0.4,
    "first_god": 0.77,
    "unopposed": 1.37,
}
"""The weight of each of `signs`, as scripts/calibrate_review.py prints them."""
_LEAST = 1e-4


def chances(game: Game) -> list[float]:
    """A battle counts as fought to the end, and a metropolis that is paid for as founded."""
    position = game.position
    seats = range(len(position.players))
    if position.winners or not position.cycle:
        # The judge knows nothing of a board that is still being filled.
        sharing = position.winners or seats
        return [(seat in sharing) / len(sharing) for seat in seats]
    decision = position.stack[-1]
    if isinstance(decision, GiveUpBuildings | PlaceMetropolis):
        options = []
        for action in game.legal_actions()[: None if type(decision) is PlaceMetropolis else 1]:
            after = game.copy()
            after.apply(action)
            options.append(chances(after))
        return max(options, key=lambda it: it[decision.seat])
    if isinstance(decision, UseCreature) and not decision.step and None in position.track:
        return chances(_put_back(game, decision.seat))
    action = playing.fight_on(position)
    if battle := playing.battle_of(position, action):
        return mean(
            [
                (float(odds), chances(playing.after_battle(game, action, battle, ending)))
                for ending, odds in battle_endings(*battle)
            ]
        )
    odds_of = [
        0.0 if player.out else _odds(own)
        for player, own in zip(position.players, signs(position, game.gold), strict=True)
    ]
    return [it / sum(odds_of) for it in odds_of]


def mean(weighted: list[tuple[float, list[float]]]) -> list[float]:
    """Of several lists of chances, each with its own chance."""
    parts = [[odds * it for it in each] for odds, each in weighted]
    return [sum(it) for it in zip(*parts, strict=True)]


def calibrated(chance: float, position: Position) -> float:
    """The chance that a search gives the seat to move, brought to the scale of `chances`."""
    rivals = max(1, sum(not it.out for it in position.players) - 1)
    own = _odds(_judge_signs(position, chance, position.to_move))
    each_rival = _odds(_judge_signs(position, (1 - chance) / rivals, None))
    return own / (own + rivals * each_rival)


def _odds(own: Mapping[str, float]) -> float:
    return exp(sum(CALIBRATION[name] * it for name, it in own.items()))


def judged(position: Position, gold: Mapping[int, int]) -> list[float]:
    """The judge's own chances, with the turn under way counted among those to come."""
    if turn := position.turn:
        position = position.copy()
        position.queue.insert(0, turn)
    # A new one, because it remembers positions without what has been done in that turn.
    judge = WinAwareEvaluator(WEIGHTS.corrected)
    golds = [gold[seat] for seat in range(len(gold))]
    return judge.chances(position, judge.seat_values(position, gold), golds)


def signs(position: Position, gold: Mapping[int, int]) -> list[dict[str, float]]:
    """What speaks for each seat, outside battles and foundings."""
    found = []
    for seat, chance in enumerate(judged(position, gold)):
        own = _judge_signs(position, chance, seat)
        if position.phase == "offerings" and position.metropolises(seat) + 1 == position.goal:
            own["first_god"] = _win_on_offer(position, gold, seat)
        found.append(own)
    return found


def _judge_signs(position: Position, chance: float, seat: int | None) -> dict[str, float]:
    """The judge is too sure of itself, except of a lead that no rival has a turn left to spoil."""
    strength = log(max(_LEAST, chance))
    turns = [it for it in (position.turn, *position.queue) if it and it.god != "apollo"]
    unopposed = position.phase == "turns" and all(it.seat == seat for it in turns)
    return {
        f"in_{position.phase}": strength,
        "early": earliness(position) * strength,
        "unopposed": unopposed * chance**8,
    }


def _win_on_offer(position: Position, gold: Mapping[int, int], seat: int) -> float:
    """The seat's chance to win under the first god, whom nobody can forestall, after an offer that
    nobody can beat.
    """
    god, placing = position.gods[0], {position.stack[-1].seat, *position.order}
    held = position.offerings.get(god)
    holds = held is not None and held.seat == seat
    # Whoever holds a god may be outbid, and then bids again.
    rivals = (placing | {it.seat for it in position.offerings.values()}) - {seat}
    reach = [gold[it] + position.players[it].priests for it in rivals]
    amount = max([lowest_offer(position, god) - holds, *reach])
    left = gold[seat] - offering_cost(position, seat, [amount])
    return (
        win_chance(position, seat, god, left) if left >= 0 and (holds or seat in placing) else 0.0
    )


def _put_back(game: Game, seat: int) -> Game:
    """As if the creature that has yet to act were still for sale, and the seat had its price."""
    position = game.position.copy()
    card, *recalled = position.in_play
    position.track[position.track.index(None)] = card
    position.discard += recalled
    position.in_play, position.stack = [], position.stack[:1]
    refunded = game.gold[seat] + creature_price(position, seat, card)
    return simulated_game(position, {**game.gold, seat: refunded})
