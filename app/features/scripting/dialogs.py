"""Asks a script's questions. No dialog blocks the event loop, and what a script says is shown as plain text."""

import html
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QTextBrowser, QWidget

from app.text import translate
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column
from engine.scripting.model.host import Dialog, Prompt

Reply = Callable[[str | None], object]  # None: it was cancelled

HELP_SIZE = (720, 560)


def open_dialog(question: Prompt, title: str, parent: QWidget, reply: Reply) -> QDialog:
    """Opens the dialog for a question, and returns it. `title` is for a question that has none of its own."""
    dialog = _MAKERS[question.dialog](question, parent, reply)
    dialog.setWindowTitle(title if question.dialog is Dialog.CHOICE else question.title or title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if question.dialog is Dialog.HELP:
        dialog.show()
    else:
        dialog.open()
    return dialog


def _message_box(text: str, icon: QMessageBox.Icon, parent: QWidget) -> QMessageBox:
    box = QMessageBox(icon, "", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box


def _note(question: Prompt, parent: QWidget, reply: Reply) -> QDialog:
    icon = QMessageBox.Icon.Warning if question.dialog is Dialog.WARNING else QMessageBox.Icon.NoIcon
    box, button = _message_box(question.text, icon, parent), QMessageBox.StandardButton
    box.setStandardButtons((button.Ok | button.Cancel) if question.is_strict else button.Ok)
    box.setDefaultButton(button.Ok)
    box.finished.connect(lambda answer: reply(None if answer == button.Cancel else ""))
    return box


def _choice(question: Prompt, parent: QWidget, reply: Reply) -> QDialog:
    box = _message_box(f"{question.title}\n\n{question.text}".strip(), QMessageBox.Icon.NoIcon, parent)
    role = QMessageBox.ButtonRole.ActionRole
    buttons = [box.addButton(label.replace("&", "&&"), role) for label in question.choices]
    if buttons:
        box.setDefaultButton(buttons[0])
        box.setEscapeButton(buttons[-1])
    labels: dict[object, str] = dict(zip(buttons, question.choices, strict=True))
    box.finished.connect(lambda _: reply(labels.get(box.clickedButton())))
    return box


def _text(question: Prompt, parent: QWidget, reply: Reply) -> QDialog:
    dialog = QInputDialog(parent)
    # Its label takes rich text whenever that looks like it, so this one always is, with the prompt escaped.
    dialog.setLabelText(f"<p style='white-space: pre-wrap'>{html.escape(question.text)}</p>")
    dialog.setTextValue(question.initial)
    dialog.finished.connect(lambda accepted: reply(dialog.textValue() if accepted else None))
    return dialog


def _file(question: Prompt, parent: QWidget, reply: Reply) -> QDialog:
    dialog, initial = QFileDialog(parent), Path(question.initial)
    dialog.setNameFilters([*question.choices] or [translate("Files", "All files") + " (*)"])
    dialog.setDirectory(str(initial if initial.is_dir() else initial.parent))
    if not initial.is_dir():
        dialog.selectFile(initial.name)
    if question.dialog is Dialog.OPEN_FOLDER:
        dialog.setFileMode(QFileDialog.FileMode.Directory)
    elif question.dialog is Dialog.SAVE_FILE:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not question.is_strict)
    elif question.is_strict:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.finished.connect(lambda accepted: reply(str(Path(dialog.selectedFiles()[0])) if accepted else None))
    return dialog


def _help(question: Prompt, parent: QWidget, reply: Reply) -> QDialog:
    dialog, browser = ButtonDialog(parent, "", Button.Close), QTextBrowser()
    browser.setOpenExternalLinks(True)
    browser.setSource(QUrl.fromLocalFile(question.initial))
    dialog.setLayout(column(browser, dialog.buttons))
    dialog.resize(*HELP_SIZE)
    reply("")
    return dialog


_MAKERS = {
    Dialog.NOTE: _note,
    Dialog.WARNING: _note,
    Dialog.CHOICE: _choice,
    Dialog.TEXT: _text,
    Dialog.OPEN_FILE: _file,
    Dialog.OPEN_FOLDER: _file,
    Dialog.SAVE_FILE: _file,
    Dialog.HELP: _help,
}
