"""Why a first piece is placed where it is."""

from collections.abc import Mapping

from cyclades_server.bots.moves.sailing import island_worths
from cyclades_server.bots.tactics import Reason, Tactics
from cyclades_server.engine import Action, Position
from cyclades_server.engine.actions import Offer, PickIsland, PickSpace
from cyclades_server.engine.decisions import ModuleChoice, PlaceOffering
from cyclades_server.engine.modules.placement import placing, worth
from cyclades_server.i18n import later


class PlacementTactics(Tactics):
    reasons: Mapping[str, str] = {
        "places_in_turn": later(
            "you then take turn {count} of the placing, with the gift of {god}"
        ),
        "rich_island": later(
            "{island} pays {gold} gold a cycle and has room for {count} of your buildings"
        ),
    }

    def reason(self, position: Position, action: Action) -> Reason | None:
        match position.decision if placing(position) else None, action:
            case PlaceOffering(), Offer(god):
                turn = (*position.gods, "apollo").index(god) + 1
                return "places_in_turn", {"count": turn, "god": god}
            case ModuleChoice(seat), PickIsland(island) if position.islands[island].owner is None:
                spot = worth(position, seat, island)
                return "rich_island", {"island": island, "gold": spot.income, "count": spot.plots}
            case ModuleChoice(seat), PickIsland(island):
                return "troops", {"island": island, "count": position.islands[island].troops + 1}
            case ModuleChoice(seat), PickSpace(space):
                return _fleet_reason(position, seat, space)
        return None


def _fleet_reason(position: Position, seat: int, space: str) -> Reason:
    spot, income = worth(position, seat, space), position.income(seat)
    if spot.income:
        return "income_rises", {"before": income, "gold": income + spot.income}
    if spot.reaches:
        return "opens_march", {"island": max(spot.reaches, key=island_worths(position).__getitem__)}
    beside = [it for it in position.board.coasts[space] if position.islands[it].owner == seat]
    return "screens", {"island": beside[0]}
