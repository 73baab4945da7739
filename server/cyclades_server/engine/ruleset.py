"""What a rules module consists of."""

from collections.abc import Mapping
from typing import Any

from cyclades_server.engine.events.base import BaseEvent
from cyclades_server.engine.hooks import Hooks
from cyclades_server.engine.rulebook import Manifest
from cyclades_server.engine.rules.dispatch import ChoiceRules
from cyclades_server.engine.rules.gods import GodRules
from cyclades_server.engine.rules.powers import Power


class Module(Hooks, Manifest):
    """A rules module: its manifest and its hooks. `engine.register` makes it a table option."""

    creatures: Mapping[str, Power[Any]]
    gods: Mapping[str, GodRules]
    choices: Mapping[str, ChoiceRules]
    events: tuple[type[BaseEvent], ...]
