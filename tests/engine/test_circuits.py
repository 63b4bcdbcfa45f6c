import random

import numpy as np
import pytest

from engine.circuits import circuit_for
from engine.rules import parse_rule
from engine.steppers.reference import step_array
from tests.engine.random_universes import FAMILIES, random_rule_text


class Cells(np.ndarray):
    def west(self):
        return np.roll(self, 1)

    def east(self):
        return np.roll(self, -1)


def assert_circuit_is_the_rule(rule, seed):
    rng = np.random.default_rng(seed)
    cells = rng.integers(0, rule.states, (4, 6000), np.uint8)
    cells[:, :5000] = rng.integers(0, 2, (4, 5000))
    for parity in (0, 1):
        circuit = circuit_for(rule, parity)
        rows = [circuit.summarise([(row >> p & 1 == 1).view(Cells) for p in range(rule.planes)]) for row in cells]
        expected = step_array(cells, rule, parity)[2:4, 2:-2]
        planes = [(row >> p & 1).tolist() for row in expected for p in range(rule.planes)]
        assert [plane[1:-1].tolist() for plane in circuit.step_pair(rows)] == planes
        assert [plane[1:-1].tolist() for plane in circuit.step(*rows[:3])] == planes[: rule.planes]


@pytest.mark.parametrize("family", [*FAMILIES, "b0"])
@pytest.mark.parametrize("seed", range(3))
def test_random_rules(family, seed):
    assert_circuit_is_the_rule(parse_rule(random_rule_text(random.Random(seed), family)), seed)


@pytest.mark.parametrize("text", ["B/S", "B/S012345678", "B12345678/S012345678", "B012345678/S012345678", "//3"])
def test_degenerate_rules(text):
    assert_circuit_is_the_rule(parse_rule(text), 0)
