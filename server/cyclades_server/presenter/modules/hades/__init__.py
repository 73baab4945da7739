"""Hades: the threat track, his undead and the Necropolis."""
