"""What can go wrong with a file, as a code and values that a client words in its own language."""

from functools import partial

from cyclades_server.i18n import later

SAVE_ERRORS = {
    "not_found": later("There is no such file."),
    "unreadable": later("The file cannot be read: {reason}"),
    "unwritable": later("The file cannot be written: {reason}"),
    "disk_full": later("The disk is full."),
    "empty": later("The file is empty."),
    "too_large": later("The file is larger than {megabytes} MB, far more than any game needs."),
    "not_text": later("The file is not UTF-8 or UTF-16 text."),
    "not_a_save": later("The file is not a Cyclades save."),
    "truncated": later("The file stops short: it was not copied or written to its end."),
    "newer": later("The file has format version {version}. Update Cyclades to open it."),
    "malformed": later("The file is damaged: {detail}"),
    "impossible": later("The file describes an impossible game: {detail}"),
    "bad_history": later("The history does not fit the game: {detail}"),
    "in_use": later("That game is open in another window."),
    "not_an_identity": later("That is not a Cyclades identity, or not all of it."),
    "person_in_use": later("Another window is at a server as that person. Close it first."),
    "gold_unknown": later("The other players' gold cannot be counted from this game's history."),
}


class SaveError(Exception):
    """A file's fault: `code` is a key of `SAVE_ERRORS`, and `values` fill its gaps."""

    def __init__(self, code: str, **values: int | str) -> None:
        super().__init__(SAVE_ERRORS[code].format(**values))
        self.code = code
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        """So that a worker can send it back."""
        return partial(SaveError, self.code, **self.values), ()
