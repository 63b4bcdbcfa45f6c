"""Holds one entry of a legend."""

from PySide6.QtWidgets import QLabel, QWidget

from app.widgets.bar import plain_label
from app.widgets.layouts import row

SIDE = 10


class Swatch(QWidget):
    """Shows a square of colour, and what it stands for."""

    def __init__(self) -> None:
        super().__init__()
        self.label = plain_label()
        self._square = QLabel()
        self._square.setFixedSize(SIDE, SIDE)
        self.setLayout(row(self._square, self.label, grows=self.label, margin=0, spacing=6))

    def explain(self, colour: str, text: str) -> None:
        sheet = f"background: {colour}; border-radius: 2px"
        if sheet != self._square.styleSheet():
            self._square.setStyleSheet(sheet)
        self.label.setText(text)
