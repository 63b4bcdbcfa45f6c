"""Every fast stepper against the reference, cell for cell, at absolute positions."""

import functools
import math
import random
from contextlib import ExitStack, closing
from unittest import mock

import pytest

from engine.circuits import kernel
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules.files import expansion
from engine.state import State
from engine.steppers.hashlife.base_case import base_case_kernel
from engine.steppers.tiles import stride_kernel
from tests.engine.alone import make_stepper
from tests.engine.pattern.test_pattern import expected_pixels
from tests.engine.random_universes import EVERY_FAMILY, random_cells, random_rule, random_state
from tests.engine.rules.random_files import RandomTable, rule_of

ORIGINS = [0, 2**31, -(2**63), 2**200]
GRIDS = ["P{w},{h}", "T{w},{h}", "T{w}+{s},{h}", "T{w},{h}-{s}", "K{w}*,{h}", "K{w},{h}*+1", "K{w}*+1,{h}"]
GRIDS += ["C{w},{h}", "S{w}", "T0,{h}", "T{w},0", "P0,{h}"]
SIZES = [(1, 5), (2, 2), (7, 3), (4, 4), (12, 10), (56, 4), (6, 57), (114, 3), (59, 5)]
# Empty space flashes through three states, and cells of state 1 spread to the south-east.
UNSTABLE = "@RULE Unstable\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
UNSTABLE += "0,0,0,0,0,2\n2,2,2,2,2,0\n0,1,0,0,0,1\n2,2,2,2,1,1\n1,0,0,0,0,2\n2,0,2,2,2,0"


@pytest.fixture(autouse=True)
def compile_only_when_asked(monkeypatch):
    monkeypatch.setattr(kernel, "WORTH_COMPILING", math.inf)


@functools.cache
def both_kernels(make_kernel, key):
    """Apart from those that the engines keep, and shared by the tests here, since compiling takes seconds."""
    look_ups, machine_code = make_kernel.__wrapped__(key), make_kernel.__wrapped__(key)
    machine_code.compile()
    return [look_ups, machine_code] if machine_code.is_compiled else [look_ups]


def with_each_kernel(state, engine):
    """One stepper on look-ups and, if the rule has a circuit, one on machine code."""
    make_kernel, key = (stride_kernel, state.rule.transition) if engine == "tiles" else (base_case_kernel, state.rule)
    for each in both_kernels(make_kernel, key):
        with mock.patch(f"engine.steppers.{engine}.stepper.{make_kernel.__name__}", return_value=each):
            stepper = make_stepper(state, engine)
        yield stepper


def on_every_engine(state):
    return [*with_each_kernel(state, "tiles"), *with_each_kernel(state, "hashlife"), make_stepper(state, "auto")]


def assert_same(steppers, reference):
    expected = reference.snapshot()
    cells = sorted(expected.pattern.cells())
    for stepper in steppers:
        assert stepper.generation == expected.generation
        assert sorted(stepper.snapshot().pattern.cells()) == cells
        assert (stepper.population(), stepper.bounds()) == (expected.pattern.population, expected.pattern.bounds)


def assert_runs_alike(rng, state, steppers, steps=(1, 1, 2, 3, 4, 5, 8)):
    """Random steps, with random edits between them."""
    reference, corner = make_stepper(state, "reference"), state.pattern.bounds or Rect(0, 0, 1, 1)
    with ExitStack() as stack:
        steppers = [stack.enter_context(closing(stepper)) for stepper in steppers]
        for _ in range(5):
            generations = rng.choice(steps)
            for stepper in (*steppers, reference):
                assert stepper.advance(generations) == generations
            assert_same(steppers, reference)
            if rng.random() < 0.5:
                x, y = corner.x + rng.randint(-12, 12), corner.y + rng.randint(-12, 12)
                edit = Pattern.rectangle(Rect(x - 3, y, 9, 30)), random_cells(rng, state.rule, x, y, 8, 5)
                for stepper in (*steppers, reference):
                    stepper.patch(*edit)
                assert_same(steppers, reference)


@pytest.mark.parametrize("family", EVERY_FAMILY)
@pytest.mark.parametrize("seed", range(2))
def test_random_rules(family, seed):
    rng = random.Random(f"{family}{seed}")
    state = random_state(rng, family, rng.choice(ORIGINS))
    assert_runs_alike(rng, state, on_every_engine(state))


@pytest.mark.parametrize("seed", range(4))
def test_long_steps_of_life(seed):
    rng = random.Random(seed)
    state = random_state(rng, "life", ORIGINS[seed])
    assert_runs_alike(rng, state, on_every_engine(state), (1, 7, 16, 33, 64, 100))


def test_a_table_with_several_roots(monkeypatch):
    monkeypatch.setattr(expansion, "_NODES_FOR_EACH_CASE", 3)
    monkeypatch.setattr(expansion, "_SHARE_FOR_ONE_ROOT", 0)
    rng = random.Random(2)
    rule = rule_of(RandomTable(rng, "Moore", "rotate4", states=5).text)
    assert rule.transition.diagram().roots > 1
    state = State(random_cells(rng, rule, 45, -9, 20, 20, 0.7), rule)
    assert_runs_alike(rng, state, on_every_engine(state))


@pytest.mark.parametrize("seed", range(5))
def test_b0(seed):
    rng = random.Random(seed)
    state = random_state(rng, "b0", rng.choice(ORIGINS))
    assert_runs_alike(rng, state, on_every_engine(state))


def random_grid(rng, grid):
    """A suffix, and the rectangle to fill."""
    width, height = rng.choice(SIZES)
    width = min(width, 20) if grid.startswith("S") else width
    return ":" + grid.format(w=width, h=height, s=3), (-(width // 2), -(height // 2), width, height)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("family", ["life", "map", "generations", "history", "b0", "table", "small tree"])
def test_bounded_grids(grid, family):
    rng = random.Random(grid + family)
    suffix, area = random_grid(rng, grid)
    rule = random_rule(random.Random(0), family, suffix)
    state = State(random_cells(rng, rule, *area), rule, rng.randrange(2))
    assert_runs_alike(rng, state, with_each_kernel(state, "tiles"), (1, 2, 3, 4, 9))


@pytest.mark.parametrize("grid", ["T4,4", "T5+2,4", "T4,9-4", "T57+50,6", "T7,113+55", "T0,4", "T5,0"])
def test_long_strides_on_a_torus(grid):
    rng = random.Random(grid)
    rule = random_rule(random.Random(0), "map", ":" + grid)
    state = State(random_cells(rng, rule, -30, -60, 60, 120, 0.1), rule)
    assert_runs_alike(rng, state, with_each_kernel(state, "tiles"), (4, 7))


@pytest.mark.parametrize("grid", ["P60,9", "T8,120", "K7*,5", "C3,3", "S9"])
def test_empty_space_that_comes_alive(grid):
    rng, rule = random.Random(grid), rule_of(UNSTABLE, ":" + grid)
    for pattern in (Pattern.empty(), random_cells(rng, rule, -2, -2, 4, 4)):
        state = State(pattern, rule)
        assert_runs_alike(rng, state, [make_stepper(state, "tiles"), make_stepper(state, "auto")], (1, 2, 4))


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
