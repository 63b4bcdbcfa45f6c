"""A card that gets anything wrong is found out before it is trusted. The flaws are added to a real device."""

import math
import random

import numpy as np
import pytest

from engine.errors import EngineError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers.auto.entrants import Prospect
from engine.steppers.auto.gpu_entrant import GpuEntrant
from engine.steppers.engines import GPU
from engine.steppers.gpu import cards, first_steps, self_check
from engine.steppers.gpu.back_ends import WEBGPU
from engine.steppers.gpu.device import KERNELS
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.layout import LEAF_SIDE, Layout
from engine.steppers.gpu.process import GpuProcess
from engine.steppers.gpu.stepper import GpuStepper
from engine.steppers.reference import ReferenceStepper
from engine.system.work import Resources
from tests.engine.alone import advance, make_stepper
from tests.engine.random_universes import random_rule_text
from tests.engine.steppers.gpu.test_stepper import soup

# The places, among a job's numbers, of those of the field and of the first of the kernel's own.
WIDTH, HEIGHT, WRAPS_X, SHIFT_X, OWN = 0, 1, 3, 5, 8
# Each has a kernel misread one number of its job by this much, which changes what it writes but not where.
FLAWS = {
    "a step too few": ("step", OWN, -1),
    "a move by a cell too many": ("move", OWN, 1),
    "a move by a row too many": ("move", OWN + 1, 1),
    "wrong bounds with the right population": ("survey", WIDTH, 1),
    "pictures of the next column": ("tally", OWN + 2, 1),
    "pictures that are too pale": ("shade", OWN, 1),
}


def add_flaw(field, kernel, place, error, taller_than=0):
    """It runs in the child. The flaw replaces any earlier one."""

    def run(name, job, *others):
        job = list(job)
        if name == kernel and job[HEIGHT] > taller_than:
            job[place] += error
        type(field._device).run(field._device, name, job, *others)

    field._device.run = run


def verdict(field, rule):
    """It runs in the child, which would end if the error were left to it."""
    try:
        self_check.check(field, rule)
    except EngineError as failure:
        return str(failure)
    return "passed"


@pytest.fixture
def flawed(webgpu):
    yield lambda *flaw: webgpu.call(add_flaw, *flaw) or webgpu
    webgpu.call(add_flaw, None, 0, 0)


def test_every_kernel_has_a_flaw_to_find():
    assert {kernel for kernel, _, _ in FLAWS.values()} == set(KERNELS)


@pytest.mark.parametrize("flaw", FLAWS)
def test_the_self_check_finds(flawed, flaw):
    assert flawed(*FLAWS[flaw]).call(verdict, LIFE).startswith("the card failed its self-check")


@pytest.mark.parametrize(
    ("rule", "flaw"),
    [
        ("B3/S23:T70,50", ("step", WRAPS_X, -1, 0)),
        ("B3/S23:T70+3,50", ("step", SHIFT_X, -3, 0)),
        ("B3/S23", ("step", OWN, -1, 400)),
        ("B3/S23", ("move", OWN, 1, 400)),
    ],
    ids=["no wrapping", "no shift", "stepping a tall field", "moving a tall field"],
)
def test_the_first_steps_find_what_only_the_users_own_field_shows(flawed, rule, flaw):
    rule = parse_rule(rule)
    start = State(soup(70, 50, -35, -25) if rule.topology.bounded else soup(20, 500), rule)
    with pytest.raises(EngineError, match="differ from the processor's after 17 generations"):
        GpuStepper(start, Resources(), flawed(*flaw))


@pytest.mark.parametrize("grid", ["", ":P40,400", ":T40,400", ":T40+7,400", ":T40,400+150", ":T0,400", ":T40,0"])
def test_a_sound_card_passes_when_only_some_strips_are_compared(webgpu, grid, monkeypatch):
    monkeypatch.setattr(first_steps, "STRIP_BYTES", 1)
    rule = parse_rule(random_rule_text(random.Random("map"), "map") + grid)
    start = State(soup(40, 400, -20, -200), rule, 1)
    stepper = GpuStepper(start, Resources(), webgpu)
    assert stepper.snapshot() == start
    stepper.advance(3)
    assert stepper.snapshot() == advance(start, 3, "tiles")


def test_the_strips_cover_a_small_field_and_reach_both_ends_of_a_large_pattern():
    def rows_compared(side):
        pattern = Pattern.rectangle(Rect(0, 0, side, side))
        layout = Layout.around(LIFE, pattern.bounds)
        return layout, np.concatenate(first_steps.strips_of(layout, pattern))

    layout, rows = rows_compared(7500)
    assert rows.tolist() == list(range(layout.leaf_rows))
    layout, rows = rows_compared(100_000)
    assert len(set(rows)) * layout.leaf_row_bytes <= first_steps.MOST_STRIPS * first_steps.STRIP_BYTES
    assert layout.rect.y + LEAF_SIDE * rows[0] < 0 and layout.rect.y + LEAF_SIDE * (rows[-1] + 1) > 100_000


def test_auto_gives_up_a_card_that_gets_the_pattern_wrong_and_the_log_says_why(webgpu, caplog, monkeypatch):
    monkeypatch.setattr(cards, "may_have_card", lambda: True)
    start, process = State(soup(20, 500), LIFE), GpuProcess(WEBGPU)
    process.call(add_flaw, "step", OWN, -1)
    entrant, tiles = GpuEntrant(GPU, LIFE, Resources(), ReferenceStepper), make_stepper(start, "tiles")
    prospect = Prospect(tiles, None, seconds=60, pace=1, own_pace=math.inf)
    entrant._card = cards.Card(process, process.call(Field.adapter), LIFE, 1e-12)
    assert entrant.will_enter(prospect)
    with pytest.raises(EngineError):
        entrant.make(start, Resources())
    assert not entrant.will_enter(prospect) and not process.is_open
    assert "differ from the processor's" in caplog.text
