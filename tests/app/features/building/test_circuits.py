"""A builder closes loops, chains conduits and tunes a period, without counting a cell."""

import re

import pytest
from PySide6.QtWidgets import QLabel

from app.model.scene import Selection
from engine.objects.cells import Cells, Clump
from tests.app.features.building.steps import come_to_rest, float_at, rle_of
from tests.engine.alone import advance
from tests.engine.building.workshop import GLIDER, WORK, built, circuit_of, has_period, open_end, part, past


def caption(app):
    return app.bench.paste.guide.caption


def hold_input_at(app, name, place, *keys):
    """Floats a part, and moves it until its input is about at a place, as the ring round that shows."""
    float_at(app, rle_of(name), place, *keys)
    inlets = part(name).inlets or part(name).inlets_for(GLIDER, WORK)
    (x, y), (dx, dy) = app.bench.paste.grip().offset, inlets[0].mouth
    app.move((2 * place[0] - x - dx, 2 * place[1] - y - dy))
    come_to_rest(app)


def open_tab(app, state, middle=(0, 40)):
    app.bench.documents.open(state, "circuit")
    app.settle()
    app.look_at(middle, zoom=1)


def test_four_snarks_close_a_loop_and_one_cell_off_says_so(app):
    app.load(rle_of("Snark"))
    app.look_at((0, 40), zoom=1)
    for _ in range(2):
        hold_input_at(app, "Snark", open_end(app.state(), 40))
        app.press("Return")
    hold_input_at(app, "Snark", open_end(app.state(), 37))
    period = int(re.search(r"It closes a loop of period (\d+)\.", caption(app))[1])
    app.press("Right")
    come_to_rest(app)
    assert "Its output misses the next input by 2 lanes." in caption(app) and "would be wrecked" in caption(app)
    app.press("Left")
    come_to_rest(app)
    app.press("Return")
    assert has_period(app.state(), period)


def test_fx77_snaps_to_the_herschel_that_leaves_f117_and_goes_to_another_tab_in_place(app):
    app.load(rle_of("F117"))
    app.look_at((30, 10), zoom=2)
    first, (x, y) = app.state().pattern, open_end(app.state())
    hold_input_at(app, "Fx77", (x + 3, y - 2))
    assert "The chain of 2 parts has a delay of 194, and a repeat time of 69." in caption(app)
    herschel = app.bench.paste.guide.snapper.fitting.result.snap.pulses
    app.press("Return")
    assert herschel.population == 7 and not herschel - advance(app.state(), 194).pattern
    second = app.state().pattern - first
    app.document.select(Selection(second.bounds, second))
    app.press("Ctrl+X", "Ctrl+N", "Ctrl+Shift+V")
    assert app.state().pattern == second


def test_an_eater_on_any_leg_of_the_published_loop_gives_no_warning(app, shared_folder):
    app.open(shared_folder / "patterns/snark-loop-p1024.rle")
    stages = circuit_of(app.state()).wiring.stages
    app.look_at(app.state().pattern.bounds.middle, zoom=1)
    assert len(stages) == 4
    for stage in stages:
        hold_input_at(app, "eater1", past(stage.outlets[0], 26))
        assert app.bench.paste.guide.landing and not app.bench.paste.guide.snapper.caption.is_warning
        assert "at least" in caption(app)
        app.press("Esc")


def test_a_pair_of_reflectors_is_pulled_along_its_lanes(app):
    open_tab(app, loop := built(*["Snark"] * 4))
    wiring = circuit_of(loop).wiring
    first, second, *_ = (link.stage for link in wiring.loop_through(wiring.stages[0]))
    pair = Clump(Cells.union([first.machine_at(), second.machine_at()])).to_pattern()
    app.press("F4")
    app.document.select(Selection(pair.bounds, pair))
    app.settle()
    (x, y, _), (dx, dy) = next(iter(pair.cells())), first.track.move
    app.hold((x, y))
    periods = []
    for laps in (5, 12):
        app.move((x + laps * dx + 2, y + laps * dy - 2 * dx * dy))
        come_to_rest(app)
        periods.append(int(re.fullmatch(rf"The loop's period: (\d+) \(\+{8 * laps}\)\.", caption(app))[1]))
    app.release((x + 12 * dx + 2, y + 12 * dy - 2 * dx * dy))
    assert periods[1] - periods[0] == 56 and has_period(app.state(), periods[1])
    app.press("Ctrl+Z")
    assert app.state().pattern == loop.pattern


@pytest.mark.parametrize(("typed", "remainder"), [(1200, 0), (1203, 3)])
def test_a_typed_period_is_given_or_the_nearest_is_named(app, typed, remainder):
    open_tab(app, built(*["Snark"] * 4))
    app.press("Shift+P")
    assert any("in steps of 8" in label.text() for label in app.dialog().findChildren(QLabel))
    app.answer(typed)
    assert has_period(app.state(), typed - remainder)
    assert app.notice.startswith("The loop now has period 1,200") and ("nearest" in app.notice) == bool(remainder)


def test_a_period_needs_a_loop(app):
    app.load(rle_of("Snark"))
    app.press("Shift+P")
    app.settle()
    assert "o closed loop" in app.notice
