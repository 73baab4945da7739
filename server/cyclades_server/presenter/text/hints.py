"""A hint in words: what the master bot would do, and why."""

from collections.abc import Mapping

from cyclades_server.engine import Action, Position
from cyclades_server.engine import actions as ac
from cyclades_server.engine.terms import BUILDINGS, FAVOURS, GodName
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import lore, names, plans, vocabulary
from cyclades_server.presenter.text.players import Players
from cyclades_server.presenter.text.wording import Wording, force_of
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
    "sure_win": later("it leads to the metropolises that win, whatever the dice"),
    "may_win": later("it leads to the metropolises that win, {chance} times in 100"),
    "stops_philosophers": later(
        "{rival} could otherwise win with {god} and {gold} gold, by a fourth philosopher"
    ),
    "stops_buildings": later(
        "{rival} could otherwise win with {god} and {gold} gold, by a set of buildings"
    ),
    "stops_landing": later(
        "{rival} could otherwise win with {god} and {gold} gold, by taking {island}"
    ),
    "moves_first": later(
        "{rival} could win with {god}, but you would move first and can hinder that"
    ),
    "landing": later("it leads to a landing on {island} that you win {chance} times in 100"),
    "landing_on_metropolis": later(
        "it leads to taking the metropolis on {island}, {chance} times in 100"
    ),
    "sea_attack": later("it leads to a sea battle with {rival} that you win {chance} times in 100"),
    "guards_against": later(
        "it cuts the chance of the strongest march on {island}, by {rival}, "
        "from {before} to {chance} in 100"
    ),
    "opens_march": later("your troops can then march to {island}"),
    "philosophers": later("you then have {count} of the four philosophers that found a metropolis"),
    "building_kinds": later(
        "you then have {count} of the four kinds of building that found a metropolis"
    ),
    "income_rises": later("your income then rises from {before} to {gold} gold a cycle"),
    "priests": later("your priests then take up to {count} gold off each offering"),
    "earns": later("you end up {gold} gold richer"),
    "robs": later("you can then take half the gold of {rival}"),
    "sinks": later("{rival} then has fewer fleets"),
    "kills": later("{rival} then loses a troop"),
    "destroys": later("the {building} on {island} is then destroyed"),
    "figure": later("{creature} then stands on {island} until your turn in the next cycle"),
    "clash": later("the two figures on {island} then destroy each other"),
    "port": later("a port adds 1 to your fleets when they defend the waters off {island}"),
    "fortress": later("a fortress adds 1 to your troops when they defend {island}"),
    "temple": later("a temple takes 1 off a creature's price in each cycle"),
    "troops": later("your troops on {island} then number {count}"),
    "screens": later("a fleet off {island} keeps that space out of any rival's chain"),
    "fleets": later("your fleets on that space then number {count}"),
    "denies_creature": later("no rival can then buy this card from the track: {creature}"),
    "seeks_creature": later("a swap turns up {creature} 1 time in {count}"),
    "safe_site": later("no rival's troops can march there now"),
    "safer_site": later(
        "no rival's troops can march there now, while {rival} can land {count} on {island}"
    ),
    "site_odds": later(
        "the strongest march there, of {count} from {rival}, wins {chance} times in 100"
    ),
    "spare_building": later("you have another {building}"),
    "apollo_first": later(
        "it costs nothing, and gives you {gold} gold and a prosperity for an island"
    ),
    "apollo": later(
        "it gives you {gold} gold, and any other god takes an offer of {amount} or more"
    ),
    "keeps_gold": later("you then keep {gold} gold for the offerings to come"),
    "no_gold": later("you have no gold left"),
    "long_odds": later("you still win this battle {percent} times in 100, and never by retreating"),
}


def sentence(hint: HintGiven, position: Position, players: Players) -> str:
    told = advice(hint.action, position, players)
    why = reason(hint.reason, hint.values, position, players)
    if not why:
        return told
    text, steps = (
        tr("{advice}, because {reason}."),
        plans.steps(hint.plan, god_of(hint.action, position)),
    )
    # The reason may lie in a later step. A site's or a victim's is its own.
    chosen = isinstance(hint.action, ac.PickIsland | ac.PickBuilding | ac.PickRival)
    if len(steps) > len(plans.steps([hint.action], god_of(hint.action, position))) and not chosen:
        text = tr("{advice}. The plan is {steps}, because {reason}.")
        if hint.reason.startswith("stops") and isinstance(hint.action, ac.Offer):
            text = tr("{advice}, because {reason}. Then: {steps}.")
    text = text.format(advice=told, reason=why, steps=" → ".join(steps))
    if (
        hint.reason == "figure"
        and (creature := str(hint.values.get("creature"))) in position.rules.cards
    ):
        text = f"{text} {lore.creature_summary(creature, position.options.modules)}"
    if hint.limit is None:
        return text
    return tr("{hint} It is worth an offer of up to {limit}.").format(hint=text, limit=hint.limit)


def reason(
    code: str, values: Mapping[str, float | str], position: Position, players: Players
) -> str:
    """A clause to follow "because"; empty for a code that is not known."""
    reasons = REASONS | vocabulary.reasons()
    if code not in reasons:
        return ""
    return word({code: tr(reasons[code])}, code, named(values, position, players))


def named(
    given: Mapping[str, float | str], position: Position, players: Players
) -> dict[str, float | str]:
    """The values of a reason, with their names in the player's language."""
    rival, god, island = (given.get(key) for key in ("rival", "god", "island"))
    values = dict(given)
    if isinstance(rival, int) and 0 <= rival < len(players):
        values["rival"] = players[rival].city_name
    if isinstance(percent := values.get("percent"), int):
        values["percent"] = min(99, max(1, percent))
    if god in position.rules.gods:
        values["god"] = names.god(str(god))
    if island in position.islands:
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
    values: dict[str, object] = {"origin": where[0], "place": where[-1]}
    match action:
        case ac.Offer("apollo"):
            text = tr("Pray to Apollo this cycle")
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
        case ac.Sail() | ac.March():
            text = tr("Move {units} from {origin} to {place}")
            values.update(units=force_of(position, action).text)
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
