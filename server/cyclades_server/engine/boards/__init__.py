"""Any archipelago: its limits, its faults, its file, and what touches what on it."""
