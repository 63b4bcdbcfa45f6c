"""Writes on each cell how many neighbours it counts, and marks the cells that are about to change."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen

from app.canvas.canvas import Canvas, Decoration, Depth
from app.canvas.cell_image import CellImage
from app.canvas.painting import to_screen
from app.model.camera import Camera
from app.model.frames import ProbeKey
from app.runtime.document_view import DocumentView
from app.runtime.documents import Documents
from app.text import translate
from engine.appearance import DARK, LIGHT, Appearance, Inks
from engine.appearance.inks import OPAQUE, contrast
from engine.colour import blend
from engine.geometry import Raster, Rect, Viewport
from engine.overlays import cases, neighbours

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from engine.overlays.neighbours import Prospects

PROBE: ProbeKey[Prospects] = ProbeKey("prospects")
SMALLEST_MARKED_CELL, SMALLEST_LETTERED_CELL = 3, 12  # logical pixels
BIRTH, DEATH = 0x19B37A, 0xE5484D
BIRTH_SHARE = 0.4  # of its colour, since the cell is not there yet
QUIET_SHARE = 0.65  # of the ink, for a number on an empty cell
DOT = ""  # in place of a sign's text


class _Sign(NamedTuple):
    places: NDArray[np.bool_]
    text: str
    ink: int


def birth_colour(appearance: Appearance) -> int:
    return blend(appearance.paper.background, BIRTH, BIRTH_SHARE)


class Marks(QObject):
    changed = Signal()

    def __init__(self, documents: Documents, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.shows_counts = self.shows_changes = False
        self._documents = documents
        self._canvas = canvas
        self._area: Rect | None = None
        documents.camera_changed.connect(self._aim_probe)
        canvas.add_decoration(self._tints, Depth.GRID - 1)
        canvas.add_decoration(self._signs)

    def show(self, *, counts: bool, changes: bool) -> None:
        self.shows_counts, self.shows_changes = counts, changes
        self._canvas.appearances.keep_plain(counts or changes)
        self._aim_probe()
        self._canvas.update()
        self.changed.emit()

    def hindrance(self) -> str:
        """Returns why what is switched on cannot be seen, or an empty text."""
        document = self._documents.current
        if not (self.shows_counts or self.shows_changes):
            return ""
        if not cases.feels_only_nearest(document.rule.transition):
            return translate("Learn", "Cells are marked only in rules where they feel just the nearest ones.")
        if document.camera.cell_size < (SMALLEST_LETTERED_CELL if self._is_counting else SMALLEST_MARKED_CELL):
            return translate("Learn", "Zoom in to see the marks: the cells are too small for now.")
        return ""

    def _aim_probe(self) -> None:
        camera = self._documents.current.camera
        smallest = SMALLEST_MARKED_CELL if self.shows_changes else SMALLEST_LETTERED_CELL
        is_wanted = (self.shows_changes or self.shows_counts) and camera.cell_size >= smallest
        area = camera.viewport.area if is_wanted else None
        if area != self._area:
            self._area = area
            self._documents.set_probe(PROBE, partial(_look_ahead, area) if area else None)

    @property
    def _is_counting(self) -> bool:
        return self.shows_counts and cases.is_decided_by_counts(self._documents.current.rule.transition)

    @property
    def _tints_lives(self) -> bool:
        return self.shows_changes and cases.has_lives(self._documents.current.rule.transition)

    def _tints(self) -> Decoration | None:
        seen, appearance = self._documents.current.frame.found(PROBE), self._canvas.appearances.current
        if seen is None or not self._tints_lives:
            return None
        inks = Inks((0, OPAQUE | birth_colour(appearance), OPAQUE | DEATH, *[0] * 253), form=appearance.paper.form)
        return CellImage(
            Raster(Viewport(*seen.area), seen.born.view("uint8") + 2 * seen.dying.view("uint8")), inks
        ).draw

    def _signs(self) -> Decoration | None:
        seen, appearance = self._documents.current.frame.found(PROBE), self._canvas.appearances.current
        if seen is None:
            return None
        signs = self._numbers(seen, appearance) if self._is_counting else []
        if self.shows_changes and not self._tints_lives:
            changes = seen.states != seen.next_states
            for state in set(seen.next_states[changes].tolist()):
                signs.append(_Sign(changes & (seen.next_states == state), DOT, appearance.inks().colours[state]))
        elif self.shows_changes and not self._is_counting:  # for those who cannot tell red from green
            signs = [
                _Sign(seen.born, "+", appearance.paper.ink),
                _Sign(seen.dying, "\N{MULTIPLICATION SIGN}", 0xFFFFFF),
            ]
        return partial(_stamp, seen.area, signs)

    def _numbers(self, seen: Prospects, appearance: Appearance) -> list[_Sign]:
        """Returns the counts, each in an ink that shows on its cell. A zero is written only on a cell with a life."""
        grounds = [(seen.states == state, appearance.inks().colours[state]) for state in set(seen.states.flat) - {0}]
        empty = (seen.states == 0) & (seen.counts > 0)
        if self._tints_lives:
            untinted = ~(seen.born | seen.dying)
            grounds = [(places & untinted, colour) for places, colour in grounds]
            grounds += [(seen.born, birth_colour(appearance)), (seen.dying, DEATH)]
            empty &= untinted
        inked = [(places, _ink_on(ground & ~OPAQUE)) for places, ground in grounds]
        if cases.has_lives(self._documents.current.rule.transition):
            inked.append((empty, appearance.shade(QUIET_SHARE)))
        else:
            inked = [(places & (seen.counts > 0), ink) for places, ink in inked]
        return [
            _Sign(places & (seen.counts == count), str(count), ink)
            for places, ink in inked
            for count in set(seen.counts[places].tolist())
        ]


def _ink_on(ground: int) -> int:
    return max(LIGHT.background, DARK.background, key=lambda ink: contrast(ink, ground))


def _look_ahead(area: Rect, view: DocumentView) -> Prospects | None:
    on_grid = view.rule.topology.clip(area)
    if on_grid is None or not cases.feels_only_nearest(view.rule.transition):
        return None
    return neighbours.prospects(view.rasterise, on_grid, view.rule, view.generation)


def _stamp(area: Rect, signs: list[_Sign], painter: QPainter, camera: Camera) -> None:
    if camera.cell_size < SMALLEST_LETTERED_CELL or not area.intersection(camera.visible):
        return
    place_of = to_screen(camera, Viewport(*area)).translate(0.5, 0.5).map
    centroid, half = camera.lattice.seen_from(area.x, area.y).centroid, QPointF(camera.cell_size, camera.cell_size) / 2
    for places, text, ink in signs:
        rows, columns = places.nonzero()
        glyph = _glyph(text, ink, int(camera.scale), camera.ratio)
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
            painter.drawImage(place_of(QPointF(*centroid(column, row))) - half, glyph)


@lru_cache(maxsize=64)
def _glyph(text: str, ink: int, pixels: int, ratio: float) -> QImage:
    glyph, font = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied), QFont()
    glyph.fill(Qt.GlobalColor.transparent)
    font.setPixelSize(max(9, round(pixels * 0.5)))
    with QPainter(glyph) as painter:
        if text == DOT:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(_ink_on(ink & ~OPAQUE)), max(1, pixels / 32)))
            painter.setBrush(QColor(ink))
            painter.drawEllipse(QRectF(0.66 * pixels, 0.08 * pixels, 0.28 * pixels, 0.28 * pixels))
        else:
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(QRectF(1, 1, pixels - 1, pixels - 1), Qt.AlignmentFlag.AlignCenter, text)
    glyph.setDevicePixelRatio(ratio)
    return glyph
