"""Holds the widget that paints the current document's overlays, and hands the pointer to a tool."""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from app.canvas.base_overlays import GridOverlay, draw_edge
from app.canvas.cells_overlay import CellsOverlay
from app.canvas.navigator import Navigator
from app.canvas.tool import Pointer
from app.canvas.toolbox import Toolbox
from app.model.camera import Camera
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.text import translate
from app.widgets.theme import Theme

Overlay = Callable[[QPainter, Document], None]
Decoration = Callable[[QPainter, Camera], None]  # it holds all that it paints, so any thread may call it at any time


class Depth(IntEnum):
    """Orders the overlays, of which the lowest is painted first. Any number between these will do too."""

    CELLS = 0
    GRID = 20
    EDGE = 30
    MARKS = 40
    TOOLS = 60
    SIGNS = 80


class MenuSection(NamedTuple):
    number: int
    command_ids: tuple[str, ...]
    is_shown: Callable[[], object]


class Canvas(QWidget):
    hovered = Signal()  # `hovered_cell` has changed
    resized = Signal()

    def __init__(self, documents: Documents, tools: Toolbox, theme: Theme) -> None:
        super().__init__()
        self.navigator = Navigator(documents)
        self.appearances = tools.appearances
        self.cells = CellsOverlay(documents, self.appearances, self)
        self.grid = GridOverlay(self.appearances)
        self.selection_menu: list[MenuSection] = []
        self.is_bare = False  # while it is presented, with no minimap or arrows on it
        self.shows_annotations = True  # labels, arrows and polygons, which pictures then have too
        self.hovered_cell: tuple[int, int] | None = None
        self._documents = documents
        self._tools = tools
        self._position: QPointF | None = None
        self._modifiers = Qt.KeyboardModifier.NoModifier
        self._overlays: list[tuple[int, Overlay]] = []
        self._decorators: list[tuple[int, Callable[[], Decoration | None]]] = []
        self.add_overlay(self.cells, Depth.CELLS)
        self.add_overlay(self.grid, Depth.GRID)
        self.add_overlay(self._paint_edge, Depth.EDGE)
        self.add_overlay(tools.paint, Depth.TOOLS)
        self.setAccessibleName(translate("Canvas", "Canvas"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 160)
        for signal in (documents.changed, theme.changed, self.appearances.changed, tools.changed, tools.repainted):
            signal.connect(self._redraw)
        documents.camera_changed.connect(self._camera_changed)

    def add_overlay(self, overlay: Overlay, depth: int = Depth.MARKS) -> None:
        """Adds an overlay, which gets a fresh painter at each paint. Call `update` when it has something new."""
        self._overlays.append((depth, overlay))
        self._overlays.sort(key=lambda entry: entry[0])
        self.update()

    def add_decoration(self, current: Callable[[], Decoration | None], depth: int = Depth.MARKS) -> None:
        """Adds an overlay that exported pictures show too. `current` gives what there is to paint now, if anything."""

        def paint(painter: QPainter, document: Document) -> None:
            if decoration := current():
                decoration(painter, document.camera)

        self._decorators.append((depth, current))
        self._decorators.sort(key=lambda entry: entry[0])
        self.add_overlay(paint, depth)

    def decorations(self) -> list[tuple[int, Decoration]]:
        """Returns the decorations that are shown now, in order, each with its depth."""
        return [(depth, decoration) for depth, current in self._decorators if (decoration := current())]

    def offer_on_selection(self, section: int, *command_ids: str, when: Callable[[], object] = lambda: True) -> None:
        """Adds commands or submenus to the selection's right-click menu, whose sections are sorted by number."""
        self.selection_menu.append(MenuSection(section, command_ids, when))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for _, overlay in self._overlays:
                painter.save()
                overlay(painter, self._documents.current)
                painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._documents.resize(self.width(), self.height(), self.devicePixelRatioF())
        self.resized.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._documents.resize(self.width(), self.height(), self.devicePixelRatioF())
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            about = event.position().x(), event.position().y()
            self.navigator.zoom_by(math.log2(max(0.1, 1 + event.value())), about)
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.navigator.turn_wheel(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tools.press(self._track(event))
        self._show_cursor()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._tools.move(self._track(event))
        self._show_cursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._tools.release(self._track(event))
        self._show_cursor()

    def leaveEvent(self, event: QEvent) -> None:
        self._position = None
        self._hover(None)
        self._tools.leave()

    def _paint_edge(self, painter: QPainter, document: Document) -> None:
        draw_edge(painter, document.camera, document.rule.topology, self.appearances.current)

    def _track(self, event: QMouseEvent) -> Pointer:
        self._position, self._modifiers = event.position(), event.modifiers()
        return self._pointer(self._position, event.button())

    def _pointer(self, position: QPointF, button: Qt.MouseButton = Qt.MouseButton.NoButton) -> Pointer:
        cell = self._documents.current.camera.cell_at(position.x(), position.y())
        self._hover(cell)
        return Pointer(cell, position, button, self._modifiers)

    def _hover(self, cell: tuple[int, int] | None) -> None:
        if cell != self.hovered_cell:
            self.hovered_cell = cell
            self.hovered.emit()

    def _camera_changed(self) -> None:
        if self._position is not None:
            self._tools.move(self._pointer(self._position))
        self._redraw()

    def _redraw(self) -> None:
        self._show_cursor()
        self.update()

    def _show_cursor(self) -> None:
        shape = self._tools.cursor()
        if shape != self.cursor().shape():
            self.setCursor(shape)
