"""How far a sketch is from a good, fair board. Whole numbers only, so that all machines agree."""

from cyclades_server.engine.boards.bits import around, joined
from cyclades_server.engine.boards.sketch import Sketch

_BALANCE = 1
FAR = 4
"""A chain that needs this many more fleets, or any more than that."""
_CLAIM = (27, 9, 3, 1, 0)
_NEAR = (8, 4, 2, 1, 0)


def _fleets_needed(home: int, fleets: int, free: int, targets: list[int]) -> list[int]:
    """How many more fleets a chain from the shores `home` needs to touch each target."""
    none = joined(home & fleets, fleets)
    one = joined((around(none) | home) & free, fleets)
    two = around(one) & free
    three = around(two) & free
    return [
        0 if it & none else 1 if it & one else 2 if it & two else 3 if it & three else FAR
        for it in targets
    ]


def cost(sketch: Sketch) -> int:
    players, sea = sketch.players, sketch.sea
    shores = [around(island) & sea for island in sketch.islands]
    all_fleets, owned = sum(sketch.fleets), 2 * players
    needs = []
    for at in range(0, owned, 2):
        fleets = sketch.fleets[at] | sketch.fleets[at + 1]
        free = sea & ~all_fleets | fleets
        needs.append(
            _fleets_needed(shores[at] | shores[at + 1], fleets, free, shores + sketch.routes)
        )
    columns = list(zip(*needs, strict=True))
    flaws = 0
    coast = 0
    for shore in shores:
        coast |= shore
        flaws += shore.bit_count() < 4
    for at in range(0, owned, 2):
        flaws += bool(around(shores[at]) & shores[at + 1])
    flaws += (sea & ~around(coast)).bit_count()
    open_water = (sea & ~coast).bit_count()
    routes = sketch.trade_routes
    for route in sketch.routes + (sketch.fleets[1::2] if sketch.held_routes else []):
        flaws += around(route) & routes != route
    rows = [[0] * 6 for _ in range(players)]
    for at, column in enumerate(columns):
        if at < owned:
            nearest = FAR
            for start, need in enumerate(column):
                if start != at // 2:
                    rows[start][0] += 4 * _NEAR[need]
                    rows[at // 2][1] += 4 * _NEAR[need]
                    nearest = min(nearest, need)
            flaws += (nearest < (2 if players == 2 else 1)) + (nearest > 3)
        else:
            claims = sum([_CLAIM[need] for need in column]) or 1
            if at < len(shores):
                worth = 1 + sketch.kinds[at].prosperity
                for start, need in enumerate(column):
                    rows[start][2] += worth * 32 * _CLAIM[need] // claims
                    rows[start][3] += worth * 4 * _NEAR[need]
            else:
                for start, need in enumerate(column):
                    rows[start][4] += 32 * _CLAIM[need] // claims
                    rows[start][5] += 4 * _NEAR[need]
                flaws += sorted(column)[1] > 3
    spread: int = sum([max(it) - min(it) for it in zip(*rows, strict=True)])
    return 100 * flaws + 10 * open_water + _BALANCE * spread
