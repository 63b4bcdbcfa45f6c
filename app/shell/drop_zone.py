"""Opens the files that are dropped on the window, and shows beforehand what dropping them will do."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QDropEvent, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.canvas.colours import translucent
from app.text import grouped, translate
from app.widgets.theme import Theme
from engine.rules.files.sources import RULE_SUFFIXES
from engine.scripting.script_files import is_script

INSET = 14
VEIL_OPACITY, TINT_OPACITY = 0.92, 0.07
ICON_SIDE = 44
TITLE_SCALE = 1.35


class DropZone(QWidget):
    """Covers the canvas while files are dragged over any part of the window."""

    def __init__(self, window: QWidget, canvas: QWidget, theme: Theme, open_file: Callable[[Path], object]) -> None:
        super().__init__(window)
        self.title = self.names = ""
        self._canvas = canvas
        self._theme = theme
        self._open_file = open_file
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.DragLeave, QEvent.Type.Drop):
            self.hide()
        if isinstance(event, QDropEvent) and kind != QEvent.Type.DragMove and (paths := _paths_of(event)):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, a file manager may delete the files
            event.accept()
            if kind == QEvent.Type.DragEnter:
                self._show_for(paths)
            else:
                for path in paths:
                    self._open_file(path)
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, zone = self._theme.colours, QRectF(self.rect()).adjusted(INSET, INSET, -INSET, -INSET)
        words = zone.adjusted(INSET, 0, -INSET, 0)
        words.setTop(zone.center().y())
        centred = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), translucent(colours.base, VEIL_OPACITY))
            painter.setPen(QPen(QColor(colours.accent), 2, Qt.PenStyle.DashLine))
            painter.setBrush(translucent(colours.accent, TINT_OPACITY))
            painter.drawRoundedRect(zone, INSET, INSET)
            left, top = (self.width() - ICON_SIDE) // 2, round(words.top()) - ICON_SIDE - INSET // 2
            self._theme.icon("folder").paint(painter, left, top, ICON_SIDE, ICON_SIDE)
            large = QFont(self.font())
            large.setPointSizeF(large.pointSizeF() * TITLE_SCALE)
            painter.setFont(large)
            painter.setPen(QColor(colours.text))
            painter.drawText(words, centred, self.title)
            words.setTop(painter.boundingRect(words, centred, self.title).bottom() + INSET // 2)
            painter.setFont(self.font())
            painter.setPen(QColor(colours.muted))
            names = self.fontMetrics().elidedText(self.names, Qt.TextElideMode.ElideRight, int(words.width()))
            painter.drawText(words, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextSingleLine, names)

    def _show_for(self, paths: Sequence[Path]) -> None:
        self.title, self.names = _what_dropping_does(paths), ", ".join(path.name for path in paths)
        self.setAccessibleName(self.title)
        self.setGeometry(
            self._canvas.rect().translated(self._canvas.mapTo(self.window(), self._canvas.rect().topLeft()))
        )
        self.raise_()
        self.show()


def _paths_of(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def _what_dropping_does(paths: Sequence[Path]) -> str:
    if len(paths) > 1:
        return translate("Drop", "Drop to open these {count} files").format(count=grouped(len(paths)))
    if is_script(paths[0]):
        return translate("Drop", "Drop this script, and then choose whether to run it")
    if paths[0].name.lower().endswith(RULE_SUFFIXES):
        return translate("Drop", "Drop to add this rule")
    return translate("Drop", "Drop to open it in a new tab")
