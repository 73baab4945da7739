"""Puzzles: win this turn."""
