import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.inspection import census_page
from app.features.inspection.census_rows import Column
from engine.analysis import census as counting
from engine.system.work import Work
from tests.app.driver import GLIDER, GUN, LEFT, PLAIN, cells_of
from tests.app.features.inspection.helpers import census, click, click_row, row_centre, texts_in
from tests.app.menus import open_menu
from tests.engine.analysis.scenes import scene, still_lifes

NO_BUTTON = Qt.MouseButton.NoButton


@pytest.fixture
def page(app):
    """The census of a small collection, in the second of two tabs."""
    app.load(GUN, name="work")
    stamps = ("block", 10, 0), ("eater1", 20, 0), ("pulsar", 40, 0), ("LWSS", 0, 60), (GLIDER, 80, 80)
    app.bench.documents.open(scene("block", *stamps, ("2o$o!", 100, 0)), "stamps")
    app.settle()
    return census(app)[0]


def titles(page):
    return " ".join(title.split()[0] for title in texts_in(page, Column.OBJECT))


def click_heading(page, column):
    header = page.table.horizontalHeader()
    middle = header.sectionViewportPosition(column) + header.sectionSize(column) // 2
    click(header.viewport(), QPointF(middle, header.height() / 2).toPoint())


def send_mouse(page, kind, on_screen, button=NO_BUTTON, held=LEFT):
    view = page.table.viewport()
    point = view.mapFromGlobal(QPointF(on_screen))
    QApplication.sendEvent(view, QMouseEvent(kind, point, QPointF(on_screen), button, held, PLAIN))


def carry_to_first_title(app, page, title):
    tabs = app.window.tab_row.tabs
    send_mouse(page, QEvent.Type.MouseButtonPress, page.table.viewport().mapToGlobal(row_centre(page, title)), LEFT)
    send_mouse(page, QEvent.Type.MouseMove, on_title := tabs.mapToGlobal(tabs.tabRect(0).center()))
    return on_title


@pytest.mark.parametrize("most_at_once", [3000, 0])
def test_the_rows_are_sorted_by_any_column_and_filtered(app, page, monkeypatch, most_at_once):
    monkeypatch.setattr(census_page, "MOST_ARRANGED_AT_ONCE", most_at_once)
    click_row(page, "eater1")
    for column, expected in [
        (Column.OBJECT, "block eater1 glider LWSS pulsar Still"),
        (Column.PERIOD, "block eater1 pulsar glider LWSS Still"),
        (Column.PERIOD, "glider LWSS pulsar block eater1 Still"),
        (Column.COUNT, "pulsar glider LWSS eater1 Still block"),
        (Column.SPEED, "glider LWSS block pulsar eater1 Still"),
        (Column.BOX, "block Still glider eater1 LWSS pulsar"),
        (Column.CELLS, "Still block glider eater1 LWSS pulsar"),
    ]:
        click_heading(page, column)
        app.settle()
        assert (titles(page), page.chosen.title) == (expected, "eater1")
    assert (texts_in(page, Column.CELLS)[2], texts_in(page, Column.BOX)[2]) == ("5", "3\N{MULTIPLICATION SIGN}3")
    for text, expected in {"p4": "glider LWSS", "c/2": "LWSS", "eat": "eater1", "xs4_33": "block", "p9": ""}.items():
        page.filter.setText(text)
        app.settle()
        assert titles(page) == expected
    assert page.heading.text().endswith("Rows: 0 of 6")


def test_the_rarest_of_many_sorts_is_listed_with_its_picture(app):
    app.bench.documents.open(still_lifes(600), "many")
    app.settle()
    page, counts = census(app)
    assert len(counts) == 600
    page.table.scrollToBottom()
    page.table.grab()
    app.wait_until(lambda: page.table.picture_of(page.table.rows[-1]))


def test_a_row_is_dragged_over_a_tabs_title_onto_its_canvas_and_the_list_stays(app, page):
    carry_to_first_title(app, page, "eater1")
    app.wait_until(lambda: app.document.name == "work")
    app.look_at((10, 0))
    on_canvas = app.canvas.mapToGlobal(app.position_of((20, -8)))
    send_mouse(page, QEvent.Type.MouseMove, on_canvas)
    assert app.bench.paste.floating
    send_mouse(page, QEvent.Type.MouseButtonRelease, on_canvas, LEFT, NO_BUTTON)
    assert len(app.cells() - cells_of(GUN)) == 7 and len(app.frame.undo_names) == 1
    assert page.pin.isChecked() and page.heading.text().startswith("From the tab stamps")

    click_row(page, "block")
    app.press("Return", on=page.table)
    app.click((0, -8))
    assert cells_of("2o$2o!", 0, -8) <= app.cells()
    assert "pulsar" not in census(app)[1] and not page.pin.isChecked()


def test_a_row_that_is_dropped_on_a_title_floats_in_that_tab(app, page):
    send_mouse(page, QEvent.Type.MouseButtonRelease, carry_to_first_title(app, page, "pulsar"), LEFT, NO_BUTTON)
    assert app.cells() == cells_of(GUN)
    assert app.bench.paste.ghost.pattern.population == page.table.rows[texts_in(page, 0).index("pulsar")].cells


def test_the_menu_places_a_row_in_any_tab(app, page):
    click_row(page, "block")
    menu = open_menu(page.table.viewport(), row_centre(page, "block"))
    tabs = next(action.menu() for action in menu.actions() if action.text() == "Place in")
    assert [action.text() for action in tabs.actions() if action.text()] == ["work", "stamps", "A new tab"]
    menu.close()
    click(page.place_button)
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    app.settle()
    app.click((3, 3))
    assert (len(app.bench.documents), app.cells()) == (3, cells_of("2o$2o!", 3, 3))


def test_a_filter_stays_with_its_tab(app, page):
    page.filter.setText("p3")
    page.kinds.setCurrentText("Oscillators")
    app.bench.documents.switch_to(next(iter(app.bench.documents)))
    assert (page.filter.text(), page.kinds.currentIndex(), titles(page)) == ("", 0, "")


def test_a_large_collection_is_looked_at_again_for_its_long_periods(app, monkeypatch):
    monkeypatch.setattr(counting, "CENSUS_EFFORT", 1)
    stamps = scene("twin bees shuttle", *(("pulsar", 20 * x, 50) for x in range(5)))
    app.bench.documents.open(stamps, "stamps")
    app.settle()
    assert "active" in counting.census(stamps, Work.alone()).counts()
    assert census(app)[1] == {"pulsar": 5, "twin bees shuttle": 1}


def test_a_collection_of_guns_is_looked_at_again_and_is_remembered_with_its_tab(app, monkeypatch):
    monkeypatch.setattr(counting, "MAX_ENGINES", 1)
    guns = scene("Gosper glider gun", ("Gosper glider gun", 200, 0))
    app.load(GLIDER, name="work")
    app.bench.documents.open(guns, "guns")
    app.settle()
    assert "block" in {tally.identity.name for tally in counting.census(guns, Work.alone()).tallies}
    assert census(app)[1] == {"Gosper glider gun": 2}
    work, stamps = app.bench.documents
    app.bench.documents.switch_to(work)
    app.settle()
    assert census(app)[1] == {"glider": 1}
    with monkeypatch.context() as patch:
        patch.setattr(census_page, "_count", lambda *_: pytest.fail("it was known"))
        app.bench.documents.switch_to(stamps)
        app.settle()
        page, counts = census(app)
        click_row(page, "Gosper glider gun")
        assert counts == {"Gosper glider gun": 2} and page.show_button.isEnabled()
    app.click((0, -8))
    app.settle()  # a count that is asked for during an edit looks longer only once the page has rested
    assert census(app)[1] == {"Gosper glider gun": 2, "Still active": 1}


def test_active_things_of_other_shapes_have_rows_of_their_own_which_stay_chosen(app):
    app.bench.documents.open(scene("2o$o!", ("2o$bo!", 20, 0), ("4o!", 40, 0)), "stamps")
    app.settle()
    page, _ = census(app)
    assert (texts_in(page, Column.COUNT), texts_in(page, Column.CELLS)) == (["2", "1"], ["3", "4"])
    page.table.selectRow(1)
    assert census(app)[0].chosen.cells == 4
