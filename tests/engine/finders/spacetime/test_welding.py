"""Weld keeps what works in the selected cells, and leaves their surroundings alone."""

import pytest

from engine.errors import PatternError
from engine.finders.spacetime import searching, welding
from engine.finders.spacetime.problems import Verdict, live_cells
from engine.formats import read_text
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work


def drawn(body, x=0, y=0):
    pattern = read_text(body, Work.alone()).state.pattern
    return pattern.translated(x - pattern.bounds.x, y - pattern.bounds.y)


def later(pattern, generations, rule=LIFE):
    return factory.advance(State(pattern, rule), generations, Work.alone(), "auto").pattern


def welded(scene, selected, rule=LIFE):
    weld = welding.weld(State(scene, rule), selected, Work.alone())
    return (scene - weld.replaced) | searching.solve(weld.problem, Work.alone()).pattern


def two_eaters():
    return drawn("2o$o$b3o$3bo!", 6, 6) | drawn("2o$bo$bobo$2b2o!", 5, 8)


def test_two_eaters_that_spoil_each_other_shrink_to_18_cells():
    assert later(two_eaters(), 1) != two_eaters()
    weld = welding.weld(State(two_eaters(), LIFE), two_eaters(), Work.alone())
    *shrinking, last = searching.search(weld.problem, Work.alone())
    populations = [finding.answer.pattern.population for finding in shrinking]
    assert {finding.verdict for finding in shrinking} == {Verdict.FOUND} and last.verdict is Verdict.LEAST
    assert populations == sorted(set(populations), reverse=True) and populations[-1] == 18
    assert last.answer == shrinking[-1].answer
    # These two are so close that only one can still eat, and the other is pointed out.
    assert later(last.answer.pattern | drawn("bo$2bo$3o!", 1, 0), 60) == last.answer.pattern
    assert weld.doubtful == drawn("o$obo$b2o!", 6, 9)


def test_every_face_that_is_not_doubtful_still_eats():
    first, second, both_eat = drawn("2o$o$b3o$3bo!", 6, 6), drawn("2o$bo$bobo$2b2o!", 5, 8), 0
    for dx, dy in ((1, 1), (2, 1), (3, 0), (3, 1), (2, 2), (3, 2), (4, 1)):
        scene = first | second.translated(dx, dy)
        weld = welding.weld(State(scene, LIFE), scene, Work.alone())
        if later(scene, 1) != scene and not weld.doubtful:
            result = searching.solve(weld.problem, Work.alone()).pattern
            gliders = drawn("bo$2bo$3o!", 1, 0), drawn("b2o$2o$2bo!", 12 + dx, 15 + dy)
            assert all(later(result | glider, 60) == result for glider in gliders)
            both_eat += 1
    assert both_eat >= 2


@pytest.mark.parametrize(
    ("body", "lanes"),
    [("2o$o$b3o$3bo!", 1), ("2obo$2ob3o$6bo$2ob3o$bobo$bobo$2bo!", 4), ("7b2o$3bo3b2o$2bobo$bobo$bo$2o!", 2)],
)
def test_each_known_catalyst_is_recognised_when_turned_and_eats_its_gliders(body, lanes):
    catalyst = drawn(body).transformed(0, -1, 1, 0)
    problem = welding.weld(State(catalyst, LIFE), catalyst, Work.alone()).problem
    assert problem.on and catalyst - problem.on and len(problem.kept_reactions) == lanes
    result = searching.solve(problem, Work.alone()).pattern
    assert result.population <= catalyst.population
    assert all(later(result ^ reaction[0], 40) == result for reaction in problem.reactions)


def test_cells_that_are_no_known_catalyst_are_all_kept():
    line = drawn("4o!")
    result = welded(line, line)
    assert not line - result and later(result, 1) == result


@pytest.mark.parametrize("gap", range(2, 11))
def test_still_neighbours_stay_whether_inside_the_area_or_across_its_edge(gap):
    line, neighbour = drawn("4o!"), drawn("b2o$o2bo$b2o!", 4 + gap, -1)
    result = welded(line | neighbour, line)
    assert not (line | neighbour) - result and later(result, 1) == result


def test_an_answer_keeps_clear_of_an_oscillator_and_of_a_wall():
    rule, line, blinker = parse_rule("LifeHistory"), drawn("4o!"), drawn("3o!", 0, -5)
    wall, trail = Pattern.from_cells([(6, 1, 6)]), Pattern.from_cells([(x, 1, 2) for x in range(4)])
    result = welded(line | blinker | wall | trail, line | trail, rule)
    assert not (line | blinker) - live_cells(result, rule) and result.state_at(6, 1) == 6
    assert live_cells(later(result, 2, rule), rule) == live_cells(result, rule)


def test_a_selection_that_is_empty_or_vast_is_refused():
    for selected in (Pattern.empty(), Pattern.from_cells([(0, 0), (2**70, 0)])):
        with pytest.raises(PatternError):
            welding.weld(State(selected, LIFE), selected, Work.alone())
