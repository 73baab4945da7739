"""Where fleets are worth sending, and the steps that take them there."""

from collections.abc import Sequence

from cyclades_server.bots.battles import odds
from cyclades_server.bots.tactics import Move
from cyclades_server.bots.value.bitboard import around, bitboard_for, waters
from cyclades_server.bots.value.holdings import summarise_land
from cyclades_server.engine import Event, Position, closed_waters, defence, sail_routes
from cyclades_server.engine.actions import Recruit, Sail
from cyclades_server.engine.decisions import UseCreature, Voyage
from cyclades_server.engine.events import Asked, Moved
from cyclades_server.engine.events.base import add_units
from cyclades_server.engine.terms import SAIL_STEPS, SYLPH_STEPS

_METROPOLIS_WORTH = 20.0
_TRADE_WORTH = 9.0


def island_worths(position: Position) -> dict[str, float]:
    names = bitboard_for(position.board).names
    return {
        names[summary.at]: summary.worth + _METROPOLIS_WORTH * summary.metropolis
        for summary in summarise_land(position).summaries
    }


def _useful_spaces(position: Position, seat: int) -> dict[str, float]:
    """The empty spaces that would earn gold, extend a chain or screen an island; best first."""
    bitboard, land = bitboard_for(position.board), summarise_land(position)
    islands = land.holdings[seat].islands
    own = waters(bitboard, islands, bitboard.mask(position.spaces_of(seat)))
    linked, edge = own.linked, own.edge
    rewards: list[tuple[int, float]] = [(bitboard.trade_routes, _TRADE_WORTH)]
    for summary, shore in zip(land.summaries, bitboard.shores, strict=True):
        worth = summary.worth + _METROPOLIS_WORTH * summary.metropolis
        if summary.owner == seat:
            rewards.append((shore, worth * (0.1 if shore & linked else 0.3)))
        elif not shore & linked:
            worth *= 0.3 + summary.falls[4]
            rewards += [(shore & edge, 0.7 * worth), (around(shore) & edge, 0.2 * worth)]
    useful = (edge | bitboard.trade_routes) & ~bitboard.mask(closed_waters(position))
    scores = {
        space: sum([worth for spaces, worth in rewards if spaces & bit])
        for space, bit in bitboard.bits.items()
        if bit & useful and space not in position.fleets
    }
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def _steps(position: Position, origin: str, route: list[str], gather: bool) -> list[Sail]:
    """With one fleet or, to `gather`, with all of them and any that are met on the way."""
    steps = []
    count = 0
    for target in route:
        met = position.fleets.get(origin)
        count = count + (met.count if met else 0) if gather else 1
        steps.append(Sail(origin, target, count))
        origin = target
    return steps


def _attack_odds(position: Position, last: Sail) -> float:
    held = defence(position, last.target)
    return odds(last.count, held.units, held.bonus, False)


def launches(
    position: Position, seat: int, berths: list[str], may_sail: bool, breadth: int
) -> list[Move]:
    """Recruit a fleet where it is wanted, on a stack, or within one sail of where it is wanted."""
    if not berths:
        return []
    goals = list(_useful_spaces(position, seat))
    spots = [space for space in goals if space in berths][:breadth]
    neighbours = position.board.neighbours
    stacks = sorted(
        [space for space in berths if space in position.fleets],
        key=lambda space: (
            -position.fleets[space].count
            - sum([it in position.fleets and it not in berths for it in neighbours[space]])
        ),
    )
    moves: list[Move] = [(Recruit("fleet", it),) for it in spots + stacks[: 1 + breadth // 4]]
    for goal in goals[:breadth] if may_sail else ():
        if goal not in berths:
            # A way out from the goal is as good a way in.
            for space, route in sail_routes(position, seat, goal, SAIL_STEPS).items():
                if space in berths:
                    way = [*route[-2::-1], goal]
                    moves.append((Recruit("fleet", space), *_steps(position, space, way, False)))
                    break
    return moves or [(Recruit("fleet", berths[0]),)]


def sails(position: Position, seat: int, steps: int, breadth: int) -> list[Move]:
    """The least needed fleets to the best spaces, and the most promising attacks."""
    bitboard = bitboard_for(position.board)
    spaces = position.spaces_of(seat)
    islands = summarise_land(position).holdings[seat].islands
    fleets = bitboard.mask(spaces)

    def needed(space: str) -> float:
        if position.fleets[space].count > 1:
            return -99.0
        bit = bitboard.bits[space]
        left = waters(bitboard, islands, fleets & ~bit).chains
        return 2.0 * bool(bit & bitboard.trade_routes) - sum([len(others) for _, others in left])

    needs = {space: needed(space) for space in spaces}
    routes = {space: sail_routes(position, seat, space, steps) for space in spaces}
    moves: list[Move] = []
    wanted = breadth
    for goal in _useful_spaces(position, seat):
        origins = [origin for origin in routes if goal in routes[origin]]
        origins.sort(key=lambda origin: (needs[origin], len(routes[origin][goal])))
        del origins[1 + breadth // 5 :]
        moves += [tuple(_steps(position, it, routes[it][goal], False)) for it in origins]
        wanted -= bool(origins)
        if not wanted:
            break
    attacks: list[tuple[float, Move]] = []
    home = bitboard.shores_of(islands) | bitboard.trade_routes
    for goal, met in sorted(position.fleets.items()):
        if met.seat != seat:
            ways = [
                _steps(position, it, routes[it][goal], True) for it in routes if goal in routes[it]
            ]
            if ways:
                way = max(ways, key=lambda it: it[-1].count)
                chance = _attack_odds(position, way[-1])
                at_home = bool(bitboard.bits[goal] & home)
                if chance > (0.3 if at_home else 0.6):
                    attacks.append((chance + at_home, tuple(way)))
    attacks.sort(key=lambda attack: -attack[0])
    return moves + [move for _, move in attacks[: 1 + breadth // 2]]


def onward(position: Position, voyage: Voyage, breadth: int) -> list[Move]:
    """The ways to go on with a sail: to the spaces that were useful before it, or to a battle."""
    seat, before = voyage.seat, position.copy()
    add_units(before, seat, voyage.at, -1)
    routes = sail_routes(position, seat, voyage.at, voyage.steps)
    goals = [space for space in _useful_spaces(before, seat) if space in routes][: 2 * breadth]
    moves = [_steps(position, voyage.at, routes[goal], False) for goal in goals]
    for goal, route in routes.items():
        met = position.fleets.get(goal)
        if met and met.seat != seat:
            moves.append(_steps(position, voyage.at, route, True))
    return [*map(tuple, moves)]


def last_step(events: Sequence[Event]) -> Sail | None:
    """The step at sea that the seat to move has just taken."""
    for event in reversed(events[-3:]):
        if isinstance(event, Moved) and event.by == "sail":
            return Sail(event.origin, event.target, event.count)
        if not isinstance(event, Asked):
            break
    return None


def after_step(position: Position, last: Sail, moves: list[Move], breadth: int) -> list[Move]:
    """Bots plan anew at each step, so this keeps a fleet under way from losing its purpose.

    It may not turn straight back, and under the Sylph it may go on as on any sail.
    """
    use = position.decision
    if isinstance(use, UseCreature) and use.creature == "sylph" and use.step:
        rest = onward(position, Voyage(use.seat, last.target, SYLPH_STEPS - use.step), breadth)
        moves = [*dict.fromkeys(moves + rest)]
    back = {Sail(last.target, last.origin, count) for count in range(1, last.count + 1)}
    return [move for move in moves if move[0] not in back]
