"""Prosperity that moves, or pays somebody else."""

from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.modules.hades_creatures import ProsperityMoved
from cyclades_server.i18n import tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.chronicle import Teller
from cyclades_server.presenter.text.log_line import LogLine
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Wording


def prosperity(position: Position, island: str) -> int:
    return position.board.islands[island].prosperity + position.islands[island].prosperity


def spent(position: Position) -> bool:
    """Whether Cerberus has had his one income, and only waits to leave."""
    figure = position.figures.get("cerberus")
    return figure is not None and figure.cycle < position.cycle


def seized(position: Position) -> tuple[int, str] | None:
    """Who takes which island's next income with Cerberus, if that changes anything."""
    return None if spent(position) else _diverted(position)


def _diverted(position: Position) -> tuple[int, str] | None:
    figure = position.figures.get("cerberus")
    if figure is None or figure.seat == position.islands[figure.island].owner:
        return None
    return (figure.seat, figure.island) if prosperity(position, figure.island) else None


class CreaturesWording(Wording):
    def line(self, event: Event, players: Players, before: Position) -> LogLine | None:
        match event:
            case ev.ModuleEvent(ProsperityMoved(seat, origin, target)):
                text = tr("The Erinyes carry a prosperity from {origin} to {place}.")
                teller = Teller(players, before)
                moved = teller.say(text, seat, target, origin=names.island(origin))
                return teller.taking(moved, origin)
        return None

    def at_income(self, position: Position, players: Players) -> list[LogLine]:
        if (taken := _diverted(position)) is None:
            return []
        (seat, island), teller = taken, Teller(players, position)
        owner, gold = position.islands[island].owner, prosperity(position, island)
        text = tr("Cerberus takes the {gold} gold of {place} from {rival}, for {city}.")
        if owner is None:
            text = tr("Cerberus takes the {gold} gold of {place} for {city}.")
        said = teller.say(text, seat, island, gold=gold, rival=teller.city(owner))
        return [teller.taking(said, island)]

    def place(self, position: Position, players: Players, place: str) -> list[str]:
        if spent(position) and position.figure_island("cerberus") == place:
            return [tr("Cerberus leaves before the next income.")]
        if (taken := seized(position)) and taken[1] == place:
            text = tr("Cerberus takes its income for {city}.")
            return [text.format(city=players[taken[0]].city_name)]
        return []

    def income(self, position: Position, seat: int) -> list[str]:
        if (taken := seized(position)) is None:
            return []
        taker, island = taken
        if seat == taker:
            text = tr("That is with the {gold} that Cerberus brings from {island}.")
        elif seat == position.islands[island].owner:
            text = tr("That is without the {gold} that Cerberus takes from {island}.")
        else:
            return []
        return [names.filled(text, gold=prosperity(position, island), island=island)]
