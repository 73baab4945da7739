"""Puts a session's history, notices and chat into the chronicle dock."""

from collections.abc import Sequence

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.view import GameView
from cyclades_qt.style import theme
from cyclades_qt.widgets.accessibility import announce
from cyclades_server.engine.history import Step
from cyclades_server.presenter.text import server
from cyclades_server.presenter.text.chronicle import told
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.protocol.messages import ChatLog, Notice, Said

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
"""A strip announces these."""


class News:
    def __init__(self, session: ClientSession, game_view: GameView) -> None:
        self._session, self._game_view = session, game_view
        self._untold = 0
        """How many steps lie before the chronicle's first line."""
        game_view.chronicle.log.top_reached.connect(self._tell_earlier)
        game_view.chronicle.chat.show_chat(session.picture.chat, game_view.players)

    def _lines(self, notices: Sequence[Notice]) -> list[LogLine]:
        """People at one computer need not be told what they did themselves."""
        online = self._session.kind != "offline"
        table = self._session.picture.table
        usual = _COMING_AND_GOING if table and table.pace == "days" else ()
        return [
            LogLine(server.notice(it))
            for it in notices
            if (online or it.code in _OFFLINE_NOTICES) and it.code not in usual
        ]

    def retell(self, steps: Sequence[Step]) -> None:
        """Write the chronicle afresh from the last of these steps. The reader scrolls for more."""
        self._untold = max(0, len(steps) - STEPS_AT_ONCE)
        lines = self._told(steps, self._untold, len(steps))
        lines += self._lines([it for at, it in self._session.notices if at >= len(steps)])
        self._game_view.chronicle.log.show_lines(lines, self._game_view.players)

    def _tell_earlier(self) -> None:
        if self._untold and self._session.picture.start:
            last, self._untold = self._untold, max(0, self._untold - STEPS_AT_ONCE)
            lines = self._told(self._session.picture.history, self._untold, last)
            self._game_view.chronicle.log.put_before(lines, self._game_view.players)

    def _told(self, steps: Sequence[Step], first: int, last: int) -> list[LogLine]:
        """With each notice where it came."""
        notices, players = self._session.notices, self._game_view.players
        start = self._session.picture.start
        assert start is not None
        position = start.after(event for step in steps[:first] for event in step.events).position
        lines = []
        for index, step in enumerate(steps[first:last], first):
            lines += self._lines([notice for at, notice in notices if at == index])
            lines += told(step.events, players, position)
            for event in step.events:
                event.apply(position, {})
        return lines

    def notice(self, notice: Notice) -> None:
        lines = self._lines([notice])
        self._game_view.chronicle.log.add(lines, self._game_view.players)
        if lines and notice.code not in _ON_A_STRIP and notice not in self._session.tidings:
            announce(self._game_view, lines[0].text)

    def hear(self, item: Said | ChatLog) -> None:
        chronicle = self._game_view.chronicle
        known = chronicle.chat.log.lines.copy()
        chronicle.chat.show_chat(self._session.picture.chat, self._game_view.players)
        lines = chronicle.chat.log.lines
        unread = lines[-1:] if isinstance(item, Said) else [it for it in lines if it not in known]
        unread = [it for it in unread if it.weight == "plain"]
        if unread and not chronicle.chat.isVisible():
            chronicle.heard(len(unread))
            self._game_view.toast.say(unread[-1].text, theme.LINE)
