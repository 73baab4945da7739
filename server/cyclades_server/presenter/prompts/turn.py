"""A turn under a great god: the bar picks what to do, and the board where."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from cyclades_server.engine import Action, Refusal, recruit_price
from cyclades_server.engine.actions import (
    Build,
    BuyCreature,
    EndTurn,
    March,
    Recruit,
    Sail,
    SwapCreature,
)
from cyclades_server.engine.decisions import Turn
from cyclades_server.engine.terms import BUILDING_PRICE, FAVOURS, SAIL_STEPS, SPECIAL_PRICE
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.prompts import creatures, moves
from cyclades_server.presenter.prompts.model import Choice, Draft, Prompt, Situation
from cyclades_server.presenter.text import names, rulings

CARD_KEYS = "ZXC"
_RECRUIT = {
    "fleet": later("Recruit a fleet"),
    "troop": later("Recruit a troop"),
    "priest": later("Recruit a priest"),
    "philosopher": later("Recruit a philosopher"),
}
_BUILD = {
    "port": later("Build a port"),
    "fortress": later("Build a fortress"),
    "temple": later("Build a temple"),
    "university": later("Build a university"),
}
_MODES = {"recruit": (Recruit,), "build": (Build,), "move": (Sail, March), "swap": (SwapCreature,)}
_NO_CHAIN = later("No chain of your fleets leads your troops to an island they may land on.")
_SPECIAL = {
    "poseidon": ("move", later("Sail"), later("You have no fleet that can sail.")),
    "ares": ("move", later("March"), _NO_CHAIN),
    "zeus": ("swap", later("Swap a creature"), later("There is no creature on the track.")),
}
"""A god's own action: its mode, its button, and why it may be impossible."""


def prompt(now: Situation, turn: Turn) -> Prompt:
    kind, full = FAVOURS[turn.god].building, tr("None of your islands has a free plot.")
    build = mode_button(now, "build", tr(_BUILD[kind]), BUILDING_PRICE, kind, full)
    buttons = {"recruit": _recruit_button(now, turn), "build": build}
    if turn.god in _SPECIAL:
        mode, label, why_not = _SPECIAL[turn.god]
        buttons[mode] = mode_button(now, mode, tr(label), SPECIAL_PRICE, otherwise=tr(why_not))
    return assemble(now, turn, buttons, _fill_board)


def assemble(
    now: Situation,
    turn: Turn,
    buttons: dict[str, Choice],
    fill_board: Callable[[Situation, Turn, Prompt, str | None], str],
) -> Prompt:
    """Any god's turn, from a button for each mode, and the board's choices in each."""
    mode = _mode(now, turn, buttons)
    # Never a button: one of them may spend gold or end the turn, which nobody has asked for yet.
    result = Prompt(subject=("card",) if mode == "swap" else ("place",))
    task = fill_board(now, turn, result, mode) or tr(
        "Choose an action below, call a creature, or end your turn."
    )
    result.text = tr("Your turn with {god}. {task}").format(god=names.god(turn.god), task=task)
    for creature, key in zip(now.position.track, CARD_KEYS, strict=True):
        if creature and mode == "swap":
            swap = now.choice(SwapCreature(creature), tr("Swap this creature for the top card"))
            result.choices["card", creature] = replace(swap, shortcut=key)
        elif creature:
            call = creatures.call(now, BuyCreature(creature), tr("Call this creature"))
            result.choices["card", creature] = replace(call, shortcut=key)
    if result.selected is None:
        result.drags = moves.origins([*now.legal(Sail), *now.legal(March)])
        result.back = Draft() if mode != _mode(replace(now, draft=Draft()), turn, buttons) else None
        for name, button in buttons.items():
            result.choices["button", name] = (
                replace(button, tone="chosen") if name == mode else button
            )
        result.choices["button", "end"] = _end_button(now, turn)
    return result


def _mode(now: Situation, turn: Turn, buttons: dict[str, Choice]) -> str | None:
    """What a click on the board does. Unasked, it is never something that costs gold at once."""
    wanted = [now.draft.mode, "recruit" if recruit_price(turn) == 0 else None, "move"]
    return next((it for it in wanted if it and it in buttons and buttons[it].draft), None)


def _fill_board(now: Situation, turn: Turn, result: Prompt, mode: str | None) -> str:
    """Add the board's choices for this mode, and say what they are."""
    favour, position = FAVOURS[turn.god], now.position
    at_sea = turn.god == "poseidon"
    if mode == "recruit":
        label = tr(_RECRUIT[favour.piece])
        for place in position.board.seas if at_sea else position.islands:
            result.choices["place", place] = now.choice(
                Recruit(favour.piece, place), label, price=recruit_price(turn), repeats=True
            )
        if at_sea:
            return tr("Choose a lit sea space for the new fleet.")
        return tr("Choose a lit island for the new troop.")
    if mode == "build":
        for island in position.islands:
            result.choices["place", island] = now.choice(Build(island), tr(_BUILD[favour.building]))
        return tr("Choose a lit island to build on.")
    if mode == "swap":
        return tr("Choose the creature to send away.")
    if mode == "move" and at_sea:
        moves.sail(now, result, SAIL_STEPS)
        if result.selected:
            text = tr("Choose where the fleets sail for {price} gold, up to three steps away.")
            return text.format(price=SPECIAL_PRICE)
        return tr("Choose fleets to sail, or an action below.")
    if mode == "move":
        moves.march(now, result, flying=False)
        if result.selected:
            text = tr("Choose the island where the troops land for {price} gold.")
            return text.format(price=SPECIAL_PRICE)
        return tr("Choose troops to march, or an action below.")
    return ""


def mode_button(
    now: Situation,
    mode: str,
    label: str,
    price: int | None,
    icon: str = "",
    otherwise: str = "",
    tries: Iterable[Action] = (),
) -> Choice:
    """The button for a mode, which is open while an action of its kind is legal.

    Or else it says why not: the price, the reason that all the `tries` share, or `otherwise`.
    """
    button = Choice(label=label, price=price, icon=icon, shortcut=mode[0].upper())
    if any(isinstance(action, _MODES[mode]) for action in now.actions):
        return replace(button, draft=Draft(mode=mode))
    if price and now.view.gold[now.seat] < price:
        return replace(button, why_not=rulings.refusal(Refusal("too_poor", {"price": price})))
    reasons = {now.why_not(action) for action in tries}
    return replace(button, why_not=reasons.pop() if len(reasons) == 1 else otherwise)


def _recruit_button(now: Situation, turn: Turn) -> Choice:
    piece, position = FAVOURS[turn.god].piece, now.position
    label, cost, icon = tr(_RECRUIT[piece]), recruit_price(turn), names.MARKS[piece]
    if piece not in ("fleet", "troop"):
        return now.choice(Recruit(piece), label, price=cost, icon=icon, shortcut="R")
    places = position.islands_of(turn.seat)
    if piece == "fleet":
        places = [space for island in places for space in position.board.shores[island]]
    tries = [Recruit(piece, place) for place in places]
    full = tr("No sea space next to your islands is free.")
    return mode_button(now, "recruit", label, cost, icon, full, tries)


def _end_button(now: Situation, turn: Turn) -> Choice:
    end = now.choice(EndTurn(), tr("End turn"), tone="primary", shortcut="E")
    if recruit_price(turn) == 0 and now.legal(Recruit):
        question = tr("You have not placed your free recruit. End your turn without it?")
        return now.asking(end, question, tr("End turn"))
    return end
