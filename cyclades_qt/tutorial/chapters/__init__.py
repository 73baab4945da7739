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

CHAPTERS = tuple(
    it.CHAPTER for it in (offerings, income, philosophers, buildings, sea, defence, threat, victory)
)
