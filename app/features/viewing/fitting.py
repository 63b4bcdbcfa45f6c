"""Fits the view to the main part of the pattern or, at a second press, to all of it."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from app.features.viewing import main_part
from app.model.camera import Camera
from app.model.frames import Frame, Motion, ProbeKey
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from app.runtime.steering import Framing, whole_pattern
from engine.geometry import Rect

PROBE = ProbeKey[Rect]("main part")
WORTH_LEAVING_OUT = 0.5  # doublings of the zoom that leaving out the ships must gain
SEARCHING_SHARE = 0.1  # of a run's time, while the view follows the main part


class _Press(NamedTuple):
    camera: Camera  # that it gave
    framing: Framing  # that would go on showing the same
    left_some_out: bool


class Fitting(QObject):
    fitted = Signal(bool)  # whether ships were left out

    def __init__(self, documents: Documents, can_search: Callable[[], bool]) -> None:
        """Until it `can_search`, which is once the code is compiled, the main part is the whole."""
        super().__init__(documents)
        self._documents = documents
        self._can_search = can_search
        self._presses: WeakKeyDictionary[Document, _Press] = WeakKeyDictionary()
        self._gauge = _MainPartGauge(can_search)
        documents.changed.connect(self._aim_probe)

    def fit(self) -> None:
        document = self._documents.current
        document.steering.stop_directing()
        document.ask_when_applied(self._search, lambda boxes: self._show(document, *boxes))

    def toggle_following(self) -> None:
        document = self._documents.current
        document.steering.stop_directing()
        if document.steering.keeps_fitting:
            document.look(document.camera)
        else:
            press = self._last_press(document)
            document.fit(keep_fitting=True, framing=press.framing if press else _following_main_part)
        self._aim_probe()

    def _search(self, view: DocumentView) -> tuple[Rect | None, Rect | None]:
        bounds = view.bounds()
        return bounds, _main_part_of(view, bounds) if self._can_search() else None

    def _last_press(self, document: Document) -> _Press | None:
        """Returns the last press, unless the view has been moved since."""
        press = self._presses.get(document)
        return press if press and press.camera == document.camera else None

    def _show(self, document: Document, bounds: Rect | None, part: Rect | None) -> None:
        camera, press = document.camera, self._last_press(document)
        if bounds is None:
            document.fit(keep_fitting=document.steering.keeps_fitting, framing=document.steering.framing)
            return
        fitted = camera.fitted if document.steering.keeps_fitting else camera.filled_with
        whole, closer = fitted(bounds), fitted(part or bounds)
        has_choice = part is not None and closer.zoom - whole.zoom >= WORTH_LEAVING_OUT
        if document.steering.keeps_fitting:
            is_second = document.steering.framing is _following_main_part
        else:
            is_second = bool(press and press.left_some_out and part and _suits(camera, part))
        leaves_out = has_choice and not is_second
        framing = whole_pattern if has_choice and is_second else _following_main_part
        document.steering.show_fitted(closer if leaves_out else whole, framing)
        self._presses[document] = _Press(document.camera, framing, leaves_out)
        self._aim_probe()
        self.fitted.emit(leaves_out)

    def _aim_probe(self) -> None:
        document = self._documents.current
        if not document.steering.keeps_fitting or document.steering.framing is not _following_main_part:
            self._documents.set_probe(PROBE, None)
        else:
            is_paused = document.motion is Motion.PAUSED
            self._documents.set_probe(PROBE, self._gauge.exact if is_paused else self._gauge.lagging)


class _MainPartGauge:
    """Finds the main part for each frame, on the worker. During a run, the last answer stands for a while."""

    def __init__(self, can_search: Callable[[], bool]) -> None:
        self._can_search = can_search
        self._found: Rect | None = None
        self._keyframes: tuple[int, ...] = ()
        self._generation, self._due = 0, 0.0

    def exact(self, view: DocumentView) -> Rect | None:
        if self._can_search() and (_keyframe_numbers(view), view.generation) != (self._keyframes, self._generation):
            started = time.perf_counter()
            self._found = _main_part_of(view, view.bounds())
            self._keyframes, self._generation = _keyframe_numbers(view), view.generation
            self._due = started + (time.perf_counter() - started) / SEARCHING_SHARE
        return self._found

    def lagging(self, view: DocumentView) -> Rect | None:
        is_fresh = _keyframe_numbers(view) == self._keyframes and time.perf_counter() < self._due
        return self._found if is_fresh else self.exact(view)


def _keyframe_numbers(view: DocumentView) -> tuple[int, ...]:
    return tuple(keyframe.number for keyframe in view.timeline.keyframes)


def _main_part_of(view: DocumentView, bounds: Rect | None) -> Rect | None:
    """Returns a box around the main part, or None if that is the whole."""
    part = bounds and main_part.main_part(view.rasterise, bounds, view.rule, view.generation, view.work)
    return None if part == bounds else part


def _following_main_part(camera: Camera, frame: Frame) -> Camera:
    """Returns the camera for a frame. It holds still while it can, since each ship that leaves changes the box."""
    if PROBE not in frame.probed:
        return camera
    if part := frame.found(PROBE):
        return camera if _suits(camera, part) else camera.fitted(part)
    return whole_pattern(camera, frame)


def _suits(camera: Camera, part: Rect) -> bool:
    """Returns whether the camera shows all of a box, at no less than half the size that it could."""
    return camera.visible.covers(part) and camera.zoom >= camera.fitted(part).zoom - 1
