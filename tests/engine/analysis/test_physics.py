import pytest

from engine.analysis.cells import Cells, patches_of
from engine.analysis.neighbours import prospects
from engine.analysis.physics import physics_of
from engine.geometry import Rect
from engine.interrupt import Interrupt
from engine.rules import LIFE
from engine.steppers.factory import advance
from tests.engine.analysis.scenes import cells, scene, soup

RULES = [
    "B3/S23",
    "B2-a/S12",
    "B2/S34H",
    "B13/S012V",
    "B017/S01",
    "B0123478/S01234678",
    "/2/3",
    "345/2/4",
    "LifeHistory",
]
GRIDS = [":P12,12", ":T12,12", ":T12+5,12", ":T12,12-3", ":K12*,12", ":K12,12*+1", ":C12,12", ":S12", ":T0,12"]


@pytest.fixture(params=RULES + [f"B3/S23{grid}" for grid in GRIDS] + ["B017/S01:T12,12"])
def start(request):
    state = soup(12, seed=5, rule=request.param)
    return type(state)(state.pattern | cells("F!"), state.rule) if request.param == "LifeHistory" else state


def test_lists_of_cells_run_as_the_steppers_do(start):
    physics = physics_of(start.rule)
    listed = physics.advance(Cells.from_pattern(start.pattern), 0, 15, Interrupt())
    assert set(listed) == set(physics.essential(advance(start, 15).pattern).cells())


def test_prospects_foretell_the_next_generation(start):
    def alive(state):
        return {(x, y) for x, y, value in physics_of(state.rule).essential(state.pattern).cells() if value == 1}

    now, then = advance(start, 3), advance(start, 4)
    area = start.rule.topology.clip(Rect(-15, -15, 30, 30))
    seen = prospects(now.pattern.rasterise, area, now.rule, now.generation)
    for marks, wanted in ((seen.born, alive(then) - alive(now)), (seen.dying, alive(now) - alive(then))):
        assert {(area.x + x, area.y + y) for y, x in zip(*marks.nonzero(), strict=True)} == wanted


def test_neighbours_are_counted():
    seen = prospects(cells("3o!").rasterise, Rect(-1, -1, 5, 2), LIFE, 0)
    assert seen.counts.tolist() == [[1, 2, 3, 2, 1], [1, 1, 2, 1, 1]]


def test_far_apart_cells_become_separate_patches():
    state = scene(("glider", -(2**80), 5), ("block", 2**70, 2**90), ("block", 2**70 + 9, 2**90))
    patches = patches_of(state.pattern, state.rule.topology, Interrupt())
    assert sorted(len(patch.cells) for patch in patches) == [5, 8]
    assert patches[0].to_pattern() | patches[1].to_pattern() == state.pattern
