import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.features.labels import painting
from app.widgets.form_dialog import TextDialog
from engine.annotations.layout import Sheet
from engine.rules import parse_rule
from engine.shows.show import show_in
from tests.app.driver import GLIDER, RIGHT
from tests.app.features.labels.steps import open_with
from tests.engine.formats.helpers import read


def labels(app):
    return [(*label.points[0], label.text) for label in show_in(app.frame.comments).labels]


def type_text(app, text):
    field = app.dialog(TextDialog).field
    QTest.keyClicks(field, text)
    QTest.keyClick(field, "\r")


def test_a_label_is_added_moved_retyped_and_removed_each_as_one_step(app):
    app.load(GLIDER)
    app.press("F8")
    app.click((5, -3))
    type_text(app, '<b> "one"')
    app.drag((5, -3), (6, 0), (8, 4))
    assert labels(app) == [(8, 4, "<b> “one”")]
    app.click((8, 4))
    type_text(app, "two")
    assert labels(app) == [(8, 4, "two")]
    app.click((8, 4), button=RIGHT)
    assert app.frame.comments == ()
    app.press(*["Ctrl+Z"] * 3)
    assert labels(app) == [(5, -3, "<b> “one”")]


def test_a_label_stays_on_its_cell_when_the_box_changes_and_the_file_is_saved(app, tmp_path):
    (path := tmp_path / "a.rle").write_text(f'#CXRLE Pos=10,20\n#C [[ LABEL 1 -2 16 "here" ]]\nx = 3, y = 3\n{GLIDER}')
    app.open(path)
    app.click((4, 15))
    app.press("Ctrl+S")
    app.settle()
    assert '[[ LABEL 7 3 16 "here" ]]' in path.read_text()
    app.press("Ctrl+W")
    app.open(path)
    assert labels(app) == [(11, 18, "here")]


def test_a_label_is_seen_follows_its_track_and_is_in_a_copied_image(app):
    app.load(f'#C [[ COLOR LABEL Red LABELSIZE 60 LABELTRACK 1 0 LABEL 1 6 24 "\N{FULL BLOCK}" ]]\n{GLIDER}')
    assert app.colour_of((1, 6)).name() == "#ff0000"
    app.press(*["Space"] * 4)
    app.settle()
    app.press("Ctrl+Shift+C")
    app.settle()
    assert [app.colour_of((x, 6)).name() == "#ff0000" for x in (1, 5)] == [False, True]
    image, seen = QGuiApplication.clipboard().image(), app.document.camera.visible
    side = image.width() // seen.width
    assert image.pixelColor((5 - seen.x) * side + side // 2, (6 - seen.y) * side + side // 2).name() == "#ff0000"
    QGuiApplication.clipboard().clear()
    app.command("view.labels")
    assert app.colour_of((5, 6)).name() != "#ff0000"


@pytest.fixture
def painted(monkeypatch):
    """The numbers of the labels that have been laid out, to be painted or pointed at."""
    numbers, shape_of = [], Sheet.shape_of
    monkeypatch.setattr(
        Sheet, "shape_of", lambda sheet, spot, *more: numbers.append(spot.number) or shape_of(sheet, spot, *more)
    )
    return numbers


def grid_of_labels(gap):
    return (f'[[ LABEL {n % 60 * gap - 90} {n // 60 * gap - 60} 16 "{n}" ]]' for n in range(2400))


def picture(app):
    image = app.canvas.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_only_the_labels_in_sight_are_painted_or_pointed_at(app, painted):
    open_with(app, grid_of_labels(gap=30))
    app.press("F8")
    app.move((0, 0))
    painted.clear()
    app.canvas.grab()
    assert 2 * 60 + 3 in painted and len(painted) < 30


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H"])
def test_a_crowd_of_labels_is_painted_once_and_looks_the_same_after_a_pan(app, painted, monkeypatch, rule):
    open_with(app, grid_of_labels(gap=3), rule)
    app.canvas.grab()
    in_sight = len(set(painted))
    painted.clear()
    app.canvas.grab()
    assert in_sight > 1000 and not painted
    app.document.look(app.document.camera.panned(301, 7))
    app.settle()
    by_tiles = picture(app)
    assert len(set(painted)) < in_sight / 2
    monkeypatch.setattr(painting, "CROWD", 10**6)
    assert abs(picture(app) - by_tiles).max() < 8


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H"])
def test_a_label_is_on_its_cell_however_far_away(app, rule):
    x, y = 10**40 + 1, -(10**35) - 1
    open_with(app, [f'[[ COLOR LABEL Red LABEL {x} {y} 12 "\N{FULL BLOCK}" ]]'], rule, looking_at=(x + 9, y + 21))
    reds = [
        app.colour_of((x + dx, y + dy)).name() == "#ff0000" for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 2), (0, -2))
    ]
    assert reds == [True, False, False, False, False]


@pytest.mark.parametrize("grid", ["", ":T40,40"])
def test_a_copy_for_a_forum_keeps_a_moving_label_on_its_ship(app, grid):
    app.load(f'#C [[ LABELTRACK 1/4 1/4 LABEL 6 7 8 "ship" ]]\nx = 3, y = 3\n{GLIDER}', at=(5, 7))
    app.document.change_rule(parse_rule(f"B3/S23{grid}"))
    app.go_to(8)
    app.command("edit.copy_forum")
    app.settle()
    copied = read(QGuiApplication.clipboard().text()).state
    [label] = show_in(copied.comments).labels
    assert label.points_at(copied.generation)[0] == (copied.pattern.bounds.x + 1, copied.pattern.bounds.y)
