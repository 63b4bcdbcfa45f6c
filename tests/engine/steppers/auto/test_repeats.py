"""A pattern that repeats as a whole reaches any generation by arithmetic."""

from contextlib import closing
from dataclasses import replace

import pytest

from engine.geometry import Viewport
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers import repeats
from engine.steppers.auto import entrants
from tests.engine.alone import advance, make_stepper
from tests.engine.analysis.scenes import soup

FAR = 10**40 + 7
GLIDER = Pattern.from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])


def cycle_of(start):
    """Returns a State in the cycle and its period, from the plain definition."""
    seen, state = {}, start
    while (key := (frozenset(state.pattern.cells()), state.generation % 2)) not in seen:
        seen[key] = state
        state = advance(state, 1, "reference")
    return seen[key], state.generation - seen[key].generation


@pytest.mark.parametrize(
    "rule",
    ["B3/S23:T14,12", "B3/S23:K12*,10", "B3/S23:P12,12", "B013/S12:P6,6", "/2/3:T10,10", "R2,C0,S6-9,B7-8,NM:T12,12"],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_bounded_grid_reaches_any_generation(rule, seed):
    start = replace(soup(6, seed=seed, rule=rule), generation=seed)
    in_cycle, period = cycle_of(start)
    expected = advance(in_cycle, (seed + FAR - in_cycle.generation) % period, "reference")
    assert advance(start, FAR) == replace(expected, generation=seed + FAR)


def test_a_glider_goes_round_a_tube():
    later = advance(State(GLIDER, parse_rule("B3/S23:T0,10")), 40 * FAR)
    assert later.pattern == GLIDER.translated(10 * FAR, 0)


@pytest.fixture
def far_glider(monkeypatch):
    """A stepper that has skipped to a glider's far future, with only the tiles to run on."""
    tiles_alone = entrants.processor_entrants(parse_rule("B3/S23"))[:1]
    monkeypatch.setattr("engine.steppers.auto.processor_entrants", lambda _: tiles_alone)
    with closing(make_stepper(State(GLIDER, parse_rule("B3/S23")))) as stepper:
        assert stepper.advance(4 * FAR) == 4 * FAR
        yield stepper


def test_a_ship_is_drawn_and_measured_where_it_has_got_to(far_glider):
    there = GLIDER.translated(FAR, FAR)
    assert (far_glider.snapshot().pattern, far_glider.bounds(), far_glider.population()) == (there, there.bounds, 5)
    raster = far_glider.rasterise(view := Viewport(FAR - 2, FAR - 3, 9, 9))
    assert raster.viewport == view and (raster.pixels == there.rasterise(view).pixels).all()


def test_short_steps_go_on_from_there(far_glider):
    for generations in (1, 2, 7, FAR - 10):
        assert far_glider.advance(generations) == generations
    assert far_glider.snapshot().pattern == advance(State(GLIDER, parse_rule("B3/S23")), 5 * FAR, "hashlife").pattern


def test_an_edit_ends_the_repeat(far_glider):
    far_glider.patch(Pattern.empty(), Pattern.from_cells([(FAR + 20 + x, FAR) for x in range(3)]))
    edited = far_glider.snapshot()
    assert edited.pattern.population == 8
    far_glider.advance(1001)
    assert far_glider.snapshot() == advance(edited, 1001, "hashlife")


def test_other_cells_end_it_too(far_glider):
    far_glider.reload(start := soup(8, seed=2))
    far_glider.advance(300)
    assert far_glider.snapshot() == advance(start, 300, "reference")


def test_a_false_likeness_is_not_believed(monkeypatch):
    monkeypatch.setattr(repeats, "fingerprint", lambda _: 0)
    blinker_and_pentadecathlon = Pattern.from_cells([(x, 0) for x in range(3)] + [(x, 20) for x in range(10)])
    start = State(blinker_and_pentadecathlon, parse_rule("B3/S23:P60,60"))
    in_cycle, period = cycle_of(start)
    assert advance(start, FAR).pattern == advance(in_cycle, (FAR - in_cycle.generation) % period, "reference").pattern
