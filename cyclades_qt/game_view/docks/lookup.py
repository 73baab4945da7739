"""The link from a god or a card to its entry in the rules."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QMenu, QWidget

from cyclades_server.i18n import tr

LookUp = Callable[[str], None]
"""Opens the rules at the entry for a god, a building or a creature."""


def offer_entry(widget: QWidget, event: QContextMenuEvent, entry: str, look_up: LookUp) -> None:
    menu = QMenu(widget)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(tr("Look up in the rules"), lambda: look_up(entry))
    menu.popup(event.globalPos())
