"""The prompt for any pending decision, for the one who decides and for those who watch."""

from dataclasses import replace

from cyclades_server.engine import Action, Position, site_buildings
from cyclades_server.engine.actions import PickBuilding, PickIsland, PickSpace, Retreat, Sell, Stay
from cyclades_server.engine.decisions import (
    Battle,
    GiveUpBuildings,
    PlaceMetropolis,
    PlaceOffering,
    PlaceProsperity,
    Turn,
    UseCreature,
    Voyage,
)
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.prompts import creatures, moves, offering, turn
from cyclades_server.presenter.prompts.hooks import Prompts
from cyclades_server.presenter.prompts.model import Choice, Prompt, Question, Situation
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.players import Players

_WATCHING = {
    PlaceOffering: later("{player} is making an offering."),
    Turn: later("{player} is taking a turn with {god}."),
    PlaceProsperity: later("{player} is choosing an island to enrich."),
    Voyage: later("{player} is sailing."),
    Battle: later("{player} is in battle, and may retreat."),
    GiveUpBuildings: later("{player} is choosing buildings to give up for a metropolis."),
    PlaceMetropolis: later("{player} is choosing the site of a metropolis."),
    UseCreature: later("{player} is playing a creature: {creature}."),
}


def watching(position: Position, players: Players, animating: bool = False) -> Prompt:
    """Nothing to click: only who must decide what."""
    decision = position.decision
    if animating and isinstance(decision, Battle):
        place = names.place(position.board, decision.place)
        return Prompt(tr("Battle for {place}").format(place=place), decision.attacker)
    if decision is None:
        if position.winners:
            return Prompt(tr("The game is over."), position.winners[0])
        return Prompt(names.cycle(position.cycle))
    wording = next(filter(None, (it.watching(position) for it in Prompts.of(position))), "")
    text = (wording or tr(_WATCHING[type(decision)])).format(
        player=players[decision.seat].player,
        god=names.god(decision.god) if isinstance(decision, Turn) else "",
        creature=names.creature(decision.creature) if isinstance(decision, UseCreature) else "",
    )
    return Prompt(text, decision.seat)


def deciding(now: Situation) -> Prompt:
    result = _confirm(now, now.draft.question) if now.draft.question else _decision(now)
    result.seat = now.seat
    if result.back is not None and not now.draft.question:
        result.choices["button", "back"] = Choice(draft=result.back, label=tr("Back"))
    return result


def _decision(now: Situation) -> Prompt:
    modules = Prompts.of(now.position)
    result = next(filter(None, (it.prompt(now) for it in modules)), None)
    if result is None:
        result = _usual(now)
        for module in modules:
            module.amend(now, result)
    _explain_unlit(now, result)
    return result


def _explain_unlit(now: Situation, result: Prompt) -> None:
    """Where one click answers, a place that the prompt left out says why, if the rules can."""
    board, kinds = now.position.board, {type(it) for it in now.actions}
    clicks: dict[str, list[Action]] = {
        it: [PickIsland(it), Sell("troop", it)] for it in board.islands
    }
    clicks |= {it: [PickSpace(it), Sell("fleet", it)] for it in board.seas}
    for place, actions in clicks.items():
        tries = [it for it in actions if type(it) in kinds and not now.allows(it)]
        if ("place", place) not in result.choices and (why_not := now.objection(tries)):
            result.choices["place", place] = Choice(why_not=why_not)


def _usual(now: Situation) -> Prompt:
    match decision := now.position.stack[-1]:
        case PlaceOffering():
            return offering.prompt(now, decision)
        case Turn():
            return turn.prompt(now, decision)
        case Voyage():
            return moves.voyage(now, decision)
        case UseCreature():
            return creatures.prompt(now, decision)
        case Battle():
            return _retreat(now, decision)
        case PlaceProsperity():
            return _prosperity(now)
        case GiveUpBuildings():
            return _give_up(now)
        case PlaceMetropolis():
            return _metropolis(now)
        case _:
            raise ValueError(f"there is no prompt for {decision}")


def _confirm(now: Situation, question: Question) -> Prompt:
    back = replace(now.draft, question=None)
    result = Prompt(question.text, back=back, attack=question.attack, route=question.route)
    yes = Choice(question.actions, label=question.yes, price=question.price, tone="primary")
    for where in ("button", "battle") if question.attack else ("button",):
        result.choices[where, "back"] = Choice(draft=back, label=tr("Back"))
        result.choices[where, "yes"] = yes
    if question.attack:
        again = Choice(question.actions, label=question.yes, tone="attack", route=question.route)
        result.choices["place", question.attack.place] = again
    return result


def _retreat(now: Situation, battle: Battle) -> Prompt:
    result = Prompt(tr("Fight on, or choose a lit place to retreat to."))
    retreats = now.legal(Retreat)
    for retreat in retreats:
        choice = now.choice(retreat, tr("Retreat here"), route=(battle.place, retreat.target))
        result.choices["place", retreat.target] = choice
    if len(retreats) == 1:
        result.choices["battle", "retreat"] = now.choice(retreats[0], tr("Retreat"))
    result.choices["battle", "stay"] = now.choice(Stay(), tr("Fight on"), tone="primary")
    result.choices |= {("button", key[1]): it for key, it in result.of_kind("battle").items()}
    return result


def _prosperity(now: Situation) -> Prompt:
    result = Prompt(tr("Apollo's gift: choose an island to raise its income by 1 for good."))
    for pick in now.legal(PickIsland):
        choice = now.choice(pick, tr("Add prosperity here"))
        if now.position.islands[pick.island].owner != now.seat:
            text = tr("{island} is not yours, and its income goes to its owner. Enrich it anyway?")
            choice = now.asking(choice, text, tr("Enrich it"), island=pick.island)
        result.choices["place", pick.island] = choice
    return result


def _give_up(now: Situation) -> Prompt:
    result = Prompt(tr("A metropolis takes one building of each kind. Choose one to give up."))
    for pick in now.legal(PickBuilding):
        result.choices["plot", pick.island, pick.plot] = now.choice(
            pick, tr("Give up this building")
        )
    return result


def _metropolis(now: Situation) -> Prompt:
    result = Prompt(tr("Choose the island where your metropolis rises."))
    for pick in now.legal(PickIsland):
        choice = now.choice(pick, tr("Found the metropolis here"))
        if lost := [names.building(kind) for kind in site_buildings(now.position, pick.island)]:
            text = tr("A metropolis on {island} destroys what is on its site: {list}. Go ahead?")
            yes = tr("Found it here")
            choice = now.asking(choice, text, yes, island=pick.island, list=names.listing(lost))
        result.choices["place", pick.island] = choice
    return result
