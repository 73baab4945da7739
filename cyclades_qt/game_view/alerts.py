"""Strips under the banner for what needs an answer outside the game: absences, orders, trouble."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.game_view.orders_dialog import OrdersDialog
from cyclades_qt.style import theme
from cyclades_qt.widgets.accessibility import Announcer
from cyclades_qt.widgets.basics import Button, boxed, column, empty, label, row
from cyclades_server.engine import Position
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, orders, server, tables, times
from cyclades_server.protocol import Request
from cyclades_server.protocol.messages import TableState
from cyclades_server.protocol.requests import AnswerClaim, SeatBot, SetOrders, TakeSeat
from cyclades_server.protocol.rights import may
from cyclades_server.storage.orders import Orders

_MOST = 3
_TROUBLE, _NEWS = "#4a2722", "#5a4419"


@dataclass(frozen=True)
class Alert:
    """Each button has a name, a text, and a request to send unless the window must act."""

    text: str
    buttons: tuple[tuple[str, str, Request | None], ...] = ()
    ground: str = _TROUBLE


class Alerts(QWidget):
    save_wanted = Signal()
    take_home_wanted = Signal()
    rehost_wanted = Signal()
    trust_wanted = Signal()

    def __init__(self, session: ClientSession) -> None:
        super().__init__()
        self._session = session
        self.shown: list[Alert] = []
        self._announcer = Announcer(self)
        self._column = column(spacing=1)
        self.setLayout(self._column)

    def refresh(self) -> None:
        table, said = self._session.picture.table, self._session.announcements
        alerts = list(self._alerts(table)) if table else []
        if said or self._session.tidings:
            news = [*map(tables.announcement, said), *map(server.notice, self._session.tidings)]
            text = "\n".join(news)
            alerts.insert(0, Alert(text, (("seen", tr("Close"), None),), _NEWS))
        del alerts[_MOST:]
        if alerts == self.shown:
            return
        self.shown = alerts
        self._announcer.show([it.text for it in alerts])
        empty(self._column)
        local: dict[str, Callable[[], None]] = {
            "save_copy": self.save_wanted.emit,
            "trust": self.trust_wanted.emit,
            "take_home": self.take_home_wanted.emit,
            "rehost": self.rehost_wanted.emit,
            "orders": self.ask_for_orders,
            "seen": self._dismiss,
        }
        for alert in alerts:
            line = row(spacing=6)
            words = label(alert.text, wrap=True)
            words.setMinimumWidth(80)
            line.addWidget(words, 1)
            for name, text, request in alert.buttons:
                act = local[name] if request is None else partial(self._session.send, request)
                line.addWidget(Button(text, act, name))
            strip = boxed(line, 12, 3, 6, 3)
            strip.setObjectName("strip")
            strip.setStyleSheet(f"#strip {{ background: {alert.ground}; }}")
            self._column.addWidget(strip)

    def ask_for_orders(self) -> None:
        OrdersDialog(self, self._session).open()

    def _dismiss(self) -> None:
        self._session.announcements, self._session.tidings = [], []
        self.refresh()

    def _alerts(self, table: TableState) -> Iterator[Alert]:
        status = self._session.picture.status
        if status.state != "connected" and table.phase != "lobby":
            trying = status.state == "reconnecting"
            text = server.reconnecting(status) if trying else server.failure(status)
            buttons = [
                ("rehost", tr("Host it again…"), None),
                ("take_home", tr("Play on here…"), None),
            ]
            if "days" in self._session.picture.features:
                # Unlike a friend's window, a dedicated server is expected back.
                buttons[0] = ("save_copy", tr("Save a copy…"), None)
            if status.code == "certificate_changed":
                text = tr("The server is back, but with another certificate.")
                buttons[1] = ("trust", tr("Look at it…"), None)
            yield Alert(text, tuple(buttons) if table.your_seats else ())
            return
        if not table.stored and table.phase != "lobby":
            yield self._not_stored(table)
        yield from _claims(table)
        if table.phase == "playing":
            yield from _absences(table)
        if self._session.may_give_orders:
            yield from _orders(self._session, table)

    def _not_stored(self, table: TableState) -> Alert:
        troubles = [it for _, it in self._session.notices if it.code in ("disk_full", "not_stored")]
        cause = server.notice(troubles[-1]) if troubles else ""
        effect = tr("Play waits until it can be.") if table.paused else tr("Save it elsewhere.")
        return Alert(f"{cause} {effect}", (("save_copy", tr("Save a copy…"), None),))


def _claims(table: TableState) -> Iterator[Alert]:
    for claim in table.claims:
        seat = table.seats[claim.seat]
        values = {"name": names.isolated(claim.name), "city": names.city(seat.city)}
        if claim.yours_to_answer:
            yield Alert(
                tr("{name} asks to take over {city}.").format(**values),
                (
                    ("approve", tr("Allow"), AnswerClaim(claim.member, True)),
                    ("deny", tr("Refuse"), AnswerClaim(claim.member, False)),
                ),
            )
        elif claim.member == table.you:
            yield Alert(tr("Waiting for the table to let you take over {city}.").format(**values))


def _absences(table: TableState) -> Iterator[Alert]:
    for index, seat in enumerate(table.seats):
        values = {"name": names.isolated(seat.name), "city": names.city(seat.city)}
        away = seat.presence in ("lost", "left") and (table.pace == "live" or seat.missed)
        if index in table.your_seats and seat.level:
            take_back = ("take_back", tr("Take my seat back"), TakeSeat(index))
            yield Alert(tr("A bot is playing {city} for you.").format(**values), (take_back,))
        elif index in table.your_seats and seat.missed_in_a_row:
            yield Alert(tables.missed(seat.missed_in_a_row, table.rated))
        elif seat.forfeits:
            text = tr("{name} is away, and loses the game unless back by {time}.")
            yield Alert(text.format(**values, time=times.clock(seat.forfeits)))
        elif away and may(table, TakeSeat(index)) and not (table.your_seats or table.claims):
            claim = ("claim", tr("Ask for the seat"), TakeSeat(index))
            yield Alert(tr("{name}, who plays {city}, is away.").format(**values), (claim,))
        elif away and not seat.level:
            text = tr("{name} has lost the connection. The table waits when {city} must decide.")
            if seat.presence == "left":
                text = tr("{name} has left. The table waits when {city} must decide.")
            if table.pace == "days":
                text = tr("{name}, who plays {city}, has missed a deadline.")
            cover = ("cover", tr("Let a bot play"), SeatBot(index))
            yield Alert(text.format(**values), (cover,) if may(table, SeatBot(index)) else ())


def _orders(session: ClientSession, table: TableState) -> Iterator[Alert]:
    picture, given, seat = session.picture, session.orders, table.your_seats[0]
    assert picture.view is not None
    position, standing = picture.view.position, orders.sentence(given)
    change = ("orders", tr("Change…"), None)
    if given.offers and picture.legal and isinstance(position.decision, PlaceOffering):
        text = tr("Your orders have run out ({list}), so this offering is yours to choose.")
        yield Alert(text.format(list=orders.offers(given)), (change,), _NEWS)
    elif (
        table.pace == "days"
        and not (given.offers or picture.legal)
        and _offers_next(position, seat)
    ):
        text = tr("Give orders for the next auction, and it need not wait for you.")
        if position.phase == "offerings":
            text = tr("Give orders for this auction, and it need not wait for you.")
        yield Alert(f"{text} {standing}".strip(), (("orders", tr("Give orders…"), None),), _NEWS)
    elif standing:
        withdraw = ("withdraw", tr("Withdraw"), SetOrders(seat, Orders()))
        yield Alert(standing, (change, withdraw), theme.RAISED)


def _offers_next(position: Position, seat: int) -> bool:
    """Whether the next thing that this seat is asked may be an offering."""
    if position.phase == "offerings":
        return seat not in position.apollo or seat in position.order
    turns = (*position.queue, *position.stack)
    return not any(isinstance(it, Turn) and it.seat == seat for it in turns)
