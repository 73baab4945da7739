"""The chapters, in the order in which they are offered. Each is one file of data."""

from cyclades_qt.tutorial.chapters import (
    buildings,
    defence,
    income,
    offerings,
    philosophers,
    sea,
    threat,
    victory,
)
from cyclades_qt.tutorial.lessons import Teaching

BASICS = tuple(
    it.CHAPTER for it in (offerings, income, philosophers, buildings, sea, defence, threat, victory)
)
"""All that a first game needs."""
CHAPTERS = (*BASICS, *(chapter for it in Teaching.of_all() for chapter in it.chapters))
