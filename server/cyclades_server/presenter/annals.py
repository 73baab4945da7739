"""The chronicle's lines: a table's history, with each of its notices where it came."""

from collections.abc import Iterable, Sequence

from cyclades_server.engine.history import Step
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.chronicle import told
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.visit import Visit
from cyclades_server.protocol.messages import Notice

STEPS_AT_ONCE = 300
"""About a usual game."""
_OFFLINE_NOTICES = (
    "from_save",
    "from_earlier_copy",
    "last_step_lost",
    "disk_full",
    "not_stored",
    "stored_again",
    "resigned",
    "time_up",
)
_COMING_AND_GOING = ("returned", "left", "lost")
_ON_A_STRIP = ("left", "lost", "disk_full", "not_stored", "you_missed")


class Annals:
    """The chronicle, told from its end, a part at a time."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self.steps_at_once = STEPS_AT_ONCE
        self._untold = 0
        """How many steps lie before the chronicle's first line."""

    def latest(self, steps: Sequence[Step], players: Players) -> list[LogLine]:
        """The chronicle afresh, from the last of these steps."""
        self._untold = len(steps)
        since = (notice for at, notice in self._visit.notices if at >= len(steps))
        return self.earlier(players) + self.of_notices(since)

    def earlier(self, players: Players) -> list[LogLine]:
        """What comes before the lines given so far; nothing once all is told."""
        picture, last = self._visit.picture, self._untold
        if picture.start is None or not last:
            return []
        first = self._untold = max(0, last - self.steps_at_once)
        skipped = (event for step in picture.history[:first] for event in step.events)
        position, lines = picture.start.after(skipped).position, []
        for index, step in enumerate(picture.history[first:last], first):
            lines += self.of_notices(notice for at, notice in self._visit.notices if at == index)
            lines += told(step.events, players, position)
            for event in step.events:
                event.apply(position, {})
        return lines

    def of_notices(self, notices: Iterable[Notice]) -> list[LogLine]:
        """People at one computer need not be told what they did themselves."""
        online, table = self._visit.kind != "offline", self._visit.picture.table
        usual = _COMING_AND_GOING if table and table.pace == "days" else ()
        return [
            LogLine(server.notice(notice))
            for notice in notices
            if (online or notice.code in _OFFLINE_NOTICES) and notice.code not in usual
        ]

    def on_a_strip(self, notice: Notice) -> bool:
        """Whether a strip tells of it too, so that a screen reader has heard it already."""
        return notice.code in _ON_A_STRIP or notice in self._visit.tidings
