"""The rules, bots, saves and server of Cyclades. docs/api.md says what is public."""

__version__ = "0.3.0"
