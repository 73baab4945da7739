"""Strips: what needs an answer outside the game, such as absences, orders and trouble."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cyclades_server.engine import Position
from cyclades_server.engine.decisions import PlaceOffering, Turn
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, orders, server, tables, times
from cyclades_server.presenter.visit import Visit
from cyclades_server.protocol import Request
from cyclades_server.protocol.messages import TableState
from cyclades_server.protocol.requests import AnswerClaim, SeatBot, SetOrders, TakeSeat
from cyclades_server.protocol.rights import may
from cyclades_server.storage.orders import Orders

_MOST = 3


@dataclass(frozen=True)
class Strip:
    """A sentence and its buttons, each a name, a text, and a request unless the view must act."""

    text: str
    buttons: tuple[tuple[str, str, Request | None], ...] = ()
    tone: Literal["trouble", "news", "quiet"] = "trouble"


def strips(visit: Visit) -> list[Strip]:
    """Those to show now, from the top."""
    table = visit.picture.table
    found = list(_of_table(visit, table)) if table else []
    news = [*map(tables.announcement, visit.announcements), *map(server.notice, visit.tidings)]
    if news:
        found.insert(0, Strip("\n".join(news), (("seen", tr("Close"), None),), "news"))
    return found[:_MOST]


def _of_table(visit: Visit, table: TableState) -> Iterator[Strip]:
    if visit.picture.status.state != "connected" and table.phase != "lobby":
        yield _cut_off(visit, table)
        return
    if not table.stored and table.phase != "lobby":
        yield _not_stored(visit, table)
    yield from _claims(table)
    if table.phase == "playing":
        yield from _absences(table)
    if visit.may_give_orders:
        yield from _orders(visit, table)


def _cut_off(visit: Visit, table: TableState) -> Strip:
    status = visit.picture.status
    text = server.reconnecting(status) if status.state == "reconnecting" else server.failure(status)
    buttons = [("rehost", tr("Host it again…"), None), ("take_home", tr("Play on here…"), None)]
    if "days" in visit.picture.features:
        # Unlike a friend's window, a dedicated server is expected back.
        buttons[0] = ("save_copy", tr("Save a copy…"), None)
    if status.code == "certificate_changed":
        text = tr("The server is back, but with another certificate.")
        buttons[1] = ("trust", tr("Look at it…"), None)
    return Strip(text, tuple(buttons) if table.your_seats else ())


def _not_stored(visit: Visit, table: TableState) -> Strip:
    troubles = [told for _, told in visit.notices if told.code in ("disk_full", "not_stored")]
    cause = server.notice(troubles[-1]) if troubles else ""
    effect = tr("Play waits until it can be.") if table.paused else tr("Save it elsewhere.")
    return Strip(f"{cause} {effect}", (("save_copy", tr("Save a copy…"), None),))


def _claims(table: TableState) -> Iterator[Strip]:
    for claim in table.claims:
        seat = table.seats[claim.seat]
        values = {"name": names.isolated(claim.name), "city": names.city(seat.city)}
        if claim.yours_to_answer:
            yield Strip(
                tr("{name} asks to take over {city}.").format(**values),
                (
                    ("approve", tr("Allow"), AnswerClaim(claim.member, True)),
                    ("deny", tr("Refuse"), AnswerClaim(claim.member, False)),
                ),
            )
        elif claim.member == table.you:
            yield Strip(tr("Waiting for the table to let you take over {city}.").format(**values))


def _absences(table: TableState) -> Iterator[Strip]:
    onlooker = not table.your_seats and table.owner != table.you
    for index, seat in enumerate(table.seats):
        values = {"name": names.isolated(seat.name), "city": names.city(seat.city)}
        away = seat.presence in ("lost", "left") and (table.pace == "live" or seat.missed)
        if index in table.your_seats and seat.level:
            take_back = ("take_back", tr("Take my seat back"), TakeSeat(index))
            yield Strip(tr("A bot is playing {city} for you.").format(**values), (take_back,))
        elif index in table.your_seats and seat.missed_in_a_row:
            yield Strip(tables.missed(seat.missed_in_a_row, table.rated))
        elif seat.forfeits:
            text = tr("{name} is away, and loses the game unless back by {time}.")
            yield Strip(text.format(**values, time=times.clock(seat.forfeits)))
        elif away and may(table, TakeSeat(index)) and onlooker and not table.claims:
            claim = ("claim", tr("Ask for the seat"), TakeSeat(index))
            yield Strip(tr("{name}, who plays {city}, is away.").format(**values), (claim,))
        elif away and not seat.level:
            text = tr("{name} has lost the connection. The table waits when {city} must decide.")
            if seat.presence == "left":
                text = tr("{name} has left. The table waits when {city} must decide.")
            if table.pace == "days":
                text = tr("{name}, who plays {city}, has missed a deadline.")
            cover = ("cover", tr("Let a bot play"), SeatBot(index))
            yield Strip(text.format(**values), (cover,) if may(table, SeatBot(index)) else ())


def _orders(visit: Visit, table: TableState) -> Iterator[Strip]:
    picture, given, seat = visit.picture, visit.orders, table.your_seats[0]
    assert picture.view is not None
    position, standing = picture.view.position, orders.sentence(given)
    change = ("orders", tr("Change…"), None)
    if given.offers and picture.legal and isinstance(position.decision, PlaceOffering):
        text = tr("Your orders have run out ({list}), so this offering is yours to choose.")
        yield Strip(text.format(list=orders.offers(given)), (change,), "news")
    elif (
        table.pace == "days"
        and not (given.offers or picture.legal)
        and _offers_next(position, seat)
    ):
        text = tr("Give orders for the next auction, and it need not wait for you.")
        if position.phase == "offerings":
            text = tr("Give orders for this auction, and it need not wait for you.")
        yield Strip(f"{text} {standing}".strip(), (("orders", tr("Give orders…"), None),), "news")
    elif standing:
        withdraw = ("withdraw", tr("Withdraw"), SetOrders(seat, Orders()))
        yield Strip(standing, (change, withdraw), "quiet")


def _offers_next(position: Position, seat: int) -> bool:
    """Whether the next thing that this seat is asked may be an offering."""
    if position.phase == "offerings":
        return seat not in position.apollo or seat in position.order
    turns = (*position.queue, *position.stack)
    return not any(isinstance(turn, Turn) and turn.seat == seat for turn in turns)
