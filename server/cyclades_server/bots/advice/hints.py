"""Advice: an action, and a code for its reason that each client words in its own language."""

from msgspec import Struct

from cyclades_server.engine import Action

REASONS: dict[str, str] = {
    "wins": "it gives you the metropolises that win",
    "stops_win": "{rival} could win otherwise",
    "metropolis": "it leads to a metropolis this turn",
    "progress": "it brings a metropolis closer",
    "best_god": "{god} is worth the most to you at that price",
    "denies": "it keeps {god} from {rival}",
    "saves_gold": "your gold will buy more later",
    "tie_break": "the richest of the leaders wins",
    "income": "it brings you more gold",
    "conquest": "it leads to taking {island}",
    "chain": "it puts your fleets where your troops need them",
    "guards": "it makes {island} safer",
    "forces": "it strengthens your forces",
    "cheaper": "it makes later offerings or creatures cheaper",
    "sets_back": "it sets {rival} back",
    "new_creature": "the next creature may serve you better",
    "good_odds": "you win this battle {percent} times in 100",
    "bad_odds": "you win this battle only {percent} times in 100",
    "last_stand": "retreating would cost more than fighting on",
    "least_loss": "it costs you the least",
    "nothing_better": "nothing else is worth doing",
    "only_move": "there is no other choice",
}
"""A clause to follow "because". `rival` is a seat, `god` a god, `island` an island's name."""


class Hint(Struct, frozen=True):
    """`reason` is a key of `REASONS`, and `values` fills that clause's placeholders."""

    action: Action
    reason: str
    values: dict[str, int | str] = {}
