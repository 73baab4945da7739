"""A rich player's offers, too many to send: a message lists each god's lowest and his highest."""

from collections.abc import Sequence
from itertools import pairwise

from cyclades_server.engine import Action, Game
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.rules import dispatch, offerings

MOST_LISTED = 200
"""Of one god's offers."""


def listed_actions(game: Game) -> Sequence[Action]:
    position = game.position
    decision = position.decision
    if isinstance(decision, PlaceOffering):
        gold = game.gold[decision.seat]
        if gold + position.players[decision.seat].priests > MOST_LISTED:
            listed: list[Action] = []
            for god in position.gods:
                amounts = offerings.amounts(position, decision, god, gold)
                listed += [
                    Offer(god, it) for it in (*amounts[:-1][: MOST_LISTED - 1], *amounts[-1:])
                ]
            return dispatch.revised(position, decision, gold, [*listed, Offer("apollo")])
    return game.legal_actions()


def filled_in(listed: list[Action]) -> list[Action]:
    """With the offers that were left out."""
    if len(listed) < MOST_LISTED:
        return listed
    actions = listed[:1]
    for last, action in pairwise(listed):
        if isinstance(action, Offer) and isinstance(last, Offer) and last.god == action.god:
            actions += [Offer(action.god, it) for it in range(last.amount + 1, action.amount)]
        actions.append(action)
    return actions
