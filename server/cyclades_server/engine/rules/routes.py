"""Where fleets may go, and which islands a chain of fleets joins."""

from functools import lru_cache

from cyclades_server.engine.boards.board import Board
from cyclades_server.engine.position import Position


def closed_waters(position: Position) -> tuple[str, ...]:
    """The spaces that no fleet may enter, such as the Kraken's."""
    return position.options.rules.closed_waters(position)


@lru_cache(maxsize=4096)
def shores(board: Board, *islands: str) -> list[str]:
    return sorted({space for island in islands for space in board.shores[island]})


def berths(position: Position, seat: int, spaces: tuple[str, ...] | list[str]) -> list[str]:
    """Those of the spaces where the seat's fleets can arrive without a battle."""
    fleets = position.fleets
    closed = position.options.rules.closed_waters(position)
    found = []
    for space in spaces:
        if space not in closed and (space not in fleets or fleets[space].seat == seat):
            found.append(space)
    return found


def _chain(position: Position, seat: int, island: str) -> dict[str, str]:
    """The seat's fleets that are joined to the island, nearest first, each with the link before."""
    board, fleets = position.board, position.fleets
    before = {}
    for space in board.shores[island]:
        if space in fleets and fleets[space].seat == seat:
            before[space] = island
    frontier = list(before)
    for link in frontier:
        for space in board.neighbours[link]:
            if space in fleets and space not in before and fleets[space].seat == seat:
                before[space] = link
                frontier.append(space)
    return before


def joined_islands(position: Position, seat: int, island: str) -> list[str]:
    """The other islands that the seat's troops could reach from this one (rule 5.2)."""
    reached = []
    for space in _chain(position, seat, island):
        for name in position.board.coasts[space]:
            if name != island and name not in reached:
                reached.append(name)
    reached.sort()
    return reached


def march_route(position: Position, seat: int, origin: str, target: str) -> list[str]:
    """The shortest run of the seat's fleets between two islands; empty if there is none."""
    before = _chain(position, seat, origin)
    for space in before:
        if target in position.board.coasts[space]:
            route = [space]
            while before[route[0]] != origin:
                route.insert(0, before[route[0]])
            return route
    return []


def sail_routes(position: Position, seat: int, origin: str, steps: int) -> dict[str, list[str]]:
    """Each space within `steps` of the origin, with a shortest way that meets no rival before it.

    A way lists the spaces entered, so it ends with its destination.
    """
    closed = closed_waters(position)
    routes: dict[str, list[str]] = {origin: []}
    frontier = [origin]
    for link in frontier:
        fleets = position.fleets.get(link)
        if len(routes[link]) == steps or (fleets and fleets.seat != seat):
            continue
        for space in position.board.neighbours[link]:
            if space not in routes and space not in closed:
                routes[space] = [*routes[link], space]
                frontier.append(space)
    del routes[origin]
    return routes
