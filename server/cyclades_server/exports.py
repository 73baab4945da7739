"""Public names that the manual shows in one package, and that live in a layer above it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def imported_on_use(homes: dict[str, str]) -> Callable[[str], Any]:
    """A package's `__getattr__`. `homes` has each name's module within `cyclades_server`."""

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(name)
        return getattr(import_module(f"cyclades_server.{homes[name]}"), name)

    return find
