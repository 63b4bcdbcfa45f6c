import random

import numpy as np
import pytest

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Rect, Viewport
from engine.lattice import TRIANGLES
from engine.pattern import Pattern
from engine.rules import Grid, Topology, parse_rule
from engine.rules.larger import parse_larger
from engine.rules.larger.shapes import LETTERS
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.steppers.larger import stepper
from engine.steppers.larger.recipe import recipes_for
from engine.steppers.larger.stepper import LargerStepper
from engine.steppers.reference import ReferenceStepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from tests.engine.random_universes import random_cells
from tests.engine.rules.larger.random_rules import random_rule_text

BOSCO = parse_larger("R5,C0,M1,S34..58,B34..45,NM")
LIFE = parse_larger("R1,C0,S2-3,B3")
GLIDER = Pattern.from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])


def soup(rect, states=2, density=0.4):
    rng, shape = np.random.default_rng(1), (rect.height, rect.width)
    cells = np.where(rng.random(shape) < 0.8, 1, rng.integers(1, states, shape)) * (rng.random(shape) < density)
    return Pattern.from_array(cells, rect.x, rect.y)


def assert_follows_reference(state, steps):
    larger, reference = LargerStepper(state, Resources()), ReferenceStepper(state)
    for generations in steps:
        assert larger.advance(generations) == reference.advance(generations)
        assert larger.snapshot() == reference.snapshot(), f"{state.rule} at {larger.generation}"
        assert (larger.population(), larger.bounds()) == (reference.population(), reference.bounds())


def step_whole_grid(cells, rule):
    """The plain definition on a finite grid, without B0 or weighted states, for more cells than the reference bears."""
    transition, shape, (height, width) = rule.transition, rule.transition.shape, cells.shape
    padded = np.pad(cells == 1, transition.reach, "wrap" if rule.topology.kind is Grid.TORUS else "constant")
    before = np.pad(padded.cumsum(axis=1, dtype=np.int32), ((0, 0), (1, 0)))  # how many live cells are to the left
    counts = np.zeros(cells.shape, np.int32)
    for dy in range(-shape.range, shape.range + 1):
        row, lines = shape.row(dy), before[transition.reach + dy :][:height]
        for dx in {*row, *(dx + 1 for dx in row)}:
            if change := row.get(dx - 1, 0) - row.get(dx, 0):
                counts += change * lines[:, transition.reach + dx :][:, :width]
    assert transition.lattice != TRIANGLES
    lives = np.zeros(cells.shape, bool)
    for state in (0, 1):
        for first, last in transition.counts_to_live(state):
            lives |= (cells == state) & (first <= counts) & (counts <= last)
    return np.where(lives, 1, (cells + (cells > 0)) % rule.states)


def assert_follows_whole_grid(rule, start, generations, threads=1):
    grid = Rect(rule.topology.left, rule.topology.top, rule.topology.width, rule.topology.height)
    larger, cells = LargerStepper(State(start, rule), Resources(threads=threads)), start.to_array(grid).astype(int)
    for _ in range(generations):
        larger.advance(1)
        before, cells = cells, step_whole_grid(cells, rule)
        assert larger.snapshot().pattern == Pattern.from_array(cells, grid.x, grid.y), f"{rule} at {larger.generation}"
    assert cells.any() and (cells != before).any(), "the soup has come to rest, so the test shows little"


@pytest.mark.parametrize("letter", [*LETTERS, "@", "@", "W", "W", "W", "W"])
def test_random_rules_of_every_neighbourhood_across_the_corner_of_four_tiles(letter, request):
    rng = random.Random(request.node.name)
    rule = parse_larger(random_rule_text(rng, letter, rng.randint(1, 3), rng.choice([2, 2, 3, 4, 256])))
    origin = rng.choice([0, 2**39, -(2**70)])
    assert_follows_reference(State(random_cells(rng, rule, origin - 5, -origin - 4, 10, 9), rule), [1, 2])


@pytest.mark.parametrize("seed", range(16))
def test_random_rules_on_narrow_grids_with_and_without_b0(seed):
    rng = random.Random(seed)
    text = random_rule_text(rng, rng.choice("MNL@WW"), rng.randint(1, 2), has_b0=seed % 2)
    rule = parse_larger(f"{text}:{rng.choice('TTP')}{rng.randint(0, 13)},{rng.randint(0, 13)}")
    assert_follows_reference(State(random_cells(rng, rule, -7, -7, 14, 14), rule, rng.randrange(2)), [1, 6])


@pytest.mark.parametrize("rule", ["R2,C0,S2-4,B0-5,NN", "R2,C0,M1,S20..25,B0..3,NM", "R1,C0,S1-2,B0-1,NN"])
def test_flashing_and_steady_backgrounds_on_the_unbounded_plane(rule):
    assert_follows_reference(State(soup(Rect(-3, -3, 6, 6)), parse_larger(rule), 1), [1, 4])


@pytest.mark.parametrize("letter", "MNC2BD+X*#HA3G")
def test_soups_on_grids_whose_last_tile_is_narrower_than_the_reach(letter):
    rng = random.Random(letter)
    text = random_rule_text(rng, letter, rng.randint(6, 20), rng.choice([2, 3]))
    rule = parse_larger(f"{text}:{rng.choice('TTP')}{rng.choice([131, 192, 259])},{rng.choice([129, 260])}")
    assert_follows_whole_grid(rule, soup(rule.topology.clip(Rect(-200, -200, 400, 400)), rule.states), 3)


@pytest.mark.parametrize(
    "rule", ["R130,C0,S0-27240,B27240-41000:T300,270", "R50,C0,S0-2700000,B2700000-2900000,NG:P130"]
)
def test_counts_that_need_more_than_sixteen_bits(rule):
    rule = parse_larger(rule)
    assert_follows_whole_grid(rule, soup(rule.topology.clip(Rect(-200, -200, 400, 400))), 2)


def test_threads_and_sleeping_rows_leave_a_long_run_unchanged(monkeypatch):
    monkeypatch.setattr(stepper, "TAPS_A_THREAD", 1)
    assert_follows_whole_grid(parse_larger(f"{BOSCO}:T270,200"), soup(Rect(-135, -100, 270, 140)), 80, threads=3)


@pytest.mark.parametrize("letter", "MN+X*#HA3LG")
def test_the_work_for_a_shape_with_straight_edges_does_not_grow_with_its_range(letter):
    near, far = (recipes_for(parse_larger(f"R{r},C0,S,B,N{letter}").transition).stencils for r in (25, 50))
    assert [stencil.cost for stencil in near.values()] == [stencil.cost for stencil in far.values()]


def test_a_glider_leaves_no_tiles_behind():
    larger = LargerStepper(State(GLIDER, LIFE, comments=("kept",)), Resources())
    assert larger.advance(8000) == 8000
    assert larger.snapshot() == State(GLIDER.translated(2000, 2000), LIFE, 8000, ("kept",))
    assert larger.tile_count <= 8


@pytest.mark.parametrize("cells", [Pattern.empty(), Pattern.rectangle(Rect(-1, -1, 2, 2))])
def test_what_has_come_to_rest_takes_no_time(cells):
    larger = LargerStepper(State(cells, LIFE), Resources())
    assert larger.advance(2**100) == 2**100
    assert (larger.snapshot().pattern, larger.bounds()) == (cells, cells.bounds)


def test_parts_may_lie_any_distance_apart():
    apart = GLIDER | GLIDER.translated(2**39 - 3, 5) | GLIDER.translated(-(2**200), 3**90)
    larger = LargerStepper(State(apart, LIFE), Resources())
    larger.advance(40)
    assert larger.snapshot().pattern == apart.translated(10, 10) and larger.bounds() == apart.bounds.translated(10, 10)


@pytest.mark.parametrize("grid", ["", ":T40,30", ":P40,30"])
def test_patches_in_the_middle_of_a_generation(grid, monkeypatch):
    monkeypatch.setattr(stepper, "TAPS_A_CALL", 1)
    rule = parse_larger(f"R2,C3,S4-8,B5-6,NN{grid}")
    state = State(soup(Rect(-8, -8, 16, 16), 3), rule)
    larger, reference = LargerStepper(state, Resources()), ReferenceStepper(state)
    for x, y in [(0, 0), (15, -20), (-300, 200), (-3, 2)]:
        reference.advance(larger.advance(1, seconds=0))
        for each in (larger, reference):
            each.patch(Pattern.rectangle(Rect(-(2**80), y, 2**81, 3)), soup(Rect(x, y, 9, 9), 3))
            each.advance(2)
        assert larger.snapshot() == reference.snapshot()


def test_an_interrupted_generation_is_resumed_and_the_last_one_shown_meanwhile(monkeypatch):
    monkeypatch.setattr(stepper, "TAPS_A_CALL", 1)
    state, interrupt = State(GLIDER, LIFE), Interrupt()
    larger = LargerStepper(state, Resources())
    assert larger.advance(4, seconds=0) == 0 and larger.snapshot() == state
    interrupt.request()
    assert larger.advance(4, interrupt) == 0
    assert larger.advance(4) == 4 and larger.snapshot().pattern == GLIDER.translated(1, 1)


def test_growth_past_the_memory_stops_at_a_whole_generation():
    state = State(GLIDER, parse_larger("R9,C0,S0-360,B1-360"))
    larger = LargerStepper(state, Resources(memory=400_000, threads=1))
    with pytest.raises(MemoryLimitError, match="does not fit"):
        larger.advance(1000)
    assert larger.generation > 5 and larger.bounds() == GLIDER.bounds.grown(9 * larger.generation)
    before = larger.snapshot()
    for paint in (Pattern.rectangle(Rect(0, 0, 2**50, 2**50)), Pattern.rectangle(Rect(0, 0, 5000, 1))):
        with pytest.raises(MemoryLimitError):
            larger.patch(before.pattern, paint)
    assert larger.snapshot() == before


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        (parse_rule("B3/S23"), "only rules that are spelt"),
        (BOSCO.with_topology(Topology(Grid.SPHERE, 50, 50)), "only on a plane"),
        (BOSCO.with_topology(Topology(Grid.TORUS, 50, 50, shift_x=1)), "without a shift"),
        (BOSCO.with_topology(Topology(Grid.TORUS, 50, 4)), "narrower"),
    ],
)
def test_other_rules_and_grids_are_refused(rule, reason):
    with pytest.raises(EngineError, match=reason):
        make_stepper(State(GLIDER, rule), Resources(), "larger")


@pytest.mark.parametrize("shrink", [0, 1, 3, 6, 7, 9, 40, 1000])
def test_pictures_shade_the_cells_under_each_pixel(shrink):
    pattern = soup(Rect(-70, -33, 220, 60), states=7)
    larger = LargerStepper(State(pattern, parse_larger("R2,C7,S,B")), Resources())
    asked = Viewport(-5 - (20 << shrink), 3 - (11 << shrink), 41, 23, shrink)
    raster = larger.rasterise(asked)
    viewport, expected = raster.viewport, np.zeros(raster.pixels.shape, object)
    for x, y, state in pattern.cells():
        if viewport.area.contains(x, y):
            expected[(y - viewport.y) >> shrink, (x - viewport.x) >> shrink] += 1 if shrink else state
    if shrink:
        expected = (expected > 0) + ((expected * 254) >> (2 * shrink))
    assert viewport == asked.aligned_to(0, 0) and raster.pixels.tolist() == expected.tolist()
    assert not larger.rasterise(asked._replace(x=asked.x + (2**70 << shrink))).pixels.any()
