"""Paints the thumbnails, and plays the one under the pointer. Only those of files wait for a job."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter

from app.canvas.thumbnails import PADDING, cells_pixmap, thumbnail_pixmap
from app.features.library.films import Film, film_of, still_of
from app.features.library.items import BuiltIn, Item, PatternFile
from app.runtime.job_cache import JobCache
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Jobs
from app.widgets.theme import Theme
from engine.rules import LIFE

SIDE = 56  # logical pixels
FRAME_MILLISECONDS = 90
MOST_KEPT = 2000


class Thumbnails(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._pixels = SIDE - 2 * PADDING
        self._stills: JobCache[Item, Film] = JobCache(jobs, self._show_still, MOST_KEPT, needs="formats")
        self._hovered: Item | None = None
        self._filming = JobSlot(jobs)
        self._film, self._frame = Film(), 0
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS)
        self._timer.timeout.connect(self._turn_frame)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def fault_of(self, item: Item) -> str:
        """Returns why a file has no picture, or an empty text."""
        return self._stills.fault_of(item)

    def hover(self, item: Item | None) -> None:
        if item == self._hovered:
            return
        self._filming.cancel()
        self._timer.stop()
        self._hovered, self._film = item, Film()
        self._film_hovered()
        self.changed.emit()

    def paint(self, painter: QPainter, corner: QPointF, item: Item) -> None:
        ratio = painter.device().devicePixelRatioF()
        self._resize(round((SIDE - 2 * PADDING) * ratio))
        if item == self._hovered and self.playing:
            self._paint_frame(painter, corner, item, self._film, self._frame)
        elif isinstance(item, PatternFile):
            self._paint_frame(painter, corner, item, self._stills.get(item, partial(still_of, item, self._pixels)), 0)
        else:
            painter.drawPixmap(corner, cells_pixmap(item.cells, LIFE, self._theme, SIDE, ratio))

    def _paint_frame(self, painter: QPainter, corner: QPointF, item: Item, film: Film | None, frame: int) -> None:
        ratio = painter.device().devicePixelRatioF()
        raster, rule = (film.frames[frame], film.rule) if film and film.rule else (None, LIFE)
        painter.drawPixmap(corner, thumbnail_pixmap(raster, rule, self._theme, SIDE, ratio))
        if raster is None and (film or self.fault_of(item)):
            painter.setPen(QColor(self._theme.colours.faint))
            box = QRectF(corner.x(), corner.y(), SIDE, SIDE)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "?" if self.fault_of(item) else "…")

    def _resize(self, pixels: int) -> None:
        if pixels != self._pixels:
            self._pixels = pixels
            self._stills.clear()

    def _show_still(self, item: Item) -> None:
        if item == self._hovered:
            self._film_hovered()
        self.changed.emit()

    def _film_hovered(self) -> None:
        item, pixels = self._hovered, self._pixels
        still = self._stills.peek(item) if item else None
        if isinstance(item, BuiltIn) or (isinstance(item, PatternFile) and still and still.frames):
            # One that cannot run in a thumbnail's memory just stays still.
            self._filming.start(None, lambda job: film_of(item, pixels, job.work), self._play, lambda _: None)

    def _play(self, film: Film) -> None:
        if len(film.frames) > 1:
            self._film, self._frame = film, 0
            self._timer.start()

    def _turn_frame(self) -> None:
        self._frame = (self._frame + 1) % len(self._film.frames)
        self.changed.emit()
