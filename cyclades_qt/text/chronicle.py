"""Events told as plain sentences."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cyclades_qt.i18n import later, tr
from cyclades_qt.text import names
from cyclades_qt.text.players import Players
from cyclades_server.engine import BOARDS, Event
from cyclades_server.engine import events as ev
from cyclades_server.engine.terms import SPHINX_GOLD

_RECRUITS = {
    "fleet": later("{city} launches a fleet in {place}."),
    "troop": later("{city} recruits a troop on {place}."),
    "priest": later("{city} gains a priest."),
    "philosopher": later("{city} gains a philosopher."),
}
_GAINS = {
    "income": later("{city} collects {amount} gold."),
    "apollo": later("Apollo gives {city} {amount} gold."),
    "fates": later("The Fates bring {city} {amount} gold."),
    "griffon": later("The Griffon carries {amount} gold to {city}."),
}
_MOVES = {
    "sail": later("{city} sails {units} to {place}."),
    "march": later("{city} marches {units} from {origin} to {place}."),
    "pegasus": later("{city} flies {units} from {origin} to {place}."),
    "siren": later("The Siren calls a fleet of {city} to {place}."),
    "polyphemus": later("Polyphemus drives {units} of {city} to {place}."),
}
_LOSSES = {
    "metropolis": later("Four philosophers of {city} plan a metropolis."),
    "siren": later("The Siren lures a fleet of {city} from {place}."),
    "harpy": later("The Harpy carries off a troop of {city} from {place}."),
    "sphinx": later("{city} sells a {piece} to the Sphinx for {price} gold."),
    "kraken": later("The Kraken sinks {units} of {city}."),
    "polyphemus": later("Polyphemus sinks {units} of {city}."),
}
_RUINS = {
    "given_up": later("{city} gives up its {building} on {place}."),
    "site": later("The {building} on {place} makes way for the metropolis."),
    "giant": later("The Giant destroys a {building} on {place}."),
}
_DEPARTURES = {
    "expired": later("{creature} leaves {place}."),
    "buyer_out": later("{creature} leaves {place}."),
    "clash": later("{creature} falls in a clash of figures on {place}."),
    "slain": later("{creature} is slain on {place}."),
}
_ENDINGS = {
    "metropolises": later("{city} wins with its metropolises."),
    "most_metropolises": later("{city} wins with the most metropolises."),
    "gold": later("Several cities have enough metropolises; {city} wins as the richest."),
    "shared": later("Level on metropolises and gold, these cities share the win: {city}."),
    "last_standing": later("{city} wins as the last city standing."),
}


@dataclass(frozen=True)
class LogLine:
    """A sentence, whose emblem it wears and the place that it lights.

    Lines in a row with the same `run` become one: `run` with their `items` for its {list}.
    """

    text: str
    seat: int | None = None
    place: str | None = None
    heading: bool = False
    run: str = ""
    items: tuple[str, ...] = ()
    leg: tuple[str, int] | None = None
    """For a step at sea, where it began and with how many. Only a voyage's last is told."""

    def joined(self, later: "LogLine") -> "LogLine | None":
        if self.leg and later.leg == (self.place, self.leg[1]) and self.seat == later.seat:
            return later
        if not self.run or self.run != later.run:
            return None
        items = self.items + later.items
        seat = self.seat if self.seat == later.seat else None
        text = self.run.replace("{list}", names.listing(list(items)))
        return LogLine(text, seat, later.place, run=self.run, items=items)


def condensed(lines: Iterable[LogLine]) -> list[LogLine]:
    result: list[LogLine] = []
    for line in lines:
        if joined := result[-1].joined(line) if result else None:
            result[-1] = joined
        else:
            result.append(line)
    return result


def ending(event: ev.GameEnded, players: Players) -> str:
    winners = names.listing([players[seat].city_name for seat in event.winners])
    return tr(_ENDINGS[event.reason]).format(city=winners)


def line(event: Event, players: Players) -> LogLine | None:
    """None for an event that needs no telling."""
    if isinstance(event, ev.CycleBegan):
        return LogLine(tr("Cycle {n}").format(n=event.cycle), heading=True)
    if isinstance(event, ev.GameEnded):
        return LogLine(ending(event, players), event.winners[0])
    teller = _Teller(players)
    return teller.flow(event) or teller.pieces(event) or teller.battle(event) or teller.cards(event)


def _run(alone: LogLine, run: str, item: str) -> LogLine:
    return replace(alone, run=run, items=(item,))


class _Teller:
    def __init__(self, players: Players) -> None:
        self.players = players
        self.board = BOARDS[len(players)]

    def city(self, seat: int | None) -> str:
        return names.creature("minotaur") if seat is None else self.players[seat].city_name

    def say(
        self, text: str, seat: int | None, place: str | None = None, **values: object
    ) -> LogLine:
        where = names.place(self.board, place) if place else ""
        return LogLine(text.format(city=self.city(seat), place=where, **values), seat, place)

    def units(self, count: int, place: str | None) -> str:
        return names.units(count, place in self.board.islands)

    def flow(self, event: Event) -> LogLine | None:
        match event:
            case ev.GodsRevealed(gods):
                open_gods = names.listing([names.god(god) for god in gods])
                return LogLine(tr("The gods who listen: {list}.").format(list=open_gods))
            case ev.Gained(seat, amount, "income"):
                alone = self.say(tr(_GAINS["income"]), seat, amount=amount)
                return _run(alone, tr("Income: {list}."), f"{self.city(seat)} {amount}")
            case ev.Gained(seat, amount, reason) if reason in _GAINS:
                return self.say(tr(_GAINS[reason]), seat, amount=amount)
            case ev.Paid(seat, amount, "offering"):
                alone = self.say(tr("{city} pays {amount} gold to the gods."), seat, amount=amount)
                return _run(alone, tr("Paid to the gods: {list}."), f"{self.city(seat)} {amount}")
            case ev.GoldShown(seat, amount):
                return self.say(tr("{city} has to show {amount} gold."), seat, amount=amount)
            case ev.Offered(seat, "apollo"):
                return self.say(tr("{city} prays to Apollo."), seat)
            case ev.Offered(seat, god, amount, outbid):
                text = (
                    tr("{city} offers {amount} to {god}.")
                    if outbid is None
                    else tr("{city} offers {amount} to {god}, outbidding {rival}.")
                )
                return self.say(
                    text, seat, amount=amount, god=names.god(god), rival=self.city(outbid)
                )
            case ev.TurnBegan(seat, god) if god != "apollo":
                return self.say(tr("{city} begins its turn with {god}."), seat, god=names.god(god))
            case ev.Eliminated(seat):
                return self.say(tr("{city} has lost its last island and is out."), seat)
        return None

    def pieces(self, event: Event) -> LogLine | None:
        match event:
            case ev.Recruited(seat, piece, place):
                return self.say(tr(_RECRUITS[piece]), seat, place)
            case ev.PiecesLost(seat, piece, place, count, cause):
                units = self.units(count, place)
                return self.say(
                    tr(_LOSSES[cause]),
                    seat,
                    place,
                    units=units,
                    piece=names.piece(piece),
                    price=SPHINX_GOLD,
                )
            case ev.PieceStolen(seat, victim, piece):
                text = tr("{city} takes a {piece} from {rival}.")
                return self.say(text, seat, piece=names.piece(piece), rival=self.city(victim))
            case ev.FleetPlaced(seat, space):
                return self.say(tr(_MOVES["siren"]), seat, space)
            case ev.Moved(seat, origin, target, count, by):
                start = names.place(self.board, origin)
                units = self.units(count, target)
                moved = self.say(tr(_MOVES[by]), seat, target, units=units, origin=start)
                return replace(moved, leg=(origin, count)) if by == "sail" else moved
            case ev.IslandTaken(seat, island, None):
                return self.say(tr("{city} claims {place}."), seat, island)
            case ev.IslandTaken(seat, island, previous):
                text = tr("{city} takes {place} from {rival}.")
                return self.say(text, seat, island, rival=self.city(previous))
            case ev.ProsperityAdded(seat, island):
                return self.say(tr("{city} adds prosperity to {place}."), seat, island)
            case ev.Built(seat, island, _, kind):
                text = tr("{city} builds a {building} on {place}.")
                return self.say(text, seat, island, building=names.building(kind))
            case ev.BuildingChanged(seat, island, _, kind, was):
                text = tr("The Cyclops turns a {old} on {place} into a {new}.")
                return self.say(
                    text, seat, island, old=names.building(was), new=names.building(kind)
                )
            case ev.BuildingLost(seat, island, _, kind, cause):
                alone = self.say(tr(_RUINS[cause]), seat, island, building=names.building(kind))
                run = tr("Given up for a metropolis: {list}.") if cause == "given_up" else ""
                return _run(alone, run, f"{names.building(kind)} ({names.island(island)})")
            case ev.MetropolisFounded(seat, island):
                return self.say(tr("{city} founds a metropolis on {place}!"), seat, island)
            case ev.MetropolisForfeited(seat):
                return self.say(tr("{city} has no island left for another metropolis."), seat)
        return None

    def battle(self, event: Event) -> LogLine | None:
        match event:
            case ev.Attacked(seat, _, target, count, _, defender):
                text = tr("{city} brings {units} against {rival}, to fight for {place}.")
                units = self.units(count, target)
                return self.say(text, seat, target, units=units, rival=self.city(defender))
            case ev.RoundFought(place, attack, defence):
                totals = {"attack": attack.total, "defence": defence.total}
                if attack.total == defence.total:
                    text = tr("{attack} against {defence}: both sides take a loss.")
                    return self.say(text, None, place, **totals)
                loser = attack.seat if attack.lost else defence.seat
                text = tr("{attack} against {defence}: {city} takes a loss.")
                return self.say(text, loser, place, **totals)
            case ev.Retreated(seat, _, target, count):
                text = tr("{city} retreats with {units} to {place}.")
                return self.say(text, seat, target, units=self.units(count, target))
            case ev.BattleEnded(place, _, _, None):
                return self.say(tr("The battle for {place} leaves it to nobody."), None, place)
            case ev.BattleEnded(place, attacker, _, holder) if holder == attacker:
                return self.say(tr("{city} wins the battle for {place}."), holder, place)
            case ev.BattleEnded(place, _, _, holder):
                return self.say(tr("{city} holds {place} after the battle."), holder, place)
        return None

    def cards(self, event: Event) -> LogLine | None:
        match event:
            case ev.CreatureRevealed(card):
                alone = self.card(tr("A creature appears: {creature}."), card, None)
                return _run(alone, tr("Creatures appear: {list}."), names.creature(card))
            case ev.CreatureDropped(card, int(seat)):
                return self.card(
                    tr("{city} has Zeus send a creature away: {creature}."), card, seat
                )
            case ev.DeckShuffled():
                return LogLine(tr("The discarded creatures are shuffled into the deck."))
            case ev.CreatureBought(seat, card, price):
                text = tr("{city} pays {amount} gold to call a creature: {creature}.")
                return self.say(text, seat, amount=price, creature=names.creature(card))
            case ev.CreatureRecalled(seat, card):
                return self.card(tr("The Chimera takes another shape: {creature}."), card, seat)
            case ev.CreatureFinished(seat, card, False):
                return self.card(tr("{city} lets the creature go unused."), card, seat)
            case ev.FigurePlaced(seat, card, island):
                return self.card(tr("{creature} now stands on {place}."), card, seat, island)
            case ev.FigureLeft(card, island, cause):
                return self.card(tr(_DEPARTURES[cause]), card, None, island)
            case ev.KrakenMoved(seat, None, target):
                return self.say(tr("The Kraken rises in {place}."), seat, target)
            case ev.KrakenMoved(seat, _, target):
                return self.say(tr("The Kraken moves on to {place}."), seat, target)
        return None

    def card(self, text: str, creature: str, seat: int | None, place: str | None = None) -> LogLine:
        return self.say(text, seat, place, creature=names.creature(creature))
