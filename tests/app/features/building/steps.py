from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.building.page import CollisionsPage
from app.features.library.page import LibraryPage
from engine.library.catalogue import built_in
from tests.app.driver import LEFT, PLAIN
from tests.engine.alone import census


def rle_of(name):
    return built_in().named(name).rle


def come_to_rest(app):
    """An overlay asks for the next thing only when it is painted."""
    while True:
        app.settle()
        app.canvas.grab()
        if not app.bench.jobs.running:
            return


def float_at(app, text, cell, *keys):
    app.move(cell)
    app.paste(text)
    app.wait_until(lambda: app.bench.paste.ghost)
    app.press(*keys)
    come_to_rest(app)


def browse(app):
    app.press("K")
    page = app.window.findChild(CollisionsPage)
    come_to_rest(app)
    return page


def rows(page):
    return [(page.outcomes.index(row).data(), len(ways.members)) for row, ways in enumerate(page.outcomes.rows)]


def filter_by(page, text):
    page.filter.clear()
    QTest.keyClicks(page.filter, text)


def choose(app, page, row):
    QTest.mouseClick(page.list.viewport(), LEFT, pos=page.list.visualRect(page.outcomes.index(row)).center())
    come_to_rest(app)


def names(app):
    return {tally.identity.name: len(tally.members) for tally in census(app.state()).tallies}


def drag_from_library(app, name, cell):
    """Returns the function that lets go."""
    app.press("Ctrl+F")
    page = app.window.findChild(LibraryPage)
    QTest.keyClicks(page.search, name)
    app.settle()
    viewport = page.list.viewport()

    def send(kind, place, button, held):
        QApplication.sendEvent(viewport, QMouseEvent(kind, viewport.mapFromGlobal(place), place, button, held, PLAIN))

    start = viewport.mapToGlobal(QPointF(page.list.visualRect(page.list.currentIndex()).center()))
    end = app.canvas.mapToGlobal(app.position_of(cell))
    send(QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    for place in (end + QPointF(0, -60), end):
        send(QEvent.Type.MouseMove, place, Qt.MouseButton.NoButton, LEFT)
    come_to_rest(app)
    return lambda: send(QEvent.Type.MouseButtonRelease, end, LEFT, Qt.MouseButton.NoButton)
