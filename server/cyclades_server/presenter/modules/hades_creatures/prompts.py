"""Playing the three, with what each target would bring."""

from dataclasses import replace

from cyclades_server.engine.actions import PickIsland
from cyclades_server.engine.decisions import UseCreature
from cyclades_server.engine.modules.hades import underworld
from cyclades_server.i18n import tr
from cyclades_server.presenter.modules.hades_creatures.wording import prosperity
from cyclades_server.presenter.prompts.creatures import Interaction, assemble, offer_targets
from cyclades_server.presenter.prompts.hooks import Prompts
from cyclades_server.presenter.prompts.model import Prompt, Situation


def _erinyes(now: Situation, use: UseCreature, result: Prompt) -> str:
    result.selected = use.place
    for island, land in now.position.islands.items():
        choice = now.choice(PickIsland(island))
        if choice.enabled and use.place is None:
            choice = replace(choice, worth=(("prosperity", str(land.prosperity)),))
            result.legend = (("prosperity", tr("Added prosperity")),)
        result.choices["place", island] = choice
    if use.place is None:
        return tr("Choose the island that loses an added prosperity.")
    return tr("Choose the island of yours that gains it.")


def _empusa(now: Situation, use: UseCreature, result: Prompt) -> str:
    for pick in now.legal(PickIsland):
        gold = underworld(now.position).gold_on(pick.island)
        label = tr("Take {amount} gold").format(amount=gold)
        result.choices["place", pick.island] = now.choice(pick, label)
        result.choices["button", "gold"] = now.choice(pick, label, tone="primary", shortcut="E")
    return tr("Take the gold on the Necropolis.")


def _cerberus(now: Situation, use: UseCreature, result: Prompt) -> str:
    offer_targets(now, use, result)
    result.legend = (("income", tr("Gold that he would bring you at the next income")),)
    for key, choice in result.of_kind("place").items():
        gold = prosperity(now.position, key[1])
        if gold and choice.actions and now.position.islands[key[1]].owner != now.seat:
            label = tr("He would bring you %n gold.", "", gold)
            result.choices[key] = replace(choice, label=label, worth=(("income", f"+{gold}"),))
    return tr("Choose the island whose income he takes.")


_INTERACTIONS: dict[str, Interaction] = {
    "erinyes": _erinyes,
    "empusa": _empusa,
    "cerberus": _cerberus,
}


class CreaturesPrompts(Prompts):
    def prompt(self, now: Situation) -> Prompt | None:
        use = now.position.decision
        if isinstance(use, UseCreature) and use.creature in _INTERACTIONS:
            return assemble(now, use, _INTERACTIONS[use.creature])
        return None
