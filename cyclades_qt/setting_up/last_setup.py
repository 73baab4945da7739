"""The board and the options of the last new game, which the next is offered."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

from cyclades_qt.profile.settings import DECLARED, Settings
from cyclades_qt.setting_up import board_files
from cyclades_qt.setting_up.board_choice import BoardChoice, BoardKind
from cyclades_qt.setting_up.generating import new_seed
from cyclades_server.engine import Options
from cyclades_server.storage import SaveError
from cyclades_server.storage.board_file import write_board

_RULES = [key for key in Options.__struct_fields__ if key in DECLARED and key != "metropolises"]
"""The fields of `Options` that are stored as they are."""


def _copy(settings: Settings) -> Path:
    """Where a board is kept that has no file of its own."""
    return settings.data_dir.absolute() / "last-board.json"


def options(settings: Settings) -> Options:
    """All but the board."""
    rules = {key: getattr(settings, key) for key in _RULES}
    return Options(metropolises=settings.metropolises or None, **rules)


def board(settings: Settings) -> tuple[BoardChoice, str]:
    """With what is wrong, if the board was a file that can no longer be read."""
    kind = cast(BoardKind, settings.board)
    seeded = kind == "generated" and settings.board_seed >= 0
    choice = BoardChoice(kind, settings.board_seed if seeded else new_seed())
    if name := settings.board_file:
        try:
            # The editor must not take the copy for a file to save to, since the next replaces it.
            path = None if Path(name) == _copy(settings) else Path(name)
            return replace(choice, file=board_files.read(Path(name)), path=path), ""
        except board_files.Unreadable as error:
            return choice, " ".join(str(error).split()) if kind == "file" else ""
    return choice, ""


def remember(settings: Settings, chosen: Options, choice: BoardChoice) -> None:
    path = choice.path
    if choice.file and path is None:
        with suppress(SaveError):
            write_board(_copy(settings), choice.file)
            path = _copy(settings)
    settings.put_all(
        **{key: getattr(chosen, key) for key in _RULES},
        metropolises=chosen.metropolises or "",
        board="standard" if choice.kind == "file" and path is None else choice.kind,
        board_seed=choice.seed,
        board_file=path.absolute() if path else "",
    )
