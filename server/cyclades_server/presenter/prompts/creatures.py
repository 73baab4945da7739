"""Playing a creature: each has the interaction that fits it."""

from collections.abc import Callable

from cyclades_server.engine import has_target
from cyclades_server.engine.actions import (
    BuyCreature,
    ChangeBuilding,
    Done,
    PickBuilding,
    PickCreature,
    PickIsland,
    PickRival,
    PickSpace,
    Push,
    Sell,
    TakeIncome,
)
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.terms import KRAKEN_STEP_PRICE, SAIL_STEPS, SPHINX_GOLD, SYLPH_STEPS
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.prompts import moves
from cyclades_server.presenter.prompts.model import Choice, Draft, Prompt, Situation
from cyclades_server.presenter.text import names

Interaction = Callable[[Situation, UseCreature, Prompt], str]
"""Adds a creature's choices to the prompt, and says what to do."""

_TASKS = {
    "siren": later("Choose a rival's lone fleet to replace with one of yours."),
    "giant": later("Choose the building to destroy."),
    "harpy": later("Choose the island that loses a troop."),
    "griffon": later("Choose the rival who loses half their gold."),
    "satyr": later("Choose the rival who loses a philosopher."),
    "dryad": later("Choose the rival who loses a priest."),
    "kraken": later("Choose the sea space where it rises."),
    "minotaur": later("Choose the island that he will defend."),
    "chiron": later("Choose the island that he will shield."),
    "medusa": later("Choose the island that no troop may leave."),
    "polyphemus": later("Choose the island that he will clear of fleets."),
}
_ANY_TASK = later("Make your choice.")
"""For a module's creature that has no prompt of its own."""


def call(now: Situation, action: BuyCreature | PickCreature, label: str) -> Choice:
    """Take a card, asking first if it would do nothing."""
    choice = now.choice(action, label)
    if has_target(now.position, now.seat, action.creature):
        return choice
    text = tr("This creature has no target now. Call it all the same, to no effect?")
    return now.asking(choice, text, tr("Call it"))


def prompt(now: Situation, use: UseCreature) -> Prompt:
    return assemble(now, use, _SPECIAL.get(use.creature, _pick))


def assemble(now: Situation, use: UseCreature, interaction: Interaction) -> Prompt:
    result = Prompt()
    task = interaction(now, use, result)
    result.text = tr("{creature}: {task}").format(creature=names.creature(use.creature), task=task)
    if now.allows(Done()):
        result.choices["button", "done"] = (
            now.choice(Done(), tr("Done"), tone="primary", shortcut="E")
            if use.step
            else now.choice(Done(), tr("Let it go unused"))
        )
    return result


def _pick(now: Situation, use: UseCreature, result: Prompt) -> str:
    offer_targets(now, use, result)
    if now.allows(TakeIncome()):
        label = tr("Use this creature")
        result.choices["button", "income"] = now.choice(TakeIncome(), label, tone="primary")
    return tr(_TASKS.get(use.creature, _ANY_TASK))


def offer_targets(now: Situation, use: UseCreature, result: Prompt) -> None:
    """One click on an island, a sea space, a building or a rival."""
    occupied = [figure.island for figure in now.position.figures.values()]
    for action in now.actions:
        match action:
            case PickIsland(place) if (
                use.creature in now.position.rules.figures and place in occupied
            ):
                text = tr("A figure stands there already, and the two would destroy each other.")
                result.choices["place", place] = now.asking(
                    now.choice(action), text, tr("Destroy both")
                )
            case PickIsland(place) | PickSpace(place):
                result.choices["place", place] = now.choice(action)
            case PickBuilding(island, plot):
                result.choices["plot", island, plot] = now.choice(action)
            case PickRival(seat):
                rival = now.players[seat]
                choice = now.choice(action, rival.city_name, icon=rival.city)
                result.choices["rival", seat] = result.choices["button", rival.city] = choice


def _siren(now: Situation, use: UseCreature, result: Prompt) -> str:
    task = _pick(now, use, result)
    if not use.step:
        return task
    result.selected = use.place
    return tr("Your reserve is empty. Choose the fleet of yours that answers her call.")


def _pegasus(now: Situation, use: UseCreature, result: Prompt) -> str:
    moves.march(now, result, flying=True)
    if result.selected:
        return tr("Choose the island where the troops land.")
    return tr("Choose the island that your troops fly from.")


def _chimera(now: Situation, use: UseCreature, result: Prompt) -> str:
    for action in now.legal(PickCreature):
        result.choices["pile", action.creature] = call(now, action, tr("Use this creature"))
    return tr("Choose a creature from the discard pile.")


def _cyclops(now: Situation, use: UseCreature, result: Prompt) -> str:
    chosen = (now.draft.origin, now.draft.plot)
    for change in now.legal(ChangeBuilding):
        result.choices["plot", change.island, change.plot] = Choice(
            draft=Draft(origin=change.island, plot=change.plot)
        )
        if (change.island, change.plot) == chosen:
            result.selected, result.back = (change.island, change.plot), Draft()
            label = names.capital(names.building(change.building))
            result.choices["button", change.building] = now.choice(
                change, label, icon=change.building
            )
    if result.selected:
        return tr("Choose below what the building becomes.")
    return tr("Choose the building of yours to change.")


def _sphinx(now: Situation, use: UseCreature, result: Prompt) -> str:
    # A button stays when its last piece is sold, or the next would slide into its place.
    sales = [Sell("priest"), Sell("philosopher"), *(it for it in now.legal(Sell) if it.place)]
    for sale in sales:
        label = tr("Sell a {piece}").format(piece=names.piece(sale.piece))
        if sale.place:
            result.choices["place", sale.place] = now.choice(sale, label, repeats=True)
        else:
            result.choices["button", sale.piece] = now.choice(
                sale, label, icon=sale.piece, repeats=True
            )
    text = tr("Choose pieces to sell for {price} gold each. Sold so far: {count}, for {gold} gold.")
    return text.format(price=SPHINX_GOLD, count=use.step, gold=use.step * SPHINX_GOLD)


def _sylph(now: Situation, use: UseCreature, result: Prompt) -> str:
    left = SYLPH_STEPS - use.step
    moves.sail(now, result, min(left, SAIL_STEPS))
    if result.selected:
        return tr("%n step(s) left. Choose where the fleets sail.", "", left)
    return tr("%n step(s) left. Choose the fleets to move.", "", left)


def _fates(now: Situation, use: UseCreature, result: Prompt) -> str:
    label = tr("Take {amount} gold").format(amount=now.position.income(use.seat))
    result.choices["button", "income"] = now.choice(
        TakeIncome(), label, tone="primary", shortcut="E"
    )
    return tr("Take your income again.")


def _kraken(now: Situation, use: UseCreature, result: Prompt) -> str:
    if use.place is None:
        return _pick(now, use, result)
    result.selected = use.place
    for space in now.position.board.neighbours[use.place]:
        step = now.choice(PickSpace(space), tr("Move the Kraken here"), route=(use.place, space))
        result.choices["place", space] = step
    text = tr("Walk it on for {price} gold a step, or leave it here. Paid so far: {gold}.")
    return text.format(price=KRAKEN_STEP_PRICE, gold=(use.step - 1) * KRAKEN_STEP_PRICE)


def _polyphemus(now: Situation, use: UseCreature, result: Prompt) -> str:
    if not use.step:
        return _pick(now, use, result)
    pushes = now.legal(Push)
    result.drags = {push.origin: Draft(origin=push.origin) for push in pushes}
    origin = now.draft.origin
    if origin not in result.drags:
        for space, draft in result.drags.items():
            result.choices["place", space] = Choice(draft=draft, label=tr("Push these fleets"))
        return tr("Choose the next stack of fleets to push away. Stacks to go: {n}.").format(
            n=len(result.drags)
        )
    result.selected, result.back = origin, Draft()
    for push in pushes:
        if push.origin == origin:
            route = (push.origin, push.target)
            result.choices["place", push.target] = now.choice(
                push, tr("Push them here"), route=route
            )
    return tr("Choose where he pushes these fleets.")


_SPECIAL: dict[str, Interaction] = {
    "siren": _siren,
    "pegasus": _pegasus,
    "chimera": _chimera,
    "cyclops": _cyclops,
    "sphinx": _sphinx,
    "sylph": _sylph,
    "fates": _fates,
    "kraken": _kraken,
    "polyphemus": _polyphemus,
}
