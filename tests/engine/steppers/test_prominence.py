"""Zoomed out, a pixel shows the state of one of its most prominent cells, whoever draws it."""

import random
from collections import defaultdict
from contextlib import closing

import numpy as np
import pytest

from engine.geometry import Viewport
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.system.work import Resources
from tests.engine.alone import make_stepper

HISTORY = parse_rule("LifeHistory")
SHRINKS = [1, 2, 3, 4, 5, 6, 7, 9, 70]


def mostly_plain_cells(rng, rule, side=150):
    """Higher ranks are rarer, so that the pixels of every zoom differ."""
    states = range(1, rule.states)
    weights = [30.0 ** -rule.prominence[state] for state in states]
    places = {(rng.randrange(side) - 70, rng.randrange(side) - 33) for _ in range(side * side // 6)}
    return Pattern.from_cells((x, y, rng.choices(states, weights)[0]) for x, y in sorted(places))


def view_of(rule, shrink):
    return Viewport(-5 - (20 << shrink), 3 - (11 << shrink), 41, 23, shrink, rule.prominence)


def assert_shows_prominent_states(raster, pattern):
    view, present = raster.viewport, defaultdict(set)
    for x, y, state in pattern.cells():
        if view.area.contains(x, y):
            present[y - view.y >> view.shrink, x - view.x >> view.shrink].add(state)
    assert raster.shows_states and present and np.count_nonzero(raster.pixels) == len(present)
    for place, states in present.items():
        shown = raster.pixels[place]
        assert shown in states and view.prominence[shown] == max(view.prominence[state] for state in states)


@pytest.mark.parametrize(
    ("text", "engine"),
    [
        *((text, engine) for text in ("LifeHistory", "WireWorld", "345/2/200") for engine in ("tiles", "hashlife")),
        ("LifeHistory", "auto"),
        ("LifeHistory", "reference"),
        ("LifeHistory:T160,240", "tiles"),
        ("R2,C9,S2-9,B3-4", "larger"),
    ],
)
def test_every_stepper_and_its_pattern(text, engine):
    rule = parse_rule(text)
    with closing(make_stepper(State(mostly_plain_cells(random.Random(text), rule), rule), engine)) as stepper:
        for _ in range(2):
            pattern = stepper.snapshot().pattern
            for shrink in SHRINKS:
                assert_shows_prominent_states(stepper.rasterise(view_of(rule, shrink)), pattern)
                assert_shows_prominent_states(pattern.rasterise(view_of(rule, shrink)), pattern)
            stepper.advance(1)


def test_what_a_pattern_remembers_follows_the_rule_and_its_edits():
    pattern = Pattern.from_cells([(0, 0, 2), (1, 0, 3), (40, 40, 2)])
    for more in range(1, 6):
        for rule in (HISTORY, parse_rule("WireWorld"), HISTORY):
            assert_shows_prominent_states(pattern.rasterise(view_of(rule, 6)), pattern)
        pattern |= Pattern.from_cells((17 * step, 64 * more + step, 1 + step % 3) for step in range(40))


def test_hashlife_forgets_the_states_of_squares_that_it_has_freed():
    rng = random.Random(1)
    soup = Pattern.from_cells((x, y) for x in range(100) for y in range(100) if rng.random() < 0.4)
    with closing(HashLifeStepper(State(soup, HISTORY), Resources(memory=1 << 20, threads=1))) as stepper:
        for _ in range(12):
            stepper.advance(128)
            assert_shows_prominent_states(stepper.rasterise(view_of(HISTORY, 5)), stepper.snapshot().pattern)
        assert stepper._store.collections >= 2


def test_states_of_one_rank_keep_their_proportions():
    rule, rng = parse_rule("345/2/4"), random.Random(0)
    cells = Pattern.from_cells((x, y, rng.choice([1, 2, 3, 3])) for x in range(256) for y in range(256))
    pixels = cells.rasterise(Viewport(0, 0, 32, 32, 3, rule.prominence)).pixels
    assert np.bincount(pixels.ravel()) / pixels.size == pytest.approx([0, 0.25, 0.25, 0.5], abs=0.06)


@pytest.mark.parametrize("shrink", [2, 3])
def test_a_regular_wave_does_not_flash_as_it_moves(shrink):
    rule = parse_rule("345/2/4")
    for phase in range(4):
        states = ((x, y, (y + phase) % 4) for x in range(256) for y in range(256) if x % 4 < 2)
        pixels = Pattern.from_cells(states).rasterise(Viewport(0, 0, 32, 32, shrink, rule.prominence)).pixels
        assert all(0.1 < np.mean(pixels == state) < 0.65 for state in (1, 2, 3))


def test_signals_rank_above_what_carries_them_and_two_states_keep_their_densities():
    alive, trail, marked_alive, mark = HISTORY.prominence[1:5]
    assert alive == marked_alive > mark > trail > 0
    head, tail, wire = parse_rule("WireWorld").prominence[1:]
    assert head > tail > wire > 0
    assert not Pattern.from_cells([(0, 0)]).rasterise(view_of(LIFE, 2)).shows_states
