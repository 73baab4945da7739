"""My record, and the daily game."""
