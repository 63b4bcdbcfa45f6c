"""Baby steps and giant steps find the least period, and the hash behind them ignores only position."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from engine.analysis import cycles
from engine.objects.probe import Probe
from engine.pattern import Pattern
from engine.pattern.fingerprint import ACROSS, DOWN, PRIME, fingerprint
from engine.steppers import repeats
from engine.system.work import Work
from tests.engine.alone import identify, make_stepper
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, scene, soup


def repeat_of(state):
    with closing(Probe(state, Work.alone())) as probe:
        return cycles.find_repeat(probe, lambda time: time < 10**6)


def plain_repeat_of(state):
    """Keeps every generation, on a finite grid."""
    stepper, seen, beat = make_stepper(state, "reference"), {}, 1 + state.rule.has_b0
    while True:
        cells = frozenset(stepper.snapshot().pattern.cells())
        key = cells, stepper.generation % beat if cells else 0
        if key in seen:
            return seen[key], stepper.generation - seen[key], (0, 0)
        seen[key] = stepper.generation
        stepper.advance(1)


@pytest.mark.parametrize("seed", range(4))
def test_the_fingerprint_is_its_sum_wherever_the_cells_are(seed):
    chance = random.Random(seed)
    cells = {(chance.randrange(300), chance.randrange(90)): chance.randrange(1, 2 + 60 * seed) for _ in range(99)}
    pattern = Pattern.from_cells((*place, state) for place, state in cells.items())
    left, top, _, _ = pattern.bounds
    plain = sum(state * ACROSS ** (x - left) * DOWN ** (y - top) for (x, y), state in cells.items()) % PRIME
    moved = Pattern.from_cells((x + 2**80 + 5, y - 3, state) for (x, y), state in cells.items())
    assert fingerprint(pattern) == fingerprint(moved) == plain


@pytest.mark.parametrize(
    "rule", ["B3/S23:T8,8", "B3/S23:K8*,8", "B36/S125:P8,8", "/2/3:T8,8", "B0123478/S01234678:T8,8"]
)
def test_the_onset_and_the_period_are_those_of_a_plain_search(rule):
    for seed in range(4):
        assert repeat_of(soup(8, seed, rule)) == plain_repeat_of(soup(8, seed, rule))


def test_a_period_that_takes_several_rounds():
    ships = scene(SOUTH_EAST_GLIDER, rule="B3/S23:T61,59")
    assert repeat_of(ships) == (0, 4 * 61 * 59, (0, 0))
    assert repeat_of(replace(ships, pattern=ships.pattern | scene(("o!", 20, 0)).pattern)) == (1, 4 * 61 * 59, (0, 0))
    assert repeat_of(scene("2-engine Cordership")).period == 96


def test_equal_fingerprints_are_not_believed(monkeypatch):
    monkeypatch.setattr(repeats, "fingerprint", lambda _: 0)
    assert repeat_of(scene("LWSS")) == (0, 4, (-2, 0))  # it is flipped after two generations


def test_trails_do_not_hide_a_period_even_beside_a_wall():
    gun_and_eater = scene("Gosper glider gun", ("2o$obo$2bo$2b2o!", 44, 30))
    plain = identify(gun_and_eater)
    walled = scene("Gosper glider gun", ("2o$obo$2bo$2b2o!", 44, 30), ("F!", -30, 0), rule="LifeHistory")
    assert (plain.kind, plain.period) == ("settles", 30)
    assert identify(walled) == identify(replace(gun_and_eater, rule=walled.rule)) == plain
