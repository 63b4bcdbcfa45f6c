"""Moves a tab's camera as its show says, for as long as the user leaves it alone."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from app.model.camera import Camera
from app.model.frames import Frame, Motion
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from engine.geometry import Rect, Viewport
from engine.shows.camera import Shot
from engine.shows.camera_path import CameraPath, Moment, Screen, View, eased

FITTING_SECONDS = 0.2  # in which a camera that keeps the pattern fitted covers most of the way to it
CLOSE_ENOUGH = 0.5  # pixels
MOST_EXTENTS = 2000


def screen_of(camera: Camera) -> Screen:
    return Screen(camera.width * camera.ratio, camera.height * camera.ratio, camera.lattice)


def _view_of(camera: Camera) -> View:
    return View(camera.x, camera.y, camera.zoom)


def _aimed(camera: Camera, view: View) -> Camera:
    return replace(camera, zoom=camera.limited(view.zoom)).centred_on(view.x, view.y)


@dataclass(frozen=True)
class _Foresight:
    """Tells the worker where the camera will be, or each frame would show the place that it has just left."""

    path: CameraPath
    camera: Camera
    generation: int
    start: Rect | None
    bounds: Rect | None

    def __call__(self, generation: int) -> Viewport | None:
        moment = Moment(generation)
        if generation == self.generation or self.path.shot_at(moment).autofit:
            return None
        return _aimed(self.camera, self.path.view_at(moment, screen_of(self.camera), self.start, self.bounds)).viewport


class _Flight(NamedTuple):
    origin: View
    seconds: float
    elapsed: float = 0


class Director:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._flight: _Flight | None = None
        self._lags = False  # behind a pattern that it keeps fitted
        self._start: Rect | None = None  # the bounds of the first generation
        self._start_keyframe: int | None = None  # the number of the one that they are, or will be, of
        self._knows_start = False
        self._extents: list[tuple[int, Rect]] = []  # everywhere that the pattern had been by some generations

    @property
    def is_on_its_way(self) -> bool:
        """Returns whether the camera has further to go, even if the show stands still."""
        return self._document.steering.is_directed and (self._flight is not None or self._lags)

    def take_camera(self, flight_seconds: float = 0) -> None:
        self._flight = _Flight(_view_of(self._document.camera), flight_seconds) if flight_seconds else None
        self._document.steering.direct()

    def follow(self, path: CameraPath, moment: Moment, point: Shot | None, elapsed: float) -> None:
        """Aims at a moment of the show, or else at a point of interest. `elapsed` seconds have passed on the way."""
        document = self._document
        if not (document.steering.is_directed or path.show.history_fit):
            return
        self._learn_start(document.frame)
        bounds = self._everywhere(document.frame) if path.show.history_fit else document.frame.bounds
        if not (document.steering.is_directed and self._knows_start):
            return
        camera, screen = document.camera, screen_of(document.camera)
        if point:
            goal = path.view_of(point, screen, self._start, bounds)
        else:
            goal = path.view_at(moment, screen, self._start, bounds)
        view = self._on_the_way_to(goal, (point or path.shot_at(moment)).autofit, elapsed)
        camera = _aimed(camera, view)
        is_foreseen = path.moves and not (point or self._flight)
        generation = document.frame.generation
        document.steering.foresight = _Foresight(path, camera, generation, self._start, bounds) if is_foreseen else None
        document.look(camera, keep_fitting=True)

    def _on_the_way_to(self, goal: View, is_fitted: bool, elapsed: float) -> View:
        if flight := self._flight:
            flight = flight._replace(elapsed=flight.elapsed + elapsed)
            self._flight = flight if flight.elapsed < flight.seconds else None
            return flight.origin.towards(goal, eased(min(flight.elapsed / flight.seconds, 1)))
        # The bounds of a running pattern jerk about, and the camera must not.
        camera, frame = self._document.camera, self._document.frame
        is_smoothed = is_fitted and frame.generation != frame.start and (self._lags or frame.motion is Motion.PLAYING)
        self._lags = is_smoothed and not _is_at(camera, goal)
        return _view_of(camera).towards(goal, min(elapsed / FITTING_SECONDS, 1)) if self._lags else goal

    def _learn_start(self, frame: Frame) -> None:
        def learn(bounds: Rect | None) -> None:
            self._start, self._knows_start, self._extents = bounds, True, []

        if frame.keyframe_numbers[0] != self._start_keyframe:
            self._start_keyframe = frame.keyframe_numbers[0]
            if frame.counted_at == frame.start:
                learn(frame.bounds)
            else:
                self._knows_start = False
                self._document.ask_when_applied(_first_bounds, learn)

    def _everywhere(self, frame: Frame) -> Rect | None:
        """Returns a box around all that has been seen of the pattern, up to this frame's generation."""
        extents = self._extents
        while extents and extents[-1][0] > frame.counted_at:
            extents.pop()
        before = extents[-1][1] if extents else self._start
        now = before.union(frame.bounds) if before and frame.bounds else before or frame.bounds
        if now and now != before:
            self._extents = [*(extents[::2] if len(extents) >= MOST_EXTENTS else extents), (frame.counted_at, now)]
        return now


def _first_bounds(view: DocumentView) -> Rect | None:
    return view.timeline.keyframes[0].state().pattern.bounds


def _is_at(camera: Camera, view: View) -> bool:
    distance = max(abs(camera.x - view.x), abs(camera.y - view.y)) * camera.scale
    return distance < CLOSE_ENOUGH and abs(camera.zoom - camera.limited(view.zoom)) * camera.width < CLOSE_ENOUGH
