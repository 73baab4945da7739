"""The registered modules, and the rules of one game: the base game's joined with its modules'.

A position holds its rulebook, so nothing that takes a position can be named here. `Module` and
`Hooks` give those parts their types.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

_P = TypeVar("_P")
Places = tuple[str, ...]


class Manifest:
    """What the base game or a module brings."""

    name = ""
    creatures: Mapping[str, Any] = {}
    """The `Power` of each card that it adds to the deck."""
    gods: Mapping[str, Any] = {}
    """The `GodRules` of each god that it brings."""
    choices: Mapping[str, Any] = {}
    """The `ChoiceRules` for each name of a `ModuleChoice`."""
    events: tuple[type, ...] = ()
    """The kinds of event that it puts in a `ModuleEvent`."""
    state: type | None = None
    """A frozen struct, all of whose fields have defaults. It is kept in `position.modules`."""
    reasons: Mapping[str, str] = {}
    """The sentence for each code of its refusals, marked with `later`."""
    plays_cycle_zero = False
    """Whether it has decisions before cycle 1, when a player may have no island yet."""


BASE_GAME = Manifest()
"""`rules.powers` and `rules.gods` fill in its creatures and gods."""
MODULES: dict[str, Manifest] = {}


class Rulebook:
    """The rules of one game, with each of `Hooks` under its own name.

    The hooks that give places are joined into one function, and the others are lists.
    """

    def __init__(self, modules: tuple[Manifest, ...], without: tuple[str, ...]) -> None:
        every = (BASE_GAME, *modules)
        self.powers = {name: power for it in every for name, power in it.creatures.items()}
        self.gods = {name: god for it in every for name, god in it.gods.items()}
        self.choices = {name: choice for it in every for name, choice in it.choices.items()}
        self.events = {kind for it in modules for kind in it.events}
        self.states = {it.name: it.state for it in modules if it.state}
        self.plays_cycle_zero = any(it.plays_cycle_zero for it in modules)
        self.figures = tuple([name for name, it in self.powers.items() if it.is_figure])
        self.cards = tuple(
            name
            for name, it in self.powers.items()
            if name not in without and (it.needs is None or MODULES.get(it.needs) in modules)
        )

        self._parts = self.powers | {it.name: it for it in modules}
        self.closed_waters = _joined(self._overrides("closed_waters"))
        self.held_islands = _joined(self._overrides("held_islands"))
        self.shielded_islands = _joined(self._overrides("shielded_islands"))
        self.guarded_islands = _joined(self._overrides("guarded_islands"))
        self.covered_sites = _joined(self._overrides("covered_sites"))
        self.covered_gods = _joined(self._overrides("covered_gods"))
        self.adjust_incomes = self._overrides("adjust_incomes")
        self.lent_pieces = self._overrides("lent_pieces")
        self.check_options = self._overrides("check_options")
        self.set_up = self._overrides("set_up")
        self.stage = self._overrides("stage")
        self.advance = self._overrides("advance")
        self.after = self._overrides("after")
        self.revise = self._overrides("revise")
        self.refusal = self._overrides("refusal")
        self.problems = self._overrides("problems")

    def _overrides(self, hook: str) -> list[Callable[..., Any]]:
        return [getattr(part, hook) for part in self._parts.values() if part.overrides(hook)]

    def cause(self, hook: Callable[[Any, _P], Places], position: _P, place: str) -> str | None:
        """The creature or module whose hook gives this place. Its name is the refusal's code."""
        for name, part in self._parts.items():
            if place in getattr(part, hook.__name__)(position):
                return name
        return None


def _joined(hooks: list[Callable[[_P], Places]]) -> Callable[[_P], Places]:
    if len(hooks) == 1:
        return hooks[0]
    if len(hooks) == 2:
        first, second = hooks
        return lambda position: first(position) + second(position)

    def places(position: _P) -> Places:
        found: Places = ()
        for hook in hooks:
            found += hook(position)
        return found

    return places


_cached = lru_cache(maxsize=64)(Rulebook)


def rulebook(modules: tuple[str, ...], without: tuple[str, ...]) -> Rulebook:
    """Hooks run in the order in which their modules were registered."""
    return _cached(tuple([it for name, it in MODULES.items() if name in modules]), without)
