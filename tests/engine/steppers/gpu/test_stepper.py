import math
import random

import numpy as np
import pytest

from engine.errors import MemoryLimitError
from engine.geometry import Rect, Viewport
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.gpu import self_check
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.layout import Layout
from engine.steppers.gpu.stepper import GpuStepper
from engine.steppers.reference import ReferenceStepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from tests.engine.alone import advance
from tests.engine.random_universes import FAMILIES, random_cells, random_rule_text, random_state
from tests.engine.steppers.test_prominence import assert_shows_prominent_states, mostly_plain_cells, view_of

GLIDER = Pattern.from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])


@pytest.fixture(params=["webgpu", "host_shim", "cuda"])
def process(request):
    return request.getfixturevalue(request.param)


def assert_follows_reference(process, state, steps):
    gpu, reference = GpuStepper(state, Resources(), process), ReferenceStepper(state)
    for generations in steps:
        assert gpu.advance(generations) == reference.advance(generations)
        assert gpu.snapshot() == reference.snapshot(), f"{state.rule} at {gpu.generation}"
        assert (gpu.population(), gpu.bounds()) == (reference.population(), reference.bounds())


def soup(width, height, x=0, y=0, states=2):
    rng = np.random.default_rng(1)
    cells = rng.integers(1, states, (height, width), np.uint8) * (rng.random((height, width)) < 0.4)
    return Pattern.from_array(cells, x, y)


@pytest.mark.parametrize("family", [*FAMILIES, "b0"])
def test_random_rules_equal_the_reference_at_far_coordinates(process, family):
    rng = random.Random(family)
    assert_follows_reference(process, random_state(rng, family, rng.choice([0, 2**31, -(2**70)])), [1, 11, 3])


@pytest.mark.parametrize("rule", ["B013/S238", "B02/S1", "345/2/256", "345/2/4|2/3/4", "PCA_4|PCA_1"])
def test_a_steady_background_a_flashing_one_eight_planes_and_pairs(process, rule):
    rule = parse_rule(rule)
    assert_follows_reference(process, State(random_cells(random.Random(1), rule, 0, 0, 9, 9), rule, 1), [17, 2])


GRIDS = "T1,1 T3,2 T31,33 T32,5 T70+9,6 T5+2,40 T40,9-4 T3,50+7 T0,7 T9,0 P1,9 P33,20 P0,6 P35,0 P2000000000,2000000000"


@pytest.mark.parametrize("grid", GRIDS.split())
def test_tori_planes_and_tubes_under_a_rule_without_symmetry(process, grid):
    rule = parse_rule(f"{random_rule_text(random.Random('map'), 'map')}:{grid}")
    pattern = random_cells(random.Random(grid), rule, rule.topology.left - 2, rule.topology.top - 2, 12, 12, 0.6)
    assert_follows_reference(process, State(pattern, rule), [1, 18])


@pytest.mark.parametrize("rule", ["B3/S23:T1000+5,260", "B3/S23:P1010,460", "LifeHistory:T993,140-3"])
def test_patterns_across_the_seams_of_tiles_and_of_the_grid(process, rule):
    rule, rng = parse_rule(rule), random.Random(rule)
    grid, pattern = rule.topology, Pattern.empty()
    for x in (0, 992):
        for y in (0, 48, 112, 224, grid.height):  # where tiles of 64, 128 and 256 rows end, and on the way, warps
            pattern |= random_cells(rng, rule, grid.left + x - 7, grid.top + y - 7, 14, 14)
    assert_follows_reference(process, State(pattern, rule), [8, 25])


def test_a_dense_soup_over_many_tiles_equals_the_tiles_stepper(process):
    state = State(soup(2100, 300), LIFE)
    gpu = GpuStepper(state, Resources(), process)
    gpu.advance(100)
    assert gpu.snapshot() == advance(state, 100, "tiles")


@pytest.mark.parametrize("grid", ["", ":P700,500"])
def test_the_field_grows_ahead_of_cells_at_the_speed_of_light(process, grid):
    east = Pattern.from_cells([(0, 0), (0, 3), (1, 1), (1, 2)])
    ships = Pattern.empty()
    for turn in [(1, 0, 0, 1), (-1, 0, 0, 1), (0, 1, 1, 0), (0, 1, -1, 0)]:
        ships |= east.translated(20, 0).transformed(*turn)
    state = State(ships, parse_rule(f"B2/S{grid}"))
    assert_follows_reference(process, state, [63, 1, 1, 150, 20])
    gpu = GpuStepper(state, Resources(), process)
    gpu.advance(200)
    assert gpu.bounds() == ships.bounds.grown(200)


def test_the_field_follows_a_glider_in_little_memory(process):
    gpu = GpuStepper(State(GLIDER, LIFE), Resources(memory=30_000), process)
    assert gpu.advance(2000) == 2000
    assert gpu.snapshot().pattern == GLIDER.translated(500, 500)


def test_what_has_died_takes_no_time(process):
    gpu = GpuStepper(State(Pattern.from_cells([(0, 0)]), LIFE), Resources(), process)
    assert gpu.advance(2**100) == 2**100
    assert (gpu.population(), gpu.bounds(), gpu.snapshot().pattern) == (0, None, Pattern.empty())


@pytest.mark.parametrize("rule", ["B3/S23", "LifeHistory:P90,70", "B3/S23:T90,70"])
def test_patches_inside_and_beyond_the_field(process, rule):
    rule, rng = parse_rule(rule), random.Random(rule)
    state = State(random_cells(rng, rule, -9, -9, 18, 18), rule, comments=("kept",))
    gpu, reference = GpuStepper(state, Resources(), process), ReferenceStepper(state)
    for x, y in [(0, 0), (38, -40), (-300, 200), (5, 9)]:
        erase, paint = Pattern.rectangle(Rect(-(2**80), y, 2**81, 3)), soup(12, 12, x, y, rule.states)
        for stepper in (gpu, reference):
            stepper.patch(erase, paint)
            stepper.advance(5)
        assert gpu.snapshot() == reference.snapshot()


def test_an_emptied_field_moves_to_a_far_patch(process):
    gpu = GpuStepper(State(GLIDER, LIFE), Resources(), process)
    gpu.patch(GLIDER, GLIDER.translated(2**90, 0))
    gpu.advance(4)
    assert gpu.snapshot().pattern == GLIDER.translated(2**90 + 1, 1)


@pytest.mark.parametrize("shrink", [0, 1, 3, 5, 6, 9, 13, 40, 1000])
def test_pictures_shade_the_cells_under_each_pixel(process, shrink):
    pattern = soup(150, 90, -70, -33, states=7)
    gpu = GpuStepper(State(pattern, parse_rule("LifeHistory")), Resources(), process)
    viewport = Viewport(-5 - (20 << shrink), 3 - (11 << shrink), 41, 23, shrink)
    expected = np.zeros((23, 41), object)
    for x, y, state in pattern.cells():
        if viewport.area.contains(x, y):
            expected[y - viewport.y >> shrink, x - viewport.x >> shrink] += 1 if shrink else state
    if shrink:
        expected = (expected > 0) + (expected * 254 >> 2 * shrink)
    raster = gpu.rasterise(viewport)
    assert raster.viewport == viewport and raster.pixels.tolist() == expected.tolist()
    assert not gpu.rasterise(viewport._replace(x=viewport.x + (2**70 << shrink))).pixels.any()


@pytest.mark.parametrize("shrink", [1, 3, 5, 6, 40])
def test_pictures_show_the_most_prominent_state_under_each_pixel(process, shrink):
    rule = parse_rule("LifeHistory")
    pattern = mostly_plain_cells(random.Random(shrink), rule)
    gpu = GpuStepper(State(pattern, rule), Resources(), process)
    assert_shows_prominent_states(gpu.rasterise(view_of(rule, shrink)), pattern)


def test_pictures_equal_the_processors(process):
    pattern = soup(256, 256)
    expected = pattern.rasterise(Viewport(-64, -64, 100, 100, 2))
    raster = GpuStepper(State(pattern, LIFE), Resources(), process).rasterise(expected.viewport)
    assert np.array_equal(raster.pixels, expected.pixels)


def test_a_pass_that_is_split_among_submissions_survives_interruptions(process):
    state = State(soup(12, 700), LIFE)
    gpu, reference = GpuStepper(state, Resources(), process), ReferenceStepper(state)
    assert gpu.advance(8, seconds=0) == 0, "the first submission is one band of tiles"
    assert gpu.population() == state.pattern.population
    interrupt = Interrupt()
    interrupt.request()
    assert gpu.advance(8, interrupt) == 0
    for stepper in (gpu, reference):
        stepper.patch(Pattern.empty(), GLIDER.translated(-9, 0))
    while gpu.generation < 11:
        gpu.advance(11 - gpu.generation, seconds=0)
    reference.advance(11)
    assert gpu.snapshot() == reference.snapshot()


def set_workgroup_bytes(field, nbytes):
    """It runs in the child, and gives the old size."""
    old, field._device._workgroup_bytes = field._device._workgroup_bytes, nbytes
    return old


def test_the_smallest_workgroup_memory_that_an_adapter_may_have(webgpu, request):
    old = webgpu.call(set_workgroup_bytes, 16384)
    request.addfinalizer(lambda: webgpu.call(set_workgroup_bytes, old))
    assert_follows_reference(webgpu, State(soup(10, 30, states=3), parse_rule("23/3/200")), [9])


@pytest.mark.parametrize("rule", ["B3/S23", "B02/S1", "WireWorld"])
def test_a_full_field_of_soup_passes_the_self_check(process, rule):
    assert process.call(self_check.check, parse_rule(rule)) is None


def test_a_field_stays_within_the_adapters_limits(process):
    adapter = process.call(Field.adapter)
    assert Layout.around(LIFE, Rect(0, 0, 16384, 16384)).fits(adapter.max_buffer_bytes, adapter.max_cells)
    assert not Layout.around(LIFE, Rect(0, 0, 16384, 16384)).fits(2**25)
    too_wide = math.isqrt(adapter.max_cells) + 1
    for dx, dy in [(2**19, 0), (too_wide, too_wide), (2**100, 5)]:
        with pytest.raises(MemoryLimitError, match="spread too widely"):
            GpuStepper(State(GLIDER | GLIDER.translated(dx, dy), LIFE), Resources(memory=2**50), process)


@pytest.mark.parametrize("rule", ["WireWorld", "LangtonsAnt_RL", "W30"])
def test_small_tables_run_as_gates(process, rule):
    rule = parse_rule(rule)
    assert_follows_reference(process, State(soup(12, 12, states=rule.states), rule), [1, 9])
