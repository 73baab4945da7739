"""What sets the levels apart: the budgets of the one bot's searches, and its handicaps."""

from typing import NamedTuple


class Skill(NamedTuple):
    breadth: int = 2
    """The places at sea that a turn tries. Attacks and creatures' targets go with it."""
    width: int = 1
    """The lines that a turn follows side by side."""
    positions: int = 1
    """Once a turn has weighed so many, it follows no line further. So 1 is the best next move."""
    exact: int = 0
    """Whether the search for wins is asked: never, 0; for a win, 1; or for any metropolis, 2."""
    pace: int = 1
    """The higher, the more amounts an offer tries."""
    plans: bool = False
    """Whether it searches what each seat would do with each god, before it bids."""
    trials: int = 0
    """How often an auction is played out after each offer."""
    playouts: int = 0
    """The positions for playing out a cycle in which somebody can win."""
    counts_gold: bool = True
    """Otherwise it guesses its rivals' gold from their incomes."""
    fancy: float = 0.0
    """How much it misjudges each god's worth in a cycle, in log odds."""
    overlooks: float = 0.0
    """The share of the creatures that it does not think of in a cycle."""
    careless: bool = False
    """Whether it never asks what its rivals' turns could do."""


SKILLS = {
    "easy": Skill(counts_gold=False, fancy=0.5, overlooks=0.5, careless=True),
    "normal": Skill(counts_gold=False, fancy=0.2, overlooks=0.3),
    "hard": Skill(breadth=4, exact=1, pace=2, trials=2, fancy=0.12),
    "master": Skill(
        breadth=6, width=2, positions=200, exact=2, pace=4, plans=True, trials=14, playouts=600
    ),
}
