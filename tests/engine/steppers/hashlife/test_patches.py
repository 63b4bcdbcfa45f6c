"""What the look-ups remember below the leaves changes no cell, whether it grows or is forgotten."""

import math
import random
from contextlib import closing

import pytest

from engine.circuits import kernel
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.hashlife import base_case, team
from engine.steppers.hashlife.base_case.memory import FIRST_ROWS
from engine.steppers.hashlife.stepper import HashLifeStepper
from engine.system.work import Resources
from tests.engine.alone import advance
from tests.engine.random_universes import random_cells
from tests.engine.steppers.hashlife.crowding import MB, crowd

RULES = ["B3/S23", "345/2/4", "345/2/7", "345/23/20", "345/234/200"]  # 1, 2, 3, 5 and 8 planes


@pytest.fixture(autouse=True)
def on_look_ups(monkeypatch):
    monkeypatch.setattr(kernel, "WORTH_COMPILING", math.inf)
    base_case.base_case_kernel.cache_clear()


def soup(rule, side=150):
    rule = parse_rule(rule)
    return State(random_cells(random.Random(1), rule, 0, 0, side, side), rule)


def checked_run(start, resources, steps=(128, 1, 2, 4, 8, 71)):
    stepper = HashLifeStepper(start, resources)
    for generations in steps:
        stepper.advance(generations)
        assert stepper.snapshot() == advance(start, stepper.generation, "tiles")
    return closing(stepper)


def memory_of(stepper):
    return stepper._store.team.leader.lookups.memory


@pytest.mark.parametrize("rule", RULES)
def test_it_grows_as_it_fills(rule):
    with checked_run(soup(rule), Resources(512 * MB, 1)) as stepper:
        assert memory_of(stepper).patches.end > 4 * FIRST_ROWS


@pytest.mark.parametrize("rule", RULES)
def test_it_is_forgotten_when_it_is_full(rule, monkeypatch):
    monkeypatch.setattr(team, "LOOKUPS_SHARE", 0)
    with checked_run(soup(rule), Resources(512 * MB, 1)) as stepper:
        assert memory_of(stepper).patches.end <= FIRST_ROWS < len(stepper._store.leaves) / 2


@pytest.mark.parametrize("threads", [1, 3])
def test_a_collection_gives_the_ids_of_leaves_to_other_cells(threads, monkeypatch):
    crowd(monkeypatch)
    monkeypatch.setattr(team, "LOOKUPS_SHARE", 300)  # so that only a collection makes it forget
    with checked_run(soup("B3/S23", 300), Resources(MB, threads), (512, 37, 256)) as stepper:
        assert stepper._store.collections > 1


def test_a_patch_that_comes_again_is_not_looked_up_again():
    start = soup("B3/S23")
    with checked_run(start, Resources(512 * MB, 1), [64]) as stepper:
        known, nodes = memory_of(stepper).patches.end, len(stepper._store.nodes)
        stepper.reload(State(start.pattern.translated(8, 8), start.rule))
        stepper.advance(64)
        assert len(stepper._store.nodes) > 1.5 * nodes
        assert memory_of(stepper).patches.end == known
