"""The game at a table: its steps, undo, the timer and the bots."""
