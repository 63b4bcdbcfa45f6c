import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication

from app.features.files.pattern_choice import PatternChoice
from app.model.scene import Selection
from engine.geometry import Rect
from engine.pattern import Pattern
from tests.app.driver import GLIDER, cells_of
from tests.app.features.building.steps import come_to_rest, float_at, rle_of
from tests.engine.alone import advance

FAR = 2**200 + 1, -(10**30)
BLOCK = "2o$2o!"
MARGOLUS, TRIANGULAR, FLASHING = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "B4/S345L", "B017/S1"


def in_rule(rule, body="!"):
    return f"x = 0, y = 0, rule = {rule}\n{body}"


def paste_in_place(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+Shift+V")


def select(app, *rect):
    app.document.select(Selection(Rect(*rect)))


def said(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("rule", "body"),
    [
        ("B3/S23", GLIDER),
        ("LifeHistory", "BAD$2BC$3AF!"),
        *((each, GLIDER) for each in ("B2/S34H", TRIANGULAR, MARGOLUS)),
    ],
)
def test_a_cut_goes_back_to_its_coordinates_in_any_tab(app, rule, body):
    app.load(in_rule(rule, body), FAR)
    before, camera = app.state().pattern, app.document.camera
    app.press("Ctrl+A", "Ctrl+X", "Ctrl+Shift+V")
    assert (app.state().pattern, app.frame.undo_names) == (before, ("Paste in place", "Cut"))
    assert app.document.camera == camera and not app.bench.paste.floating
    app.load(in_rule(rule))
    app.press("Ctrl+Shift+V")
    assert app.state().pattern == before and app.document.selection.rect == before.bounds
    assert app.document.camera.visible.covers(before.bounds)
    app.press("Ctrl+Z")
    assert app.frame.population == 0


def test_a_large_paste_is_shown_even_if_its_empty_middle_was_in_sight(app):
    app.load("o9999$9999bo!", (-5000, -5000))
    app.press("Ctrl+C", "Ctrl+N", "Ctrl+Shift+V")
    assert app.cells() == {(-5000, -5000), (4999, 4999)}
    assert app.document.camera.visible.covers(app.frame.bounds)


def test_the_mode_and_a_lassos_shape_count(app):
    app.load("o!", (5, 5))
    app.document.select(Selection(Rect(5, 5, 2, 2), Pattern.from_cells([(5, 5, 1), (6, 6, 1)])))
    app.press("Ctrl+C")
    app.load(BLOCK, (5, 5))
    app.command("paste.copy")
    app.press("Ctrl+Shift+V")
    assert app.cells() == {(5, 5), (6, 5), (5, 6)}
    assert said(app.notice) == "Pasted at x 5 y 5. The mode was: Replace area (Copy)."


@pytest.mark.parametrize(
    ("text", "corner"),
    [
        (f"#CXRLE Pos=-7,{2**70} Gen=31\nx = 3, y = 3, rule = B3/S23\n{GLIDER}", (-7, 2**70)),
        (f"#CXRLE Gen=3 Pos=0,0\nx = 3, y = 3\n{GLIDER}", (0, 0)),
        (f"#R -4 9\nx = 3, y = 3\n{GLIDER}", (-4, 9)),
        ("#Life 1.06\n11 20\n12 21\n10 22\n11 22\n12 22\n", (10, 20)),
        ("[M2]\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n", (0, 1)),
    ],
)
def test_text_from_another_program_lands_at_the_position_that_it_gives(app, text, corner):
    app.move((5, 5))
    paste_in_place(app, text)
    assert (app.cells(), app.frame.generation) == (cells_of(GLIDER, *corner), 0)


@pytest.mark.parametrize("text", [f"x = 3, y = 3\n{GLIDER}", f"#CXRLE Gen=4\nx = 3, y = 3\n{GLIDER}", ".O\n..O\nOOO"])
def test_text_with_no_position_floats_instead(app, text):
    paste_in_place(app, text)
    app.wait_until(lambda: app.bench.paste.ghost)
    assert "no position" in app.notice and app.frame.undo_names == ()
    app.click((4, 2))
    assert app.cells() == cells_of(GLIDER, 4, 2)


def test_a_copied_file_and_one_pattern_of_a_post_land_in_place(app, tmp_path):
    (tmp_path / "glider.rle").write_text(f"#CXRLE Pos=20,30\nx = 3, y = 3\n{GLIDER}")
    copied = QMimeData()
    copied.setUrls([QUrl.fromLocalFile(tmp_path / "glider.rle")])
    QApplication.clipboard().setMimeData(copied)
    app.press("Ctrl+Shift+V")
    app.wait_until(lambda: app.frame.population)
    paste_in_place(app, f"[code]\nx = 3, y = 1\n3o!\n[/code] [code]\n#CXRLE Pos=-9,4\nx = 2, y = 2\n{BLOCK}\n[/code]")
    app.press("Down", "Return", on=app.dialog(PatternChoice).list)
    app.wait_until(lambda: app.frame.population > 5)
    assert app.cells() == cells_of(GLIDER, 20, 30) | cells_of(BLOCK, -9, 4) and len(app.frame.undo_names) == 2


def test_prose_is_refused_and_another_rule_is_warned_of(app):
    paste_in_place(app, "Dear reader, this is prose.")
    app.wait_until(lambda: app.notice.startswith("Could not open the clipboard."))
    assert app.frame.undo_names == ()
    paste_in_place(app, f"#CXRLE Pos=1,1\n{in_rule('B36/S23', GLIDER)}")
    assert app.cells() == cells_of(GLIDER, 1, 1) and "B36/S23" in app.notice


def test_what_lies_outside_a_bounded_grid_is_left_out_with_a_warning(app):
    app.load(in_rule("B3/S23:T20,20"))
    paste_in_place(app, f"#CXRLE Pos=50,0\nx = 2, y = 2\n{BLOCK}")
    assert app.frame.undo_names == () and app.notice.startswith("Nothing was pasted")
    paste_in_place(app, f"#CXRLE Pos=9,0\nx = 2, y = 2\n{BLOCK}")
    assert app.cells() == {(9, 0), (9, 1)} and app.notice.endswith("left out: 2.")
    assert app.document.selection.rect == Rect(9, 0, 1, 2)


@pytest.mark.parametrize(
    ("rule", "later", "shift", "remark"), [(MARGOLUS, 0, -1, "nearest place"), (FLASHING, 1, 0, "advanced by one")]
)
def test_a_copy_of_an_odd_generation_goes_on_as_it_would_have_in_an_even_one(app, rule, later, shift, remark):
    app.load(in_rule(rule, GLIDER), (6, 6))
    app.press("Space")
    copied = app.state()
    app.press("Ctrl+C")
    app.load(in_rule(rule))
    app.press("Ctrl+Shift+V")
    assert advance(app.state(), 6).pattern == advance(copied, 6 + later).pattern.translated(shift, shift)
    assert remark in app.notice


def test_a_paste_to_the_selection_puts_corner_on_corner(app):
    select(app, *FAR, 1, 1)
    app.paste(BLOCK)
    QApplication.clipboard().setText("x = 7, y = 6\n2$2b2o$2b2o!")
    app.press("Shift+V")
    assert app.cells() == cells_of(BLOCK, FAR[0] + 2, FAR[1] + 2) and not app.bench.paste.floating
    assert (app.document.selection.rect, app.frame.undo_names) == (Rect(*FAR, 7, 6), ("Paste to the selection",))


def test_a_paste_at_an_offset_counts_from_where_it_was_copied(app):
    app.load(GLIDER, (3, 4))
    app.press("Ctrl+C")
    app.command("edit.paste_at_offset")
    app.answer("2^80 -1")
    assert app.cells() == cells_of(GLIDER, 3, 4) | cells_of(GLIDER, 3 + 2**80, 3)


def test_a_selection_moves_by_a_typed_offset_and_to_a_typed_position(app):
    app.load(GLIDER, (3, 4))
    app.press("Ctrl+A", "Ctrl+Shift+M")
    app.answer("2 -1")
    assert app.cells() == cells_of(GLIDER, 5, 3)
    app.press("Ctrl+Shift+M")
    app.press("Return", on=app.dialog().field)
    assert app.cells() == cells_of(GLIDER, 7, 2)
    app.press("Ctrl+Shift+J")
    assert app.dialog().field.text() == "7 2"
    app.answer("2^1000 -1e20")
    assert app.cells() == cells_of(GLIDER, 2**1000, -(10**20)) and app.frame.undo_names == ("Move",) * 3
    assert app.document.camera.visible.covers(app.frame.bounds)


def test_the_dialog_says_what_the_grid_and_the_lattice_allow(app):
    app.load(in_rule(f"{MARGOLUS}:T20,20", BLOCK), (2, 2))
    app.press("Ctrl+A")
    app.settle()
    app.press("Ctrl+Shift+M")
    dialog = app.dialog()
    for text, is_taken, remark in (("3", False, "Two numbers"), ("40 0", False, "outside"), ("5 2", True, "nearest")):
        dialog.field.setText(text)
        assert dialog.ok.isEnabled() == is_taken and remark in dialog.message.text()
    app.answer("5 2")
    assert app.cells() == cells_of(BLOCK, 6, 4)


def test_a_floating_paste_makes_a_row_of_copies_by_keys(app):
    app.paste(GLIDER)
    app.press("X", "Ctrl+Shift+J")
    app.answer("1e12 -3")
    app.wait_until(lambda: app.bench.paste.is_pinned)
    app.press("D", "Ctrl+Shift+M")
    app.answer("10 0")
    app.move((10**12, 5))
    app.press("Return")
    assert app.cells() == cells_of("bo$o$3o!", 10**12, -3) | cells_of("bo$o$3o!", 10**12 + 10, -3)


def test_a_typed_move_starts_where_a_part_has_snapped_and_is_not_snapped_again(app):
    app.load(GLIDER, (-30, -30))
    app.look_at((0, 0))
    float_at(app, rle_of("eater1"), (1, 0))
    ghost, (x, y) = app.bench.paste.guide.landing
    app.press("Ctrl+Shift+M")
    app.answer("1 0")
    come_to_rest(app)
    app.press("Return")
    moved = {(u + x + 1, v + y) for u, v, _ in ghost.pattern.cells()}
    assert app.cells() == cells_of(GLIDER, -30, -30) | moved
