"""Getting a game's review without holding up the window."""

import multiprocessing
from contextlib import suppress
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cyclades_qt.game_view.review.worker import work
from cyclades_server.analysis.review import Review
from cyclades_server.storage import Save
from cyclades_server.storage.save_file import encode_save


class Subject(NamedTuple):
    """A game that may be reviewed, with the step at which each seat `resigned`."""

    save: Save
    resigned: dict[int, int]

    @property
    def key(self) -> object:
        return self.save.start, self.save.history, self.resigned


def _send(sink: Any, save: Save) -> None:
    """It waits until the process has started and reads, or has been killed."""
    with sink, suppress(OSError):
        sink.send_bytes(encode_save(save))


class Analysis(QObject):
    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal()

    _last: ClassVar[tuple[Subject, Review] | None] = None
    """So that coming back to a game's review takes no time."""

    def __init__(self, subject: Subject, parent: QObject) -> None:
        super().__init__(parent)
        self._subject = subject
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._collect)

    def start(self) -> None:
        self.cancel()
        (save, resigned), last = self._subject, Analysis._last
        if last and last[0].key == self._subject.key:
            self.finished.emit(last[1])
            return
        context = multiprocessing.get_context("spawn")
        try:
            self._pipe, theirs = context.Pipe(duplex=False)
            source, sink = context.Pipe(duplex=False)
            process = context.Process(target=work, args=(theirs, source, resigned), daemon=True)
            with theirs, source:
                process.start()
        except OSError:
            self.failed.emit()
            return
        Thread(target=_send, args=(sink, save.without_seed()), daemon=True).start()
        self.process = process
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self.process:
            self.process.kill()
            self.process.join()
            self._pipe.close()
            self.process = None

    def _collect(self) -> None:
        try:
            news = self._pipe.recv() if self._pipe.poll() else None
            while isinstance(news, float) and self._pipe.poll():
                news = self._pipe.recv()
        except (EOFError, OSError):
            self.cancel()
            self.failed.emit()
            return
        if isinstance(news, Review):
            self.cancel()
            Analysis._last = self._subject, news
            self.finished.emit(news)
        elif news is not None:
            self.progressed.emit(news)
