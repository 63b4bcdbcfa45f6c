import random

import pytest

from engine.objects import brief_runs
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers import brief
from tests.engine.alone import advance
from tests.engine.analysis.scenes import scene


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H", "B1/S1V", "LifeHistory", "/2/256", "JvN29"])
def test_a_brief_run_is_exact_or_declines(rule):
    chance, rule, taken = random.Random(rule), parse_rule(rule), 0
    for _ in range(40):
        side, corner = chance.choice([4, 12, 30, 60, 130, 300]), chance.choice([0, -7, 2**80])
        places = [(corner + chance.randrange(side), chance.randrange(side) - corner) for _ in range(3 * side)]
        cells = [(x, y, chance.choice([1, 1, rule.states - 1])) for x, y in places]
        start, generations = State(Pattern.from_cells(cells), rule, 5, ("kept",)), chance.choice([0, 1, 4, 9, 40])
        if later := brief.advance(start, generations):
            taken += 1
            assert later == advance(start, generations, "tiles")
    assert 5 < taken < 40


@pytest.mark.parametrize("rule", ["R2,C0,S5-8,B7-8,NM", "R3,C4,S2-5,B3-4,NN", "R2,C0,S1-4,B0-2,NC", "R2,C0,S2-4,B3,NH"])
def test_a_brief_run_of_a_wider_rule_is_exact_or_declines(rule):
    chance, rule, taken = random.Random(rule), parse_rule(rule), 0
    for _ in range(30):
        side, corner = chance.choice([4, 12, 40, 300]), chance.choice([0, -7, 2**80])
        cells = [
            (corner + chance.randrange(side), chance.randrange(side), chance.randrange(1, rule.states))
            for _ in range(3 * side)
        ]
        start, generations = (
            State(Pattern.from_cells(cells), rule, chance.randrange(2), ("kept",)),
            chance.choice([0, 1, 4, 9]),
        )
        if later := brief_runs.advance(start, generations):
            taken += 1
            assert later == advance(start, generations, "larger")
    assert 5 < taken < 30


def test_a_glider_flies_on_in_an_arena_that_stays_small():
    state = start = scene("bo$2bo$3o!")
    for _ in range(3000):
        state = brief.advance(state, 4)
    assert state.pattern == start.pattern.translated(3000, 3000) and len(state.pattern.storage) < 20
