"""Sailing, marching and flying: pick the stack, how many, and where to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cyclades_server.engine import Action, defence, march_route, price, sail_routes
from cyclades_server.engine.actions import Done, March, Sail
from cyclades_server.engine.decisions import Voyage
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.hooks import Prompts
from cyclades_server.presenter.prompts.model import Choice, Draft, PlannedAttack, Prompt, Situation
from cyclades_server.presenter.prompts.party import Party
from cyclades_server.presenter.text import names
from cyclades_server.presenter.text.force import Force
from cyclades_server.presenter.text.wording import force_of


def origins(moves: Sequence[Sail | March]) -> dict[str, Draft]:
    """Each place that a move can start from, with the draft that selects it."""
    return {move.origin: Draft(mode="move", origin=move.origin) for move in moves}


def sail(now: Situation, result: Prompt, steps: int) -> None:
    """Add to a prompt the choices for a sail of up to `steps` steps."""
    sails = now.legal(Sail)
    if (origin := _pick_origin(now, result, sails)) is None:
        for space in now.position.spaces_of(now.seat):
            onward = now.position.board.neighbours[space]
            _explain_stuck(now, result, space, [Sail(space, it, 1) for it in onward])
        return
    party = _pick_party(now, result, origin, sails)
    routes = sail_routes(now.position, now.seat, origin, steps)
    for space in now.position.board.seas:
        if space in routes:
            way = (origin, *routes[space])
            legs = tuple(party.move(Sail, *leg) for leg in pairwise(way))
            force = force_of(now.position, legs[0])
            label = tr("Sail here with {units}").format(units=force.text)
            cost = price(now.position, legs[0]) or None
            choice = Choice(legs, label=label, price=cost, route=way)
            result.choices["place", space] = _maybe_attack(now, choice, space, force)
        elif space != origin:
            result.choices["place", space] = now.choice(party.move(Sail, origin, space))


def march(now: Situation, result: Prompt, flying: bool) -> None:
    """Add to a prompt the choices for a march, or a flight by Pegasus."""
    marches = now.legal(March)
    if (origin := _pick_origin(now, result, marches)) is None:
        for home in now.position.islands_of(now.seat):
            _explain_stuck(now, result, home, [March(home, it, 1) for it in now.position.islands])
        return
    party = _pick_party(now, result, origin, marches)
    for island in now.position.islands:
        if island != origin:
            move = party.move(March, origin, island)
            force = force_of(now.position, move)
            choice = now.choice(move, tr("Land here with {units}").format(units=force.text))
            if choice.enabled:
                chain = [] if flying else march_route(now.position, now.seat, origin, island)
                choice = replace(choice, route=(origin, *chain, island))
                choice = _maybe_attack(now, choice, island, force)
            result.choices["place", island] = choice


def voyage(now: Situation, decision: Voyage) -> Prompt:
    result = Prompt(
        tr(
            "Sail on for up to %n more step(s), picking up or dropping fleets, or stop here.",
            "",
            decision.steps,
        )
    )
    sail(replace(now, draft=replace(now.draft, origin=decision.at)), result, decision.steps)
    stop = now.choice(Done(), tr("Stop here"))
    result.choices["place", decision.at] = stop
    result.choices["button", "done"] = replace(stop, tone="primary", shortcut="E")
    result.back = None
    return result


def _pick_origin(now: Situation, result: Prompt, moves: Sequence[Sail | March]) -> str | None:
    """Light the stacks that can move, until one is selected; then give its place."""
    result.drags = origins(moves)
    origin = now.draft.origin
    if origin is None or origin not in result.drags:
        for place, draft in result.drags.items():
            result.choices["place", place] = Choice(draft=draft, label=tr("Move from here"))
        return None
    result.selected = origin
    result.back = Draft(mode="move")
    result.choices["place", origin] = Choice(draft=result.back, label=tr("Stay here"))
    return origin


def _explain_stuck(now: Situation, result: Prompt, origin: str, tries: list[Action]) -> None:
    """A stack that cannot move says why: by what holds it, rather than by what bars one way."""
    if origin not in result.drags:
        of_one_way = "no_chain", "last_island", "chiron", "kraken", "polyphemus"
        if why_not := now.objection(tries, *of_one_way) or now.objection(tries):
            result.choices["place", origin] = Choice(why_not=why_not)


def _pick_party(
    now: Situation, result: Prompt, origin: str, moves: Sequence[Sail | March]
) -> Party:
    moves = [move for move in moves if move.origin == origin]
    special = (it.party(now, moves) for it in Prompts.of(now.position))
    party = next(filter(None, special), None) or Party(now, moves)
    party.offer_numbers(result)
    return party


def _maybe_attack(now: Situation, choice: Choice, target: str, force: Force) -> Choice:
    held = defence(now.position, target)
    if held.seat == now.seat or not held.stands:
        return choice
    units = force.text
    fight = replace(
        choice,
        label=tr("Attack with {units}").format(units=units),
        tone="attack",
        attack=PlannedAttack(now.seat, target, force, held),
    )
    text, place = tr("Attack {place} with {units}?"), names.place(now.position.board, target)
    return now.asking(fight, text, tr("Attack"), place=place, units=units)
