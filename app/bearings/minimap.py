"""A small picture of the whole pattern, with a frame around the part that the canvas shows."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.bearings.surveyor import MAP_HEIGHT, MAP_WIDTH, Surveyor
from app.canvas.canvas import Canvas
from app.canvas.colours import density_colours, state_colours, translucent
from app.canvas.painting import draw_image, raster_image, screen_rect
from app.model.documents import Documents
from app.settings.store import Settings
from app.text import translate
from app.theme import Theme

MARGIN = 12
SMALLEST_FRAME = 5  # pixels; a view smaller than this cannot be aimed, so a click goes to the nearest cell


class Minimap(QWidget):
    def __init__(
        self, canvas: Canvas, documents: Documents, surveyor: Surveyor, settings: Settings, theme: Theme
    ) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._documents = documents
        self._surveyor = surveyor
        self._settings = settings
        self._theme = theme
        self._image = QImage()
        self.setFixedSize(MAP_WIDTH, MAP_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(translate("Bearings", "Minimap"))
        self.setToolTip(translate("Bearings", "The whole pattern. Click or drag to move the view."))
        self.hide()
        for signal in (surveyor.changed, settings.changed, theme.changed, canvas.resized):
            signal.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        survey, colours = self._surveyor.survey, self._theme.colours
        if survey is None:
            return
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        with QPainter(self) as painter:
            painter.setClipPath(outline)
            painter.fillPath(outline, QColor(colours.canvas))
            draw_image(painter, survey.map, self._image, survey.raster.viewport)
            painter.setPen(QPen(QColor(colours.accent), 1))
            painter.setBrush(translucent(colours.accent, 0.14))
            painter.drawRect(screen_rect(survey.map, self._documents.current.camera.visible, SMALLEST_FRAME))
            painter.setClipping(False)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(outline, QPen(QColor(colours.faint), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._surveyor.hold_map(True)
        self._canvas.setFocus()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        document, survey, point = self._documents.current, self._surveyor.survey, event.position()
        if survey and event.buttons():
            x, y = min(max(point.x(), 0), self.width()), min(max(point.y(), 0), self.height())
            document.look(document.camera.centred_on(*survey.map.place_at(x, y)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        survey, camera = self._surveyor.survey, self._documents.current.camera
        if survey and screen_rect(survey.map, camera.visible).width() < SMALLEST_FRAME:
            self._surveyor.visit_nearest(survey.raster.viewport, (round(camera.x), round(camera.y)))
        self._surveyor.hold_map(False)

    def _refresh(self) -> None:
        survey, colours, room = self._surveyor.survey, self._theme.colours, self._canvas.size() - self.size()
        shown = self._settings.now.minimap and room.width() > MAP_WIDTH and room.height() > MAP_HEIGHT
        if survey and shown:
            zoomed_out = density_colours(colours.canvas, colours.cell)
            table = (
                zoomed_out if survey.raster.viewport.shrink else state_colours(self._documents.current.rule, colours)
            )
            self._image = raster_image(survey.raster, table)
            self.move(room.width() - MARGIN, room.height() - MARGIN)
            self.update()
        self.setVisible(bool(survey and shown))
