"""What can be told of a position or a game: hints, a review and puzzles, from the bots' search."""
