"""Work done elsewhere: the one pool of worker processes, and threads for what blocks."""
