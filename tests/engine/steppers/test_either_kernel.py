"""A rule starts on look-ups, and machine code may take over at any moment. That must change no cell."""

import ctypes
import functools
import math
import random
from contextlib import closing

import numpy as np
import pytest

from engine.circuits.kernel import RuleKernel
from engine.geometry import Viewport
from engine.native.pointers import address_of
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE
from engine.rules import parse_rule
from engine.rules.arrays import step_array
from engine.state import State
from engine.steppers.hashlife import base_case
from engine.steppers.hashlife.base_case.layout import RESULT_INSET
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.steppers.pacing import Pacer
from engine.steppers.tiles import stride
from engine.system.work import Resources
from tests.engine.alone import make_stepper
from tests.engine.random_universes import random_cells
from tests.engine.steppers.streams.test_streams import AXES, streams_side_by_side

KERNELS = ["look-ups", "machine code", "swapped"]
WORK_A_CALL = 40  # so little that most calls of compiled code end in the middle of a jump or of a stride
# Every stride of the tiles, and every jump of HashLife up to one that is larger than its base case.
COUNTS = (*range(1, 9), 16)
RULES = ["B3/S23", "B2-a/S12", "345/2/7", "LifeHistory"]


class PlannedKernel(RuleKernel):
    """It changes to machine code after a given number of uses, whatever the clock says."""

    uses_left = math.inf

    def review(self):
        self.uses_left -= 1
        if self.uses_left == 0:
            self.compile()


@pytest.fixture(scope="module")
def compilers():
    """Each compiles a rule once, for all the tests here."""
    return functools.cache(stride.compile_stride), functools.cache(base_case.compile_base_case)


@pytest.fixture
def start_on(compilers, monkeypatch):
    """Call it with one of KERNELS. It gives the list of the kernels that steppers make from then on."""

    def start_on(kind, uses_before_the_swap=1):
        def make_kernel(*arguments):
            made.append(kernel := PlannedKernel(*arguments))
            if kind == "machine code":
                kernel.compile()
            elif kind == "swapped":
                kernel.uses_left = uses_before_the_swap
            return kernel

        made = []
        for module in (stride, base_case):
            monkeypatch.setattr(module, "RuleKernel", make_kernel)
        forget_kernels()
        return made

    monkeypatch.setattr(stride, "compile_stride", compilers[0])
    monkeypatch.setattr(base_case, "compile_base_case", compilers[1])
    monkeypatch.setattr(Pacer, "start", lambda *_: WORK_A_CALL)
    monkeypatch.setattr(Pacer, "stop", lambda *_: None)
    yield start_on
    forget_kernels()


def forget_kernels():
    stride.stride_kernel.cache_clear()
    base_case.base_case_kernel.cache_clear()


def cells_of(pattern, x, y, side):
    return pattern.rasterise(Viewport(x, y, side, side)).pixels


def plainly_advanced(state, generations):
    """By numpy alone, which shares no code with either kernel."""
    area = state.pattern.bounds.grown(generations)
    cells = state.pattern.rasterise(Viewport(*area)).pixels
    for generation in range(state.generation, state.generation + generations):
        cells = step_array(cells, state.rule, generation)
    return State(Pattern.from_array(cells, area.x, area.y), state.rule, state.generation + generations)


@functools.cache
def course_of(start, jumps):
    course = [start]
    for generations in jumps:
        course.append(plainly_advanced(course[-1], generations))
    return course[1:]


def assert_exact(start_on, kind, engine, start, jumps, rng):
    kernels = start_on(kind, rng.randint(2, len(jumps)))
    with closing(make_stepper(start, engine, Resources(threads=1))) as stepper:
        for generations, expected in zip(jumps, course_of(start, jumps), strict=True):
            stepper.advance(generations)
            assert stepper.snapshot() == expected, f"after a jump of {generations}"
    assert kernels
    if engine != "auto":  # which may leave an engine before its swap is due
        assert [kernel.is_compiled for kernel in kernels] == [kind != "look-ups"]


@pytest.mark.parametrize("kind", KERNELS)
@pytest.mark.parametrize(
    ("engine", "rule"),
    [
        *((engine, rule) for engine in ("tiles", "hashlife", "auto") for rule in RULES),
        *(("streams", rule) for rule in RULES[:2]),
        ("tiles", "B013/S23"),
    ],
)
def test_a_soup_for_every_count_of_generations(start_on, kind, engine, rule):
    rng, rule = random.Random(rule), parse_rule(rule)
    start = State(random_cells(rng, rule, -30, -30, 70, 70), rule)
    assert_exact(start_on, kind, engine, start, tuple(rng.sample(COUNTS, len(COUNTS))), random.Random(engine))


@pytest.mark.parametrize("kind", KERNELS)
@pytest.mark.parametrize("axis", AXES)
def test_passing_streams_whose_lanes_are_traced_through_every_generation_of_a_period(start_on, kind, axis):
    rng = random.Random(axis)
    start = streams_side_by_side(rng, axis, 4)
    assert_exact(start_on, kind, "streams", start, (32, *rng.sample(COUNTS, len(COUNTS))), rng)


def leaf_ids(stepper, cells):
    """Of the four quadrants of 32x32 cells, in the stepper's own table."""
    quadrants = cells.reshape(2, LEAF_SIDE, 2, LEAF_SIDE).swapaxes(1, 2).reshape(4, 1, LEAF_SIDE, LEAF_SIDE)
    planes = quadrants >> np.arange(stepper._start.rule.planes).reshape(-1, 1, 1) & 1
    bitmaps = np.packbits(planes, axis=3, bitorder="little").view(np.uint16)[..., 0]
    return stepper._store.arena().add_leaves(bitmaps)


def centre_by_base_case(stepper, cells, generations):
    member, planes = stepper._store.team.leader, stepper._start.rule.planes
    member.walker.keys[:4], member.walker.base_case.count = leaf_ids(stepper, cells).tolist(), 1
    function = ctypes.CFUNCTYPE(*[ctypes.c_int64] * 3)(stepper._kernel._kernel.function)
    function(address_of(member.walker.base_case), generations)
    bits = np.unpackbits(member._bitmaps.view(np.uint8), bitorder="little").reshape(-1, LEAF_SIDE, LEAF_SIDE)
    return sum(bits[plane] << plane for plane in range(planes))


@pytest.mark.parametrize("kind", KERNELS[:2])
@pytest.mark.parametrize("rule", RULES)
def test_the_base_case_keeps_apart_what_one_square_becomes_after_each_count(start_on, kind, rule):
    start_on(kind)
    rng, rule = random.Random(rule), parse_rule(rule)
    with closing(HashLifeStepper(State(Pattern.empty(), rule), Resources(threads=1))) as stepper:
        for _ in range(4):
            later = [cells_of(random_cells(rng, rule, 0, 0, 32, 32), 0, 0, 32)]
            for generation in range(RESULT_INSET):
                later.append(step_array(later[-1], rule, generation))
            for generations in 2 * rng.sample(range(1, RESULT_INSET + 1), RESULT_INSET):  # the second time, from memory
                expected = later[generations][RESULT_INSET:-RESULT_INSET, RESULT_INSET:-RESULT_INSET]
                assert np.array_equal(centre_by_base_case(stepper, later[0], generations), expected), generations
