"""The wheel scrolls pages and zooms boards. It changes no control that it passes over."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class _PassesOn(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


def pass_wheel_on(control: QWidget) -> None:
    """To whatever holds the control, even while that has the focus."""
    control.installEventFilter(_PassesOn(control))
