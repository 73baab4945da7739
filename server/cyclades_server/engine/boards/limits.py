"""How much a board may hold. Saves, messages and the bots' time are bounded through these."""

PLAYERS = range(2, 6)
MOST_ROWS = 26
"""One for each letter."""
MOST_COLUMNS = 26
MOST_ISLANDS = 48
MOST_PLOTS = 8
MOST_PROSPERITY = 9
MAX_PIECES = 8
"""The troops of one seat, and its fleets."""
NAME_LENGTH = 32
TITLE_LENGTH = 80
