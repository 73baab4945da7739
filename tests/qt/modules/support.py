"""What a person at the window can read of the modules."""

from PySide6.QtWidgets import QToolButton

from cyclades_server.engine import build_game
from cyclades_server.engine.modules.hades import Underworld
from tests.qt.support import wait_for


def with_hades(*cities, god="hades", below=None, **more):
    states = {"hades": Underworld(**below or {})}
    modules = ("hades", "hades_creatures")
    return build_game(*cities, god=god, modules=modules, states=states, **more)


def shown(person, group="position"):
    return person.game_view.board.board.looks(group)


def spoken(person, place):
    """What a screen reader says of an island."""

    def description():
        buttons = person.game_view.board.findChildren(QToolButton)
        return next(
            (it.accessibleDescription() for it in buttons if it.accessibleName() == place), ""
        )

    return wait_for(description)


def refusal(person, key):
    person.pick(key)
    return person.game_view.toast.text()
