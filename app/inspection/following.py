"""Carries the camera along with a ship."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from math import floor
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from app.canvas.canvas import Depth
from app.canvas.colours import density_colours, state_colours
from app.canvas.painting import draw_image, raster_image
from app.model.camera import Camera
from app.model.document import Document
from app.workbench import Workbench
from engine.analysis.identity import Identity
from engine.geometry import Raster, Rect
from engine.rules import Grid, Rule

if TYPE_CHECKING:
    from engine.history import Playhead

PROBE = "following"
Velocity = tuple[Fraction, Fraction]


class Following(QObject):
    """The camera moves at the ship's velocity, and the user may still pan and zoom. Another tab ends it."""

    changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._velocity: Velocity | None = None
        self._generation = 0
        bench.documents.changed.connect(self._keep_up)
        bench.documents.camera_changed.connect(self._aim_probe)
        bench.documents.switched.connect(self.stop)
        bench.canvas.add_overlay(self._paint, Depth.CELLS + 1)

    @property
    def active(self) -> bool:
        return self._velocity is not None

    def start(self, ship: Identity, box: Rect, generation: int) -> None:
        """`box` is where the ship was at `generation`."""
        assert ship.period and ship.displacement
        document, (dx, dy) = self._bench.document, ship.displacement
        self._velocity, self._generation = (Fraction(dx, ship.period), Fraction(dy, ship.period)), generation
        document.look(showing(document.camera, box))
        self._keep_up()
        self._aim_probe()
        self.changed.emit()

    def stop(self) -> None:
        if self.active:
            self._velocity = None
            self._bench.documents.set_probe(PROBE, None)
            self.changed.emit()

    def _keep_up(self) -> None:
        document = self._bench.document
        if document.keeps_fitting:
            self.stop()
        if self._velocity and (elapsed := document.frame.generation - self._generation):
            self._generation += elapsed
            document.look(_carried(document.camera, document.rule, self._velocity, elapsed))

    def _aim_probe(self) -> None:
        if self._velocity:
            probe = partial(_rasterise_ahead, self._bench.document.camera, self._velocity, self._generation)
            self._bench.documents.set_probe(PROBE, probe)

    def _paint(self, painter: QPainter, document: Document) -> None:
        raster, colours = document.frame.probed.get(PROBE), self._bench.theme.colours
        if isinstance(raster, Raster):
            shrunk = raster.viewport.shrink
            table = density_colours(colours.canvas, colours.cell) if shrunk else state_colours(document.rule, colours)
            draw_image(painter, document.camera, raster_image(raster, table), raster.viewport)


def showing(camera: Camera, box: Rect) -> Camera:
    """Centred on an object, and near enough to make it out."""
    fitted = camera.fitted(box.grown(max(box.width, box.height, 16)))
    return camera.centred_on(fitted.x, fitted.y) if camera.cell_size >= 3 else fitted


def _carried(camera: Camera, rule: Rule, velocity: Velocity, elapsed: int) -> Camera:
    x, y = camera.x + velocity[0] * elapsed, camera.y + velocity[1] * elapsed
    if rule.topology.kind is Grid.TORUS and (folded := rule.topology.fold(floor(x), floor(y))):
        x, y = x % 1 + folded[0], y % 1 + folded[1]
    return camera.centred_on(x, y)


def _rasterise_ahead(camera: Camera, velocity: Velocity, generation: int, playhead: Playhead) -> Raster | None:
    """A frame is a picture of where the camera was, which a long step leaves behind. This is of where it will be."""
    ahead = _carried(camera, playhead.history.keyframe.rule, velocity, playhead.generation - generation)
    is_covered = camera.viewport.area.intersection(ahead.visible) == ahead.visible
    return None if is_covered else playhead.rasterise(ahead.viewport)
