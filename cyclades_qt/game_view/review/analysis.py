"""Getting a game's review without holding up the window."""

import logging
from functools import partial
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cyclades_server.analysis.review import Review, review
from cyclades_server.storage import Save
from cyclades_server.workers.batch import Batch
from cyclades_server.workers.process import report_progress

log = logging.getLogger(__name__)


class Subject(NamedTuple):
    """A game that may be reviewed, with the step at which each seat `resigned`."""

    save: Save
    resigned: dict[int, int]

    @property
    def key(self) -> object:
        return self.save.start, self.save.history, self.resigned


class Analysis(QObject):
    """The making of one review, in a worker process."""

    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal()

    _last: ClassVar[tuple[Subject, Review] | None] = None
    """So that coming back to a game's review takes no time."""

    def __init__(self, subject: Subject, parent: QObject) -> None:
        super().__init__(parent)
        self._subject = subject
        self._batch: Batch[Review] | None = None
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._collect)

    def start(self) -> None:
        self.cancel()
        (save, resigned), last = self._subject, Analysis._last
        if last and last[0].key == self._subject.key:
            self.finished.emit(last[1])
            return
        self._batch = Batch([partial(review, save.without_seed(), report_progress, resigned)], 1)
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self._batch:
            self._batch.close()
        self._batch = None

    def _collect(self) -> None:
        assert self._batch is not None
        try:
            found = next(self._batch.collect(), None)
        except Exception as error:
            log.warning("the review stopped: %r", error)
            self.cancel()
            self.failed.emit()
            return
        if found:
            self.cancel()
            Analysis._last = self._subject, found
            self.finished.emit(found)
        elif share := self._batch.progress:
            self.progressed.emit(share)
