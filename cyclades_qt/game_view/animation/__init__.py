"""Events played out on the game view, one after another."""
