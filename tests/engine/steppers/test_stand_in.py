"""The steppers that run a pattern while the engines are being compiled."""

from dataclasses import replace

import pytest

from engine.errors import EngineError
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.steppers import stand_in
from tests.engine.alone import advance
from tests.engine.analysis.scenes import soup

FAR = 10**30


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        *[(rule, "lists") for rule in ("B3/S23", "B2/S34H", "B2/S013V", "B013/S1", "345/2/4", "LifeHistory", "B/S")],
        ("B3/S23:T30,30", "reference"),
    ],
)
def test_it_agrees_with_the_tiles(rule, name):
    start = replace(soup(12, seed=3, rule=rule), generation=5)
    if not start.rule.topology.bounded:
        start = replace(start, pattern=start.pattern.translated(-FAR, FAR + 3))
    stepper = stand_in.make_stepper(start)
    for generations in (1, 6, 0, 3):
        assert stepper.advance(generations) == generations
        assert stepper.snapshot() == advance(start, stepper.generation - 5, "tiles")
    assert stepper.name == name


def test_cells_that_lie_far_apart_are_not_listed():
    block = Pattern.from_cells([(0, 0), (0, 1), (1, 0), (1, 1)])
    assert stand_in.make_stepper(State(block | block.translated(FAR, 0), LIFE)).name == "reference"
    stepper = stand_in.make_stepper(State(block, LIFE))
    with pytest.raises(EngineError):
        stepper.patch(Pattern.empty(), block.translated(FAR, 0))
    assert stepper.snapshot().pattern == block


def test_only_what_it_runs_quickly_is_prompt():
    def is_prompt(state):
        return stand_in.is_prompt(state.rule, state.pattern.population, state.pattern.bounds)

    assert is_prompt(soup(200, seed=1))
    assert not any(map(is_prompt, [soup(1000, seed=1), soup(200, seed=1, rule="B3/S23:T500,500")]))
