"""A finished game's review, beside its replay."""
