import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from app.features.rules import soup
from app.features.rules.dialog import RuleDialog
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.rules.design import Setting
from engine.state import State
from engine.system.work import Work
from tests.app.driver import GLIDER, LEFT, cells_of
from tests.engine.alone import advance


def activated(app, dialog):
    """Until then, the canvas would take the arrows and Enter."""
    dialog.activateWindow()
    app.wait_until(lambda: QApplication.activeWindow() is dialog)
    return dialog


def open_gallery(app):
    app.press("Ctrl+U")
    return activated(app, app.dialog(RuleDialog))


def open_dialog(app):
    """On its page of controls."""
    dialog = open_gallery(app)
    QTest.mouseClick(dialog.page_button, LEFT)
    return dialog


def click_card(dialog, title, click=QTest.mouseClick):
    gallery = dialog.gallery
    index = gallery.index_of(next(card for card in gallery.cards if card.title == title))
    gallery.scrollTo(index)
    click(gallery.viewport(), LEFT, pos=gallery.visualRect(index).center())


def pick(combo, title):
    """With the arrow keys."""
    wanted = combo.findText(title, Qt.MatchFlag.MatchStartsWith)
    assert wanted >= 0
    for _ in range(abs(wanted - combo.currentIndex())):
        QTest.keyClick(combo, Qt.Key.Key_Down if wanted > combo.currentIndex() else Qt.Key.Key_Up)


def type_into(widget, text):
    widget.selectAll()
    QTest.keyClicks(widget, text)


def tick(box):
    QTest.mouseClick(box, LEFT)


def ticks(boxes):
    return "".join(".?x"[box.checkState().value] if box.isEnabled() else " " for box in boxes)


def click_offer(app, title):
    buttons = app.window.banner.findChildren(QAbstractButton)
    QTest.mouseClick(next(button for button in buttons if button.text().startswith(title) and button.isVisible()), LEFT)


def test_journey_of_rules(app):
    app.draw(cells_of(GLIDER))
    dialog = open_dialog(app)
    pick(dialog.grid.kind, "Torus")
    type_into(dialog.grid.columns, "64")
    type_into(dialog.grid.rows, "64")
    assert dialog.field.text() == "B3/S23:T64,64"
    QTest.mouseClick(dialog.ok, LEFT)
    assert app.status("rule").endswith(" B3/S23:T64,64")
    app.go_to(128)
    assert app.cells() == {((x + 64) % 64 - 32, (y + 64) % 64 - 32) for x, y in cells_of(GLIDER)}
    app.go_to(256)
    assert (app.frame.generation, app.cells()) == (256, cells_of(GLIDER))

    dialog = open_gallery(app)
    click_card(dialog, "HighLife")
    QTest.mouseClick(dialog.ok, LEFT)
    assert app.status("rule").endswith(" B36/S23:T64,64")

    before, dialog = app.state(), open_gallery(app)
    app.answer("B39/S23")
    assert dialog.isVisible()
    assert (dialog.field.wrong_position, dialog.field.selectedText()) == (2, "9")
    assert "count 9" in dialog.message.text()
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert app.state() == before


def test_the_controls_follow_the_text(app):
    dialog = open_dialog(app)
    transition, grid = dialog.transition, dialog.grid
    type_into(dialog.field, "b2-a3/s1/7:k30,20*+1")
    assert (ticks(transition.counts.births), ticks(transition.counts.survivals)) == (" .?x.....", ".x.......")
    assert (transition.settings[Setting.STATES].value(), dialog.presets.currentIndex()) == (7, -1)
    shown = (
        grid.kind.currentText(),
        grid.columns.value(),
        grid.rows.value(),
        grid.edges.currentText(),
        grid.shift.value(),
    )
    assert shown == ("Klein bottle", 30, 20, "Left and right", 1)
    assert "1/2-a3/7:K30,20*+1" in dialog.message.text()

    type_into(dialog.field, "hexlife:t0,9")
    assert (ticks(transition.counts.births), dialog.presets.currentText()) == ("..x....  ", "Hexagonal Life")
    assert (grid.columns.text(), grid.shift.isEnabled(), transition.settings[Setting.STATES].isVisible()) == (
        "Infinite",
        False,
        False,
    )


def test_the_text_follows_the_controls(app):
    dialog = open_dialog(app)
    transition, grid = dialog.transition, dialog.grid
    type_into(dialog.field, "B2-a3/S23-q")
    for change, text in [
        (lambda: tick(transition.counts.births[2]), "B23/S23-q"),
        (lambda: tick(transition.counts.births[2]), "B3/S23-q"),
        (lambda: tick(transition.counts.births[0]), "B03/S23-q"),
        (lambda: tick(transition.counts.survivals[8]), "B03/S23-q8"),
        (lambda: pick(transition.counts.neighbourhood, "Six"), "B03/S23H"),
        (lambda: pick(transition.family, "Generations"), "23/3/3H"),
        (lambda: type_into(transition.settings[Setting.STATES], "25"), "23/3/25H"),
        (lambda: pick(transition.family, "History"), "B3/S23HHistory"),
        (lambda: pick(dialog.presets, "Life"), "B3/S23"),
        (lambda: pick(grid.kind, "Torus"), "B3/S23:T64,64"),
        (lambda: type_into(grid.columns, "120"), "B3/S23:T120,64"),
        (lambda: type_into(grid.shift, "-125"), "B3/S23:T120-5,64"),
        (lambda: pick(grid.edges, "Left"), "B3/S23:T120,64-61"),
        (lambda: type_into(grid.rows, "0"), "B3/S23:T120,0"),
        (lambda: pick(grid.kind, "Klein"), "B3/S23:K120,64*+1"),
        (lambda: pick(grid.kind, "Cross"), "B3/S23:C120,64"),
        (lambda: pick(grid.kind, "Sphere"), "B3/S23:S120"),
        (lambda: pick(grid.kind, "Infinite"), "B3/S23"),
    ]:
        change()
        assert (dialog.field.text(), dialog.ok.isEnabled()) == (text, True)


def test_each_family_has_its_own_controls_and_remembers_them(app):
    dialog = open_dialog(app)
    family, settings = dialog.transition.family, dialog.transition.settings
    larger = [Setting.STATES, Setting.RANGE, Setting.SHAPE, Setting.BIRTHS, Setting.SURVIVALS]
    for change, text, shown in [
        (lambda: dialog.presets.setCurrentText("Waffle"), "R7,C0,M1,S100..200,B75..170,NM", larger),
        (lambda: type_into(settings[Setting.BIRTHS], "70,72-80"), "R7,C0,S99-199,B70,72-80", larger),
        (lambda: type_into(settings[Setting.RANGE], "9"), "R9,C0,S99-199,B70,72-80", larger),
        (lambda: pick(settings[Setting.SHAPE], "Circle"), "R9,C0,S99-199,B70,72-80,NC", larger),
        (lambda: type_into(dialog.field, "23/3/9"), "23/3/9", [Setting.STATES]),
        (lambda: type_into(dialog.field, "B36/S23Super:T40"), "B36/S23Super:T40", []),
        (lambda: pick(family, "Investigator"), "B36/S23Investigator:T40,40", []),
        (lambda: pick(family, "Wolfram"), "W30:T40,40", [Setting.NUMBER]),
        (lambda: type_into(settings[Setting.NUMBER], "110"), "W110:T40,40", [Setting.NUMBER]),
        (lambda: pick(family, "Ant"), "Langtons-Ant:T40,40", [Setting.TURNS]),
        (lambda: type_into(settings[Setting.TURNS], "llrrr"), "LangtonsAnt_LLRRR:T40,40", [Setting.TURNS]),
        (lambda: pick(family, "Machines"), "WireWorld:T40,40", [Setting.NAME]),
        (lambda: pick(settings[Setting.NAME], "Nobili32"), "Nobili32:T40,40", [Setting.NAME]),
        (lambda: pick(family, "Wolfram"), "W110:T40,40", [Setting.NUMBER]),
        (lambda: pick(family, "Generations"), "23/36/9:T40,40", [Setting.STATES]),
    ]:
        change()
        app.wait_until(dialog.ok.isEnabled)
        assert (dialog.field.text(), [setting for setting in Setting if _is_shown(settings, setting)]) == (text, shown)


def _is_shown(settings, setting):
    return setting in settings and settings[setting].isVisible()


def test_a_click_on_a_letters_picture_changes_that_arrangement_alone(app):
    dialog = open_dialog(app)
    letters = dialog.transition.counts.letters

    def shown():
        return {box.text(): box.isChecked() for box in letters.boxes if box.isVisible()}

    def click(letter):
        tick(next(box for box in letters.boxes if box.text() == letter))

    pick(letters.count, "Born with 2")
    click("n")
    pick(letters.count, "Survives with 3")
    click("q")
    assert (dialog.field.text(), dialog.presets.currentText()) == ("B2n3/S23-q", "LeapLife")
    type_into(dialog.field, "B2o/S2m34H")
    assert (letters.count.currentText(), shown()) == ("Born with 2", {"m": False, "o": True, "p": False})
    click("p")
    assert dialog.field.text() == "B2-m/S2m34H"
    app.wait_until(lambda: dialog.neighbourhood.caption.startswith("6 neighbours"))
    pick(dialog.transition.counts.neighbourhood, "Four")
    assert shown() == {}


def test_one_command_converts_among_plain_history_and_super(app):
    app.load("x = 0, y = 0, rule = B36/S23Super:T30,30\nAIJN!")

    def now():
        return str(app.frame.rule), [state for _, _, state in sorted(app.state().pattern.cells())]

    app.command("rule.to_history")
    assert now() == ("B36/S23History:T30,30", [1, 1, 2])
    for expected in [("B36/S23Super:T30,30", [1, 1, 2]), ("B36/S23:T30,30", [1, 1]), ("B36/S23History:T30,30", [1, 1])]:
        app.press("Ctrl+Shift+U")
        assert now() == expected
    app.load("x = 0, y = 0, rule = WireWorld\nABC!")
    assert not app.bench.actions["rule.convert"].available


def test_a_control_takes_over_from_text_that_is_wrong(app):
    dialog = open_dialog(app)
    dialog.field.setText("NoSuchRule")
    assert "NoSuchRule" in dialog.message.text()
    assert not dialog.ok.isEnabled()
    tick(dialog.transition.counts.births[6])
    assert (dialog.field.text(), dialog.ok.isEnabled()) == ("B36/S23", True)


def test_a_grid_that_leaves_cells_out_is_announced_and_undone(app):
    app.load("o60bo$!")
    dialog = open_dialog(app)
    type_into(dialog.field, "Life:P9")
    assert "outside this grid" in dialog.message.text()
    QTest.keyClick(dialog.field, Qt.Key.Key_Return)
    assert app.cells() == {(0, 0)}
    app.press("Ctrl+Z")
    assert (app.cells(), str(app.frame.rule)) == ({(0, 0), (61, 0)}, "B3/S23")


def test_the_preview_runs_the_rule_that_is_shown(app):
    dialog = open_dialog(app)
    type_into(dialog.field, "Star Wars")
    app.wait_until(lambda: (shown := dialog.preview.picture) and shown.rule.states == 4 and 3 in shown.states)


@pytest.mark.parametrize("text", ["B1/S1:K{0}*,{0}", "B03/S23:P{0}", "1/1/5:S{0}", "Hutton32:T{0}"])
def test_the_preview_is_exact(text):
    rule, corner = parse_rule(text.format(soup.SIDE)), -soup.SIDE // 2

    def pattern_of(picture):
        return Pattern.from_array(np.frombuffer(picture.states, np.uint8).reshape(soup.SIDE, -1), corner, corner)

    picture = first = soup.following(rule, None, Work.alone())
    for _ in range(15):
        picture = soup.following(rule, picture, Work.alone())
    assert pattern_of(picture) == advance(State(pattern_of(first), rule), 15).pattern


def test_a_file_whose_rule_cannot_run_opens_under_another(app, tmp_path):
    (tmp_path / "lost.rle").write_text("x = 3, y = 1, rule = NoSuchRule\nA.C!")
    app.open(tmp_path / "lost.rle")
    assert "NoSuchRule" in app.notice
    click_offer(app, "Open under another rule")
    app.answer("HighLife")
    assert (app.cells(), str(app.frame.rule), app.document.name) == ({(0, 0), (2, 0)}, "B36/S23", "lost.rle")
    assert "converted" in app.notice
    assert not app.document.source.writable


def test_the_clipboard_opens_under_another_rule_too(app):
    QGuiApplication.clipboard().setText("x = 3, y = 1, rule = NoSuchRule\nABC!")
    app.press("Ctrl+Shift+O")
    app.wait_until(lambda: "NoSuchRule" in app.notice)
    click_offer(app, "Open under another rule")
    app.answer("Life")
    assert app.cells() == cells_of("3o!")


def test_saving_says_what_the_format_did_not_keep(app, tmp_path):
    app.load(GLIDER, at=(5, 5))
    app.save_as(tmp_path / "glider.cells")
    assert "does not keep the position" in app.notice
