"""One client: its connection, who it is, and how much it may ask."""
