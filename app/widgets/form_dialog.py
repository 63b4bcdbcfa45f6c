"""Small dialogs of labelled fields."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from app.text import grouped, translate
from app.widgets.bar import plain_label
from app.widgets.text_box import TextBox

Field = TypeVar("Field", bound=QWidget)

LONGEST_TEXT = 20_000  # characters that can be pasted into a TextDialog


class FormDialog(QDialog):
    """Its fields stand above OK and Cancel, and it is deleted once it has closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.message = plain_label(quiet=True)
        self.message.setWordWrap(True)
        self.message.hide()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._fields: list[QWidget] = []
        self._form = QFormLayout(self)
        self._form.addRow(self.message)
        self._form.addRow(self.buttons)

    def add_field(self, title: str, field: Field) -> Field:
        field.setAccessibleName(title)
        self._form.insertRow(len(self._fields), title, field)
        self._fields.append(field)
        self._fields[0].setFocus()
        return field

    def say(self, text: str, *, is_error: bool = False) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))
        self.message.setProperty("error", is_error)
        self.message.style().polish(self.message)
        if self.isVisible():  # a message of several lines would lie under the fields
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


class _Lines(TextBox):
    refused = Signal()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(self.toPlainText()) - len(self.textCursor().selectedText()) + len(source.text()) > LONGEST_TEXT:
            self.refused.emit()
        else:
            super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not is_shifted:
            event.ignore()  # so that the dialog takes it
        else:
            super().keyPressEvent(event)


class TextDialog(FormDialog):
    """Asks for a few lines of text."""

    def __init__(self, parent: QWidget, title: str, text: str, then: Callable[[str], object]) -> None:
        super().__init__(parent, title)
        self.field = self.add_field(translate("Dialogs", "Text"), _Lines())
        self.field.setPlainText(text)
        self.field.setTabChangesFocus(True)
        self.field.setMinimumWidth(300)
        self.field.setFixedHeight(5 * self.fontMetrics().height())
        self.field.selectAll()
        self.say(translate("Dialogs", "Shift+Enter starts a new line."))
        self.field.refused.connect(self._refuse_paste)
        self.accepted.connect(lambda: then(self.field.toPlainText()))

    def _refuse_paste(self) -> None:
        text = translate("Dialogs", "That is too long to paste: the limit is {count} characters.")
        self.say(text.format(count=grouped(LONGEST_TEXT)), is_error=True)
