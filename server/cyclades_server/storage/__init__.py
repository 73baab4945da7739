"""Saves, journals and the folders that hold them. Imports neither Twisted nor Qt."""

from cyclades_server.storage.autosaves import (
    Autosave,
    delete_autosave,
    list_autosaves,
    load_autosave,
)
from cyclades_server.storage.errors import SAVE_ERRORS, SaveError
from cyclades_server.storage.save import CITIES, City, Save, SavedSeat
from cyclades_server.storage.save_file import SUFFIX, read_save, write_save

__all__ = [
    "CITIES",
    "SAVE_ERRORS",
    "SUFFIX",
    "Autosave",
    "City",
    "Save",
    "SaveError",
    "SavedSeat",
    "delete_autosave",
    "list_autosaves",
    "load_autosave",
    "read_save",
    "write_save",
]
