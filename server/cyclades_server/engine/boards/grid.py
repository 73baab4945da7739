"""The cells of a hexagonal grid of centred rows."""

from collections.abc import Iterable, Mapping, Sequence

_TOUCHING = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))


def row_letter(row: int) -> str:
    return chr(ord("A") + row)


def points(rows: Sequence[int]) -> dict[str, tuple[int, int]]:
    """Each cell's column, in half cells from the centre line, and its row.

    >>> points((1, 2))
    {'A1': (0, 0), 'B1': (-1, 1), 'B2': (1, 1)}
    """
    return {
        f"{row_letter(row)}{index + 1}": (2 * index - (length - 1), row)
        for row, length in enumerate(rows)
        for index in range(length)
    }


def touching(rows: Sequence[int]) -> dict[str, tuple[str, ...]]:
    """The cells next to each cell, in reading order."""
    at = {point: cell for cell, point in points(rows).items()}
    return {
        cell: tuple([at[x + dx, y + dy] for dx, dy in _TOUCHING if (x + dx, y + dy) in at])
        for (x, y), cell in at.items()
    }


def distances(origins: Iterable[str], links: Mapping[str, Iterable[str]]) -> dict[str, int]:
    """The fewest steps to each place that can be reached, nearest first."""
    steps = dict.fromkeys(origins, 0)
    frontier = list(steps)
    for place in frontier:
        for other in links.get(place, ()):
            if other not in steps:
                steps[other] = steps[place] + 1
                frontier.append(other)
    return steps
