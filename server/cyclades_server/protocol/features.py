"""What was added to protocol 1, by name. Each end lists the features that it knows."""

from collections.abc import Callable, Collection

from cyclades_server.engine import Options

FEATURES: dict[str, Callable[[Options], bool]] = {
    "precise_hints": lambda options: False,
    "boards": lambda options: options.changes_setup,
    "modules": lambda options: bool(options.modules),
}
"""Each feature that this program knows, and whether a table with some options needs it."""


def needed_for(options: Options) -> tuple[str, ...]:
    return tuple([name for name, is_needed in FEATURES.items() if is_needed(options)])


def lacking(options: Options, known: Collection[str]) -> list[str]:
    """The features that these options need, and that the other end has not declared."""
    return [name for name in needed_for(options) if name not in known]
