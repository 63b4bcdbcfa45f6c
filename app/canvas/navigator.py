"""Glides the zoom to its goal, and says what the wheel and a pinch mean."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QInputDevice, QWheelEvent

from app.model.camera import Camera, sharp_zoom
from app.runtime.document import Document
from app.runtime.documents import Documents
from engine.geometry import Rect

GLIDE_SECONDS = 0.035  # in which a zoom covers about two thirds of what is left
NOTCH = 120  # Qt's units for one click of a wheel
ZOOM_PER_NOTCH = 0.5
PIXELS_PER_NOTCH = 60
FAR_OUT = -24  # from here on each notch zooms more, or 2^1000 would be thousands of notches away


class Navigator(QObject):
    def __init__(self, documents: Documents, steered: Callable[[], Document] | None = None) -> None:
        """Moves the camera of the document that is `steered`, by default the current one."""
        super().__init__()
        self.wheel_pans = False  # swaps what the wheel and two fingers do
        self._steered = steered or (lambda: documents.current)
        self._wanted = 0.0  # not rounded to a sharp zoom, so that the small moves of a pinch add up
        self._about: tuple[float, float] | None = None
        self._left_at: Camera | None = None
        self._ticked = 0.0
        self._timer = QTimer(self, interval=12, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._glide)
        documents.switched.connect(self._timer.stop)

    @property
    def gliding(self) -> bool:
        return self._timer.isActive()

    def pan(self, dx: float, dy: float) -> None:
        document = self._steered()
        document.look(document.camera.panned(dx, dy))
        if self.gliding:
            self._left_at = document.camera

    def zoom_by(self, doublings: float, about: tuple[float, float] | None = None) -> None:
        self._steered().steering.stop_directing()
        camera = self._steered().camera
        if self._left_at is None or camera.zoom != self._left_at.zoom:
            self._wanted = camera.zoom
        self._wanted = camera.limited(self._wanted + doublings * max(1, round(self._wanted / FAR_OUT)))
        self._about, self._left_at = about, camera
        if not self.gliding:
            self._ticked = time.perf_counter()
            self._timer.start()

    def turn_wheel(self, event: QWheelEvent) -> None:
        fingers = event.device().type() == QInputDevice.DeviceType.TouchPad and not event.pixelDelta().isNull()
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        angle = event.angleDelta()
        if (fingers != self.wheel_pans and not control) or angle.y() == 0:
            moved = event.pixelDelta() if fingers else angle * PIXELS_PER_NOTCH / NOTCH
            self.pan(moved.x(), moved.y())
        else:
            self.zoom_by(angle.y() / NOTCH * ZOOM_PER_NOTCH, (event.position().x(), event.position().y()))

    def _glide(self) -> None:
        document, now = self._steered(), time.perf_counter()
        if self._left_at is None or document.camera.zoom != self._left_at.zoom:
            self._timer.stop()  # something else, such as Fit, has taken the camera
            return
        goal = sharp_zoom(self._wanted)
        left = (goal - document.camera.zoom) * math.exp((self._ticked - now) / GLIDE_SECONDS)
        if abs(left) < 0.01:
            left = 0
            self._timer.stop()
        self._ticked, self._left_at = now, document.camera.zoomed(goal - left, self._about)
        document.look(self._left_at)


def showing(camera: Camera, box: Rect) -> Camera:
    """Returns the camera centred on an object, and near enough to make it out."""
    fitted = camera.fitted(box.grown(max(box.width, box.height, 16)))
    return camera.centred_on(fitted.x, fitted.y) if camera.cell_size >= 3 else fitted
