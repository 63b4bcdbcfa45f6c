"""What the tests of files and of recovery do to the window."""

from PySide6.QtWidgets import QMessageBox

Button = QMessageBox.StandardButton


def tab_names(app):
    return [document.name for document in app.bench.documents]


def press_offer(app, text):
    next(button for button in app.window.banner.buttons if button.text() == text).click()
    app.settle()


def choose(app, text):
    """Clicks a button of the open question, and returns the question's text."""
    question = app.dialog(QMessageBox)
    asked = question.text()
    next(button for button in question.buttons() if button.text() == text).click()
    return asked


def take_default(app):
    app.dialog(QMessageBox).defaultButton().click()


def reply(app, button):
    """Answers the question about an unsaved tab, and returns its text."""
    question = app.dialog(QMessageBox)
    text = question.text()
    question.button(button).click()
    return text
