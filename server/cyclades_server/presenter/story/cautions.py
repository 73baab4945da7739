"""What a player should bear in mind beside a hint."""

from collections.abc import Sequence

from cyclades_server.analysis.landings import landings
from cyclades_server.analysis.warnings import WinWarning
from cyclades_server.engine import Position
from cyclades_server.engine.actions import Offer, PickIsland
from cyclades_server.engine.decisions import PlaceMetropolis
from cyclades_server.i18n import tr
from cyclades_server.presenter.story.landings import described
from cyclades_server.presenter.story.warnings import how, warning_text
from cyclades_server.presenter.text.players import Players
from cyclades_server.protocol.messages import HintGiven


def caution(
    hint: HintGiven, position: Position, players: Players, warnings: Sequence[WinWarning]
) -> str:
    """What the hint does not speak of: a landing on the chosen site, or the most urgent win."""
    action, decision = hint.action, position.stack[-1]
    if isinstance(decision, PlaceMetropolis) and isinstance(action, PickIsland):
        found = landings(position, action.island)
        if found and found[0].by != "ares":
            return described(position, players, action.island)[0]
    if hint.reason in ("sure_win", "may_win", "only_move"):
        return ""
    answered = hint.values.get("rival"), hint.values.get("god")
    taken = action.god if isinstance(action, Offer) else None
    for warning in warnings:
        seat, god = warning.seat, warning.god
        if seat != decision.seat and (seat, god) != answered and god != taken:
            text = tr("Bear in mind: {warning}.").format(
                warning=warning_text(warning, players[seat])
            )
            return f"{text} {how(warning)}".strip()
    return ""
