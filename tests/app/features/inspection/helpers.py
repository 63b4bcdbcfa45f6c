from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from app.features.inspection.census_page import CensusPage
from app.features.inspection.census_rows import Column
from app.features.inspection.graph_page import GraphPage
from app.features.inspection.hovering import Hovering
from engine.library.catalogue import built_in


def rle_of(name):
    return built_in().named(name).rle


def click(widget, position=None):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position or widget.rect().center())


def choose(box, data):
    box.setCurrentIndex(next(index for index in range(box.count()) if box.itemData(index) == data))


def name_under_pointer(app, cell):
    app.move(cell)
    return app.wait_until(lambda: app.window.findChild(Hovering).text)


def census(app):
    """Presses the key, and returns the page with its table as {title: count}."""
    app.press("C")
    app.settle()
    page = app.window.findChild(CensusPage)
    counts = zip(texts_in(page, Column.OBJECT), texts_in(page, Column.COUNT), strict=True)
    return page, {title: int(count) for title, count in counts}


def texts_in(page, column):
    model = page.table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def row_centre(page, title):
    return page.table.visualRect(page.table.model().index(texts_in(page, Column.OBJECT).index(title), 0)).center()


def click_row(page, title):
    click(page.table.viewport(), row_centre(page, title))


def graph(app, samples):
    """Opens the graph, and waits until it has so many samples."""
    app.press("Shift+G")
    page = app.window.findChild(GraphPage)
    app.wait_until(lambda: len(page.chart.samples) == samples)
    return page


def save_in_file_dialog(app, path):
    field = app.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.settle()
