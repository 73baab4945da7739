"""The questions that rules modules ask."""

from collections.abc import Sequence

from cyclades_server.engine import Position
from cyclades_server.engine.actions import March, Sail
from cyclades_server.presenter.hooks import ModuleHooks
from cyclades_server.presenter.prompts.model import Prompt, Situation
from cyclades_server.presenter.prompts.party import Party


class Prompts(ModuleHooks):
    FILE = "prompts"

    def prompt(self, now: Situation) -> Prompt | None:
        """For the module's own decisions, gods and creatures."""
        return None

    def amend(self, now: Situation, usual: Prompt) -> None:
        """Change any other prompt."""

    def watching(self, position: Position) -> str:
        """What the others are told meanwhile, with a gap for the {player}."""
        return ""

    def party(self, now: Situation, moves: Sequence[Sail | March]) -> Party | None:
        """For a module that has pieces of its own."""
        return None
