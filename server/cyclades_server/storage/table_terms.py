"""What people agree to when they sit down at a table, besides its board and rules."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pace = Literal["live", "days"]
TurnSeconds = Annotated[float, Meta(ge=0, le=7 * 24 * 3600)]
MISSES_THAT_LOSE = 3
"""The deadlines in a row by which a player loses a rated game."""


class Terms(Struct, frozen=True, omit_defaults=True):
    """One value, so that it is stored, shown and resumed whole.

    `locked` says that the table has a password, which no save holds. A `rated` game counts in its
    server's standings.
    """

    pace: Pace = "live"
    turn_seconds: TurnSeconds = 0
    hints: bool = True
    locked: bool = False
    rated: bool = False
