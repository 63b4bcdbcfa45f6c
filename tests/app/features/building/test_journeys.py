"""A user collides gliders, and builds a machine from parts."""

from math import floor

from PySide6.QtWidgets import QLabel

from app.features.inspection.identity_page import IdentityPage
from app.outcomes.phrases import TIMES
from tests.app.driver import GLIDER, GUN, cells_of
from tests.app.features.building.steps import (
    browse,
    choose,
    come_to_rest,
    drag_from_library,
    filter_by,
    float_at,
    names,
    rle_of,
    rows,
)
from tests.engine.alone import advance, settle


def test_twelve_lanes_hit_a_block(app):
    app.look_at((0, 0))
    float_at(app, "2o$2o!", (10, 10), "Return")
    float_at(app, GLIDER, (-10, -10))
    page = browse(app)
    assert [(text.partition(".")[0], count) for text, count in rows(page)] == [
        ("Nothing left", 6),
        ("block", 2),
        (f"honey farm (4{TIMES} beehive)", 2),
        (f"6{TIMES} block, 5{TIMES} blinker, 2{TIMES} pond", 2),
    ]
    choose(app, page, 0)
    app.press("Return", on=page.list)
    for row, population in enumerate((0, 4, 24, 55)):
        choose(app, page, row)
        assert app.frame.generation == 0 and app.frame.population == 9
        app.go_to(400)
        assert app.frame.population == population


def test_two_gliders_make_an_eater_or_a_boat_and_do_so_later_when_rewound(app):
    for turns, wanted, name in (([">"], "eater", "eater1"), ([">", ">"], "boat", "boat")):
        app.load(GLIDER, at=(-15, -15))
        app.look_at((0, 0))
        float_at(app, GLIDER, (15, 15 if len(turns) == 2 else -15), *turns)
        page = browse(app)
        filter_by(page, wanted)
        assert [text for text, _ in rows(page)] == [f"{name}. "]
        app.press("Return", "Return", on=page.filter)
        come_to_rest(app)
        settled_at = page.chosen.current.ends_at
        app.go_to(settled_at)
        result = app.cells()
        assert names(app) == {name: 1}
        app.press("Ctrl+R", "Ctrl+A", "Shift+W")
        app.answer(100)
        assert app.frame.population == 10 and settle(app.state()).state.generation == settled_at + 100
        app.go_to(settled_at + 100)
        assert app.cells() == result


def test_a_gun_a_snark_and_an_eater_make_an_oscillator(app):
    app.load(rle_of("p60 gun"))
    app.look_at((30, 30), zoom=1.5)
    guide = app.bench.paste.guide
    gun = app.state().pattern
    x, y, _ = max((advance(app.state(), 300).pattern).cells(), key=lambda cell: abs(cell[0]) + abs(cell[1]))
    drop = drag_from_library(app, "Snark", (x + 2, y))
    assert guide.caption.endswith("generations later.\nSignals must be at least 43 generations apart.")
    fitting = guide.snapper.fitting.result
    generations, leaving = fitting.snap.preview()
    assert leaving.population >= 4 * 5 and fitting.leaving.pattern == leaving
    drop()
    assert app.state().pattern == gun | fitting.snap.pattern
    assert not leaving - advance(app.state(), generations).pattern
    (lane,) = fitting.lanes
    drag_from_library(
        app, "eater", tuple(floor(at + 25 * step) for at, step in zip(lane.centre, lane.heading, strict=True))
    )()
    app.go_to(900)
    app.press("Ctrl+I")
    app.settle()
    assert "Oscillator, period 60" in [
        label.text() for label in app.window.findChild(IdentityPage).findChildren(QLabel)
    ]


def test_the_gosper_gun_is_too_fast_for_a_snark(app):
    app.load(GUN)
    app.look_at((40, 30), zoom=2)
    drop = drag_from_library(app, "Snark", (55, 41))
    assert "it needs 43 generations between gliders, and these have 30" in app.bench.paste.guide.caption
    app.press("Esc")
    drop()
    assert app.cells() == cells_of(GUN)
