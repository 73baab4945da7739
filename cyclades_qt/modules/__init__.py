"""What each rules module shows and says: a folder each, which `hooks.py` finds by its name."""
