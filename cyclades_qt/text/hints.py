"""A hint in one sentence: what the hard bot would do, and why."""

from cyclades_qt.i18n import later, tr
from cyclades_qt.text import names
from cyclades_qt.text.players import Players
from cyclades_server.engine import Action, Position
from cyclades_server.engine import actions as ac
from cyclades_server.engine.terms import FAVOURS, GODS
from cyclades_server.protocol.codes import word
from cyclades_server.protocol.messages import HintGiven

REASONS = {
    "wins": later("it gives you the metropolises that win"),
    "stops_win": later("{rival} could win otherwise"),
    "metropolis": later("it leads to a metropolis this turn"),
    "progress": later("it brings a metropolis closer"),
    "best_god": later("{god} is worth the most to you at that price"),
    "denies": later("it keeps {god} from {rival}"),
    "saves_gold": later("your gold will buy more later"),
    "tie_break": later("the richest of the leaders wins"),
    "income": later("it brings you more gold"),
    "conquest": later("it leads to taking {island}"),
    "chain": later("it puts your fleets where your troops need them"),
    "guards": later("it makes {island} safer"),
    "forces": later("it strengthens your forces"),
    "cheaper": later("it makes later offerings or creatures cheaper"),
    "sets_back": later("it sets {rival} back"),
    "new_creature": later("the next creature may serve you better"),
    "good_odds": later("you win this battle {percent} times in 100"),
    "bad_odds": later("you win this battle only {percent} times in 100"),
    "last_stand": later("retreating would cost more than fighting on"),
    "least_loss": later("it costs you the least"),
    "nothing_better": later("nothing else is worth doing"),
    "only_move": later("there is no other choice"),
}


def sentence(hint: HintGiven, position: Position, players: Players) -> str:
    advice = _advice(hint.action, position, players)
    if hint.reason not in REASONS:
        return advice
    rival, god, island = (hint.values.get(key) for key in ("rival", "god", "island"))
    values = dict(hint.values)
    if isinstance(rival, int) and 0 <= rival < len(players):
        values["rival"] = players[rival].city_name
    if isinstance(percent := values.get("percent"), int):
        values["percent"] = min(99, max(1, percent))
    if god in GODS:
        values["god"] = names.god(str(god))
    if island in position.islands:
        values["island"] = names.island(str(island))
    reason = word({hint.reason: tr(REASONS[hint.reason])}, hint.reason, values)
    return tr("{advice}, because {reason}.").format(advice=advice, reason=reason)


def places(action: Action) -> list[str]:
    """The places that an action names, in the order of a move."""
    fields = ("origin", "target", "place", "island", "space")
    return [place for field in fields if (place := getattr(action, field, None))]


def _advice(action: Action, position: Position, players: Players) -> str:
    named = [names.place(position.board, place) for place in places(action)] or [""]
    values: dict[str, object] = {"origin": named[0], "place": named[-1]}
    match action:
        case ac.Offer("apollo"):
            text = tr("Pray to Apollo")
        case ac.Offer(god, amount):
            text = tr("Offer {amount} to {god}")
            values.update(amount=amount, god=names.god(god))
        case ac.Recruit(piece, place):
            text = tr("Recruit a {piece}: {place}") if place else tr("Recruit a {piece}")
            values.update(piece=names.piece(piece))
        case ac.Build():
            assert position.turn is not None
            text = tr("Build a {building} on {place}")
            values.update(building=names.building(FAVOURS[position.turn.god].building))
        case ac.Sail(count=count) | ac.March(count=count):
            text = tr("Move {units} from {origin} to {place}")
            values.update(units=names.units(count, isinstance(action, ac.March)))
        case ac.BuyCreature(creature) | ac.PickCreature(creature):
            text = tr("Call this creature: {creature}")
            values.update(creature=names.creature(creature))
        case ac.SwapCreature(creature):
            text = tr("Swap this creature: {creature}")
            values.update(creature=names.creature(creature))
        case ac.EndTurn():
            text = tr("End your turn")
        case ac.Done():
            text = tr("Stop here")
        case ac.Retreat():
            text = tr("Retreat to {place}")
        case ac.Stay():
            text = tr("Fight on")
        case ac.PickRival(seat):
            text = tr("Choose {place}")
            values.update(place=players[seat].city_name)
        case ac.PickBuilding(island, plot):
            text = tr("Choose the {building} on {place}")
            values.update(building=names.building(position.islands[island].plots[plot] or "port"))
        case ac.ChangeBuilding(island, plot, kind):
            text = tr("Turn the {old} on {place} into a {new}")
            old = position.islands[island].plots[plot] or kind
            values.update(old=names.building(old), new=names.building(kind))
        case ac.Sell(piece):
            text = tr("Sell a {piece}")
            values.update(piece=names.piece(piece))
        case ac.Push():
            text = tr("Push the fleets from {origin} to {place}")
        case ac.TakeIncome():
            text = tr("Take your income")
        case _:
            text = tr("Choose {place}")
    return text.format(**values)
