"""The pages that the main window shows one at a time."""
