"""Keeps a computer awake while it shows the table, since its players touch only their phones."""

from threading import Event, Thread

from PySide6.QtCore import QObject

from cyclades_qt.connection.session import ClientSession


class KeepAwake(QObject):
    def __init__(self, session: ClientSession) -> None:
        super().__init__(session)
        self._session = session
        self._release: Event | None = None
        session.received.connect(self._follow)
        session.closed.connect(self._let_sleep)

    def _follow(self) -> None:
        table = self._session.picture.table
        if not (table and table.phase != "finished" and self._session.around_one_screen):
            self._let_sleep()
        elif self._release is None:
            self._release = Event()
            # The desktop may be slow to answer.
            Thread(target=_hold, args=(self._release,), name="awake", daemon=True).start()

    def _let_sleep(self) -> None:
        if self._release:
            self._release.set()
            self._release = None


def _hold(release: Event) -> None:
    # Imported late: few windows ever need it.
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        release.wait()
