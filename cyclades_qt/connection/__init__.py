"""The window's end of a link to a table. No widgets."""
