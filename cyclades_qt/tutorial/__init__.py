"""Learning to play: short chapters, each a real game with a coach."""
