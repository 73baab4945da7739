"""What counts against a sketch: flaws, looks, and any difference between the starts.

Distance is the number of fleets that a chain still needs. All numbers are whole, so that every
machine agrees. The weights follow, roughly, what made a start win among `normal` bots.
"""

from collections.abc import Iterator, Sequence

from cyclades_server.engine.boards.bits import around, each, joined
from cyclades_server.engine.boards.sketch import Sketch

_FLAW = 120
"""No finished board has a flaw. It costs no more than this, so that a search can pass through."""
_FAIRNESS = {2: 3, 3: 2, 4: 1, 5: 1}
"""The fewer the players, the more of the wins one edge is worth."""
_FAR = 5
# By distance: how strong a claim to a place is against the rivals', and how soon it can be used.
_CLAIM = (243, 81, 27, 9, 3, 1)
_SOON = (12, 5, 2, 1, 0, 0)

Distances = Sequence[Sequence[int]]
"""For each island, and then for each trade route that nobody holds, the distance of each start."""


def penalties(sketch: Sketch) -> Iterator[int]:
    """In parts, the quickest first, so that a search can drop a bad sketch early."""
    sea, shores = sketch.sea, sketch.shores()
    yield _looks(sketch, sea, shores)
    distances = _distances(sketch, sea, shores)
    yield _FLAW * _flaws(sketch, shores, distances)
    homes = shores[: len(sketch.fleets)]
    gaps = [_gap(one, other, sea) for one, other in zip(homes[::2], homes[1::2], strict=True)]
    # As on the printed boards, a start's islands lie apart, with rivals between them.
    yield 30 * sum([gap < 2 for gap in gaps])
    yield sum([3 * _spread([it.bit_count() for it in homes[first::2]]) for first in (0, 1)])
    # The starts should be alike in each respect, and above all in the sum of them.
    respects = [
        *_war(sketch, distances),
        *_growth(sketch, distances),
        [-6 * gap for gap in gaps],
    ]
    sums = list(map(sum, zip(*respects, strict=True)))
    yield _FAIRNESS[sketch.players] * (sum(map(_spread, respects)) + 3 * _spread(sums))


def is_flawless(sketch: Sketch) -> bool:
    shores = sketch.shores()
    return not _flaws(sketch, shores, _distances(sketch, sketch.sea, shores))


def _looks(sketch: Sketch, sea: int, shores: Sequence[int]) -> int:
    """Islands should be spread evenly and lie in open water, and trade routes far apart."""
    coast = penalty = 0
    for shore, kind in zip(shores, sketch.kinds, strict=True):
        coast |= shore
        penalty += 8 * max(0, 4 + kind.cells - shore.bit_count())
    penalty += 8 * (sea & ~coast).bit_count() + 40 * (sea & ~around(coast)).bit_count()
    routes = sketch.trade_routes
    for route in each(routes):
        near, others = around(route), routes ^ route
        penalty += 40 * bool(near & others) + 10 * bool(around(near) & others)
    return penalty


def _distances(sketch: Sketch, sea: int, shores: list[int]) -> Distances:
    fleets = sketch.fleets
    targets, empty = shores + sketch.routes, sea & ~sum(fleets)
    by_start = []
    for at in range(0, len(fleets), 2):
        own = fleets[at] | fleets[at + 1]
        one = joined((around(own) | shores[at] | shores[at + 1]) & empty | own, own)
        two = around(one) & empty
        three = around(two) & empty
        four = around(three) & empty
        rings = own, one, two, three, four
        distances = []
        for target in targets:
            distance = 0
            while distance < _FAR and not target & rings[distance]:
                distance += 1
            distances.append(distance)
        by_start.append(distances)
    return list(zip(*by_start, strict=True))


def _gap(shore: int, other: int, sea: int) -> int:
    steps = 0
    while not shore & other and steps < _FAR:
        shore, steps = around(shore) & sea, steps + 1
    return steps


def _flaws(sketch: Sketch, shores: Sequence[int], distances: Distances) -> int:
    # With two players, one seat may have both Poseidon and Ares in the first cycle.
    least, most = (2, 3) if sketch.players == 2 else (1, 2)
    homes = len(sketch.fleets)
    flaws = sum([shore.bit_count() < 3 for shore in shores])
    for at, starts in enumerate(distances):
        # The nearest to a home is its owner. The second is the rival that makes a place unsafe.
        first, second = sorted(starts)[:2]
        if at < homes:
            flaws += not least <= second <= most
        else:
            flaws += first > 2 or second > 3
    return flaws


def _war(sketch: Sketch, distances: Distances) -> list[list[int]]:
    """By start: how safe its small island is, how safe its large one, and its chances to raid."""
    small, large, raids = respects = [[0] * sketch.players for _ in range(3)]
    for at in range(len(sketch.fleets)):
        owner, threat, nearest = at // 2, 0, _FAR
        for start, distance in enumerate(distances[at]):
            if start != owner:
                raids[start] += _SOON[distance] // 2
                threat += _SOON[distance]
                if distance < nearest:
                    nearest = distance
        if at % 2:
            # This is where buildings and the first metropolis will stand.
            large[owner] = 24 * nearest - threat
        else:
            small[owner] = 10 * nearest - threat
    return respects


def _growth(sketch: Sketch, distances: Distances) -> list[list[int]]:
    """By start: its claim to free islands, how soon it can land on them, and its trade."""
    claim, landings, trade = respects = [[0] * sketch.players for _ in range(3)]
    for at in range(len(sketch.fleets), len(distances)):
        total = sum([_CLAIM[distance] for distance in distances[at]])
        for start, distance in enumerate(distances[at]):
            if at < len(sketch.islands):
                worth = 1 + sketch.kinds[at].prosperity
                claim[start] += 6 * worth * _CLAIM[distance] // total
                landings[start] += worth * _SOON[distance]
            else:
                trade[start] += 20 * _CLAIM[distance] // total + _SOON[distance] // 2
    return respects


def _spread(values: Sequence[int]) -> int:
    return max(values) - min(values)
