"""What the panels beside the board say: each god's state, and each city's figures."""

from cyclades_server.engine import Position, gods_due_next, offering_cost
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.terms import MAX_PIECES
from cyclades_server.i18n import tr
from cyclades_server.presenter.hooks import ModuleHooks
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Wording


class Panels(ModuleHooks):
    """What rules modules change in them."""

    FILE = "panels"

    def covered(self, position: Position) -> dict[str, str]:
        """The god whom each of the module's own lies over."""
        return {}

    def gift(self, position: Position, god: str) -> str:
        """What the god gives now, in place of a turn."""
        return ""

    def counted(self, position: Position) -> Position:
        """The position that the cities' figures are read from. The one given is not changed."""
        return position


def covered_gods(position: Position) -> dict[str, str]:
    return dict(pair for module in Panels.of(position) for pair in module.covered(position).items())


def gift(position: Position, god: str) -> str:
    return " ".join(filter(None, (module.gift(position, god) for module in Panels.of(position))))


def is_open(position: Position, god: str) -> bool:
    return god == "apollo" or god in position.gods


def god_status(position: Position, players: Players, god: str) -> str:
    under = covered_gods(position).get(god)
    covers = under and tr("In place of {god}").format(god=names.god(under))
    return " · ".join(filter(None, (_progress(position, players, god), covers)))


def _progress(position: Position, players: Players, god: str) -> str:
    if not is_open(position, god):
        if not position.gods:
            return ""
        due = god in gods_due_next(position)
        return tr("Closed · opens next cycle") if due else tr("Closed this cycle")
    decision, offering = position.decision, position.offerings.get(god)
    if position.turn and position.turn.god == god:
        return tr("{city} is acting").format(city=players[position.turn.seat].city_name)
    if offering is None:
        return ""
    city = players[offering.seat].city_name
    if position.phase != "offerings":
        waiting = any(turn.god == god for turn in position.queue)
        return (tr("{city} is waiting") if waiting else tr("{city} is done")).format(city=city)
    if isinstance(decision, PlaceOffering) and decision.barred == god:
        text = tr("{city} outbid {rival} with {amount}")
        return text.format(
            city=city, rival=players[decision.seat].city_name, amount=offering.amount
        )
    pays = offering_cost(position, offering.seat, [offering.amount])
    text = tr("{city} offers {amount}")
    if pays != offering.amount:
        text = tr("{city} offers {amount}, pays {price}")
    return text.format(city=city, amount=offering.amount, price=pays)


def city_counts(position: Position, seat: int) -> list[tuple[str, str, str]]:
    """Each of a city's figures: its picture, its number and what it means."""
    for module in Panels.of(position):
        position = module.counted(position)
    player, islands = position.players[seat], len(position.islands_of(seat))
    income, priests, thinkers = position.income(seat), player.priests, player.philosophers
    troops = MAX_PIECES - position.troop_reserve(seat)
    fleets = MAX_PIECES - position.fleet_reserve(seat)
    notes = [line for module in Wording.of(position) for line in module.income(position, seat)]
    most = " " + tr("A city may have {n}.").format(n=MAX_PIECES)
    counts = [
        ("island", islands, tr("%n island(s).", "", islands)),
        ("troop_mark", troops, tr("%n troop(s) on the board.", "", troops) + most),
        ("fleet_mark", fleets, tr("%n fleet(s) on the board.", "", fleets) + most),
        ("income", income, " ".join([tr("Income: %n gold a cycle.", "", income), *notes])),
        ("priest", priests, tr("%n priest(s). Each takes 1 off an offering.", "", priests)),
        ("philosopher", thinkers, tr("%n philosopher(s). Four found a metropolis.", "", thinkers)),
    ]
    return [] if player.out else [(picture, str(count), text) for picture, count, text in counts]
