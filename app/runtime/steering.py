"""Holds a tab's camera, and who steers it: the user, the fitting of each frame, or a show."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from app.model.camera import Camera
from app.model.frames import Frame
from app.runtime.worker import Foresight

Framing = Callable[[Camera, Frame], Camera]  # gives the camera that fits a frame


def whole_pattern(camera: Camera, frame: Frame) -> Camera:
    return camera.fitted(frame.bounds) if frame.bounds else camera


def _as_directed(camera: Camera, _frame: Frame) -> Camera:
    return camera


class Steering(QObject):
    """Moves the camera. It knows nothing of requests, so its Document hands it each frame."""

    changed = Signal()

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self.camera = camera
        self.keeps_fitting = False
        self.framing: Framing = whole_pattern  # while it keeps fitting
        self.foresight: Foresight | None = None  # while it is directed by a show whose camera moves
        self._fitted_camera: Camera | None = None

    def look(self, camera: Camera, *, keep_fitting: bool = False) -> None:
        self.keeps_fitting = keep_fitting
        if camera != self.camera:
            self.camera = camera
            self.changed.emit()

    def adjust(self, camera: Camera) -> None:
        """Takes another camera, and leaves the steering with whoever has it."""
        self.look(camera, keep_fitting=self.keeps_fitting)

    def direct(self) -> None:
        """Gives the camera to a show. It counts as keeping fitting, so whatever else moves the camera takes it back."""
        self.keeps_fitting, self.framing = True, _as_directed

    @property
    def is_directed(self) -> bool:
        return self.keeps_fitting and self.framing is _as_directed

    def stop_directing(self) -> None:
        if self.is_directed:
            self.keeps_fitting = False
            self.changed.emit()

    def fit(self, frame: Frame, framing: Framing) -> None:
        self.adjust(framing(self.camera, frame) if frame.bounds else self.camera.centred_on(0, 0))

    def show_fitted(self, camera: Camera, framing: Framing) -> None:
        """Takes a camera that was fitted to the present cells. If it keeps fitting, it goes on with `framing`."""
        self._fitted_camera, self.framing = camera, framing
        self.adjust(camera)

    def follow(self, frame: Frame) -> None:
        """Fits a new frame, if it keeps fitting."""
        if self.keeps_fitting:
            self.adjust(self.framing(self.camera, frame))

    def show_start(self, frame: Frame) -> None:
        """Shows what a reset has brought back. Part is enough where the user chose the view, but not where Fit did."""
        camera, bounds = self.camera, frame.bounds
        if bounds and not self.keeps_fitting:
            is_cut_off = camera == self._fitted_camera and not camera.visible.covers(bounds)
            self.look(camera.fitted(bounds) if is_cut_off else camera.brought_to(bounds))
