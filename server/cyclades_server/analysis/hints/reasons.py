"""Advice: an action, and a code for its reason that each client words in its own language."""

from fractions import Fraction

from msgspec import Struct

from cyclades_server.bots.tactics import TACTICS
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
    "sure_win": "it leads to the metropolises that win, whatever the dice",
    "may_win": "it leads to the metropolises that win, {chance} times in 100",
    "stops_philosophers": (
        "{rival} could otherwise win with {god} and {gold} gold, by a fourth philosopher"
    ),
    "stops_buildings": (
        "{rival} could otherwise win with {god} and {gold} gold, by a set of buildings"
    ),
    "stops_landing": ("{rival} could otherwise win with {god} and {gold} gold, by taking {island}"),
    "moves_first": ("{rival} could win with {god}, but you would move first and can hinder that"),
    "landing": ("it leads to a landing on {island} that you win {chance} times in 100"),
    "landing_on_metropolis": (
        "it leads to taking the metropolis on {island}, {chance} times in 100"
    ),
    "sea_attack": ("it leads to a sea battle with {rival} that you win {chance} times in 100"),
    "guards_against": (
        "it cuts the chance of the strongest march on {island}, by {rival}, "
        "from {before} to {chance} in 100"
    ),
    "opens_march": ("your troops can then march to {island}"),
    "philosophers": ("you then have {count} of the four philosophers that found a metropolis"),
    "building_kinds": (
        "you then have {count} of the four kinds of building that found a metropolis"
    ),
    "income_rises": ("your income then rises from {before} to {gold} gold a cycle"),
    "priests": ("your priests then take up to {count} gold off each offering"),
    "earns": ("you end up {gold} gold richer"),
    "robs": ("you can then take half the gold of {rival}"),
    "sinks": ("{rival} then has fewer fleets"),
    "kills": ("{rival} then loses a troop"),
    "destroys": ("the {building} on {island} is then destroyed"),
    "figure": ("{creature} then stands on {island} until your turn in the next cycle"),
    "clash": ("the two figures on {island} then destroy each other"),
    "port": ("a port adds 1 to your fleets when they defend the waters off {island}"),
    "fortress": ("a fortress adds 1 to your troops when they defend {island}"),
    "temple": ("a temple takes 1 off a creature's price in each cycle"),
    "troops": ("your troops on {island} then number {count}"),
    "screens": ("a fleet off {island} keeps that space out of any rival's chain"),
    "fleets": ("your fleets on that space then number {count}"),
    "denies_creature": ("no rival can then buy this card from the track: {creature}"),
    "seeks_creature": ("a swap turns up {creature} 1 time in {count}"),
    "safe_site": ("no rival's troops can march there now"),
    "safer_site": (
        "no rival's troops can march there now, while {rival} can land {count} on {island}"
    ),
    "site_odds": ("the strongest march there, of {count} from {rival}, wins {chance} times in 100"),
    "spare_building": ("you have another {building}"),
    "apollo_first": ("it costs nothing, and gives you {gold} gold and a prosperity for an island"),
    "apollo": ("it gives you {gold} gold, and any other god takes an offer of {amount} or more"),
    "keeps_gold": ("you then keep {gold} gold for the offerings to come"),
    "no_gold": ("you have no gold left"),
    "long_odds": ("you still win this battle {percent} times in 100, and never by retreating"),
    **{code: text for module in TACTICS.values() for code, text in module.reasons.items()},
}
"""A clause to follow "because". `rival` is a seat; `god`, `island`, `creature` and `building` are
names. The vaguer ones, such as `best_god`, are those of the first release. The tactics of
each module add its own.
"""


class Hint(Struct, frozen=True):
    """`reason` is a key of `REASONS`, and `values` fills that clause's placeholders.

    `plan` is the rest of the turn if every attack succeeds; for an offer, the turn under that god
    on the board as it stands. `limit` is the most that the god is worth offering.
    """

    action: Action
    reason: str
    values: dict[str, int | str] = {}
    plan: tuple[Action, ...] = ()
    limit: int | None = None


def percent(chance: Fraction | float) -> int:
    """Rounded, but to 0 or 100 only if it is exactly that."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
