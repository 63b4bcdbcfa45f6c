from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QFormLayout

import glidery
from app.features.comments.page import CommentsPage
from app.features.inspection.census_page import CensusPage
from app.features.inspection.census_rows import Column
from app.features.inspection.graph_page import GraphPage
from app.features.inspection.hovering import Hovering
from app.features.inspection.identity_page import IdentityPage
from app.model.scene import Selection
from engine.analysis import identify
from engine.geometry import Rect
from tests.app.driver import GLIDER, GUN, cells_of
from tests.app.features.inspection.helpers import (
    census,
    click,
    click_row,
    graph,
    name_under_pointer,
    rle_of,
    row_centre,
    save_in_file_dialog,
    texts_in,
)
from tests.app.menus import choose_from_menu
from tests.engine.alone import advance
from tests.engine.analysis.scenes import scene, soup


def show(app, state):
    app.bench.documents.open(state, "test")
    app.settle()


def identified(app, key):
    app.press(key)
    app.settle()
    page = app.window.findChild(IdentityPage)
    assert page.isVisible()
    return page.answer.identity.name, page.summary.text()


def test_identify_the_pattern_the_selection_and_one_object(app):
    show(app, scene("pulsar", ("LWSS", -12, 0), ("diehard", 40, 30)))
    before = app.state()
    assert identified(app, "Ctrl+I")[1].startswith("Settles after")
    app.document.select(Selection(Rect(-13, -1, 8, 8)))
    assert identified(app, "Ctrl+I") == ("LWSS", "c/2 orthogonal spaceship, period 4")
    app.move((2, 0))
    assert identified(app, "Q") == ("pulsar", "Oscillator, period 3")
    app.move((25, 20))
    app.press("Q")
    app.settle()
    assert app.notice == "There is no object under the pointer."
    assert (app.state(), app.frame.undo_names, app.document.unsaved) == (before, (), False)


def test_a_name_goes_when_the_pattern_moves(app):
    app.load(GUN)
    assert name_under_pointer(app, (0, 4)) == "Gosper glider gun: gun, period 30"
    app.press("Space")
    assert app.canvas.accessibleDescription() == ""


def test_escape_cancels_the_work_and_leaves_the_document(app):
    show(app, soup(600, seed=1))
    app.press("U")
    (job,) = [job for job in app.bench.jobs.running if job.title]
    app.wait_until(lambda: "generation" in job.title)
    app.press("Esc")
    assert job.interrupt.requested
    assert (app.frame.generation, app.notice) == (0, "")


def test_a_gun_is_reported_not_to_settle(app):
    app.load(GUN)
    app.press("U")
    app.settle()
    assert (app.notice, app.frame.generation) == ("It never settles: it is or becomes a gun of period 30.", 0)


def test_the_census_highlights_a_sort_and_keeps_up_with_the_document(app):
    show(app, scene("2o$2o!", ("2o$2o!", 8, 0), ("2o$o!", 0, 8), ("beehive", 8, 8)))
    page, counts = census(app)
    assert counts == {"block": 2, "beehive": 1, "Still active": 1}
    before = [app.colour_of(cell) for cell in ((0, 0), (8, 0), (9, 8))]
    click_row(page, "block")
    assert [app.colour_of(cell) != was for cell, was in zip(((0, 0), (8, 0), (9, 8)), before, strict=True)] == [
        True,
        True,
        False,
    ]
    app.press("Space")
    app.wait_until(lambda: len(page.table.rows) == 2)
    assert (page.chosen.title, len(page.chosen.members)) == ("block", 3)


def test_a_census_that_is_too_large_says_so_in_the_page(app):
    state = scene("block")
    show(app, replace(state, pattern=type(state.pattern).rectangle(Rect(0, 0, 10**5, 10**5))))
    assert census(app)[1] == {}
    assert "Select a smaller part" in app.window.findChild(CensusPage).heading.text()


def test_the_camera_follows_a_ship_over_any_distance(app):
    show(app, scene("2o$2o!", (GLIDER, 10, 10)))
    page, _ = census(app)
    click_row(page, "block")
    assert not page.follow_button.isEnabled()
    click_row(page, "glider")
    click(page.follow_button)
    app.go_to("2^72")
    app.settle()
    far = 10 + 2**70
    assert all(app.shows_alive(cell) for cell in cells_of(GLIDER, far, far))
    app.press("Shift+T")
    camera = app.document.camera
    app.press("Space")
    assert app.frame and app.document.camera == camera


def test_follow_the_whole_pattern(app):
    app.load(rle_of("LWSS"))
    start = app.document.camera.x
    app.press("Shift+T")
    app.settle()
    app.go_to(400)
    app.settle()
    assert app.document.camera.x == start - 200


def test_the_graph_is_exact_across_edits_and_undo_and_saves_as_csv(app, tmp_path):
    def populations():
        return [sample.population for sample in page.chart.samples]

    app.load(rle_of("R-pentomino"))
    start = app.state()
    app.go_to(20)
    app.settle()
    app.look_at((0, 0))
    app.draw(cells_of("2o$2o!", 30, 20))
    app.go_to(40)
    page, plain = graph(app, 41), [advance(start, generation).pattern.population for generation in range(41)]
    assert populations() == [count + 4 * (generation >= 20) for generation, count in enumerate(plain)]
    app.press(*["Ctrl+Z"] * 5)
    app.go_to(40)
    app.wait_until(lambda: populations() == plain)
    click(page.logarithmic)
    app.command("pattern.save_graph")
    save_in_file_dialog(app, tmp_path / "graph")
    rows = (tmp_path / "graph.csv").read_text().splitlines()
    assert rows == ["generation,population", *(f"{generation},{count}" for generation, count in enumerate(plain))]


def test_the_graph_grows_during_a_run_and_reaches_any_generation(app):
    app.load(GUN)
    page = graph(app, 1)
    app.press("Return")
    app.wait_until(lambda: len(page.chart.samples) > 3)
    app.press("Esc")
    app.go_to("2^100")
    app.wait_until(lambda: len(page.chart.samples) > 250)
    assert page.chart.peak == (2**100, 211_275_100_038_038_233_582_783_867_604)
    for _ in range(2):
        click(page.logarithmic)
        assert page.chart.rect().contains(page.chart.position_of(page.chart.peak).toPoint())
        page.chart.grab()


def test_a_graph_that_is_first_opened_during_a_run_has_the_run_so_far(app):
    app.load(GUN)
    app.press("Return")
    app.wait_until(lambda: app.document.frame.generation > 5)
    opened_at = app.document.frame.generation
    app.press("Shift+G")
    chart = app.window.findChild(GraphPage).chart
    app.wait_until(lambda: chart.samples)
    assert chart.samples[0].generation == 0 and chart.samples[1].generation <= opened_at


def test_the_inspector_has_its_pages_in_order_whichever_is_wanted_first(app):
    app.load(f"#C A note\n{GUN}")
    app.command("building.collisions")
    tabs = app.bench.inspector.pages
    assert list(map(tabs.tabText, range(tabs.count()))) == ["Comments", "Identify", "Census", "Graph", "Collisions"]
    assert "A note" in tabs.widget(0).findChild(CommentsPage).toPlainText()


@pytest.mark.parametrize("key", ["Ctrl+R", "Ctrl+N"])
def test_the_report_of_settling_goes_when_its_generation_is_left(app, key):
    app.load("3o$o!")
    app.press("U")
    assert app.frame.undo_names == ("Run",) and app.notice.startswith("It settles at generation")
    app.press(key)
    app.settle()
    assert app.notice == ""


def test_closing_a_tab_ends_its_run_until_settled(app):
    app.press("Ctrl+Shift+N")
    app.settle()
    app.press("U")
    (job,) = (job for job in app.bench.jobs.running if job.title)
    app.bench.documents.close(app.document)
    assert job.interrupt.requested
    app.settle()
    assert app.notice == ""


def facts_on(page):
    roles = QFormLayout.ItemRole.LabelRole, QFormLayout.ItemRole.FieldRole
    rows = ([page.facts.itemAt(row, role).widget().text() for role in roles] for row in range(page.facts.rowCount()))
    return dict(rows)


def test_identify_lists_an_oscillators_anatomy(app):
    show(app, scene("beacon"))
    identified(app, "Ctrl+I")
    page = app.window.findChild(IdentityPage)
    facts = facts_on(page)
    assert (facts["Size"], facts["Mod"], facts["Volatility"]) == ("4 \N{MULTIPLICATION SIGN} 4", "2", "0.25")
    assert facts["Least rule"] == glidery.identify(glidery.loads(rle_of("beacon"))).min_rule
    assert (facts["Strict volatility"], facts["Cells over time"]) == ("0.25", "6 to 8")
    assert [each.label.text() for each in page.periods.legend if each.isVisible()] == [
        "Cells with period 2: 2",
        "Cells that never change: 6",
    ]


def test_identify_says_what_a_gun_makes_and_when_an_edit_has_made_that_stale(app):
    show(app, scene("Gosper glider gun"))
    assert identified(app, "Ctrl+I") == ("Gosper glider gun", "Gun, period 30")
    page = app.window.findChild(IdentityPage)
    assert facts_on(page)["Each period makes"] == "1 \N{MULTIPLICATION SIGN} glider"
    app.document.select(Selection(Rect(0, 0, 9, 9)))
    app.settle()
    assert not page.status.isVisible()
    app.press("Delete")
    app.settle()
    assert page.status.isVisible() and "edited" in page.status.text()
    app.press("Ctrl+Z")
    app.settle()
    assert not page.status.isVisible()


def test_identify_answers_early_and_goes_on_looking_until_esc(app, monkeypatch):
    monkeypatch.setattr(identify, "ANSWER_EVERY", 0.05)
    show(app, soup(16, 1, "B2/S"))
    app.press("Ctrl+I")
    page = app.wait_until(lambda: app.window.findChild(IdentityPage))
    first = app.wait_until(lambda: page.answer).identity
    assert (first.kind, page.status.text()) == ("unknown", "Still looking. Esc stops it.")
    app.wait_until(lambda: page.answer.identity.generations > first.generations)
    app.press("Escape")
    app.wait_until(lambda: page.status.text() == "Stopped before the end.")
    assert page.summary.text().startswith("Nothing found within")


def test_census_rows_are_filtered_by_kind_and_copied(app):
    show(app, scene("block", ("block", 8, 0), ("blinker", 0, 9), (GLIDER, 20, 20)))
    page, _ = census(app)

    def copied(title):
        choose_from_menu(page.table.viewport(), row_centre(page, "glider"), title)
        app.settle()
        return QApplication.clipboard().text()

    assert texts_in(page, Column.PERIOD) == ["1", "2", "4"]
    click_row(page, "glider")
    assert copied("Copy the table for a spreadsheet (CSV)").splitlines() == [
        "name,apgcode,kind,period,speed,count,cells,width,height",
        "block,xs4_33,still life,1,,2,4,2,2",
        "blinker,xp2_7,oscillator,2,,1,3,3,1",
        "glider,xq4_153,spaceship,4,c/4,1,5,3,3",
    ]
    page.kinds.setCurrentText("Spaceships")
    assert [row.title for row in page.table.rows] == ["glider"]
    assert copied("Copy its catalogue code (apgcode)") == "xq4_153"
    assert copied("Copy its cells (RLE)") == f"x = 3, y = 3, rule = B3/S23\n{GLIDER}\n"
    assert len(copied("Copy the table for a spreadsheet (CSV)").splitlines()) == 2
    copied("Open in a new tab")
    assert (app.document.name, app.cells()) == ("glider", cells_of(GLIDER))


def test_names_that_were_turned_off_stay_off_at_the_next_launch(launch):
    first = launch()
    first.load(GLIDER)
    assert name_under_pointer(first, (1, 0))
    first.command("view.names")
    assert first.window.findChild(Hovering).text == ""
    first.window.close_without_asking()
    assert not launch().window.findChild(Hovering).enabled


def test_a_glider_that_will_be_turned_is_not_followed_at_the_velocity_that_it_ends_with(app):
    app.load("bo$2bo$3o!", at=(-3000, -3000))
    app.look_at((0, 0))
    app.draw([(-1, 0), (0, 0), (-2, 1), (0, 1), (-1, 2)])
    app.move((-20, 10))
    app.press("Shift+T")
    app.settle()
    assert "Found no ship" in app.notice
