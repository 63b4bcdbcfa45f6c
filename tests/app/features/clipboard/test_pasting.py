import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QToolButton

from app.features.files.pattern_choice import PatternChoice
from app.model import selecting
from app.model.speed import Speed
from engine.errors import MemoryLimitError
from tests.app.driver import GLIDER, RIGHT, cells_of


def test_a_copy_is_rle_and_keeps_its_margin_when_pasted_back(app):
    app.load(f"#C private\n{GLIDER}")
    app.press("F4")
    app.drag((-1, -1), (3, 3))
    app.press("Ctrl+X", "Ctrl+V")
    app.click((5, 0))
    assert app.cells() == cells_of(GLIDER, 6, 1)
    assert QGuiApplication.clipboard().text().splitlines() == ["x = 5, y = 5, rule = B3/S23", "$2bo$3bo$b3o!"]
    assert app.frame.undo_names == ("Paste", "Cut")


def test_a_ghost_is_nudged_and_placed_by_keys_and_changes_nothing_until_then(app):
    app.move((2, 3))
    app.paste(GLIDER)
    app.press("Right", "Right", "Up", "X")
    app.wait_until(lambda: app.colour_of((4, 3)).red() < 128)
    assert app.cells() == set()
    app.press("Return")
    assert app.cells() == cells_of("bo$o$3o!", 4, 2)
    assert (app.frame.generation, app.bench.paste.floating) == (0, False)


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T20,20"])
def test_cells_are_drawn_and_erased_by_keys_alone(app, rule):
    app.load(f"#CXRLE Pos=0,0\nx = 1, y = 1, rule = {rule}\no!")
    app.move((2, 3))
    app.press("D", "D", "Right", "D", "Down", "D")
    assert app.cells() == {(0, 0), (2, 3), (3, 3), (3, 4)}
    app.press("Shift+M", "Shift+M", "Up", "D", "Esc")
    assert app.cells() == {(0, 0), (2, 3), (3, 4)}
    assert not app.bench.paste.floating and len(app.frame.undo_names) == 4


def test_escape_or_the_right_button_drops_a_ghost(app):
    app.paste(GLIDER)
    app.press("Esc")
    app.paste(GLIDER)
    app.click((0, 0), button=RIGHT)
    app.click((9, 9))
    assert app.cells() == {(9, 9)}


@pytest.mark.parametrize(("mode", "row"), [("or", "3obo!"), ("copy", "obobo!"), ("xor", "b2obo!"), ("and", "o3bo!")])
def test_paste_modes(app, mode, row):
    app.load("2o2bo!")
    app.paste("obo!")
    app.command(f"paste.{mode}")
    app.click((0, 0))
    assert app.cells() == cells_of(row, row.startswith("b"))


def test_a_paste_in_another_rule_says_so(app):
    app.paste("x = 3, y = 1, rule = B36/S23\n3o!")
    app.settle()
    assert "B36/S23" in app.notice
    app.window.banner.buttons[0].click()
    app.click((0, 0))
    assert (str(app.frame.rule), app.frame.population) == ("B36/S23", 3)


def test_text_that_is_no_pattern_is_refused(app):
    app.paste("Dear reader, this is prose.")
    app.click((0, 0))
    assert app.cells() == set()
    assert app.notice.startswith("Could not open the clipboard.")
    assert not app.bench.paste.floating


def test_the_clipboard_opens_as_a_tab(app):
    QGuiApplication.clipboard().setText(GLIDER)
    app.press("Ctrl+Shift+O")
    assert (app.frame.population, app.document.name) == (5, "Clipboard")


@pytest.mark.parametrize(("keys", "shift"), [(["E"] * 4, 1), (["Shift+E"] * 8, -2), (["E", "Shift+E"], 0)])
def test_a_ghost_advances_and_rewinds(app, keys, shift):
    app.paste(GLIDER)
    app.press(*keys)
    app.click((0, 0))
    assert app.cells() == cells_of(GLIDER, shift, shift)


def test_a_ghost_that_is_not_periodic_cannot_go_before_its_start(app):
    app.paste("b2o$2o$bo!")
    app.press("Shift+E")
    app.click((0, 0))
    assert app.cells() == cells_of("b2o$2o$bo!")
    assert "can be rewound" in app.notice


def test_a_spaceship_shows_its_lane_ahead(app):
    app.move((0, 0))
    app.paste(GLIDER)
    app.wait_until(lambda: app.bench.paste.course.result)
    blank = app.colour_of((12, -3))
    assert [app.colour_of(cell) != blank for cell in ((12, 12), (12, 2), (-8, -8))] == [True, False, False]


def test_the_outlook_shows_the_future_and_leaves_the_document_alone(app):
    app.load("2o$2o!")
    app.move((5, -5))
    app.paste(GLIDER)
    app.wait_until(lambda: app.bench.paste.ghost)  # a job reads it, and until then the outlook is of the block alone
    app.press("P")
    future, _ = app.wait_until(lambda: app.bench.tools.outlook.future.result)
    assert {(x, y) for x, y, _ in future.cells()} == cells_of("2o$2o!") | cells_of(GLIDER, 30, 20)
    assert (app.frame.generation, app.frame.population) == (0, 4)


def test_pasting_during_a_run(app):
    app.load(GLIDER)
    app.document.set_speed(Speed(1, 60))
    app.press("Return")
    app.paste("2o$2o!")
    app.move((-9, 0))
    app.press("Return")
    app.wait_until(lambda: app.document.frame.population == 9)
    app.press("Return")
    assert cells_of("2o$2o!", -9, 0) < app.cells()


MARGINED_BLOCK = "x = 7, y = 6, rule = B3/S23\n2$2b2o$2b2o!"


@pytest.mark.parametrize("turns", [0, 4])
def test_a_paste_keeps_its_headers_box(app, turns):
    app.load("9o$" * 8 + "!")
    app.paste(MARGINED_BLOCK)
    app.press(*[">"] * turns)
    app.command("paste.copy")
    app.click((0, 0))
    assert app.cells() == cells_of("9o$" * 8 + "!") - cells_of("7o$" * 6 + "!") | cells_of("2o$2o!", 2, 2)


@pytest.mark.parametrize(
    ("rule", "text", "warns"),
    [
        ("B36/S23", "xq4_153", False),
        ("LifeHistory", MARGINED_BLOCK, False),
        ("LifeSuper", "x = 2, y = 1, rule = LifeHistory\nAB!", False),
        ("WireWorld", "ABC$C!", False),
        ("B3/S23", "x = 2, y = 1, rule = LifeHistory\nAF!", True),
        ("B36/S23History", MARGINED_BLOCK, True),
    ],
)
def test_only_a_rule_that_makes_a_difference_is_warned_of(app, rule, text, warns):
    app.load(f"x = 0, y = 0, rule = {rule}\n!")
    app.paste(text)
    app.settle()
    assert app.bench.paste.floating and bool(app.notice) == warns


def test_a_copy_for_a_forum_has_the_comments_and_the_selections_labels(app):
    app.load(f'#C See [/code]\n#C [[ LABEL 1 1 8 "in" LABEL 40 0 8 "out" THEME Book ]]\n{GLIDER}')
    app.press("F4")
    app.drag((-2, -1), (3, 3))
    app.command("edit.copy_forum")
    app.settle()
    assert QGuiApplication.clipboard().text().splitlines() == [
        "[code]",
        "#C See [ /code]",
        '#C [[ LABEL 3 2 8 "in" THEME Book ]]',
        "x = 6, y = 5, rule = B3/S23",
        "$3bo$4bo$2b3o!",
        "[/code]",
    ]


def test_a_post_with_two_patterns_offers_the_choice(app):
    app.paste(f"[code]\nx = 3, y = 1\n3o!\n[/code] or [code]\n{MARGINED_BLOCK}\n[/code]")
    app.press("Down", "Return", on=app.dialog(PatternChoice).list)
    app.wait_until(lambda: app.bench.paste.ghost)
    app.click((0, 0))
    assert app.cells() == cells_of("2o$2o!", 2, 2)


def test_the_mode_can_be_read_between_both_docks(app):
    app.window.resize(1120, 660)
    app.command("view.library")
    app.command("view.inspector")
    app.paste(GLIDER)
    app.wait_until(lambda: app.canvas.grab() and app.bench.paste.course.result)
    app.settle()
    mode = next(each for each in app.bench.options.findChildren(QComboBox) if each.isVisible())
    (next_button,) = [
        each for each in app.bench.options.findChildren(QToolButton, "select.flip_across") if each.isVisible()
    ]
    assert next_button.x() > mode.width() > 2 * mode.fontMetrics().horizontalAdvance("Copy")


def test_a_cut_whose_copy_is_refused_deletes_nothing(app, monkeypatch):
    def refuse(*_):
        raise MemoryLimitError("the pattern's text needs too much")

    monkeypatch.setattr("app.features.clipboard.clipboard.clipboard_text", refuse)
    app.load(GLIDER)
    app.press("Ctrl+A", "Ctrl+X")
    assert (app.cells(), app.frame.undo_names) == (cells_of(GLIDER), ()) and app.notice.startswith("Could not copy")


def test_a_cut_during_a_run_copies_just_what_it_deletes(app, monkeypatch):
    def noted(scene, work):
        deleted.append(scene.selected.population)
        return delete(scene, work)

    deleted, delete = [], selecting.delete
    monkeypatch.setattr(selecting, "delete", noted)
    app.command("file.soup")
    app.document.set_speed(Speed(1, 10**6))
    app.press("Ctrl+A", "Return")
    app.wait_until(lambda: app.document.frame.generation)
    QGuiApplication.clipboard().clear()
    app.press("Ctrl+X", "Return")
    app.settle()
    copied = app.wait_until(QGuiApplication.clipboard().text)  # the newest frame can overtake it by one event
    assert [len(cells_of(copied))] == deleted
