"""Saves, journals and the folders that hold them. Imports neither Twisted nor Qt."""

from cyclades_server.storage.autosaves import (
    Autosave,
    delete_autosave,
    list_autosaves,
    load_autosave,
)
from cyclades_server.storage.data_folder import default_data_dir
from cyclades_server.storage.errors import SAVE_ERRORS, SaveError
from cyclades_server.storage.history import Step
from cyclades_server.storage.keys import interrupted_address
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
    "Step",
    "default_data_dir",
    "delete_autosave",
    "interrupted_address",
    "list_autosaves",
    "load_autosave",
    "read_save",
    "write_save",
]
