"""What a player should bear in mind beside a hint."""

from collections.abc import Sequence

from cyclades_server.engine import Position
from cyclades_server.engine.actions import Offer, PickIsland
from cyclades_server.engine.decisions import PlaceMetropolis
from cyclades_server.i18n import tr
from cyclades_server.presenter.story.landings import BY_ARES, described, landings
from cyclades_server.presenter.story.warnings import WinWarning
from cyclades_server.presenter.text.players import Players
from cyclades_server.protocol.messages import HintGiven


def caution(
    hint: HintGiven, position: Position, players: Players, warnings: Sequence[WinWarning]
) -> str:
    """What the hint does not speak of: a landing on the chosen site, or the most urgent win."""
    action, decision = hint.action, position.stack[-1]
    if isinstance(decision, PlaceMetropolis) and isinstance(action, PickIsland):
        found = landings(position, action.island)
        if found and found[0].sentence != BY_ARES:
            return described(position, players, action.island)[0]
    if hint.reason in ("sure_win", "may_win", "only_move"):
        return ""
    answered = hint.values.get("rival"), hint.values.get("god")
    taken = action.god if isinstance(action, Offer) else None
    for it in warnings:
        if it.seat != decision.seat and (it.seat, it.god) != answered and it.god != taken:
            text = tr("Bear in mind: {warning}.").format(warning=it.text(players[it.seat]))
            return f"{text} {it.how()}".strip()
    return ""
