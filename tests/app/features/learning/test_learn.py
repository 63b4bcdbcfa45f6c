import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from app.canvas.painting import screen_rect
from app.features.learning.learn import LearnPage
from app.features.learning.marks import DEATH, PROBE
from engine.geometry import Rect
from tests.app.driver import GUN
from tests.app.features.inspection.helpers import click

BLINKER = "3o!"


def picture_of(app, cell):
    inside = QRectF(screen_rect(app.document.camera, Rect(*cell, 1, 1))).adjusted(2, 2, -1, -1)
    return app.canvas.grab(inside.toRect()).toImage()


def test_births_and_deaths_are_marked(app):
    app.load(BLINKER)
    app.look_at((1, 0), zoom=3)
    app.press("Shift+D")
    app.wait_until(lambda: app.document.frame.probed.get(PROBE))
    assert app.colour_of((0, 0)) == app.colour_of((2, 0)) == QColor(DEATH)
    assert app.shows_alive((1, 0))
    assert app.colour_of((1, -1)) == app.colour_of((1, 1)) != app.colour_of((0, 1))
    app.press("Shift+D")
    assert app.shows_alive((0, 0))


def test_cells_with_the_same_count_show_the_same_digit(app):
    app.load(BLINKER)
    app.press("Shift+N")
    app.wait_until(lambda: app.document.frame.probed.get(PROBE))
    one, other_one, two, three, none = (picture_of(app, (x, 1)) for x in (-1, 3, 0, 1, 5))
    assert one == other_one
    assert one != two != three != one != none


def test_too_far_out_it_says_to_zoom_in(app):
    app.load(BLINKER)
    app.look_at((0, 0), zoom=1)
    app.press("Shift+N")
    assert app.notice.startswith("Zoom in")


def reach_learn(app):
    """Clicks the tab beside the library's, and returns the lesson."""
    app.bench.library.show()
    pages, page = app.bench.library.pages, app.window.findChild(LearnPage)
    click(pages.tabBar(), pages.tabBar().tabRect(pages.indexOf(page)).center())
    app.settle()
    return page.lesson


def sentence_at(app, lesson, cell):
    app.move(cell)
    return app.wait_until(lambda: (said := lesson.explainer.explained) and said[0].cell == cell and said[1])


def sentences(lesson):
    return [label.text() for label in lesson.cases.findChildren(QLabel) if label.text().endswith(".")]


def test_journey_n_with_the_mouse_alone_the_end_of_a_blinker_dies_with_one_neighbour(app):
    app.load(GUN)
    lesson = reach_learn(app)
    assert sentences(lesson) == [
        "An empty cell with 3 neighbours comes to life.",
        "A live cell with 2 or 3 neighbours lives on.",
        "A live cell with 0 or 1 neighbours dies.",
        "A live cell with 4 or more neighbours dies.",
    ]
    assert lesson.births.isVisible() and lesson.deaths.isVisible()
    click(lesson.examples["blinker"])
    app.wait_until(lambda: app.document.name == "Blinker")
    x, y = min(app.cells())
    assert sentence_at(app, lesson, (x, y)) == "With 1 neighbour, this cell dies of loneliness."
    image, camera = app.canvas.grab().toImage(), app.document.camera
    for column, row in ((x - 1, y - 1), (x, y - 1), (x + 1, y - 1), (x - 1, y + 2), (x, y + 2), (x + 1, y + 2)):
        left, top = camera.to_screen(column, row)
        assert image.pixelColor(int(left + camera.cell_size / 2), int(top)) == QColor(app.bench.theme.colours.accent)
    assert len(lesson.explainer.explained[0].neighbours) == 8
    assert sentence_at(app, lesson, (x + 1, y)) == "With 2 neighbours, this cell lives on."
    assert sentence_at(app, lesson, (x + 1, y + 1)) == "With 3 neighbours, a cell is born here."


def test_the_marks_go_with_the_page(app):
    app.load(BLINKER)
    reach_learn(app)
    app.wait_until(lambda: app.document.frame.found(PROBE))
    app.bench.library.pages.setCurrentIndex(0)
    app.wait_until(lambda: not app.document.frame.found(PROBE))
    assert app.shows_alive((0, 0)) and app.canvas.appearances.current.glows


def test_in_wireworld_only_electron_heads_count(app):
    app.load("x = 0, y = 0, rule = WireWorld\nBACC$2.C!")
    lesson = reach_learn(app)
    assert "With 1 or 2 neighbours, it becomes “Electron head”." in sentences(lesson)
    said = sentence_at(app, lesson, (2, 0))
    assert said == "“Wire” becomes “Electron head”.\nIt has 1 neighbour, counting only “Electron head”."


@pytest.mark.parametrize("rule", ["LifeHistory", "JvN29", "B2/S34H", "R5,C2,S33-57,B34-45", "B013/S2", "W110", "B/S"])
def test_every_family_has_a_lesson_and_a_sentence(app, rule):
    app.load(f"x = 0, y = 0, rule = {rule}\n3o!")
    lesson = reach_learn(app)
    assert lesson.introduction.text().startswith("Each cell")
    assert sentence_at(app, lesson, (1, 0)).endswith(".")


def test_a_margolus_rule_shows_its_table_and_explains_a_cell_as_it_is_shown(app):
    app.load("x = 0, y = 0, rule = Critters\no!")
    lesson = reach_learn(app)
    assert len(lesson.cases.findChildren(QLabel, "blocks")) == 2  # the stored cells change otherwise at odd generations
    app.press("Space")
    (cell,) = app.cells()
    app.wait_until(lambda: app.document.frame.generation == 1)
    assert sentence_at(app, lesson, cell) == "By the table for its block, this cell dies."


def test_each_half_of_an_alternating_rule_has_its_cases(app):
    app.load("x = 0, y = 0, rule = B3/S23|B36/S23\n3o!")
    births = [each for each in sentences(reach_learn(app)) if "comes to life" in each]
    assert births == [f"An empty cell with {counts} neighbours comes to life." for counts in ("3", "3 or 6")]
