"""Chooses the state to draw in, from a list of each state's colour, icon and name."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from app.canvas.thumbnails import SWATCH_SIDE, swatch
from app.canvas.toolbox import Toolbox
from app.model import wording
from app.text import translate
from app.widgets.elided import ElidedButton

ROW_HEIGHT = 24
MOST_ROWS = 16
WIDEST_COLUMN = 340
WIDEST_BUTTON_TEXT = 180


class Palette(QListWidget):
    """Pops up in columns. Typing a state's number goes to it."""

    def __init__(self, parent: QWidget, tools: Toolbox) -> None:
        super().__init__(parent)
        self._tools = tools
        rule, appearance = tools.document.rule, tools.appearances.current
        self.setObjectName("popup")
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(translate("Tools", "Palette"))
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setIconSize(QSize(SWATCH_SIDE, SWATCH_SIDE))
        for state in range(rule.states):
            self.addItem(QListWidgetItem(swatch(appearance, state, self), wording.numbered_state(rule, state)))
        self.setCurrentRow(tools.state)
        self._fit()
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def pop_up(self, corner: QPoint) -> None:
        room = self.screen().availableGeometry()
        left, top = min(corner.x(), room.right() - self.width()), min(corner.y(), room.bottom() - self.height())
        self.move(max(room.left(), left), max(room.top(), top))
        self.show()
        self.setFocus()
        self.scrollToItem(self.currentItem())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:  # a list keeps it from closing the popup
            self.close()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        entry = QSize(min(self.sizeHintForColumn(0) + 12, WIDEST_COLUMN), max(ROW_HEIGHT, self.sizeHintForRow(0)))
        for row in range(self.count()):
            self.item(row).setSizeHint(entry)
        columns = -(-self.count() // MOST_ROWS)
        rows, shown = -(-self.count() // columns), min(columns, self.screen().availableSize().width() // entry.width())
        # Qt keeps room for a scroll bar when it wraps, whether or not it shows one.
        spare = self.horizontalScrollBar().sizeHint().height() + 2 * self.frameWidth() + 2
        self.resize(shown * entry.width() + 2 * self.frameWidth() + 2, rows * entry.height() + spare)

    def _choose(self, item: QListWidgetItem) -> None:
        self._tools.set_state(self.row(item))
        self.close()


class StateButton(ElidedButton):
    """Shows the brush's state, and opens the palette."""

    def __init__(self, tools: Toolbox) -> None:
        super().__init__()
        self._tools = tools
        self._shown: object = None
        self.setIconSize(QSize(SWATCH_SIDE, SWATCH_SIDE))
        self.clicked.connect(self.open_palette)
        for signal in (tools.changed, tools.appearances.changed):
            signal.connect(self._refresh)

    def open_palette(self) -> None:
        Palette(self, self._tools).pop_up(self.mapToGlobal(QPoint(0, self.height() + 2)))

    def _refresh(self) -> None:
        rule, appearance, state = self._tools.document.rule, self._tools.appearances.current, self._tools.state
        if rule.states > 2 and (appearance, state) != self._shown:
            self._shown, name = (appearance, state), wording.numbered_state(rule, state)
            text = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, WIDEST_BUTTON_TEXT)
            self.setText(" " + text.replace("&", "&&"))
            self.setIcon(swatch(appearance, state, self))
