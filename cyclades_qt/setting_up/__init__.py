"""What the set-up screen and the lobby share: the board, the options, and last time's choices."""
