"""Colours, fonts, pictures, painting helpers and sound."""
