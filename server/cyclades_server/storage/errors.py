"""What can go wrong with a file, as a code and values that a client words in its own language."""

SAVE_ERRORS = {
    "not_found": "there is no such file",
    "unreadable": "the file cannot be read: {reason}",
    "unwritable": "the file cannot be written: {reason}",
    "disk_full": "the disk is full",
    "empty": "the file is empty",
    "too_large": "the file is larger than {megabytes} MB, far more than any game needs",
    "not_text": "the file is not UTF-8 or UTF-16 text",
    "not_a_save": "the file is not a Cyclades save",
    "truncated": "the file stops short: it was not copied or written to its end",
    "newer": "the file has format version {version}; update Cyclades to open it",
    "malformed": "the file is damaged: {detail}",
    "impossible": "the file describes an impossible game: {detail}",
    "bad_history": "the history does not fit the game: {detail}",
    "not_an_identity": "that is not a Cyclades identity, or not all of it",
    "in_use": "that game is open in another window",
    "person_in_use": "another window is at a server as that person; close it first",
    "gold_unknown": "the other players' gold cannot be counted from this game's history",
}


class SaveError(Exception):
    """`code` is a key of `SAVE_ERRORS`, and `values` fill the gaps in its wording."""

    def __init__(self, code: str, **values: int | str) -> None:
        super().__init__(SAVE_ERRORS[code].format(**values))
        self.code = code
        self.values = values
