"""What a rules module consists of, and the rules of one game: the base game's and its modules'.

The base rules call the hooks of `position.rules` at fixed points, and never name who answers.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

# A position holds its ruleset, so these types cannot be imported here. An override names them.
_Position = Any
_State = Any
_Options = Any
_Event = Any
_Decision = Any
_Action = Any

Places = tuple[str, ...]


class Hooks:
    """What a module, or a creature that stays on the board, may change. Only overrides are run."""

    def closed_waters(self, position: _Position) -> Places:
        """The sea spaces that no fleet may enter."""
        return ()

    def held_islands(self, position: _Position) -> Places:
        """The islands that no troop may leave."""
        return ()

    def shielded_islands(self, position: _Position) -> Places:
        """The islands that creatures which mind a shield cannot strike."""
        return ()

    def guarded_islands(self, position: _Position) -> Places:
        """The islands whose figure defends them as the Minotaur does."""
        return ()

    def covered_sites(self, position: _Position) -> Places:
        """The islands where something other than a metropolis takes up the site."""
        return ()

    def covered_gods(self, position: _Position) -> tuple[str, ...]:
        """The gods that count as open for rule 2.2, although they are not in the column."""
        return ()

    def adjust_incomes(self, position: _Position, incomes: list[int]) -> None:
        """Change the incomes of rule 2.3, which are by seat."""

    def lent_pieces(self, position: _Position, seat: int, on_land: bool) -> int:
        """How many of the seat's troops or fleets on the board are not from its own reserve."""
        return 0

    def check_options(self, options: _Options) -> None:
        """Raise `ValueError` for options with which this cannot be played."""

    def set_up(self, position: _Position, gold: dict[int, int]) -> None:
        """Change the table before the first event."""

    def stage(self, position: _Position) -> None:
        """Fill in what the caller of `build_game` need not say."""

    def advance(self, state: _State) -> bool:
        """Called while no decision is pending. True if this took the next step of the game."""
        return False

    def after(self, state: _State, event: _Event) -> None:
        """React to an event that has just been applied, by emitting others."""

    def revise(
        self, position: _Position, decision: _Decision, gold: int, actions: list[_Action]
    ) -> list[_Action]:
        """The legal actions, given those that the other rules allow."""
        return actions

    def refusal(
        self, position: _Position, decision: _Decision, gold: int, action: _Action
    ) -> str | None:
        """The code for an illegal action, asked only if the base rules have no better one."""
        return None

    def problems(self, position: _Position, gold: Mapping[int, int]) -> Iterable[str]:
        """What makes a loaded game impossible. Its places, pieces and cards have been checked."""
        return ()


class Module(Hooks):
    """The manifest of a rules module. `engine.register` makes its `name` a table option."""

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


BASE_GAME = Module()
"""`rules.powers` and `rules.gods` fill in its creatures and gods."""
MODULES: dict[str, Module] = {}


class Ruleset:
    """Each hook is here by its own name: those for places as one function, the others as a list."""

    def __init__(self, modules: tuple[Module, ...], without: tuple[str, ...]) -> None:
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

        self._parts: dict[str, Hooks] = self.powers | {it.name: it for it in modules}
        self.closed_waters = _joined(self._overrides(Hooks.closed_waters))
        self.held_islands = _joined(self._overrides(Hooks.held_islands))
        self.shielded_islands = _joined(self._overrides(Hooks.shielded_islands))
        self.guarded_islands = _joined(self._overrides(Hooks.guarded_islands))
        self.covered_sites = _joined(self._overrides(Hooks.covered_sites))
        self.covered_gods = _joined(self._overrides(Hooks.covered_gods))
        self.adjust_incomes = self._overrides(Hooks.adjust_incomes)
        self.lent_pieces = self._overrides(Hooks.lent_pieces)
        self.check_options = self._overrides(Hooks.check_options)
        self.set_up = self._overrides(Hooks.set_up)
        self.stage = self._overrides(Hooks.stage)
        self.advance = self._overrides(Hooks.advance)
        self.after = self._overrides(Hooks.after)
        self.revise = self._overrides(Hooks.revise)
        self.refusal = self._overrides(Hooks.refusal)
        self.problems = self._overrides(Hooks.problems)

    def _overrides(self, hook: Callable[..., Any]) -> list[Callable[..., Any]]:
        name = hook.__name__
        parts = self._parts.values()
        return [getattr(it, name) for it in parts if getattr(type(it), name) is not hook]

    def cause(self, hook: Callable[..., Places], position: _Position, place: str) -> str | None:
        """The creature or module whose hook gives this place. Its name is the refusal's code."""
        for name, part in self._parts.items():
            if place in getattr(part, hook.__name__)(position):
                return name
        return None


def _joined(hooks: list[Callable[..., Places]]) -> Callable[[_Position], Places]:
    if len(hooks) == 1:
        return hooks[0]
    if len(hooks) == 2:
        first, second = hooks
        return lambda position: first(position) + second(position)

    def places(position: _Position) -> Places:
        found: Places = ()
        for hook in hooks:
            found += hook(position)
        return found

    return places


_cached = lru_cache(maxsize=64)(Ruleset)


def ruleset(modules: tuple[str, ...], without: tuple[str, ...]) -> Ruleset:
    """Hooks run in the order in which their modules were registered."""
    return _cached(tuple([it for name, it in MODULES.items() if name in modules]), without)
