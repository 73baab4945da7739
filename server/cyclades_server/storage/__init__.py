"""Saves, journals and the folders that hold them. Imports neither Twisted nor Qt."""

from cyclades_server.engine.history import Step
from cyclades_server.exports import imported_on_use
from cyclades_server.storage.autosaves import (
    Autosave,
    delete_autosave,
    list_autosaves,
    load_autosave,
)
from cyclades_server.storage.errors import SAVE_ERRORS, SaveError
from cyclades_server.storage.save import CITIES, City, Save, SavedSeat
from cyclades_server.storage.save_file import SUFFIX, read_save, write_save

_OF_THE_CLIENT = {"default_data_dir": "client.data_folder", "interrupted_address": "client.keys"}
__getattr__ = imported_on_use(_OF_THE_CLIENT)
__all__ = [
    *_OF_THE_CLIENT,
    "CITIES",
    "SAVE_ERRORS",
    "SUFFIX",
    "Autosave",
    "City",
    "Save",
    "SaveError",
    "SavedSeat",
    "Step",
    "delete_autosave",
    "list_autosaves",
    "load_autosave",
    "read_save",
    "write_save",
]
