"""Which island Apollo's prosperity is worth most on."""

from collections.abc import Mapping

from cyclades_server.bots.search.simulation import Simulator
from cyclades_server.engine import Position
from cyclades_server.engine.events import ProsperityAdded


def enriched(position: Position, seat: int, island: str) -> Position:
    after = position.copy()
    ProsperityAdded(seat, island).apply(after, {})
    return after


def island_to_enrich(simulator: Simulator, position: Position, gold: Mapping[int, int]) -> str:
    seat = simulator.seat
    return max(
        position.islands_of(seat),
        key=lambda it: simulator.evaluate(enriched(position, seat, it), gold)[1],
    )
