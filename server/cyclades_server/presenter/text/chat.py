"""A table's chat as lines to show."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names, tables, times
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players
from cyclades_server.protocol.messages import Said
from cyclades_server.protocol.names import NOT_TEXT

_PAUSE = timedelta(minutes=10)
"""After a longer silence, the time is shown again."""


def lines(chat: Sequence[Said], players: Players) -> Iterator[LogLine]:
    last = None
    for said in chat:
        if said.at and (last is None or said.at - last > _PAUSE):
            yield LogLine(names.capital(times.when(said.at)), weight="minor")
        last = said.at
        yield spoken(said, players)


def spoken(said: Said, players: Players) -> LogLine:
    if said.operator:
        return LogLine(tables.announcement(said), weight="great")
    seat = said.seat if said.seat is not None and said.seat < len(players) else None
    name = names.isolated(said.name)
    name = tr("{name} (not at the table)").format(name=name) if said.outside else name
    return LogLine(f"{name}: {names.isolated(said.text)}", seat)


def on_one_line(typed: str) -> str:
    return " ".join(NOT_TEXT.sub(" ", typed).split())
