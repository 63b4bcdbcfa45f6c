"""Holds the middle of the window: the canvas, with room for bars above it and for one pane beside it."""

from PySide6.QtWidgets import QFrame, QWidget

from app.widgets.layouts import column, row


class Stage(QWidget):
    def __init__(self, canvas: QWidget) -> None:
        super().__init__()
        self._canvas = canvas
        self._pane: QWidget | None = None
        self._divider = QFrame(self)
        self._divider.setObjectName("divider")
        self._divider.setFixedWidth(2)
        self._divider.hide()
        self._row = row(canvas, grows=canvas)
        self._column = column(self._row, grows=self._row, margin=0, spacing=0)
        self.setLayout(self._column)

    def add_bar(self, bar: QWidget) -> None:
        self._column.insertWidget(0, bar)

    def put_beside(self, pane: QWidget | None, *, on_left: bool = False) -> None:
        """Gives half of the width to a pane, in place of any other. None gives it back to the canvas."""
        for widget in filter(None, (self._pane, self._divider)):
            self._row.removeWidget(widget)
        if self._pane and self._pane is not pane:
            self._pane.hide()
        self._pane = pane
        self._divider.setVisible(pane is not None)
        if pane:
            self._row.insertWidget(0 if on_left else 1, self._divider)
            self._row.insertWidget(0 if on_left else 2, pane, 1)
            pane.show()
        self._column.activate()  # so that the canvas has its new size at once
