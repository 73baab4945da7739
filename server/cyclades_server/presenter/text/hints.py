"""A hint in words: what the master bot would do, and why."""

from collections.abc import Mapping
from functools import partial

from cyclades_server.analysis.hints.reasons import REASONS
from cyclades_server.engine import Action, Position
from cyclades_server.engine import actions as ac
from cyclades_server.engine.terms import BUILDINGS, FAVOURS, GodName
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import lore, names, plans
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Wording, force_of
from cyclades_server.protocol.codes import word
from cyclades_server.protocol.messages import HintGiven

_PLAIN_ADVICE = {
    ac.EndTurn: later("End your turn"),
    ac.Done: later("Stop here"),
    ac.Retreat: later("Retreat to {place}"),
    ac.Stay: later("Fight on"),
    ac.Push: later("Push the fleets from {origin} to {place}"),
    ac.TakeIncome: later("Take your income"),
}


def sentence(hint: HintGiven, position: Position, players: Players) -> str:
    told = advice(hint.action, position, players)
    why = reason(hint.reason, hint.values, position, players)
    if not why:
        return told
    god = god_of(hint.action, position)
    text, steps = tr("{advice}, because {reason}."), plans.steps(hint.plan, god)
    # The reason may lie in a later step. A site's or a victim's is its own.
    chosen = isinstance(hint.action, ac.PickIsland | ac.PickBuilding | ac.PickRival)
    if len(steps) > len(plans.steps([hint.action], god)) and not chosen:
        text = tr("{advice}. The plan is {steps}, because {reason}.")
        if hint.reason.startswith("stops") and isinstance(hint.action, ac.Offer):
            text = tr("{advice}, because {reason}. Then: {steps}.")
    text = text.format(advice=told, reason=why, steps=" → ".join(steps))
    creature = str(hint.values.get("creature"))
    if hint.reason == "figure" and creature in position.rules.cards:
        text = f"{text} {lore.creature_summary(creature, position.options.modules)}"
    if hint.limit is None:
        return text
    return tr("{hint} It is worth an offer of up to {limit}.").format(hint=text, limit=hint.limit)


def reason(
    code: str, values: Mapping[str, float | str], position: Position, players: Players
) -> str:
    """A clause to follow "because"; empty for a code that is not known."""
    if code not in REASONS:
        return ""
    return word({code: tr(REASONS[code])}, code, named(values, position, players))


def named(
    given: Mapping[str, float | str], position: Position, players: Players
) -> dict[str, float | str]:
    """The values of a reason, with their names in the player's language."""
    values = dict(given)
    if isinstance(rival := given.get("rival"), int) and 0 <= rival < len(players):
        values["rival"] = players[rival].city_name
    if isinstance(percent := given.get("percent"), int):
        values["percent"] = min(99, max(1, percent))
    if (god := given.get("god")) in position.rules.gods:
        values["god"] = names.god(str(god))
    if (island := given.get("island")) in position.islands:
        values["island"] = names.island(str(island))
    if values.get("creature") in position.rules.cards:
        values["creature"] = names.creature(str(values["creature"]))
    if values.get("building") in BUILDINGS:
        values["building"] = names.building(str(values["building"]))
    return values


def god_of(action: Action, position: Position) -> GodName | None:
    """Under whom the plan that goes with this action is played."""
    if isinstance(action, ac.Offer):
        return action.god
    return position.turn.god if position.turn else None


def places(action: Action) -> list[str]:
    """The places that an action names, in the order of a move."""
    fields = ("origin", "target", "place", "island", "space")
    return [place for field in fields if (place := getattr(action, field, None))]


def advice(action: Action, position: Position, players: Players) -> str:
    for module in Wording.of(position):
        if own := module.advice(action, position):
            return own
    where = [names.place(position.board, place) for place in places(action)] or [""]
    say = partial(names.filled, origin=where[0], place=where[-1])
    match action:
        case ac.Offer("apollo"):
            return tr("Pray to Apollo this cycle")
        case ac.Offer(god, amount):
            return say(tr("Offer {amount} to {god}"), amount=amount, god=god)
        case ac.Recruit(piece, place):
            text = tr("Recruit a {piece}: {place}") if place else tr("Recruit a {piece}")
            return say(text, piece=piece)
        case ac.Build():
            assert position.turn is not None
            building = FAVOURS[position.turn.god].building
            return say(tr("Build a {building} on {place}"), building=building)
        case ac.Sail() | ac.March():
            units = force_of(position, action).text
            return say(tr("Move {units} from {origin} to {place}"), units=units)
        case ac.BuyCreature(creature) | ac.PickCreature(creature):
            return say(tr("Call this creature: {creature}"), creature=creature)
        case ac.SwapCreature(creature):
            return say(tr("Swap this creature: {creature}"), creature=creature)
        case ac.PickRival(seat):
            return say(tr("Choose {place}"), place=players[seat].city_name)
        case ac.PickBuilding(island, plot):
            building = position.islands[island].plots[plot] or "port"
            return say(tr("Choose the {building} on {place}"), building=building)
        case ac.ChangeBuilding(island, plot, kind):
            old = position.islands[island].plots[plot] or kind
            return say(tr("Turn the {old} on {place} into a {new}"), old=old, new=kind)
        case ac.Sell(piece):
            return say(tr("Sell a {piece}"), piece=piece)
    return say(tr(_PLAIN_ADVICE.get(type(action), later("Choose {place}"))))
