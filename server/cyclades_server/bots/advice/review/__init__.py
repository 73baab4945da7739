"""A game looked back on: each seat's chances, its luck, and the decisions that cost it most."""

from cyclades_server.bots.advice.review.missed import MissedWin, missed_wins

__all__ = ["MissedWin", "missed_wins"]
