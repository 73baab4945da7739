"""What happens to an exception that nothing caught: it is logged, and the player is told."""

import logging
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from cyclades_qt.shell.failed_start import log_error
from cyclades_qt.widgets import dialogs
from cyclades_server.i18n import tr

_MOST_REPORTS = 50
"""A fault in painting can recur on every frame, and must not fill the disk."""


class CrashReporter(QObject):
    """The autosave is written by the table before a move is shown, so there is none to rescue."""

    _logged = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.log = folder / "errors.log"
        self._reports = 0
        self._showing = False
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        # Tables log what they survive, such as a bot that failed.
        with suppress(OSError):
            self.log.parent.mkdir(parents=True, exist_ok=True)
            to_file = logging.FileHandler(self.log, encoding="utf-8", delay=True)
            handlers: list[logging.Handler] = [to_file, logging.StreamHandler()]
            logging.basicConfig(format="%(asctime)s %(message)s", handlers=handlers)
        threading.excepthook = lambda it: self.report(it.exc_type, it.exc_value, it.exc_traceback)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._reports += 1
        if self._reports > _MOST_REPORTS:
            return
        details = "".join(traceback.format_exception(kind, error, trace))
        sys.stderr.write(details)
        try:
            log_error(self.log, details)
        except OSError:
            self._logged.emit(details)
        else:
            self._logged.emit(tr("The details are in {path}").format(path=self.log))

    def _tell(self, details: str) -> None:
        windows = [it for it in QApplication.topLevelWidgets() if it.isVisible()]
        if self._showing or not windows:
            return
        self._showing = True
        text = tr(
            "Something went wrong in Cyclades. Your game is safe: if the window misbehaves, "
            "restart it and choose Continue."
        )
        box = dialogs.tell(QApplication.activeWindow() or windows[0], f"{text}\n\n{details}")
        box.finished.connect(self._closed)

    def _closed(self) -> None:
        self._showing = False
