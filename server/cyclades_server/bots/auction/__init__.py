"""Choosing an offering."""
