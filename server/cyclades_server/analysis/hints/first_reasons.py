"""A hint's reason in the first release's terms, for a client that knows no others."""

from cyclades_server.analysis.hints.reasons import Hint
from cyclades_server.bots.tactics import TACTICS, Reason

_TOLD_AS = {
    "wins": ("sure_win",),
    "stops_win": ("stops_philosophers", "stops_buildings", "stops_landing", "moves_first"),
    "conquest": ("landing", "landing_on_metropolis"),
    "sets_back": ("sea_attack", "sinks", "kills", "robs"),
    "guards": ("guards_against", "fortress", "screens", "troops"),
    "chain": ("opens_march",),
    "progress": ("may_win", "philosophers", "building_kinds"),
    "income": ("income_rises", "earns", "apollo_first"),
    "cheaper": ("priests", "temple"),
    "forces": ("fleets", "port"),
    "new_creature": ("seeks_creature",),
    "saves_gold": ("apollo", "keeps_gold"),
    "last_stand": ("long_odds",),
    "least_loss": ("spare_building",),
    "nothing_better": (
        *("no_gold", "destroys", "figure", "clash", "denies_creature"),
        *("safe_site", "safer_site", "site_odds"),
    ),
}
_FIRST = {reason: first for first, reasons in _TOLD_AS.items() for reason in reasons}


def first_reason(hint: Hint) -> Reason:
    if any(hint.reason in it.reasons for it in TACTICS.values()):
        return "nothing_better", {}
    return _FIRST.get(hint.reason, hint.reason), hint.values
