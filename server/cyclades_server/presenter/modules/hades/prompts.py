"""His turn, moving with the undead, choosing a loss, and building over the Necropolis."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cyclades_server.engine import Position, recruit_price, site_buildings
from cyclades_server.engine.actions import Build, March, PickIsland, Recruit, Sail
from cyclades_server.engine.decisions import ModuleChoice, PlaceMetropolis, Turn
from cyclades_server.engine.modules import hades
from cyclades_server.engine.terms import BUILDING_PRICE, SAIL_STEPS, SPECIAL_PRICE
from cyclades_server.i18n import tr
from cyclades_server.presenter.modules.hades.party import MixedParty
from cyclades_server.presenter.modules.hades.wording import choosing_loss
from cyclades_server.presenter.prompts import moves
from cyclades_server.presenter.prompts.hooks import Prompts
from cyclades_server.presenter.prompts.model import Choice, Prompt, Situation
from cyclades_server.presenter.prompts.party import Party
from cyclades_server.presenter.prompts.turn import assemble, mode_button
from cyclades_server.presenter.text import names


class HadesPrompts(Prompts):
    def prompt(self, now: Situation) -> Prompt | None:
        match now.position.decision:
            case Turn(god="hades") as turn:
                return assemble(now, turn, _buttons(now, turn), _fill_board)
            case ModuleChoice(name=hades.LOSS):
                return _loss(now)
        return None

    def amend(self, now: Situation, usual: Prompt) -> None:
        island = hades.underworld(now.position).necropolis
        founding = isinstance(now.position.decision, PlaceMetropolis)
        if founding and island and now.allows(PickIsland(island)):
            text = tr("A metropolis on {island} removes your Necropolis. Go ahead?")
            key, yes = ("place", island), tr("Found it here")
            usual.choices[key] = now.asking(usual.choices[key], text, yes, island=island)

    def watching(self, position: Position) -> str:
        return tr("{player} is choosing a unit to lose.") if choosing_loss(position) else ""

    def party(self, now: Situation, moves: Sequence[Sail | March]) -> Party | None:
        return MixedParty(now, moves) if hades.underworld(now.position).undead else None


def _buttons(now: Situation, turn: Turn) -> dict[str, Choice]:
    cost, islands = recruit_price(turn), now.position.islands_of(now.seat)
    troops, sites = [Recruit("troop", island) for island in islands], map(Build, islands)
    stuck = tr("None of your undead can sail or march.")
    button = partial(mode_button, now)
    return {
        "recruit": button("recruit", tr("Raise undead"), cost, "undead_troop_mark", tries=troops),
        "build": button("build", tr("Necropolis"), BUILDING_PRICE, "necropolis", tries=sites),
        "move": button("move", tr("Sail or march"), SPECIAL_PRICE, otherwise=stuck),
    }


def _fill_board(now: Situation, turn: Turn, result: Prompt, mode: str | None) -> str:
    board = now.position.board
    if mode == "recruit":
        recruits = {it: (Recruit("troop", it), tr("Raise an undead troop")) for it in board.islands}
        recruits |= {it: (Recruit("fleet", it), tr("Raise an undead fleet")) for it in board.seas}
        for place, (recruit, label) in recruits.items():
            result.choices["place", place] = now.choice(
                recruit, label, price=recruit_price(turn), repeats=True
            )
        return tr("Choose a lit island for an undead troop, or the sea for a fleet.")
    if mode == "build":
        for island in board.islands:
            result.choices["place", island] = _necropolis(now, island)
        return tr("Choose the island whose metropolis site takes the Necropolis.")
    if mode != "move":
        return ""
    if now.draft.origin not in board.islands:
        moves.sail(now, result, SAIL_STEPS)
    if not result.selected:
        moves.march(now, result, flying=False)
    if result.selected:
        return tr("Choose where they go, for {price} gold.").format(price=SPECIAL_PRICE)
    return tr("Choose undead to move, or an action below.")


def _necropolis(now: Situation, island: str) -> Choice:
    choice = now.choice(Build(island), tr("Build the Necropolis"))
    lost = [names.building(kind) for kind in site_buildings(now.position, island)]
    if now.position.islands[island].metropolis:
        text = tr("The Necropolis would destroy your own metropolis on {island}. Go ahead?")
        yes = tr("Destroy my metropolis")
    elif lost:
        text = tr("The Necropolis on {island} destroys what is on its site: {list}. Go ahead?")
        yes = tr("Build it here")
    else:
        return choice
    return now.asking(choice, text, yes, island=island, list=names.listing(lost))


def _loss(now: Situation) -> Prompt:
    battle = now.position.battle
    piece = "troop" if battle and battle.place in now.position.islands else "fleet"
    said = [tr("Which unit do you lose?"), tr("The undead leave when this cycle ends.")]
    if hades.undead_attacking(now.position) == 1:
        said[1] = tr("Without this last undead, the others cannot move on.")
    if hades.underworld(now.position).necropolis:
        said.append(tr("A living one puts 1 gold on the Necropolis."))
    result = Prompt(" ".join(said))
    for action, label, short, icon in (
        (hades.LOSE_UNDEAD, tr("Lose an undead"), tr("Undead"), f"undead_{piece}_mark"),
        (hades.LOSE_LIVING, tr("Lose a living one"), tr("Living"), f"{piece}_mark"),
    ):
        choice = now.choice(action, label, icon=icon, shortcut=action.option[0].upper())
        result.choices["button", action.option] = choice
        result.choices["battle", action.option] = replace(choice, label=short)
    return result
