"""Catalysts in the window: found by a search, and judged by hand."""

import json
from pathlib import Path

from PySide6.QtCore import Qt

from app.features.finders.catalysts import searching
from app.features.finders.catalysts.judge import Judge
from app.shell.preferences import settings_path
from engine.finders.catalysts.problem import Fate
from tests.app.driver import GLIDER, RIGHT, SHIFT, cells_of
from tests.app.features.building.steps import choose, come_to_rest, filter_by, float_at, rle_of
from tests.app.features.finders.steps import HERSCHEL, click, find, places, select_herschel, solutions

BLOCK, BARGE = "2o$2o!", "bo$obo$bobo$2bo!"
SAMPLE = Path(__file__).parent / "samples" / "settings-with-catalysts-v1.json"


def tick_only(app, panel, *names):
    panel.options_button.click()
    dialog = app.dialog()
    for item in map(dialog.list.item, range(dialog.list.count())):
        item.setCheckState(Qt.CheckState.Checked if item.text() in names else Qt.CheckState.Unchecked)
    dialog.accept()
    come_to_rest(app)


def test_a_conduits_missing_catalyst_is_the_first_row(app):
    app.load(rle_of("R64"))
    whole = app.cells()
    blocks = [cells_of(BLOCK, x, y) for x, y in sorted(whole) if cells_of(BLOCK, x, y) <= whole]
    app.document.draw("Erase", dict.fromkeys(blocks[-1], 0))
    app.press("Ctrl+A")
    panel = find(app, "catalysts").catalysts.panel
    assert "Herschel" in panel.outcomes.index(0).data()
    panel.kind.setCurrentText("A Herschel")
    assert blocks[-1] in solutions(panel)


def test_the_filters_and_a_forbidden_area_narrow_the_list(app):
    select_herschel(app)
    panel = find(app, "catalysts").catalysts.panel
    everything = solutions(panel)
    for kind, is_so in (("A glider", lambda text: "glider" in text), ("The catalysts last", lambda t: "lost" not in t)):
        panel.kind.setCurrentText(kind)
        assert 0 < len(solutions(panel)) < 114
        assert all(is_so(panel.outcomes.index(row).data()) for row in range(panel.outcomes.rowCount()))
    panel.kind.setCurrentIndex(0)
    filter_by(panel, "no such thing")
    assert solutions(panel) == []
    filter_by(panel, "")
    app.look_at((0, 0), zoom=2)
    click(app, panel.forbid_button)
    app.drag((5, -40), (50, 40), modifiers=SHIFT)
    come_to_rest(app)
    allowed = [cells for cells in everything if max(cells)[0] < 5]
    assert allowed and sorted(map(sorted, solutions(panel))) == sorted(map(sorted, allowed))
    app.drag((5, -40), (50, 40), button=RIGHT, modifiers=SHIFT)
    come_to_rest(app)
    assert len(solutions(panel)) == 114 and app.cells() == cells_of(HERSCHEL)


def test_one_more_keeps_the_chosen_catalyst_and_each_is_a_step_of_undo(app):
    select_herschel(app, "LifeHistory")
    app.document.draw("Draw", {(30, 30): 4})
    before = app.state().pattern
    panel = find(app, "catalysts").catalysts.panel
    for row in (1, 0):
        choose(app, panel, row)
    with_one = app.state().pattern
    click(app, panel.one_more_button)
    choose(app, panel, 0)
    assert app.cells() == places(with_one) | solutions(panel)[0] and app.state().pattern.state_at(30, 30) == 4
    app.press("Ctrl+Z")
    assert app.state().pattern == with_one
    app.press("Ctrl+Z")
    assert app.state().pattern == before and solutions(panel) == []


def test_the_list_outlasts_a_change_of_tab_but_not_an_edit(app):
    select_herschel(app)
    panel, document = find(app, "catalysts").catalysts.panel, app.document
    app.press("Ctrl+N")
    choose(app, panel, 0)
    assert app.document is document and app.cells() == cells_of(HERSCHEL) | solutions(panel)[0]
    document.draw("Draw", {(90, 90): 1})
    app.settle()
    assert solutions(panel) == []


def test_a_list_that_is_cut_short_says_so(app, monkeypatch):
    monkeypatch.setattr(searching, "MOST_LISTED", 10)
    select_herschel(app)
    panel = find(app, "catalysts").catalysts.panel
    assert len(solutions(panel)) == 10 and "Only the first 10" in panel.status.text()


def test_a_search_that_is_stopped_keeps_its_solutions_and_is_undecided(app):
    select_herschel(app)
    panel = find(app, "catalysts").catalysts.panel
    panel.count.setCurrentIndex(2)  # three catalysts take many minutes
    app.click_on(panel.find_button)
    app.wait_until(lambda: panel.outcomes.rows)
    app.press("Esc")
    app.wait_until(lambda: "undecided" in panel.status.text())
    assert all(len(ways.current.catalysts) == 3 for ways in panel.outcomes.rows) and panel.find_button.text() == "Find"


def test_a_users_catalyst_is_kept_for_the_next_launch(app, launch):
    app.load(GLIDER)
    app.press("Ctrl+A")
    app.command("finders.add")
    app.settle()
    assert app.notice == "The selection is not a still life in this rule."
    app.load(BARGE)
    app.press("Ctrl+A")
    app.command("finders.add")
    app.settle()
    app.window.close_without_asking()
    stored, sample = json.loads(settings_path().read_text()), json.loads(SAMPLE.read_text())
    assert {key: stored[key] for key in sample} == sample
    settings_path().write_text(SAMPLE.read_text())
    app = launch()
    select_herschel(app)
    panel = find(app, "catalysts").catalysts.panel
    found = len(solutions(panel))
    tick_only(app, panel, "barge")
    assert len(solutions(panel)) == found - 114 > 0
    tick_only(app, panel)
    assert panel.status.text().startswith("No catalyst that is ticked")
    panel.options_button.click()
    dialog = app.dialog()
    dialog.list.setCurrentRow(0)
    assert not dialog.remove_button.isEnabled()
    dialog.list.setCurrentRow(dialog.list.count() - 1)
    dialog.remove_button.click()
    dialog.accept()
    assert app.bench.settings.now.own_catalysts == {}


def test_a_block_that_is_held_near_a_herschel_is_judged_and_led_to_a_place_where_it_survives(app, monkeypatch):
    said = []
    monkeypatch.setattr(Judge, "_paint_caption", lambda *arguments: said.append(arguments[-1]))

    def judgement():
        come_to_rest(app)
        said.clear()
        app.canvas.grab()
        return said[-1] if said else None

    app.load(HERSCHEL)
    app.look_at((0, 0))
    float_at(app, BLOCK, (7, 4))
    assert judgement().fate is Fate.DESTROYED
    place = judgement().better[0]
    app.move(place)
    assert judgement().text.startswith("It survives")
    app.press("Return", "F4")
    assert judgement() is None
    app.look_at(place, zoom=5)  # so that the selection's handles are out of the way
    app.click(place)
    app.settle()
    app.hold(place)
    app.move((7, 4))
    assert judgement().fate is Fate.DESTROYED and place in judgement().better
    app.release((7, 4))
    for scene, held in ((HERSCHEL, GLIDER), (BLOCK, BLOCK), (GLIDER, BLOCK), (rle_of("pentadecathlon"), BLOCK)):
        app.load(scene)
        app.look_at((0, 0))
        float_at(app, held, (5, 5))
        assert judgement() is None
    app.load(HERSCHEL)
    app.look_at((0, 0))
    app.command("view.catalyst_hints")
    float_at(app, BLOCK, (6, 2))
    assert judgement() is None
