"""What gods, buildings and creatures do: a few words for a card, and a sentence for a tooltip."""

from collections.abc import Sequence

from cyclades_server.engine import god_rules, terms
from cyclades_server.i18n import later, tr
from cyclades_server.presenter.text import vocabulary

_NUMBERS = {
    "building": terms.BUILDING_PRICE,
    "special": terms.SPECIAL_PRICE,
    "gift": terms.APOLLO_GOLD,
    "large_gift": terms.APOLLO_GOLD_WITH_ONE_ISLAND,
    "sale": terms.SPHINX_GOLD,
    "step": terms.KRAKEN_STEP_PRICE,
    "strength": terms.MINOTAUR_STRENGTH,
}
_GODS = {
    "poseidon": (
        later("Fleets · ports · sailing"),
        later(
            "Recruit fleets (free, then {second}, {third} and {fourth} gold), "
            "build ports for {building}, and sail up to three steps for {special}."
        ),
    ),
    "ares": (
        later("Troops · fortresses · marching"),
        later(
            "Recruit troops (free, then {second}, {third} and {fourth} gold), "
            "build fortresses for {building}, "
            "and march along a chain of your fleets for {special}."
        ),
    ),
    "zeus": (
        later("Priests · temples · creature swap"),
        later(
            "Gain a priest and buy a second for {second} gold, build temples for {building}, "
            "and swap a creature on the track for {special}."
        ),
    ),
    "athena": (
        later("Philosophers · universities"),
        later(
            "Gain a philosopher and buy a second for {second} gold, "
            "and build universities for {building}."
        ),
    ),
    "apollo": (
        later("Free · gold, and prosperity for the first"),
        later(
            "Costs nothing and gives {gift} gold, or {large_gift} if you own a single island. "
            "The first to arrive also adds prosperity to an island. You do nothing else that turn."
        ),
    ),
}
_BUILDINGS = {
    "port": later("+1 when its owner defends a sea space next to this island."),
    "fortress": later("+1 when its owner defends this island."),
    "temple": later("Takes 1 gold off a creature's price, once a cycle."),
    "university": later("Does nothing itself, but a metropolis needs one."),
}
_CREATURES = {
    "siren": (
        later("Turn a lone rival fleet into yours."),
        later("Replace a rival's fleet that is alone on its space with one of yours."),
    ),
    "pegasus": (
        later("Fly troops to any island."),
        later("Move troops from one of your islands to any island, with no chain of fleets."),
    ),
    "giant": (
        later("Destroy a building."),
        later("Destroy any one building. A metropolis is safe from him."),
    ),
    "chimera": (
        later("Use a discarded creature."),
        later("Use a creature from the discard pile for free. The pile then returns to the deck."),
    ),
    "cyclops": (
        later("Change one of your buildings."),
        later("Turn one of your buildings into a building of another kind."),
    ),
    "sphinx": (
        later("Sell pieces for {sale} gold each."),
        later("Sell any of your fleets, troops, priests and philosophers for {sale} gold each."),
    ),
    "sylph": (
        later("Ten steps for your fleets."),
        later("Take up to ten steps at sea, shared among your fleets. They may start battles."),
    ),
    "harpy": (
        later("Remove a rival's troop."),
        later("Remove one rival troop from any island."),
    ),
    "griffon": (
        later("Take half a rival's gold."),
        later("A rival shows their gold to everyone, and you take half of it, rounded down."),
    ),
    "fates": (
        later("Take your income again."),
        later("Collect your income a second time this cycle."),
    ),
    "satyr": (
        later("Steal a philosopher."),
        later("Take a philosopher from a rival."),
    ),
    "dryad": (
        later("Steal a priest."),
        later("Take a priest from a rival."),
    ),
    "kraken": (
        later("Sinks every fleet it meets."),
        later(
            "Put it on any sea space, then move it for {step} gold a step. It sinks every fleet "
            "it meets, and blocks the space where it stops."
        ),
    ),
    "minotaur": (
        later("Guards an island as {strength} troops."),
        later("Defends an island as {strength} troops would. He never retreats, and falls last."),
    ),
    "chiron": (
        later("Wards off Giant, Harpy, Pegasus."),
        later("Protects an island from the Giant, the Harpy and a rival's Pegasus."),
    ),
    "medusa": (
        later("No troop can leave an island."),
        later("No troop can leave her island, not even to retreat. Troops may still arrive."),
    ),
    "polyphemus": (
        later("Drives fleets from an island."),
        later(
            "Pushes every fleet away from an island and lets none come near. "
            "Fleets with nowhere to go sink."
        ),
    ),
}


def _texts(key: str, modules: Sequence[str] = ()) -> tuple[str, str]:
    """A god's or a creature's."""
    if found := vocabulary.revised(modules).get(key) or _GODS.get(key) or _CREATURES.get(key):
        return found
    entry = vocabulary.gods().get(key) or vocabulary.creatures()[key]
    return entry.summary, entry.lore


def god_summary(god: str) -> str:
    return tr(_texts(god)[0])


def god(god: str) -> str:
    later_prices = god_rules(god).prices[1:]
    recruits = dict(zip(("second", "third", "fourth", "fifth"), later_prices, strict=False))
    return tr(_texts(god)[1]).format(**_NUMBERS, **recruits)


def building(kind: str) -> str:
    return tr(_BUILDINGS[kind])


def creature_summary(creature: str, modules: Sequence[str] = ()) -> str:
    return tr(_texts(creature, modules)[0]).format(**_NUMBERS)


def creature(creature: str, modules: Sequence[str] = ()) -> str:
    return tr(_texts(creature, modules)[1]).format(**_NUMBERS)
