"""Zooming with two fingers, on a touchpad or a touch screen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QGestureEvent, QPinchGesture, QWidget


class Pinch(QObject):
    """Qt makes a mouse of the first finger on a screen, which may be the start of a pinch.

    So its press is held back until it moves away or lifts, and dropped if a second finger comes.
    """

    def __init__(self, viewport: QWidget, zoom_by: Callable[[float, QPoint], None]) -> None:
        super().__init__(viewport)
        self._viewport, self._zoom_by = viewport, zoom_by
        self._held: QMouseEvent | None = None
        self._pinched = self._letting_go = False
        viewport.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        viewport.grabGesture(Qt.GestureType.PinchGesture)
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            zooms = event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
            if zooms:
                self._zoom_by(1 + event.value(), event.position().toPoint())
            return zooms
        if isinstance(event, QGestureEvent) and event.type() == QEvent.Type.Gesture:
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                self._pinch(pinch)
                return True
        if isinstance(event, QTouchEvent) and event.pointCount() > 1:
            self._held, self._pinched = None, True
        elif event.type() == QEvent.Type.TouchBegin:
            self._pinched = False
        if isinstance(event, QMouseEvent) and not self._letting_go:
            return event.deviceType() == QInputDevice.DeviceType.TouchScreen and self._holds(event)
        return False

    def _pinch(self, pinch: QPinchGesture) -> None:
        changed = pinch.changeFlags() & QPinchGesture.ChangeFlag.ScaleFactorChanged
        if changed and pinch.state() != Qt.GestureState.GestureFinished:
            centre = self._viewport.mapFromGlobal(pinch.centerPoint().toPoint())
            self._zoom_by(pinch.scaleFactor(), centre)

    def _holds(self, event: QMouseEvent) -> bool:
        if self._pinched:
            return event.type() != QEvent.Type.MouseButtonRelease
        if event.type() == QEvent.Type.MouseButtonPress:
            self._held = event.clone()
            return True
        if held := self._held:
            away = (event.position() - held.position()).manhattanLength()
            if event.type() == QEvent.Type.MouseMove and away < QApplication.startDragDistance():
                return True
            self._held, self._letting_go = None, True
            QApplication.sendEvent(self._viewport, held)
            self._letting_go = False
        return False
