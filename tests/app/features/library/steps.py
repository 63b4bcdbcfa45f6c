"""Works the library as a user would."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.library.page import LibraryPage
from tests.app.driver import LEFT, PLAIN

NO_BUTTON = Qt.MouseButton.NoButton


def open_library(app):
    app.press("Ctrl+F")
    app.settle()
    return app.window.findChild(LibraryPage)


def search(app, query):
    page = open_library(app)
    QTest.keyClicks(page.search, query)
    return page


def names(page):
    return [item.name for item in page.list.items]


def choose_shelf(page, title):
    page.shelf_box.setCurrentIndex(page.shelf_box.findText(title))
    page.shelf_box.activated.emit(page.shelf_box.currentIndex())


def row_centre(page, row):
    return QPointF(page.list.visualRect(page.list.model().index(row)).center())


def send_mouse(page, kind, point, button=NO_BUTTON, held=NO_BUTTON):
    view = page.list.viewport()
    QApplication.sendEvent(view, QMouseEvent(kind, point, view.mapToGlobal(point), button, held, PLAIN))


def carry(app, page, *cells, row=0):
    """Takes a pattern of the list over these cells, and returns the function that lets it go."""
    points = [page.list.viewport().mapFromGlobal(app.canvas.mapToGlobal(app.position_of(cell))) for cell in cells]
    send_mouse(page, QEvent.Type.MouseButtonPress, row_centre(page, row), LEFT, LEFT)
    for point in points:
        send_mouse(page, QEvent.Type.MouseMove, point, held=LEFT)
    return lambda: send_mouse(page, QEvent.Type.MouseButtonRelease, points[-1], LEFT)


def click_row(app, page, name, button=LEFT, modifiers=PLAIN):
    row = names(page).index(name)
    page.list.scrollTo(page.list.model().index(row))
    QTest.mouseClick(page.list.viewport(), button, modifiers, row_centre(page, row).toPoint())
    arrive(app)


def arrive(app):
    """Waits for a pattern to be opened, which may then be playing."""
    app.wait_until(lambda: not app.bench.jobs.running and app.document.up_to_date)


def list_folder(app, folder):
    app.command("library.add_folder")
    app.answer(folder)
    app.settle()
    return app.window.findChild(LibraryPage)
