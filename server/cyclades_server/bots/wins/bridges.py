"""A chain of fleets between two islands, laid with the Sylph's steps."""

from collections import Counter
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise

from cyclades_server.engine import Position, closed_waters, sail_routes
from cyclades_server.engine.actions import Sail


def bridge(position: Position, seat: int, base: str, target: str, steps: int) -> list[Sail]:
    """Steps that join the islands without a battle; none if no such chain is found."""
    spare = Counter({it: position.fleets[it].count for it in position.spaces_of(seat)})
    chain = cheapest_chain(
        position, seat, base, target, spare.total(), lambda it: 2 if it in spare else 3
    )
    gaps = [space for space in chain if space not in spare]
    spare -= Counter(chain)
    flow: Counter[tuple[str, str]] = Counter()
    for gap in gaps:
        # A way out from the gap is as good a way in.
        ways = sail_routes(position, seat, gap, steps)
        source = next((it for it in ways if spare[it] > 0), None)
        if source is None:
            return []
        spare[source] -= 1
        flow.update(pairwise([*ways[source][::-1], gap]))
    sails: list[Sail] = []
    while flow and len(sails) < steps:
        # Fleets that share a step take it together, once all of them have arrived.
        awaited = {to for _, to in flow}
        step = next((it for it in flow if it[0] not in awaited), next(iter(flow)))
        sails.append(Sail(*step, flow.pop(step)))
    return [] if flow else sails


def cheapest_chain(
    position: Position, seat: int, base: str, target: str, longest: int, price: Callable[[str], int]
) -> list[str]:
    """A run of spaces from one island to the other that meets no rival, by the price of each."""
    board, fleets = position.board, position.fleets
    closed = {*closed_waters(position), *[it for it in fleets if fleets[it].seat != seat]}
    waiting: list[tuple[int, list[str]]] = [(0, [])]
    while waiting:
        cost, chain = heappop(waiting)
        if chain and chain[-1] in board.shores[target]:
            return chain
        for space in board.neighbours[chain[-1]] if chain else board.shores[base]:
            if space not in closed and len(chain) < longest:
                closed.add(space)
                heappush(waiting, (cost + price(space), [*chain, space]))
    return []
