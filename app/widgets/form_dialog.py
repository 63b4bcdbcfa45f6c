"""Holds the base of the window's dialogs, and the small dialogs of labelled fields."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QPushButton, QWidget

from app.text import grouped, translate
from app.widgets.bar import plain_label, show_message
from app.widgets.controls import text_button
from app.widgets.layouts import form_layout
from app.widgets.screen_fit import fit_on_screen
from app.widgets.text_box import TextBox

Field = TypeVar("Field", bound=QWidget)
Value = TypeVar("Value")
Button = QDialogButtonBox.StandardButton

LONGEST_TEXT = 20_000  # characters that can be pasted into a TextDialog
ENTRY_WIDTH = 300
ABOVE_BUTTONS = 6  # pixels more than between other rows
MARGIN = 16  # pixels between the edge of a dialog and what is in it


class ButtonDialog(QDialog):
    """Gives a dialog its title and its `buttons`, which a subclass lays out, and deletes it once it has closed.

    It opens with the same margins as every other dialog, and no larger than the screen.
    """

    def __init__(self, parent: QWidget, title: str, buttons: Button = Button.Ok | Button.Cancel) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.setContentsMargins(0, ABOVE_BUTTONS, 0, 0)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def setVisible(self, visible: bool) -> None:
        if visible and self.isHidden() and (layout := self.layout()):
            layout.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
            fit_on_screen(self, self.buttons)
        super().setVisible(visible)

    def bring_up(self, focus: QWidget) -> None:
        """Shows a dialog that is not modal, in front of the window, even if it is open already."""
        self.show()
        self.raise_()
        self.activateWindow()
        focus.setFocus(Qt.FocusReason.OtherFocusReason)

    @property
    def ok(self) -> QPushButton:
        return self.buttons.button(Button.Ok) or self.buttons.button(Button.Save)

    def add_button(self, title: str, tip: str, run: Callable[[], object]) -> QPushButton:
        """Adds a button that does not by itself close the dialog, and returns it."""
        button = text_button(title, tip, run, takes_focus=True)
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        return button


class FormDialog(ButtonDialog):
    """Shows labelled fields above a message and the buttons."""

    def __init__(self, parent: QWidget, title: str, buttons: Button = Button.Ok | Button.Cancel) -> None:
        super().__init__(parent, title, buttons)
        self.message = plain_label(quiet=True, wraps=True)
        self.message.hide()
        self._fields: list[QWidget] = []
        self._form = form_layout(self)
        self._form.addRow(self.message)
        self._form.addRow(self.buttons)

    def add_field(self, title: str, field: Field) -> Field:
        self._form.insertRow(len(self._fields), title, field)
        return self._adopt(title, field)

    def add_wide_field(self, name: str, field: Field) -> Field:
        """Adds a field that takes the whole width, and whose name only a screen reader gives."""
        self._form.insertRow(len(self._fields), field)
        return self._adopt(name, field)

    def _adopt(self, name: str, field: Field) -> Field:
        field.setAccessibleName(name)
        self._fields.append(field)
        self._fields[0].setFocus()
        return field

    def say(self, text: str, *, is_error: bool = False) -> None:
        show_message(self.message, text, is_error=is_error)
        self.message.setVisible(bool(text))
        if self.isVisible():  # a message of several lines would lie under the fields
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


class Entry(NamedTuple, Generic[Value]):
    """Holds the value that some text stands for, or None if it will not do, and what to say about it."""

    value: Value | None
    message: str
    is_error: bool = False


class EntryDialog(FormDialog, Generic[Value]):
    """Asks for one value, which `read` finds in the text as it is typed. Only a value can be accepted."""

    def __init__(self, parent: QWidget, title: str, label: str, text: str, read: Callable[[str], Entry[Value]]) -> None:
        super().__init__(parent, title)
        self._read = read
        self.field = self.add_field(label, QLineEdit(text))
        self.field.setMinimumWidth(ENTRY_WIDTH)
        self.field.selectAll()
        self.field.textChanged.connect(self._check)
        self._check()

    def ask(self, then: Callable[[Value], object]) -> None:
        """Opens the dialog, and calls `then` with the value if it is accepted."""
        self._then = then
        self.open()

    def accept(self) -> None:
        if (value := self._check()) is not None:
            super().accept()
            self._then(value)

    def _check(self) -> Value | None:
        value, message, is_error = self._read(self.field.text().strip())
        self.say(message, is_error=is_error)
        self.ok.setEnabled(value is not None)
        return value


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
        self.field.setMinimumWidth(ENTRY_WIDTH)
        self.field.setFixedHeight(5 * self.fontMetrics().height())
        self.field.selectAll()
        self.say(translate("Dialogs", "Shift+Enter starts a new line."))
        self.field.refused.connect(self._refuse_paste)
        self.accepted.connect(lambda: then(self.field.toPlainText()))

    def _refuse_paste(self) -> None:
        text = translate("Dialogs", "That is too long to paste: the limit is {count} characters.")
        self.say(text.format(count=grouped(LONGEST_TEXT)), is_error=True)
