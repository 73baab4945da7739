"""Events told as plain sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cyclades_server.engine import Event, Position
from cyclades_server.engine import events as ev
from cyclades_server.engine.terms import SPHINX_GOLD
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.log_line import LogLine, Weight
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Wording, force_of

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
    "site": later("The {building} on {place} is pulled down to clear the site."),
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
    "last_standing": later("{city} wins, since no rival is left in the game."),
}


def ending(event: ev.GameEnded, players: Players) -> str:
    winners = names.listing([players[seat].city_name for seat in event.winners])
    return tr(_ENDINGS[event.reason]).format(city=winners)


def told(events: Iterable[Event], players: Players, position: Position) -> list[LogLine]:
    """The lines for these events, which begin at that position."""
    return [
        it for event, before in following(events, position) for it in lines(event, players, before)
    ]


def following(events: Iterable[Event], position: Position) -> Iterator[tuple[Event, Position]]:
    """Each event with the position just before it, which is good only until the next."""
    position = position.copy()
    for event in events:
        yield event, position
        event.apply(position, {})


def lines(event: Event, players: Players, before: Position) -> list[LogLine]:
    said = [own] if (own := line(event, players, before)) else []
    # Income comes next, and has no event for a city that gets nothing.
    if isinstance(event, ev.GodsRevealed):
        said += [it for module in Wording.of(before) for it in module.at_income(before, players)]
    return said


def line(event: Event, players: Players, before: Position) -> LogLine | None:
    """None for an event that needs no telling."""
    for module in Wording.of(before):
        if said := module.line(event, players, before):
            return said if said.text else None
    if isinstance(event, ev.CycleBegan):
        return LogLine(names.cycle(event.cycle), weight="cycle")
    if isinstance(event, ev.GameEnded):
        return LogLine(ending(event, players), event.winners[0], weight="great")
    teller = Teller(players, before)
    said = teller.flow(event) or teller.pieces(event) or teller.battle(event) or teller.cards(event)
    return said and replace(said, weight=_weight(event, before), victim=_victim(event, before))


def _weight(event: Event, before: Position) -> Weight:
    match event:
        case ev.TurnBegan():
            return "turn"
        case ev.MetropolisFounded() | ev.Eliminated():
            return "great"
        case ev.IslandTaken(_, island):
            return "great" if before.islands[island].metropolis else "key"
        case ev.Attacked() | ev.CreatureBought() | ev.CreatureRecalled() | ev.PieceStolen():
            return "key"
        case (
            ev.Offered() | ev.Paid() | ev.RoundFought() | ev.CreatureRevealed() | ev.DeckShuffled()
        ):
            return "minor"
        case (
            ev.Gained(reason="income" | "apollo") | ev.FigureLeft(cause="expired") | ev.GoldShown()
        ):
            return "minor"
    return "plain"


def _victim(event: Event, before: Position) -> int | None:
    match event:
        case (
            ev.IslandTaken(previous=seat) | ev.Attacked(defender=seat) | ev.PieceStolen(victim=seat)
        ):
            return seat
        case ev.PiecesLost(seat, cause=cause) if cause not in ("metropolis", "sphinx"):
            return seat
        case (
            ev.Paid(seat, reason="griffon") | ev.Moved(seat, by="polyphemus") | ev.Eliminated(seat)
        ):
            return seat
        case ev.BuildingLost(island=island, cause="giant") | ev.FigurePlaced(island=island):
            return before.islands[island].owner
    return None


def _run(alone: LogLine, run: str, item: str) -> LogLine:
    return replace(alone, run=run, items=(item,))


class Teller:
    """Words the base game's events, each as seen from the position before it."""

    def __init__(self, players: Players, position: Position) -> None:
        self.players = players
        self.position = position
        self.board = position.board

    def place(self, name: str) -> str:
        """An island with a metropolis never goes by its bare name."""
        land = self.position.islands.get(name)
        where = names.place(self.board, name)
        return (
            tr("{island} (metropolis)").format(island=where) if land and land.metropolis else where
        )

    def city(self, seat: int | None) -> str:
        return names.creature("minotaur") if seat is None else self.players[seat].city_name

    def say(
        self, text: str, seat: int | None, place: str | None = None, **values: object
    ) -> LogLine:
        where = self.place(place) if place else ""
        return LogLine(text.format(city=self.city(seat), place=where, **values), seat, place)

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
            case ev.Paid(seat, amount, "griffon"):
                return self.say(
                    tr("The Griffon takes {amount} gold from {city}."), seat, amount=amount
                )
            case ev.Offered(seat, god, amount, outbid) if outbid == seat:
                text = tr(
                    "{city} offers {amount} to {god} with its second marker, and moves its first."
                )
                return self.say(text, seat, amount=amount, god=names.god(god))
            case ev.Offered(seat, god, amount, outbid):
                text = (
                    tr("{city} offers {amount} to {god}.")
                    if outbid is None
                    else tr("{city} offers {amount} to {god}, outbidding {rival}.")
                )
                return self.say(
                    text, seat, amount=amount, god=names.god(god), rival=self.city(outbid)
                )
            case ev.TurnBegan(seat, god):
                return LogLine(f"{self.city(seat)} · {names.god(god)}", seat)
            case ev.Eliminated(seat):
                return self.say(tr("{city} has lost its last island and is out."), seat)
        return None

    def pieces(self, event: Event) -> LogLine | None:
        match event:
            case ev.Recruited(seat, piece, place):
                return self.say(tr(_RECRUITS[piece]), seat, place)
            case ev.PiecesLost(seat, piece, place, count, cause):
                units = names.units(count, place in self.board.islands)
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
                start, units = self.place(origin), force_of(self.position, event).text
                moved = self.say(tr(_MOVES[by]), seat, target, units=units, origin=start)
                return replace(moved, leg=(origin, count)) if by == "sail" else moved
            case ev.IslandTaken(seat, island, None):
                return self.say(tr("{city} claims {place}."), seat, island)
            case ev.IslandTaken(seat, island, previous):
                text = tr("{city} takes {island} from {rival}.")
                if self.position.islands[island].metropolis:
                    text = tr("{city} takes the metropolis on {island} from {rival}!")
                return self.say(
                    text, seat, island, island=names.island(island), rival=self.city(previous)
                )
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
            case ev.Attacked(seat, _, target, _, _, defender):
                text = tr("{city} brings {units} against {rival}, to fight for {place}.")
                units = force_of(self.position, event).text
                return self.say(text, seat, target, units=units, rival=self.city(defender))
            case ev.RoundFought(place, attack, defence):
                totals = {"attack": attack.total, "defence": defence.total}
                if attack.total == defence.total:
                    text = tr("{attack} against {defence}: both sides take a loss.")
                    return self.say(text, None, place, **totals)
                loser = attack.seat if attack.lost else defence.seat
                text = tr("{attack} against {defence}: {city} takes a loss.")
                return self.say(text, loser, place, **totals)
            case ev.Retreated(seat, _, target):
                text = tr("{city} retreats with {units} to {place}.")
                return self.say(text, seat, target, units=force_of(self.position, event).text)
            case ev.BattleEnded(place, _, _, None):
                return self.say(tr("The battle for {place} leaves it to nobody."), None, place)
            case ev.BattleEnded(place, attacker, _, holder) if holder == attacker:
                return self.say(tr("{city} wins the battle for {place}."), holder, place)
            case ev.BattleEnded(place, _, _, holder):
                return self.say(tr("{city} holds {place} after the battle."), holder, place)
        return None

    def cards(self, event: Event) -> LogLine | None:
        match event:
            case ev.CreatureRevealed(card) if turn := self.position.turn:
                alone = self.card(
                    tr("{city} has Zeus swap a creature: {creature} appears."), card, turn.seat
                )
                run = tr("{city} has Zeus swap {count} creatures. The last to appear: {last}.")
                return _run(
                    alone, run.replace("{city}", self.city(turn.seat)), names.creature(card)
                )
            case ev.CreatureRevealed(card):
                alone = self.card(tr("A creature appears: {creature}."), card, None)
                return _run(alone, tr("Creatures appear: {list}."), names.creature(card))
            # A deck that runs out in the middle of a run of swaps would split it in two.
            case ev.DeckShuffled() if self.position.deck:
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
