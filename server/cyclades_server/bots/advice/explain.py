"""Why `hard` chose as it did: the weightiest thing that its plan changes."""

from collections.abc import Mapping, Sequence
from operator import mul, sub

from cyclades_server.bots.advice.hints import Hint
from cyclades_server.bots.auction.cycle_model import cycle_model
from cyclades_server.bots.evaluation.value import FEATURES, Evaluator, features
from cyclades_server.bots.search.retreat import battle_chance
from cyclades_server.bots.search.simulation import Line
from cyclades_server.engine import Action, Position
from cyclades_server.engine.actions import Done, March, Offer, Recruit, Retreat, SwapCreature
from cyclades_server.engine.decisions import Turn, UseCreature, Voyage

_THEMES = {
    "progress": (
        "philosopher",
        "kind",
        "both_ways",
        "university",
        "buildings",
        "pairs",
        "cramped",
        "site",
    ),
    "income": ("income", "trade_routes", "gold"),
    "cheaper": ("priests", "temples"),
    "chain": ("_loot", "_prize"),
    "guards": ("thin", "_loss", "_danger", "ports"),
    "forces": ("troops", "army", "fleets"),
}
"""Each reason, and parts of the names of the features that speak for it."""
_LIKELY = 0.5


def explain(
    evaluator: Evaluator,
    position: Position,
    gold: Mapping[int, int],
    actions: Sequence[Action],
    action: Action,
    line: Line | None,
) -> Hint:
    seat = position.stack[-1].seat
    if len(actions) == 1:
        return Hint(action, "only_move")
    if isinstance(action, Offer):
        return _offer(evaluator, position, gold, seat, action)
    if battle := position.battle:
        percent = round(100 * battle_chance(position, battle))
        if isinstance(action, Retreat):
            return Hint(action, "bad_odds", {"percent": percent})
        if percent < 50:
            return Hint(action, "last_stand")
        return Hint(action, "good_odds", {"percent": percent})
    if line is None:
        return Hint(action, "income")
    if not line.actions:
        if position.metropolises(seat) >= position.goal:
            return Hint(action, "tie_break" if _leaders(position, seat) else "nothing_better")
        return Hint(action, "saves_gold" if gold[seat] else "nothing_better")
    return _plan(evaluator, position, gold, seat, line)


def _leaders(position: Position, seat: int) -> list[int]:
    return [it for it in position.rivals(seat) if position.metropolises(it) >= position.goal]


def _offer(
    evaluator: Evaluator, position: Position, gold: Mapping[int, int], seat: int, offer: Offer
) -> Hint:
    god = offer.god
    if god == "apollo":
        return Hint(offer, "saves_gold" if position.apollo else "income")
    model = cycle_model(evaluator, position, gold)
    if model.win(seat, god)[0] > _LIKELY:
        return Hint(offer, "wins")
    held = position.offerings.get(god)
    for rival in [*([held.seat] if held else []), *position.order]:
        if rival != seat and model.win(rival, god)[0] > _LIKELY:
            return Hint(offer, "stops_win", {"rival": rival})
    if held and position.metropolises(held.seat) > position.metropolises(seat):
        return Hint(offer, "denies", {"god": god, "rival": held.seat})
    return Hint(offer, "best_god", {"god": god})


def _plan(
    evaluator: Evaluator, before: Position, gold: Mapping[int, int], seat: int, line: Line
) -> Hint:
    action, after = line.actions[0], line.game.position
    if before.metropolises(seat) < before.goal <= after.metropolises(seat):
        return Hint(action, "wins")
    was, now = evaluator.seat_values(before, gold), evaluator.seat_values(after, line.game.gold)
    for rival in before.rivals(seat):
        if was[rival].reaches_goal - now[rival].reaches_goal > _LIKELY:
            return Hint(action, "stops_win", {"rival": rival})
    if isinstance(action, SwapCreature):
        return Hint(action, "new_creature")
    if before.metropolises(seat) >= before.goal and line.game.gold[seat] > gold[seat]:
        return Hint(action, "tie_break")
    if isinstance(action, Done):
        return Hint(action, "nothing_better")
    # Later moves of the plan may have nothing to do with this one, unless it musters troops.
    if not (isinstance(action, March) or (isinstance(action, Recruit) and action.piece == "troop")):
        after = (line.opening or line).game.position
    taken = [it for it in after.islands_of(seat) if before.islands[it].owner != seat]
    if taken:
        return Hint(action, "conquest", {"island": taken[0]})
    if after.metropolises(seat) > before.metropolises(seat):
        return Hint(action, "metropolis")
    return _by_features(evaluator, before, gold, seat, line)


def _by_features(
    evaluator: Evaluator, before: Position, gold: Mapping[int, int], seat: int, line: Line
) -> Hint:
    """Goes by the plan's first move alone, since that is what is advised."""
    action, after = line.actions[0], (line.opening or line).game
    was = features(before, gold, evaluator.seat_values(before, gold))
    now = features(after.position, after.gold, evaluator.seat_values(after.position, after.gold))
    gains = [
        dict(zip(FEATURES, map(mul, evaluator.weights, map(sub, new, old)), strict=True))
        for old, new in zip(was, now, strict=True)
    ]
    own = {
        reason: sum(
            max(0.0, it) for name, it in gains[seat].items() if any(p in name for p in parts)
        )
        for reason, parts in _THEMES.items()
    }
    reason = max(own, key=own.__getitem__)
    rival = min(before.rivals(seat), key=lambda it: sum(gains[it].values()))
    if -sum(gains[rival].values()) > 1.5 * own[reason]:
        return Hint(action, "sets_back", {"rival": rival})
    if own[reason] == 0 or not isinstance(before.decision, Turn | Voyage | UseCreature):
        return Hint(action, "least_loss")
    if reason != "guards":
        return Hint(action, reason)
    island = _island_near(after.position, seat, (line.opening or line).actions)
    return Hint(action, "guards", {"island": island}) if island else Hint(action, "forces")


def _island_near(position: Position, seat: int, move: Sequence[Action]) -> str | None:
    """The seat's island on which, or off which, the move ends."""
    own = position.islands_of(seat)
    for action in reversed(move):
        for field in ("island", "target", "place", "space"):
            place = getattr(action, field, None)
            for name in position.board.coasts.get(place or "", (place,)):
                if name in own:
                    return name
    return None
