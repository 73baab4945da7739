"""Bots choose an action from what one seat may see.

A bot of any level may be made afresh for each decision: it keeps nothing that changes its choice.
"""

from cyclades_server.bots import modules as modules
from cyclades_server.bots.advice.explain import advise
from cyclades_server.bots.advice.hints import REASONS, Hint
from cyclades_server.bots.advice.review import Review, review
from cyclades_server.bots.levels import LEVELS, Bot, make_bot
from cyclades_server.bots.wins.lines import WinningLine, winning_lines

__all__ = [
    "LEVELS",
    "REASONS",
    "Bot",
    "Hint",
    "Review",
    "WinningLine",
    "advise",
    "make_bot",
    "review",
    "winning_lines",
]
