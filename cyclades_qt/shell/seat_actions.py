"""What the Table menu can do to seats and people. It offers nothing that would be refused."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from cyclades_qt.connection.session import ClientSession
from cyclades_qt.widgets import dialogs
from cyclades_qt.widgets.basics import literal
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.protocol.requests import RemoveMember, Resign, SeatBot, TakeSeat
from cyclades_server.protocol.rights import may


def fill_people(menu: QMenu, window: QWidget, session: ClientSession) -> None:
    table, send = session.picture.table, session.send
    if table is None:
        return
    for index, seat in enumerate(table.seats):
        city, mine = names.city(seat.city), index in table.your_seats
        if not seat.level and may(table, SeatBot(index)):
            text = tr("Let a bot play {city}").format(city=city)
            menu.addAction(text, partial(send, SeatBot(index)))
        if (seat.level or not mine) and may(table, TakeSeat(index)):
            menu.addAction(tr("Take over {city}").format(city=city), partial(send, TakeSeat(index)))
    for member in table.members:
        if may(table, RemoveMember(member.id)):
            text = tr("Remove {name} from the table").format(name=names.isolated(member.name))
            remove = partial(dialogs.confirm_removal, window, send, member.id, member.name)
            menu.addAction(literal(text), remove)


def seat_to_resign(session: ClientSession) -> int | None:
    """Of several people at one computer, only the one who must decide can resign."""
    view, seats = session.picture.view, session.playing
    if view is None or not session.offers("resign"):
        return None
    return next((it for it in seats if len(seats) == 1 or it == view.position.to_move), None)


def ask_to_resign(window: QWidget, session: ClientSession) -> None:
    seat, table = seat_to_resign(session), session.picture.table
    if seat is None or table is None:
        return

    def resign() -> None:
        if session.picture.table and session.picture.table.id == table.id:
            session.send(Resign(seat))

    text = tr(
        "Resign as {player}? A bot plays on, the game counts as your loss, "
        "and you cannot take the seat back."
    )
    if table.rated:
        text = tr("Resign as {player}? The game is rated, and it counts as your loss.")
    dialogs.confirm(window, text.format(player=session.players[seat].player), tr("Resign"), resign)
