"""Puzzles: turns that win the game for sure."""
