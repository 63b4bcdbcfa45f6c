"""Carries the camera along with a ship."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from math import floor

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from app.canvas.canvas import Canvas, Depth
from app.canvas.cell_image import CellImage
from app.canvas.navigator import showing
from app.model.camera import Camera
from app.model.frames import ProbeKey
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from engine.geometry import Raster, Rect
from engine.objects.identity import Identity
from engine.rules import Grid, Rule

PROBE = ProbeKey[Raster]("following")
Velocity = tuple[Fraction, Fraction]


class Following(QObject):
    """The camera moves at the ship's velocity, and the user may still pan and zoom. Another tab ends it."""

    changed = Signal()

    def __init__(self, documents: Documents, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._documents = documents
        self._canvas = canvas
        self._velocity: Velocity | None = None
        self._generation = 0
        documents.changed.connect(self._keep_up)
        documents.camera_changed.connect(self._aim_probe)
        documents.switched.connect(self.stop)
        canvas.add_overlay(self._paint, Depth.CELLS + 1)

    @property
    def active(self) -> bool:
        return self._velocity is not None

    def start(self, ship: Identity, box: Rect, generation: int) -> None:
        """Follows a ship that was in `box` at `generation`."""
        assert ship.period and ship.displacement
        document, (dx, dy) = self._documents.current, ship.displacement
        self._velocity, self._generation = (Fraction(dx, ship.period), Fraction(dy, ship.period)), generation
        document.look(showing(document.camera, box))
        self._keep_up()
        self._aim_probe()
        self.changed.emit()

    def stop(self) -> None:
        if self.active:
            self._velocity = None
            self._documents.set_probe(PROBE, None)
            self.changed.emit()

    def _keep_up(self) -> None:
        document = self._documents.current
        if document.steering.keeps_fitting:
            self.stop()
        if self._velocity and (elapsed := document.frame.generation - self._generation):
            self._generation += elapsed
            document.look(_carried(document.camera, document.rule, self._velocity, elapsed))

    def _aim_probe(self) -> None:
        if self._velocity:
            probe = partial(_rasterise_ahead, self._documents.current.camera, self._velocity, self._generation)
            self._documents.set_probe(PROBE, probe)

    def _paint(self, painter: QPainter, document: Document) -> None:
        if raster := document.frame.found(PROBE):
            inks = self._canvas.appearances.current.inks(raster.shows_states)
            CellImage(raster, inks).draw(painter, document.camera)


def _carried(camera: Camera, rule: Rule, velocity: Velocity, elapsed: int) -> Camera:
    x, y = camera.x + velocity[0] * elapsed, camera.y + velocity[1] * elapsed
    if rule.topology.kind is Grid.TORUS and (folded := rule.topology.fold(floor(x), floor(y))):
        x, y = x % 1 + folded[0], y % 1 + folded[1]
    return camera.centred_on(x, y)


def _rasterise_ahead(camera: Camera, velocity: Velocity, generation: int, view: DocumentView) -> Raster | None:
    """Draws where the camera will be, since a long step leaves behind the frame of where it was."""
    ahead = _carried(camera, view.rule, velocity, view.generation - generation)
    is_covered = camera.viewport.area.intersection(ahead.visible) == ahead.visible
    return None if is_covered else view.rasterise(ahead.viewport.ranked(view.rule.prominence))
