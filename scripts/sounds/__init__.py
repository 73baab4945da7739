"""The synthesis behind `scripts/make_sounds.py`."""
