"""The rules, bots, saves and server of Cyclades. docs/api.md says what is public."""

__version__ = "0.2.0"
