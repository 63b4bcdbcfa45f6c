"""The compiled field against the careful search, scene by scene, and the list kernel against the reference."""

import random

import pytest

from engine.objects.body import cells_of
from engine.objects.cells import Cells, Clump
from engine.objects.settling import Settler, load_field
from engine.objects.sparse_rule import sparse_rule_of
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.rules.larger.shapes import LETTERS
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES
from engine.system.work import Work
from tests.engine.alone import advance, census, settle
from tests.engine.analysis.scenes import scene, soup, turned
from tests.engine.rules.larger.random_rules import random_rule_text

OBJECTS = ["glider", "glider", "glider", "LWSS", "block", "blinker", "eater1", "pulsar", "pentadecathlon"]


def random_scene(chance, rule):
    """Returns a small soup, or in Life some objects that may meet, or both."""
    pattern = soup(chance.choice([3, 5, 8]), chance.randrange(10**6), density=0.5).pattern
    for number in range(chance.randrange(6) if rule in ("B3/S23", "LifeHistory") else 0):
        one = turned(scene(chance.choice(OBJECTS)), chance.choice(SQUARE_SYMMETRIES), chance.randrange(8))
        pattern |= one.pattern.translated(30 * (number % 3) - 15, 40 * (number // 3) - 20 + chance.randrange(8))
    return Cells.from_pattern(pattern)


def summary(ash):
    objects = sorted((body.orbit.code, body.at(ash.time).keys.tolist()) for body in ash.bodies)
    return ash.settled, ash.time, objects


@pytest.mark.parametrize(
    ("rule", "scenes"), [("B3/S23", 150), ("LifeHistory", 20), ("B38/S23", 30), ("B3/S2-i34q", 30), ("B2/S34H", 30)]
)
def test_the_field_and_the_careful_search_agree_on_each_scene(rule, scenes):
    load_field()
    chance, sparse = random.Random(rule), sparse_rule_of(parse_rule(rule))
    settler, compared = Settler(sparse, 0, Work.alone()), 0
    for _ in range(scenes):
        cells, time = random_scene(chance, rule), chance.randrange(100)
        if fast := settler.on_field(Clump(cells), time, 5000):
            assert summary(fast) == summary(settler.carefully(cells, time, 20_000))
            later = advance(State(Clump(cells).to_pattern(), sparse.rule), fast.time - time + 77)
            assert Cells.from_pattern(sparse.essential(later.pattern)) == cells_of(fast.bodies, fast.time + 77)
            compared += 1
    assert compared > 0.9 * scenes


@pytest.mark.parametrize("letter", LETTERS)
@pytest.mark.parametrize(("seed", "states", "has_b0"), [(0, 2, False), (1, 2, True), (2, 2, True), (3, 4, False)])
def test_lists_of_cells_run_any_larger_rule_as_the_reference_does(letter, seed, states, has_b0):
    chance = random.Random(f"{letter}{seed}")
    rule = parse_rule(random_rule_text(chance, letter, chance.randint(1, 3), states, has_b0))
    places = [(x, y) for x in range(-4, 5) for y in range(-4, 4) if chance.random() < 0.5]
    start = State(Pattern.from_cells((x, y, chance.randrange(1, rule.states)) for x, y in places), rule, seed)
    later = sparse_rule_of(rule).advance(Cells.from_pattern(start.pattern), seed, 2, Work.alone())
    assert set(later) == set(advance(start, 2, "reference").pattern.cells())


@pytest.mark.parametrize("rule", ["R2,C0,M1,S6..9,B7..8,NM", "R5,C0,M1,S34..58,B34..45,NM", "R1,C0,S4-6,B5,NL"])
def test_the_objects_of_a_settled_soup_in_a_wide_rule_each_run_alone_as_they_do_there(rule):
    found = []
    for seed in range(8):
        outcome = settle(soup(24, seed, rule, density=0.5), limit=2000)
        members = [member for tally in census(outcome.state).tallies for member in tally.members]
        if outcome.settled:
            alone = Pattern.empty()
            for member in members:
                alone |= advance(State(member.clump.to_pattern(), outcome.state.rule), 9).pattern
            assert alone == advance(outcome.state, 9).pattern
            found += [member.code for member in members]
    assert found and "active" not in found
