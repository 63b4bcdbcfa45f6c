"""Shows arrows at the canvas's edge that point to cells out of sight. A click on one goes there."""

from __future__ import annotations

import math
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from app.canvas.canvas import Canvas
from app.features.viewing.lookout import Lookout
from app.features.viewing.overview import HEADINGS
from app.model.camera import Camera
from app.runtime.documents import Documents
from app.shell.cards import Banner
from app.shell.settings import Settings
from app.text import short, translate
from app.widgets.theme import Theme
from engine.geometry import Rect

SIDE = 24
INSET = SIDE // 2 + 4  # of an arrow's centre from the edge
HEAD = (QPointF(1, -4), QPointF(5, 0), QPointF(1, 4))  # of an arrow that points east


def offset_to(sighting: Rect, camera: Camera) -> tuple[int, int]:
    return sighting.x + sighting.width // 2 - round(camera.x), sighting.y + sighting.height // 2 - round(camera.y)


def distance_to(sighting: Rect, camera: Camera) -> int:
    return max(map(abs, offset_to(sighting, camera)))


class Arrow(QAbstractButton):
    def __init__(self, canvas: Canvas, theme: Theme) -> None:
        super().__init__(canvas)
        self.sighting = Rect(0, 0, 1, 1)
        self.degrees = 0.0  # clockwise from the east
        self._theme = theme
        self.setFixedSize(SIDE, SIDE)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(translate("Bearings", "Cells out of sight"))
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, lit = self._theme.colours, self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.accent if lit else colours.faint), 1))
            painter.setBrush(QColor(colours.accent if lit else colours.raised))
            painter.drawEllipse(QRectF(1, 1, SIDE - 2, SIDE - 2))
            painter.translate(SIDE / 2, SIDE / 2)
            painter.rotate(self.degrees)
            ink = QColor(colours.on_accent if lit else colours.accent)
            painter.setPen(QPen(ink, 1.8, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
            painter.drawLine(-HEAD[1], HEAD[1])
            painter.drawPolyline(HEAD)


class Arrows:
    def __init__(
        self, canvas: Canvas, documents: Documents, lookout: Lookout, settings: Settings, theme: Theme, avoid: QWidget
    ) -> None:
        self._canvas = canvas
        self._documents = documents
        self._lookout = lookout
        self._settings = settings
        self._avoid = avoid
        self._arrows = [Arrow(canvas, theme) for _ in HEADINGS]
        for arrow in self._arrows:
            arrow.clicked.connect(partial(self._follow, arrow))
        for signal in (lookout.changed, settings.changed, documents.camera_changed):
            signal.connect(self.refresh)

    def sightings(self) -> list[Rect]:
        """Returns the sightings that the view has not come to since the overview, nearest first."""
        overview, camera = self._lookout.overview, self._documents.current.camera
        unseen = (each for each in overview.sightings if not each.intersection(camera.visible)) if overview else ()
        return sorted(unseen, key=lambda sighting: distance_to(sighting, camera))

    def follow_nearest(self) -> None:
        self._lookout.visit(self.sightings()[0])

    def _follow(self, arrow: Arrow, _checked: bool = False) -> None:
        self._lookout.visit(arrow.sighting)

    def refresh(self) -> None:
        camera, taken = self._documents.current.camera, list[QPoint]()
        for sighting in self.sightings() if self._settings.now.arrows and not self._canvas.is_bare else ():
            (dx, dy), distance = offset_to(sighting, camera), max(1, distance_to(sighting, camera))
            across, down = camera.lattice.on_screen(dx / distance, dy / distance)
            place = self._clear_of_banner(self._place(across, down))
            if all((place - other).manhattanLength() > 2 * SIDE for other in taken):
                arrow = self._arrows[len(taken)]
                arrow.sighting, arrow.degrees = sighting, math.degrees(math.atan2(down, across))
                text = translate("Bearings", "Cells about {distance} away. Click to go there.")
                arrow.setToolTip(text.format(distance=short(distance)))
                arrow.move(place - QPoint(SIDE // 2, SIDE // 2))
                arrow.update()
                taken.append(place)
        for index, arrow in enumerate(self._arrows):
            arrow.setVisible(index < len(taken))

    def _clear_of_banner(self, place: QPoint) -> QPoint:
        banner = self._canvas.findChild(Banner)
        if banner and not banner.isHidden():
            covered = banner.geometry().adjusted(-INSET, -INSET, INSET, INSET)
            if covered.contains(place):
                return QPoint(place.x(), covered.bottom())
        return place

    def _place(self, across: float, down: float) -> QPoint:
        """Returns where a ray from the centre leaves the canvas, or meets the widget to avoid."""
        width, height = self._canvas.width() / 2, self._canvas.height() / 2
        length = 1 / max(abs(across) / (width - INSET), abs(down) / (height - INSET), 1e-9)
        corner = self._avoid.pos() - QPoint(INSET, INSET)
        if not self._avoid.isHidden() and across > 0 and down > 0:
            length = min(length, max((corner.x() - width) / across, (corner.y() - height) / down))
        return QPointF(width + across * length, height + down * length).toPoint()
