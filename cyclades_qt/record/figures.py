"""What a record adds up to: tallies of games and wins, and a rating after each rated game."""

from collections.abc import Callable, Hashable, Iterable
from math import exp, log
from typing import NamedTuple, TypeVar

from cyclades_qt.profile.my_record import RecordedGame
from cyclades_server.tables.club.ratings import Skill, skills_after

K = TypeVar("K", bound=Hashable)
PEOPLE = "people"
LEVELS = {"random": 400, "easy": 780, "normal": 1000, "hard": 1170, "master": 1340}
"""Each bot's rating, from the ladder in docs/performance.md. That of `random` is a guess."""
FIRST_RATING = 1000
_POINTS = 25
"""Of rating, for one unit of openskill's mean."""
_BOT_DEVIATION = 2.0
_SPREAD = 7.0
"""In openskill's duel of settled players, a lead of this much multiplies the odds by e."""


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0


def opposition(entry: RecordedGame) -> str:
    """`PEOPLE` if any rival was a person, and otherwise the level of the strongest bot."""
    if not all(it.bot for it in entry.rivals):
        return PEOPLE
    levels = [it.bot for it in entry.rivals if it.bot in LEVELS]
    return max(levels, key=LEVELS.__getitem__, default="normal")


def tallies(entries: Iterable[RecordedGame], by: Callable[[RecordedGame], K]) -> dict[K, Tally]:
    """A game with several seats at this computer is nobody's win or loss, and is left out."""
    found: dict[K, Tally] = {}
    for entry in entries:
        if "shared" not in entry.marks:
            games, wins = found.get(by(entry), Tally())
            found[by(entry)] = Tally(games + 1, wins + entry.won)
    return found


def _field(entry: RecordedGame) -> Skill:
    """One rival who is as hard to beat as all of them together. A person counts as a newcomer.

    Rated as a tie among the losers, a loss to strong bots would gain points.
    """
    ratings = [LEVELS.get(it.bot or "", FIRST_RATING) for it in entry.rivals]
    lead = _SPREAD * log(sum(exp((it - FIRST_RATING) / _POINTS / _SPREAD) for it in ratings))
    known = opposition(entry) != PEOPLE
    return Skill(Skill().mean + lead, _BOT_DEVIATION if known else Skill().deviation)


def ratings(finished: Iterable[RecordedGame]) -> dict[str, int]:
    """By the id of each rated game, in the order played."""
    skill, found = Skill(), {}
    for entry in finished:
        if not entry.marks:
            skill = skills_after([skill, _field(entry)], [0, 1] if entry.won else [1, 0])[0]
            found[entry.id] = round(FIRST_RATING + _POINTS * (skill.mean - Skill().mean))
    return found
