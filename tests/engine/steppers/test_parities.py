"""Rules whose step depends on the parity of x, y or the generation, on every engine against the reference."""

import math
import random
from contextlib import closing
from dataclasses import replace

import pytest

import glidery
from engine.circuits import kernel
from engine.errors import EngineError
from engine.geometry import Viewport
from engine.pattern import Pattern
from engine.rules import Grid, Topology, parse_rule
from engine.state import State
from engine.steppers import stand_in
from engine.steppers.engines import engine_named
from engine.steppers.repeats import move_between
from tests.engine.alone import advance, make_stepper
from tests.engine.pattern.test_pattern import expected_pixels
from tests.engine.random_universes import random_cells
from tests.engine.steppers.test_equivalence import (
    ORIGINS,
    assert_runs_alike,
    assert_same,
    on_every_engine,
    with_each_kernel,
)

BBM, CRITTERS = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"
LOPSIDED = "M0,7,12,1,9,2,14,3,5,15,4,11,6,8,13,10"
PCA, OTHER_PCA = "2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15", "2PCA4,0,7,12,1,9,2,14,3,5,15,4,11,6,8,13,10"
MARGOLUS = [BBM, CRITTERS, LOPSIDED, f"{BBM}|{LOPSIDED}"]
TRIANGULAR = ["B45/S34L", "B1x/S2yzL", "B1/S12LE", "B2/S13LV", "B2/S2LI", "B2/S14LO", "B2/S34LB", "B1/S1LR"]
TRIANGULAR += ["B0134/S25L", "B0124/S3zL", "34/25/5L", "B2/S34L|B35/S2L", "2/3/3L|14/2/3L"]
ALIKE = ["B24/S|B35/S", "B13/S012345678|B/S15", "B2/S34H|B1/S2H", "345/2/4|2/3/4", "LifeHistory|B2/S3History"]
ALIKE += ["LifeSuper|B2/S3Super", PCA, f"{PCA}|{OTHER_PCA}", "R1,C0,S2-3,B3|R1,C0,S1,B2"]
ALIKE += ["B2/S3Investigator|LifeInvestigator", "B1/S3HT", "B01/S2HT", "1/2/4HT", "W137", "W73", "W30|W110", "none"]
ALIKE += ["B03/S2History", "B013/S28History", "B03/S2Super"]
EVERY_RULE = [*MARGOLUS, *TRIANGULAR, *ALIKE]
GRIDS = ["P10,8", "P60,6", "T2,2", "T10,6", "T8,12", "T58+4,6", "T6,114-2", "T0,6", "T2,0"]
SHIPS = [(BBM, [(0, 1)], 2), (PCA, [(0, 0, 5), (1, 1, 9)], 180)]
SHIPS += [("B4/S456L", [(x, y) for x in range(1, 5) for y in (0, 1)], 3)]
FAR_AHEAD = 2**40


@pytest.fixture(autouse=True)
def compile_only_when_asked(monkeypatch):
    monkeypatch.setattr(kernel, "WORTH_COMPILING", math.inf)


def soups(rng, rule, parities, origin=0):
    """Returns two soups, in a tree whose corner has the first two parities, at a generation that has the third."""
    pattern = random_cells(rng, rule, 0, 0, 11, 9) | random_cells(rng, rule, 50, 49, 10, 10)
    x, y, generation = (parities >> bit & 1 for bit in range(3))
    return State(pattern.translated(origin + x, y - origin), rule, generation)


@pytest.mark.parametrize("text", EVERY_RULE)
def test_each_rule_on_the_plane(text):
    rng = random.Random(text)
    for parities in rng.sample(range(8), 2):
        state = soups(rng, parse_rule(text), parities, rng.choice(ORIGINS))
        assert_runs_alike(rng, state, on_every_engine(state), (1, 1, 2, 3, 4, 5))


@pytest.mark.parametrize("parities", range(8))
@pytest.mark.parametrize("text", [LOPSIDED, "B45/S34L", "B24/S|B35/S"])
def test_from_every_parity_with_long_jumps(text, parities):
    rng = random.Random(parities)
    state = soups(rng, parse_rule(text), parities)
    assert_runs_alike(rng, state, [*on_every_engine(state), stand_in.make_stepper(state)], (1, 2, 7, 8, 17))


@pytest.mark.parametrize("text", [CRITTERS, LOPSIDED, "B1x/S2yzL", "B0134/S25L", "2/3/3L|14/2/3L", ALIKE[4], ALIKE[7]])
def test_planes_and_tori(text):
    rng = random.Random(text)
    for grid in GRIDS:
        rule = parse_rule(f"{text}:{grid}")
        area = max(rule.topology.left, -60), max(rule.topology.top, -60)
        state = State(random_cells(rng, rule, *area, rule.topology.width or 9, rule.topology.height or 9), rule)
        state = replace(state, generation=rng.randrange(2))
        assert_runs_alike(rng, state, with_each_kernel(state, "tiles"), (1, 2, 3, 4, 5))


@pytest.mark.parametrize("grid", ["", ":P21,18", ":T19,20"])
@pytest.mark.parametrize(
    "text", ["R2,C0,S3-9,B5-7|R2,C0,S1-4,B4", "R2,C4,S3-9,B3,NN|R2,C4,S1,B2,NN", "R1,C0,S3-4,B4-5,NL|R1,C0,S2,B2,NL"]
)
def test_pairs_of_larger_rules(text, grid):
    rng, rule = random.Random(text + grid), parse_rule(text + grid.replace("19", "18" if "NL" in text else "19"))
    state = State(random_cells(rng, rule, -7, -6, 13, 12), rule, rng.randrange(2))
    assert_runs_alike(rng, state, [make_stepper(state, "larger"), make_stepper(state)], (1, 2, 3))


def test_triangular_hrot_of_range_1_runs_on_an_odd_torus():
    start = State(Pattern.from_cells([(0, 0)]), parse_rule("R1,C0,S2-3,B1,NW111111111L:T7,7"))
    assert advance(start, 6) == advance(start, 6, "reference")


def test_a_brief_run_of_a_larger_pair_in_the_api():
    start = glidery.from_cells([(0, 0)], "R2,C0,S0,B1|R2,C0,S0,B9")
    assert [start.advance(generations).population for generations in (1, 2)] == [1, 25]


def test_what_stands_still_under_one_half_of_a_larger_pair_does_not_sleep_through_the_other():
    state = State(Pattern.from_cells([(0, 0)]), parse_rule("R2,C0,S0,B1|R2,C0,S0,B9"))
    assert advance(state, 1, "larger").pattern.population == 1
    assert advance(state, 2, "larger").pattern.population == 25


@pytest.mark.parametrize("text", [LOPSIDED, "B45/S34L"])
def test_parts_that_lie_an_odd_and_vast_distance_apart(text):
    rng, rule = random.Random(text), parse_rule(text)
    part = random_cells(rng, rule, 0, 0, 9, 9)
    state = State(part.translated(1, 0) | part.translated(2**70 + 1, -(2**90) - 1) | part.translated(2**71, 5), rule)
    assert_runs_alike(rng, state, [make_stepper(state, engine) for engine in ("tiles", "hashlife")], (3, 4))


@pytest.mark.parametrize("text", [BBM, "B45/S34L", "B24/S|B35/S"])
def test_hashlife_takes_other_cells_at_another_parity(text):
    rng, rule = random.Random(text), parse_rule(text)
    first = soups(rng, rule, 0)
    with closing(make_stepper(first, "hashlife")) as stepper:
        for dx, dy, generation in ((0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 1, -3), (0, 0, 0)):
            state = State(first.pattern.translated(dx, dy), rule, generation)
            stepper.reload(state)
            reference = make_stepper(state, "reference")
            for generations in (1, 8):
                assert stepper.advance(generations) == reference.advance(generations)
                assert_same([stepper], reference)


@pytest.mark.parametrize("engine", ["tiles", "hashlife"])
@pytest.mark.parametrize("shrink", [0, 1, 3])
def test_pictures(engine, shrink):
    with closing(make_stepper(soups(random.Random(shrink), parse_rule(LOPSIDED), 7), engine)) as stepper:
        stepper.advance(9)
        raster = stepper.rasterise(Viewport(-13, -6, 61, 53, shrink))
        assert raster.pixels.any()
        assert raster.pixels.tolist() == expected_pixels(stepper.snapshot().pattern.cells(), raster.viewport)


@pytest.mark.parametrize("engine", ["hashlife", "auto"])
@pytest.mark.parametrize(("text", "cells", "period"), SHIPS)
def test_a_ship_far_ahead(text, cells, period, engine):
    start = advance(State(Pattern.from_cells(cells), parse_rule(text)), 1, "reference")
    dx, dy = move_between(start, advance(start, period, "reference"))
    laps, rest = divmod(FAR_AHEAD + 1, period)
    near = advance(start, rest, "reference").pattern
    assert (dx or dy) and advance(start, FAR_AHEAD + 1, engine).pattern == near.translated(laps * dx, laps * dy)


def test_the_same_cells_have_another_future_at_another_parity():
    ball = State(Pattern.from_cells([(0, 0)]), parse_rule(BBM))
    for dx, dy, generation, is_same in ((2, 0, 0, True), (1, 1, 1, True), (1, 1, 0, False), (0, 0, 1, False)):
        later = State(ball.pattern.translated(dx, dy), ball.rule, generation)
        assert move_between(ball, later) == ((dx, dy) if is_same else None)


def test_auto_skips_the_periods_of_a_torus():
    start = State(Pattern.from_cells([(0, 0)]), parse_rule(f"{BBM}:T6,10"))
    assert advance(start, 30 * FAR_AHEAD + 7).pattern == advance(start, 7, "reference").pattern


@pytest.mark.parametrize("engine", ["streams", "gpu"])
@pytest.mark.parametrize("text", [BBM, "B45/S34L"])
def test_the_other_engines_say_why_they_refuse(engine, text):
    assert text in engine_named(engine).refusal(parse_rule(text))


@pytest.mark.parametrize("grid", [Topology(Grid.TORUS, 7, 8), Topology(Grid.KLEIN, 8, 8, flips_x=True)])
def test_a_grid_that_does_not_fit_the_lattice_is_refused(grid):
    with pytest.raises(EngineError, match="do not fit together"):
        make_stepper(State(Pattern.empty(), parse_rule(BBM).with_topology(grid)))
