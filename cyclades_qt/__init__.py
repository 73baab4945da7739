"""The desktop client: a PySide6 window onto a table, near or far."""
