"""The optional rules. Each module is one manifest, and nothing outside this folder names it."""

from cyclades_server.engine.modules.hades import Hades
from cyclades_server.engine.modules.hades_creatures import HadesCreatures
from cyclades_server.engine.modules.placement import Placement
from cyclades_server.engine.refusals import REASONS
from cyclades_server.engine.rulebook import BASE_GAME, MODULES, Manifest
from cyclades_server.engine.ruleset import Module


def register(module: Module) -> None:
    """Let `Options.modules` name it, in this process. Raises `ValueError` if a name is taken."""
    taken = {name for it in (BASE_GAME, *MODULES.values()) for name in _names(it)}
    if clashes := taken.intersection(_names(module)):
        kind, name = min(clashes)
        raise ValueError(f"the name {name!r} cannot be given to a new {kind}")
    MODULES[module.name] = module
    REASONS.update(module.reasons)


def _names(module: Manifest) -> list[tuple[str, str]]:
    return [
        *[("module or creature", it) for it in (module.name, *module.creatures)],
        *[("god", it) for it in module.gods],
        *[("choice", it) for it in module.choices],
        *[("event", it.__name__) for it in module.events],
    ]


register(Placement())
register(Hades())
register(HadesCreatures())
