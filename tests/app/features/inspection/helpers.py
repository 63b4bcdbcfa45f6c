from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from app.features.inspection.census_page import COUNT, CensusPage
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
    items = [page.table.topLevelItem(index) for index in range(page.table.topLevelItemCount())]
    return page, {item.text(0).splitlines()[0]: int(item.text(COUNT)) for item in items}


def click_row(page, title):
    item = page.table.topLevelItem([row.title for row in page.rows].index(title))
    click(page.table.viewport(), page.table.visualItemRect(item).center())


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
