"""Keeps an Overview of the visible document up to date, and takes the view to what it found."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from app.features.viewing import searching
from app.features.viewing.overview import Look, Overview, closer_look
from app.model.camera import Camera
from app.model.frames import Motion
from app.runtime.documents import Documents
from app.runtime.mailbox import Mailbox
from app.shell.settings import Settings
from engine.geometry import Cell, Rect, Viewport

Result = TypeVar("Result")
MAP_WIDTH, MAP_HEIGHT = 168, 112
SHORTEST_REST = 0.06  # seconds
RUNNING_SHARE, PAUSED_SHARE = 0.02, 0.2  # of the worker's time


class Lookout(QObject):
    """Keeps the overview. There is none, and no cost, while every cell is in sight."""

    changed = Signal()

    def __init__(self, documents: Documents, settings: Settings, mailbox: Mailbox) -> None:
        super().__init__()
        self.overview: Overview | None = None
        self._documents = documents
        self._settings = settings
        self._mailbox = mailbox
        self._held_map: Camera | None = None
        self._looked_at: object = None
        self._asking = False
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._refresh)
        documents.switched.connect(self._forget)
        for signal in (documents.changed, documents.camera_changed, settings.changed):
            signal.connect(self._refresh)

    def hold_map(self, held: bool) -> None:
        """Holds the map still or lets it go, since a map that is being dragged on must not move."""
        self._held_map = self.overview.map if held and self.overview else None
        self._refresh()

    def visit(self, sighting: Rect) -> None:
        self.visit_nearest(closer_look(sighting), (sighting.x, sighting.y))

    def visit_nearest(self, viewport: Viewport, toward: Cell) -> None:
        document = self._documents.current

        def go(cell: Cell | None) -> None:
            document.look(document.camera.centred_on(*(cell or toward)))

        self._ask(lambda look: searching.home_in(look, viewport, toward), go)

    def _forget(self) -> None:
        self._looked_at = self._held_map = None
        if self.overview:
            self.overview = None
            self.changed.emit()

    def _refresh(self) -> None:
        document, wanted = self._documents.current, self._settings.now
        frame, camera = document.frame, document.camera
        view, bounds = camera.visible, frame.bounds or camera.visible
        steering = document.steering
        is_steered = steering.foresight is not None if steering.is_directed else steering.keeps_fitting
        is_needed = (wanted.minimap or wanted.arrows) and not view.covers(bounds) and not is_steered
        if not is_needed and not self._held_map:
            self._forget()
            return
        subject = document, frame.applied, frame.generation, bounds, camera, self._held_map
        if self._asking or self._rest.isActive() or subject == self._looked_at:
            return
        blank = Camera(width=MAP_WIDTH, height=MAP_HEIGHT, ratio=camera.ratio, lattice=camera.lattice)
        map_camera = self._held_map or blank.fitted(view.union(bounds))

        def take(look: Look) -> tuple[Overview, float]:
            started = time.perf_counter()
            return searching.take_overview(look, view, map_camera, frame.rule.prominence), time.perf_counter() - started

        def show(result: tuple[Overview, float] | None) -> None:
            self._asking = False
            share = PAUSED_SHARE if document.motion is Motion.PAUSED else RUNNING_SHARE
            seconds = result[1] / share if result else 0
            self._rest.start(round(1000 * min(max(seconds, SHORTEST_REST), 2)))
            if result and self._looked_at is subject:
                self.overview = result[0]
                self.changed.emit()

        self._asking, self._looked_at = True, subject
        self._ask(take, show)

    def _ask(self, question: Callable[[Look], Result], answered: Callable[[Result | None], object]) -> None:
        def deliver(future: Future[Result]) -> None:
            error = None if future.cancelled() else future.exception()
            answered(None if future.cancelled() or error else future.result())
            if error:
                self._documents.worker_failed.emit(error)

        future = self._documents.current.ask(lambda view: question(view.rasterise), at_once=True)
        future.add_done_callback(lambda _: self._mailbox.post(deliver, future))
