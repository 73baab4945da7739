"""The auction: a number on a god's track, or the stepper for offers above it."""

from dataclasses import replace

from cyclades_server.engine import lowest_offer
from cyclades_server.engine.actions import Offer
from cyclades_server.engine.decisions import PlaceOffering
from cyclades_server.engine.rules.offerings import standing
from cyclades_server.engine.terms import GodName
from cyclades_server.i18n import tr
from cyclades_server.presenter.prompts.model import Choice, Draft, Prompt, Situation
from cyclades_server.presenter.text import names

TRACK = 10
"""The numbers printed on a god's track."""


def prompt(now: Situation, decision: PlaceOffering) -> Prompt:
    result = Prompt(_text(now, decision))
    for god in (it for it in now.position.rules.gods if it != "apollo"):
        for amount in range(1, TRACK + 1):
            result.choices["offer", god, amount] = _offer(now, god, amount)
        lowest = max(TRACK + 1, lowest_offer(now.position, god))
        more = _step(now, god, lowest, tr("Offer more than 10"))
        result.choices["offer", god, "more"] = more
        if now.draft.mode == god and now.draft.count:
            _stepper(now, result, god, now.draft.count)
    result.choices["offer", "apollo", 0] = now.choice(
        Offer("apollo"), tr("Pray to Apollo"), price=None
    )
    return result


def _text(now: Situation, decision: PlaceOffering) -> str:
    if decision.barred is None:
        if standing(now.position, now.seat) or now.seat in now.position.apollo:
            return tr("Now your second marker: choose a number under a god, or pray to Apollo.")
        if len(now.players) == 2 and now.position.cycle == 1:
            return tr(
                "With two players, each has two markers: two offerings to pay for, and two turns. "
                "Choose a number under a god, or pray to Apollo."
            )
        return tr("Make an offering: choose a number under a god, or pray to Apollo for free.")
    god, bidder = names.god(decision.barred), now.position.offerings[decision.barred].seat
    if bidder == now.seat:
        text = tr("You outbid your own marker, and {god} is still yours. Place it on another god.")
        return text.format(god=god)
    text = tr("{rival} outbid you for {god}. Make an offering to another god.")
    return text.format(rival=now.players[bidder].city_name, god=god)


def _offer(now: Situation, god: GodName, amount: int) -> Choice:
    label = tr("Offer {amount} to {god}").format(amount=amount, god=names.god(god))
    return now.choice(Offer(god, amount), label)


def _step(now: Situation, god: GodName, amount: int, label: str) -> Choice:
    """Set the stepper to this amount, if it could be offered."""
    if not now.allows(Offer(god, amount)):
        return Choice(why_not=now.why_not(Offer(god, amount)), label=label)
    return Choice(draft=Draft(mode=god, count=amount), label=label)


def _stepper(now: Situation, result: Prompt, god: GodName, amount: int) -> None:
    result.text = tr("How much do you offer to {god}?").format(god=names.god(god))
    result.back = Draft()
    for name, by, label, key in (("less", -1, "−1", "-"), ("more", 1, "+1", "+")):
        step = _step(now, god, amount + by, label)
        result.choices["button", name] = replace(step, shortcut=key, repeats=True)
    result.choices["button", "offer"] = replace(_offer(now, god, amount), tone="primary")
