"""Shows a small picture of the whole pattern, with a frame around the part that the canvas shows."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.canvas.canvas import Canvas
from app.canvas.cell_image import CellImage
from app.canvas.colours import translucent
from app.canvas.painting import at_least, screen_rect
from app.features.viewing.lookout import MAP_HEIGHT, MAP_WIDTH, Lookout
from app.model.camera import Camera
from app.runtime.documents import Documents
from app.shell.settings import Settings
from app.text import translate
from app.widgets.theme import Theme

MARGIN = 12
SMALLEST_FRAME = 5  # pixels; a view smaller than this cannot be aimed, so a click goes to the nearest cell


class Minimap(QWidget):
    def __init__(
        self, canvas: Canvas, documents: Documents, lookout: Lookout, settings: Settings, theme: Theme
    ) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._documents = documents
        self._lookout = lookout
        self._settings = settings
        self._theme = theme
        self._image: CellImage | None = None
        self.setFixedSize(MAP_WIDTH, MAP_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(translate("Bearings", "Minimap"))
        self.setToolTip(translate("Bearings", "The whole pattern. Click or drag to move the view."))
        self.hide()
        for signal in (lookout.changed, settings.changed, theme.changed, canvas.appearances.changed, canvas.resized):
            signal.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        overview, colours = self._lookout.overview, self._theme.colours
        if overview is None or self._image is None:
            return
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        with QPainter(self) as painter:
            painter.setClipPath(outline)
            painter.fillPath(outline, QColor(self._canvas.appearances.current.paper.background))
            self._image.draw(painter, overview.map)
            painter.setPen(QPen(QColor(colours.accent), 1))
            painter.setBrush(translucent(colours.accent, 0.14))
            painter.drawRect(_frame(overview.map, self._documents.current.camera))
            painter.setClipping(False)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(outline, QPen(QColor(colours.faint), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._lookout.hold_map(True)
        self._canvas.setFocus()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        document, overview, point = self._documents.current, self._lookout.overview, event.position()
        if overview and event.buttons():
            x, y = min(max(point.x(), 0), self.width()), min(max(point.y(), 0), self.height())
            document.look(document.camera.centred_on(*overview.map.place_at(x, y)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        overview, camera = self._lookout.overview, self._documents.current.camera
        if overview and screen_rect(overview.map, camera.visible).width() < SMALLEST_FRAME:
            self._lookout.visit_nearest(overview.raster.viewport, (round(camera.x), round(camera.y)))
        self._lookout.hold_map(False)

    def _refresh(self) -> None:
        overview, room = self._lookout.overview, self._canvas.size() - self.size()
        shown = (
            self._settings.now.minimap
            and not self._canvas.is_bare
            and room.width() > MAP_WIDTH
            and room.height() > MAP_HEIGHT
        )
        if overview and shown:
            inks = self._canvas.appearances.current.inks(overview.raster.shows_states)
            self._image = CellImage(overview.raster, inks)
            self.move(room.width() - MARGIN, room.height() - MARGIN)
            self.update()
        self.setVisible(bool(overview and shown))


def _frame(map_camera: Camera, camera: Camera) -> QRectF:
    """Returns where the canvas is on the map. One that is too small is grown about its centre."""
    corners = (map_camera.to_screen(*camera.place_at(*corner)) for corner in ((0, 0), (camera.width, camera.height)))
    return at_least(QRectF(*(QPointF(*corner) for corner in corners)), SMALLEST_FRAME)
