"""The moves worth a thought. A move is a few actions with one purpose."""
