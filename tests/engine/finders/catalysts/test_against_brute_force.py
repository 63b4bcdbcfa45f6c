"""Compares the search with a trial of every set of placements, on tiny problems in random rules."""

import dataclasses

import pytest

from engine.finders.catalysts import search
from engine.system.work import Work
from tests.engine.finders.catalysts import brute_force


def assert_same_solutions(problem):
    expected, _ = brute_force.solutions(problem)
    found = [
        (frozenset(brute_force.cells_of(each.cells) for each in solution.placed), tuple(solution[1:]))
        for solution in search.CatalystSearch(problem, Work.alone())
    ]
    assert dict(found) == expected
    assert len(found) == len(expected)


@pytest.mark.parametrize("seed", range(1, 11))
def test_one_catalyst(seed):
    assert_same_solutions(brute_force.random_problem(seed, 1, 300))


@pytest.mark.parametrize("seed", [1, 6, 10, 13, 16, 21])
def test_two_catalysts(seed):
    assert_same_solutions(brute_force.random_problem(seed, 2, 110))


@pytest.mark.parametrize("seed", [5, 9, 14])
def test_three_catalysts(seed):
    assert_same_solutions(brute_force.random_problem(seed, 3, 36))


@pytest.mark.parametrize(("seed", "count"), [(1, 1), (9, 1), (10, 1), (19, 1), (38, 2)])
def test_more_catalysts_beside_one_that_is_kept(seed, count):
    problem = brute_force.random_problem(seed, count, 150 // count)
    first, *_ = search.CatalystSearch(dataclasses.replace(problem, count=1), Work.alone())
    assert_same_solutions(dataclasses.replace(problem, kept=(first.placed[0].cells,)))
