"""Every fast stepper against the reference, cell for cell, at absolute positions."""

import random

import pytest

from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.factory import make_stepper
from tests.engine.pattern.test_pattern import expected_pixels
from tests.engine.random_universes import FAMILIES, random_cells, random_rule_text, random_state

ORIGINS = [0, 2**31, -(2**63), 2**200]
GRIDS = ["P{w},{h}", "T{w},{h}", "T{w}+{s},{h}", "T{w},{h}-{s}", "K{w}*,{h}", "K{w},{h}*+1", "K{w}*+1,{h}"]
GRIDS += ["C{w},{h}", "S{w}", "T0,{h}", "T{w},0", "P0,{h}"]


def assert_same(stepper, reference):
    expected = reference.snapshot()
    assert stepper.generation == expected.generation
    assert sorted(stepper.snapshot().pattern.cells()) == sorted(expected.pattern.cells())
    assert (stepper.population(), stepper.bounds()) == (expected.pattern.population, expected.pattern.bounds)


def assert_runs_alike(rng, state, engine, steps=(1, 1, 2, 3, 4, 5, 8)):
    """Random steps, with random edits between them."""
    stepper, reference = make_stepper(state, engine), make_stepper(state, "reference")
    corner = state.pattern.bounds or Rect(0, 0, 1, 1)
    for _ in range(5):
        generations = rng.choice(steps)
        assert stepper.advance(generations) == reference.advance(generations) == generations
        assert_same(stepper, reference)
        if rng.random() < 0.5:
            x, y = corner.x + rng.randint(-12, 12), corner.y + rng.randint(-12, 12)
            edit = Pattern.rectangle(Rect(x - 3, y, 9, 30)), random_cells(rng, state.rule, x, y, 8, 5)
            stepper.patch(*edit)
            reference.patch(*edit)
            assert_same(stepper, reference)
    stepper.close()


@pytest.mark.parametrize("engine", ["tiles", "hashlife", "auto"])
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", range(2))
def test_random_rules(engine, family, seed):
    rng = random.Random(f"{family}{seed}")
    assert_runs_alike(rng, random_state(rng, family, rng.choice(ORIGINS)), engine)


@pytest.mark.parametrize("engine", ["tiles", "hashlife", "auto"])
@pytest.mark.parametrize("seed", range(4))
def test_long_steps_of_life(engine, seed):
    rng = random.Random(seed)
    assert_runs_alike(rng, random_state(rng, "life", ORIGINS[seed]), engine, (1, 7, 16, 33, 64, 100))


@pytest.mark.parametrize("engine", ["tiles", "auto"])
@pytest.mark.parametrize("seed", range(5))
def test_b0(engine, seed):
    rng = random.Random(seed)
    assert_runs_alike(rng, random_state(rng, "b0", rng.choice(ORIGINS)), engine)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("family", ["life", "map", "generations", "history", "b0"])
def test_bounded_grids(grid, family):
    rng = random.Random(grid + family)
    width, height = rng.choice([(1, 5), (2, 2), (7, 3), (12, 10), (56, 4), (6, 57), (114, 3)])
    width = min(width, 20) if grid.startswith("S") else width
    rule = parse_rule(random_rule_text(random.Random(0), family) + ":" + grid.format(w=width, h=height, s=3))
    pattern = random_cells(rng, rule, -(width // 2), -(height // 2), width, height)
    assert_runs_alike(rng, State(pattern, rule, rng.randrange(2)), "tiles", (1, 2, 3))


@pytest.mark.parametrize("engine", ["tiles", "hashlife"])
@pytest.mark.parametrize("family", ["life", "history"])
@pytest.mark.parametrize("shrink", [0, 1, 2, 3, 4, 5, 8, 70])
def test_pictures(engine, family, shrink):
    rng = random.Random(shrink)
    origin = rng.choice(ORIGINS)
    stepper = make_stepper(random_state(rng, family, origin), engine)
    stepper.advance(9)
    raster = stepper.rasterise(Viewport(origin - (9 << shrink) + 5, -origin - (7 << shrink), 61, 53, shrink))
    assert raster.pixels.any()
    assert raster.pixels.tolist() == expected_pixels(stepper.snapshot().pattern.cells(), raster.viewport)
