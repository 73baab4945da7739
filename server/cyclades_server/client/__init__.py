"""A client: its link to a server, its picture of a table, its identity, and finding games."""
