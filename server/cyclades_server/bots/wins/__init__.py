"""The turns that win the game, found by playing the real engine."""
