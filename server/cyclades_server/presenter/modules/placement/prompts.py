"""Choosing where to start, with what each spot is worth."""

from dataclasses import replace

from cyclades_server.engine import Position
from cyclades_server.engine.actions import PickIsland, PickSpace
from cyclades_server.engine.decisions import ModuleChoice, PlaceOffering
from cyclades_server.engine.modules.placement import FLEET, TROOP, placing, worth
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.prompts.hooks import Prompts
from cyclades_server.presenter.prompts.model import Choice, Prompt, Situation
from cyclades_server.presenter.text import names

_TASKS = {
    TROOP: (
        later("Choose a lit island as your first, and land a troop there."),
        later("Choose your second island."),
        later("Ares's gift: land a third troop, on a new island or on one of yours."),
    ),
    FLEET: (
        later("Place your first fleet on a lit sea space."),
        later("Place your second fleet."),
        later("Poseidon's gift: place a third fleet, on a new space or with one of yours."),
    ),
}
_INCOME, _PLOTS, _REACH = "income", "temple", "island"
"""The pictures on a spot."""


class PlacementPrompts(Prompts):
    def prompt(self, now: Situation) -> Prompt | None:
        decision, board = now.position.decision, now.position.board
        if not isinstance(decision, ModuleChoice) or decision.name not in _TASKS:
            return None
        result = Prompt(tr(_TASKS[decision.name][decision.step]))
        income = _INCOME, tr("Gold a cycle")
        if decision.name == TROOP:
            reach = _REACH, tr("Islands one fleet away")
            result.legend = income, (_PLOTS, tr("Plots for buildings")), reach
            for island in board.islands:
                choice = now.choice(PickIsland(island), tr("Land a troop here."))
                result.choices["place", island] = _valued(now, choice, island)
        else:
            result.legend = income, (_REACH, tr("Islands that your troops can then march to"))
            for space in board.seas:
                choice = now.choice(PickSpace(space), tr("Place a fleet here."))
                result.choices["place", space] = _valued(now, choice, space)
        return result

    def amend(self, now: Situation, usual: Prompt) -> None:
        decision = now.position.decision
        if not placing(now.position) or not isinstance(decision, PlaceOffering) or usual.back:
            return
        if decision.barred is None and len(now.players) == 2:
            usual.text = tr("Bid with two markers, for two gifts: the top god places first.")
        elif decision.barred is None:
            usual.text = tr("Bid for a gift and an early choice: the top god places first.")
        usual.text += " " + tr("Cycle 1 pays no income, so keep gold for it.")

    def watching(self, position: Position) -> str:
        decision = position.decision
        choosing = isinstance(decision, ModuleChoice) and decision.name in _TASKS
        return tr("{player} is choosing where to start.") if choosing else ""


def _valued(now: Situation, choice: Choice, place: str) -> Choice:
    if not choice.enabled:
        return choice
    spot = worth(now.position, now.seat, place)
    figures = {_INCOME: spot.income, _PLOTS: spot.plots, _REACH: len(spot.reaches)}
    said = [choice.label]
    said += [tr("It brings %n gold a cycle.", "", spot.income)] * bool(spot.income)
    said += [tr("It has %n plot(s).", "", spot.plots)] * bool(spot.plots)
    if spot.reaches:
        reached = names.listing([names.island(it) for it in spot.reaches])
        said.append(tr("Within reach: {list}.").format(list=reached))
    shown = tuple((picture, str(figure)) for picture, figure in figures.items() if figure)
    return replace(choice, label=" ".join(said), worth=shown, touches=tuple(spot.reaches))
