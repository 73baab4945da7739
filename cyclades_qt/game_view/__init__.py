"""A game as play and replay both show it: board, docks, panels and animation."""
