"""The newcomer's shelf, its sheets and its tour."""

import math

import pytest
from PySide6.QtTest import QTest

import translations
from app.features.library.items import SheetItem, TourItem
from app.features.library.shelves import start_here
from app.features.library.tour_bar import TourBar
from app.model.frames import Motion
from engine.shows.show import show_in
from tests.app.driver import LEFT
from tests.app.features.files.steps import tab_names
from tests.app.features.labels.steps import annotation_at
from tests.app.features.library.steps import arrive, click_row, open_library, search
from tests.engine.alone import census


def test_rows_lead_with_plain_words_and_the_facts_follow(app):
    page = open_library(app)
    rows = {item.name: item.summary for item in page.list.items}
    assert rows["Blinker"] == "Flips back and forth"
    assert not [summary for summary in rows.values() if "period" in summary or "c/" in summary]
    click_row(app, page, "Glider")
    assert "c/4 diagonal spaceship, period 4" in page.details.text()


def test_all_of_its_text_is_offered_to_translators(app):
    offered = set(translations.library_descriptions())
    for item in start_here():
        stops = item.stops if isinstance(item, TourItem) else ()
        assert {item.summary, item.sentence, *(stop.sentence for stop in stops)} <= offered
        assert item.name in offered or not isinstance(item, SheetItem | TourItem)


@pytest.mark.parametrize(
    ("title", "period"), [("Still lifes", 1), ("Oscillators", math.lcm(2, 3, 15, 8, 5)), ("Spaceships", 4 * 72)]
)
def test_a_sheet_holds_its_entries_and_runs_for_ever_with_no_label_over_a_cell(app, title, period):
    page = open_library(app)
    click_row(app, page, title)
    app.settle()
    start, sheet = app.cells(), page.list.chosen.source
    found = {tally.identity.name: len(tally.members) for tally in census(app.state()).tallies}
    assert found == {exhibit.name: 1 for exhibit in sheet.exhibits}
    assert len({label.text for label in show_in(app.frame.comments).labels}) >= len(sheet.exhibits)
    for generation in range(0, period, 7):
        app.document.go_to(generation)
        assert not [cell for cell in app.cells() if annotation_at(app, cell)]
    app.go_to(period)
    assert app.cells() == start


def test_a_ships_label_follows_it_round_the_torus(app):
    click_row(app, open_library(app), "Spaceships")
    app.go_to(1000)  # by when the glider has gone 250 cells right and down, from (18, -13)
    assert any(abs(x + 20) <= 1 and abs(y + 15) <= 1 for x, y in app.cells())
    assert annotation_at(app, (-20, -11)).text == "Glider"


def test_the_tour_leads_from_the_blinker_to_a_gun_in_one_tab(app):
    click_row(app, open_library(app), "A short tour")
    bar, seen = app.window.findChild(TourBar), []
    assert not bar.back.isEnabled()
    while bar.isVisible():
        assert app.document.motion is Motion.PLAYING or app.document.name == "Block"
        assert len(app.bench.documents) == 1 and not bar.geometry().intersects(app.canvas.geometry())
        seen.append((app.document.name, bar.sentence.text()))
        QTest.mouseClick(bar.next, LEFT)
        arrive(app)
    assert (seen[0][0], seen[-1][0]) == ("Blinker", "Glider gun")
    assert len({sentence for _, sentence in seen}) == len(seen) == 6


def test_the_tour_keeps_a_step_that_was_drawn_on_and_waits_with_its_tab(app):
    page = search(app, "tour")
    click_row(app, page, "A short tour")
    bar = app.window.findChild(TourBar)
    app.click((3, 3))
    app.press("PgDown")
    arrive(app)
    assert tab_names(app) == ["Blinker", "Block"] and bar.place.text() == "2 of 6"
    app.press("Ctrl+N")
    assert not bar.isVisible()
    app.press("Ctrl+W")
    app.wait_until(bar.isVisible)


def test_the_tours_glider_is_brought_back_when_it_has_flown_away(app):
    click_row(app, open_library(app), "A short tour")
    for _ in range(2):
        app.press("PgDown")
        arrive(app)
    generations = [0]
    app.document.changed.connect(lambda: generations.append(app.document.frame.generation))
    app.press("+", "+", "+")
    app.wait_until(lambda: generations[-1] < max(generations))
    assert app.document.name == "Glider" and max(generations) > 40 and app.document.motion is Motion.PLAYING
