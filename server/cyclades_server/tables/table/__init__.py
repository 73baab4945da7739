"""One table: who sits where, who may do what, and its journal."""
