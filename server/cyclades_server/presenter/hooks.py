"""How the presenter and its views find what a rules module adds, without naming the module."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, Self

from cyclades_server.engine import MODULES, Position


class ModuleHooks:
    """What one part of them asks of modules. Its own methods give the answer "nothing".

    A module answers with a subclass in `FOLDER/NAME/FILE.py`, which is imported on first use.
    """

    FOLDER: ClassVar[str] = "cyclades_server.presenter.modules"
    FILE: ClassVar[str]

    @classmethod
    def of(cls, position: Position) -> list[Self]:
        """Those of the modules in this game."""
        return [it for name in position.options.modules for it in cls.of_module(name)]

    @classmethod
    def of_all(cls) -> list[Self]:
        return [it for name in MODULES for it in cls.of_module(name)]

    @classmethod
    @cache
    def of_module(cls, name: str) -> tuple[Self, ...]:
        folder = f"{cls.FOLDER}.{name}"
        path = f"{folder}.{cls.FILE}"
        if find_spec(folder) and find_spec(path):
            import_module(path)
        return tuple(kind() for kind in cls.__subclasses__() if kind.__module__ == path)
