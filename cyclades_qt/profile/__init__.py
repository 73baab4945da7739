"""The player's own files: settings, the record, puzzles solved, and copies of games."""
