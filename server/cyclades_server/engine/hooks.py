"""The fixed points at which the base rules ask `position.rules`, never naming who answers."""

from collections.abc import Iterable, Mapping

from cyclades_server.engine.actions import Action
from cyclades_server.engine.decisions import Decision
from cyclades_server.engine.events import Event
from cyclades_server.engine.position import Position
from cyclades_server.engine.rulebook import Places
from cyclades_server.engine.state import State
from cyclades_server.engine.terms import Options


class Hooks:
    """What a module, or a creature that stays on the board, may change. Only overrides are run."""

    def overrides(self, hook: str) -> bool:
        return getattr(type(self), hook) is not getattr(Hooks, hook)

    def closed_waters(self, position: Position) -> Places:
        """The sea spaces that no fleet may enter."""
        return ()

    def held_islands(self, position: Position) -> Places:
        """The islands that no troop may leave."""
        return ()

    def shielded_islands(self, position: Position) -> Places:
        """The islands that creatures which mind a shield cannot strike."""
        return ()

    def guarded_islands(self, position: Position) -> Places:
        """The islands whose figure defends them as the Minotaur does."""
        return ()

    def covered_sites(self, position: Position) -> Places:
        """The islands where something other than a metropolis takes up the site."""
        return ()

    def covered_gods(self, position: Position) -> tuple[str, ...]:
        """The gods that count as open for rule 2.2, although they are not in the column."""
        return ()

    def adjust_incomes(self, position: Position, incomes: list[int]) -> None:
        """Change the incomes of rule 2.3, which are by seat."""

    def lent_pieces(self, position: Position, seat: int, on_land: bool) -> int:
        """How many of the seat's troops or fleets on the board are not from its own reserve."""
        return 0

    def check_options(self, options: Options) -> None:
        """Raise `ValueError` for options with which this cannot be played."""

    def set_up(self, position: Position, gold: dict[int, int]) -> None:
        """Change the table before the first event."""

    def stage(self, position: Position) -> None:
        """Fill in what the caller of `build_game` need not say."""

    def advance(self, state: State) -> bool:
        """Called while no decision is pending. True if this took the next step of the game."""
        return False

    def after(self, state: State, event: Event) -> None:
        """React to an event that has just been applied, by emitting others."""

    def revise(
        self, position: Position, decision: Decision, gold: int, actions: list[Action]
    ) -> list[Action]:
        """The legal actions, given those that the other rules allow."""
        return actions

    def refusal(
        self, position: Position, decision: Decision, gold: int, action: Action
    ) -> str | None:
        """The code for an illegal action, asked only if the base rules have no better one."""
        return None

    def problems(self, position: Position, gold: Mapping[int, int]) -> Iterable[str]:
        """What makes a loaded game impossible. Its places, pieces and cards have been checked."""
        return ()
