"""The ordinary reactor in one background thread, for programs whose main thread is busy."""

import atexit
import logging
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

from twisted.logger import STDLibLogObserver, globalLogBeginner

from cyclades_server.net.runtime import ReactorRuntime, reactor

log = logging.getLogger(__name__)
T = TypeVar("T")
_SHUTDOWN_SECONDS = 10

_lock = threading.Lock()
_thread = threading.Thread(
    target=reactor.run, kwargs={"installSignalHandlers": False}, name="reactor", daemon=True
)
_stopped = threading.Event()
_open: set["Service[Any]"] = set()


@cache
def runtime() -> ReactorRuntime:
    return ReactorRuntime()


def log_twisted() -> None:
    """Send Twisted's own reports, such as unhandled errors, to the standard log."""
    logging.getLogger("twisted").setLevel(logging.WARNING)
    globalLogBeginner.beginLoggingTo([STDLibLogObserver()], redirectStandardIO=False)


class Service(Generic[T]):
    """Something that lives on the reactor thread, reports to a listener, and must be closed."""

    def __init__(self, listener: Callable[[T], None]) -> None:
        self._listener = listener
        self.closing = False
        self._done = threading.Event()

    def launch(self) -> None:
        with _lock:
            if _stopped.is_set():
                raise RuntimeError("the network was shut down, and a reactor cannot start again")
            if not _thread.is_alive():
                log_twisted()
                _thread.start()
                atexit.register(shutdown)
            _open.add(self)
        reactor.callFromThread(self.start)

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """Begin to close, and see that `stopped` is called at the end."""
        raise NotImplementedError

    def close(self) -> None:
        if not self._done.is_set():
            reactor.callFromThread(self.close_now)

    def close_now(self) -> None:
        if not self.closing:
            self.closing = True
            self.stop()

    def stopped(self, last: T | None = None) -> None:
        self.closing = True
        if last is not None:
            self.tell(last)
        with _lock:
            _open.discard(self)
        self._done.set()

    def tell(self, item: T) -> None:
        if not self._done.is_set():
            try:
                self._listener(item)
            except Exception:
                log.exception("a listener failed")


def shutdown() -> None:
    """Close every link and browser, and wait for journals, workers and the reactor to finish.

    It is for the end of the process: nothing can be opened afterwards.
    """
    with _lock:
        if _stopped.is_set() or not _thread.is_alive():
            return
        _stopped.set()
        services = list(_open)
    for service in services:
        service.close()
    for service in services:
        service._done.wait(_SHUTDOWN_SECONDS)
    reactor.callFromThread(reactor.stop)
    _thread.join(_SHUTDOWN_SECONDS)
    runtime().close()
