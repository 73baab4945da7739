"""Which of a person's windows tells them about their games: the one that was used last."""

import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path))
    # A lock is then stale only when its process has gone.
    lock.setStaleLockTime(0)
    return lock


class Voice:
    """A window's turn to speak. Each holds a lock while it lives, and a file names the speaker.

    A window that cannot use the folder speaks, since twice is better than never.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._speaker = folder / "windows" / "speaker"
        self._name = secrets.token_hex(6)
        self._alive = _lock(self._speaker.with_name(f"{self._name}.lock"))

    def take(self) -> None:
        with suppress(OSError):
            self._speaker.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._alive.isLocked() or self._alive.tryLock(0):
                self._speaker.write_text(self._name, encoding="ascii")

    def is_elsewhere(self) -> bool:
        """Whether another window speaks. If that one has gone, this one takes its place."""
        try:
            name = self._speaker.read_text(encoding="ascii")
        except (OSError, UnicodeError):
            name = ""
        if name == self._name:
            return False
        theirs = _lock(self._speaker.with_name(f"{name if name.isalnum() else 'nobody'}.lock"))
        if not theirs.tryLock(0) and theirs.error() == QLockFile.LockError.LockFailedError:
            return True
        self.take()
        theirs.unlock()
        return False

    def close(self) -> None:
        self._alive.unlock()
