"""Handing a link or a file to a window that is open already.

Each window listens on a local socket that only its user may open. The socket's name is random, so
nobody can take it beforehand, and stands on a card in the data folder. A window renews its card
when it is activated, so the one that was used last is asked first.
"""

import ctypes
import json
import logging
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

log = logging.getLogger(__name__)
_LONGEST_LINE = 128 * 1024
_PATIENCE_MILLISECONDS = 10_000
_TAKEN = b"taken\n"
_ANY_PROCESS = -1
_GONE = (
    QLocalSocket.LocalSocketError.ServerNotFoundError,
    QLocalSocket.LocalSocketError.ConnectionRefusedError,
)


class Errand(NamedTuple):
    """What a command was given to open, the folder that it ran in, and its flags, if any."""

    target: str
    folder: str
    language: str = ""
    bind: str = ""


def _cards(data_dir: Path) -> list[tuple[Path, str]]:
    """Each with its socket's name, the newest first."""
    found = []
    for card in data_dir.glob("windows/cyclades-*.socket"):
        with suppress(OSError, UnicodeError):
            found.append((card.stat().st_mtime_ns, card, card.read_text(encoding="utf-8")))
    return [(card, name) for _, card, name in sorted(found, reverse=True) if name]


def _open_windows(data_dir: Path, milliseconds: int) -> Iterator[QLocalSocket]:
    """A connection to each in turn. What a killed window left behind is removed on the way."""
    for card, name in _cards(data_dir):
        socket = QLocalSocket()
        socket.connectToServer(name)
        if socket.waitForConnected(milliseconds):
            yield socket
        elif socket.error() in _GONE:
            QLocalServer.removeServer(card.stem)
            with suppress(OSError):
                card.unlink()
        socket.abort()


def hand_over(data_dir: Path, errand: Errand) -> bool:
    """Whether a window has taken it. It blocks, and the application must exist."""
    if sys.platform == "win32":
        # Only the program that the user has just started may let another come to the front.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    for socket in _open_windows(data_dir, _PATIENCE_MILLISECONDS):
        socket.write(json.dumps(errand).encode() + b"\n")
        while not socket.canReadLine() and socket.waitForReadyRead(_PATIENCE_MILLISECONDS):
            pass
        if socket.readLine().data() == _TAKEN:
            return True
    return False


class Reception(QObject):
    """A window's end. It answers for the errands that it `accepts`, and then has them `run`."""

    def __init__(
        self,
        parent: QObject,
        data_dir: Path,
        accepts: Callable[[Errand], bool],
        run: Callable[[Errand], None],
    ) -> None:
        super().__init__(parent)
        self._accepts, self._run = accepts, run
        for _ in _open_windows(data_dir, 0):
            pass
        self._card = data_dir / "windows" / f"cyclades-{secrets.token_hex(12)}.socket"
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._admit)
        if not self._server.listen(self._card.stem):
            log.warning("links will open new windows: %s", self._server.errorString())
        self.renew_card()

    def renew_card(self) -> None:
        if self._server.isListening():
            with suppress(OSError):
                self._card.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._card.write_text(self._server.fullServerName(), encoding="utf-8")

    def close(self) -> None:
        self._server.close()
        with suppress(OSError):
            self._card.unlink()

    def _admit(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine() and socket.bytesAvailable() < _LONGEST_LINE:
            return
        errand = _decode(bytes(socket.readLine(_LONGEST_LINE).data()))
        if errand and self._accepts(errand):
            # The command hangs up once it has read this. A pipe closed here might lose it.
            socket.write(_TAKEN)
            socket.flush()
            self._run(errand)
        else:
            socket.abort()


def _decode(line: bytes) -> Errand | None:
    # Not msgspec, which refuses the name of a file that is not Unicode.
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case [str(target), str(folder), str(language), str(bind)]:
                return Errand(target, folder, language, bind)
    return None
