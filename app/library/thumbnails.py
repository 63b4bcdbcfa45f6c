"""Makes the thumbnails that are being painted, and plays the one under the pointer."""

from __future__ import annotations

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.colours import density_colours, state_colours
from app.canvas.painting import raster_image
from app.library.films import Film, film_of, still_of
from app.library.items import Item
from app.simulation.jobs import Job, Jobs
from app.theme import Theme
from engine.errors import PatternError

SIDE = 56  # logical pixels
PADDING = 4
LARGEST_CELL = 7
FRAME_MILLISECONDS = 90
MOST_KEPT = 2000
MOST_WAITING = 32  # more than fit on a screen; the rest have been scrolled away


class Thumbnails(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, theme: Theme) -> None:
        super().__init__()
        self.faults: dict[Item, str] = {}  # why a file has no picture
        self._jobs = jobs
        self._theme = theme
        self._pixels = SIDE - 2 * PADDING
        self._stills: dict[Item, Film] = {}
        self._waiting: list[Item] = []
        self._making: Item | None = None
        self._hovered: Item | None = None
        self._filming: Job | None = None
        self._film, self._frame = Film(), 0
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS)
        self._timer.timeout.connect(self._turn_frame)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def hover(self, item: Item | None) -> None:
        if item == self._hovered:
            return
        if self._filming:
            self._filming.cancel()
        self._timer.stop()
        self._hovered, self._filming, self._film = item, None, Film()
        self._film_hovered()
        self.changed.emit()

    def paint(self, painter: QPainter, corner: QPointF, item: Item) -> None:
        ratio, colours = painter.device().devicePixelRatioF(), self._theme.colours
        box = QRectF(corner.x(), corner.y(), SIDE, SIDE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.border), 1))
        painter.setBrush(QColor(colours.canvas))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.restore()
        still = self._still(item, round((SIDE - 2 * PADDING) * ratio))
        film, frame = (self._film, self._frame) if item == self._hovered and self.playing else (still, 0)
        if film and film.rule:
            raster = film.frames[frame]
            zoomed_out = density_colours(colours.canvas, colours.cell)
            image = raster_image(raster, zoomed_out if raster.viewport.shrink else state_colours(film.rule, colours))
            # Whole device pixels keep the cells sharp.
            scale = max(1, min(self._pixels // max(image.width(), image.height()), int(LARGEST_CELL * ratio)))
            width, height = image.width() * scale, image.height() * scale
            left, top = round(box.center().x() * ratio - width / 2), round(box.center().y() * ratio - height / 2)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.drawImage(QRectF(left / ratio, top / ratio, width / ratio, height / ratio), image)
        elif film:
            painter.setPen(QColor(colours.faint))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "?" if item in self.faults else "…")

    def _still(self, item: Item, pixels: int) -> Film | None:
        if pixels != self._pixels:
            self._pixels, self._stills = pixels, {}
        if item not in self._stills and item not in self._waiting and item != self._making:
            self._waiting = [*self._waiting[-MOST_WAITING:], item]
            self._make_next()
        return self._stills.get(item)

    def _make_next(self) -> None:
        if self._making or not self._waiting:
            return
        item = self._making = self._waiting.pop(0)
        pixels = self._pixels

        def keep(still: Film) -> None:
            if len(self._stills) >= MOST_KEPT:
                self._stills, self.faults = {}, {}
            if pixels == self._pixels:
                self._stills[item] = still
            self._making = None
            self._make_next()
            self._film_hovered()
            self.changed.emit()

        def note(error: Exception) -> None:
            if isinstance(error, PatternError | OSError | MemoryError):
                self.faults[item] = str(error)
            else:
                self._jobs.failed.emit(error)
            keep(Film())

        self._jobs.start(None, lambda _: still_of(item, pixels), keep, note, needs="formats")

    def _film_hovered(self) -> None:
        item, pixels = self._hovered, self._pixels
        if item and not self._filming and self._stills.get(item, Film()).frames:
            # One that cannot run in a thumbnail's memory just stays still.
            self._filming = self._jobs.start(
                None, lambda job: film_of(item, pixels, job.interrupt), self._play, lambda _: None
            )

    def _play(self, film: Film) -> None:
        if len(film.frames) > 1:
            self._film, self._frame = film, 0
            self._timer.start()

    def _turn_frame(self) -> None:
        self._frame = (self._frame + 1) % len(self._film.frames)
        self.changed.emit()
