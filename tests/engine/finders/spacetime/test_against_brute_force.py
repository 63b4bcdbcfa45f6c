"""Each solver, and the race of them all, agrees with brute force on tiny areas in random rules."""

import random
from dataclasses import replace
from functools import cache, partial

import pytest

from engine.finders.spacetime import cadical, narrowing, periodic, searching
from engine.finders.spacetime.backtracking import Backtracker, Shares
from engine.finders.spacetime.entrants import learner
from engine.finders.spacetime.minimising import CoreGuided, Descending, Trimming
from engine.finders.spacetime.problems import SYMMETRIES, ParentProblem, PeriodicProblem
from engine.finders.spacetime.race import Entrant
from engine.finders.spacetime.reports import NO_BOUND
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.system.work import Work
from tests.engine.finders.spacetime.brute_force import (
    Fillings,
    cells_of,
    parent_answers,
    periodic_answers,
    random_rule,
)

SOLVERS = {
    "backtracker": (Backtracker, 60),
    "learner by cores": (partial(learner, method=CoreGuided), 60),
    "learner trimming": (partial(learner, method=Trimming), 60),
    "learner descending": (partial(learner, method=Descending, seed=1), 60),
    "cadical trimming": (partial(cadical.Cadical, method=Trimming), 8),
    "cadical descending": (partial(cadical.Cadical, method=Descending), 8),
    "race": (None, 60),
}


@pytest.fixture(params=SOLVERS)
def seeds(request, monkeypatch):
    """Leaves one solver alone in the race, and returns the seeds that it has time for."""
    make, count = SOLVERS[request.param]
    if make:
        monkeypatch.setattr(searching, "entrants_for", lambda model, *_: [Entrant(partial(make, model), 0)])
    return range(count)


def some_cells(chance, area, count):
    return [(area.x + chance.randrange(area.width), area.y + chance.randrange(area.height)) for _ in range(count)]


@cache
def periodic_case(seed):
    """Returns a problem and all its answers. Most random problems have none, so it draws a few."""
    chance = random.Random(seed)
    for _ in range(1 + 2 * (seed % 4)):
        rule, symmetry = random_rule(chance), chance.choice([None] * 6 + list(SYMMETRIES))
        size = (3, 3) if symmetry == "quarter turn" else chance.choice([(3, 3), (4, 3), (3, 4), (2, 5)])
        area = Rect(-chance.randrange(1, 3), -chance.randrange(1, 3), *size)
        period = chance.choice([2, 4] if rule.transition.flashes else [1, 1, 2, 2, 3, 4])
        shift = (0, 0) if rule.topology.bounded else chance.choice([(0, 0)] * 6 + [(1, 0), (0, -1), (1, 1), (-2, 0)])
        on, off = (Pattern.from_cells(some_cells(chance, area, chance.choice([0, 0, 1, 2]))) for _ in range(2))
        problem = PeriodicProblem(rule, area, on, off, chance.randrange(2), False, (), period, shift, symmetry)
        if answers := periodic_answers(problem):
            break
    return problem, answers


@cache
def parent_case(seed):
    chance = random.Random(seed)
    rule, area, generations = random_rule(chance), Rect(-2, -2, *chance.choice([(4, 3), (3, 4)])), chance.randint(1, 3)
    generation = chance.choice([0, 5, 6])
    runs = Fillings(rule, area, (generation - generations) % 2, generations)
    target = set(runs.filling(chance.randrange(len(runs.dead)), generations))
    target ^= set(some_cells(chance, area, chance.choice([0, 0, 1])))
    off = None
    if chance.random() < 0.5:
        off = Pattern.from_cells(set(some_cells(chance, area.grown(2), 12)) - target)
        target = {cell for cell in sorted(target) if chance.random() < 0.7}
    problem = ParentProblem(rule, area, Pattern.from_cells(target), off, generation, generations=generations)
    return problem, parent_answers(problem)


@pytest.mark.parametrize("case", [periodic_case, parent_case])
def test_an_answer_is_found_if_there_is_one_and_the_least_is_least(case, seeds):
    have_answers = 0
    for seed in seeds:
        problem, answers = case(seed)
        have_answers += bool(answers)
        for least in (False, True) if len(seeds) > 10 else (True,):
            found = searching.solve(replace(problem, least=least), Work.alone())
            assert (found is None) == (not answers), (seed, problem)
            if found:
                assert cells_of(found.pattern) in answers, (seed, problem)
                assert not least or found.pattern.population == min(map(len, answers)), (seed, problem)
    assert len(seeds) // 4 <= have_answers < len(seeds)


@cache
def blank_case(seed):
    """Returns a problem with no known cell, whose search leaves out shifted, flipped and delayed copies."""
    chance = random.Random(seed)
    for _ in range(30 * (seed % 3) + 1):
        rule, area = random_rule(chance), Rect(-2, -2, *chance.choice([(3, 3), (3, 3), (4, 2), (2, 4)]))
        period = chance.choice([2, 4] if rule.transition.flashes else [2, 3, 4])
        shift = (0, 0) if rule.topology.bounded else chance.choice([(0, 0)] * 3 + [(1, 0), (0, -1), (0, 2), (-1, 1)])
        symmetry = chance.choice([None, None, None, "x", "y", "half turn"])
        problem = PeriodicProblem(rule, area, period=period, displacement=shift, symmetry=symmetry)
        if answers := periodic_answers(problem):
            break
    return problem, answers


def test_sweeps_that_share_the_work_and_leave_out_copies_lose_no_answer(monkeypatch):
    def sweeps(model, *_):
        shares = Shares(3)
        return [Entrant(partial(Backtracker, model, shares, part), 0) for part in range(shares.count)]

    monkeypatch.setattr(searching, "entrants_for", sweeps)
    cases = list(map(blank_case, range(16)))
    assert len(cases) // 4 <= sum(bool(answers) for _, answers in cases) < len(cases)
    for problem, answers in cases:
        first, least = (searching.solve(replace(problem, least=each), Work.alone()) for each in (False, True))
        assert cells_of(first.pattern) in answers if answers else first is None, problem
        assert (least and least.pattern.population) == min(map(len, answers), default=None), problem


def test_what_a_narrower_search_finds_answers_the_whole_problem(monkeypatch):
    monkeypatch.setattr(narrowing, "SMALLEST_SIDE", 2)
    found = 0
    for problem, answers in (*map(blank_case, range(16)), *map(periodic_case, range(60))):
        if model := periodic.model_of(problem, Work.alone()):
            assignment, floor, is_spent = narrowing.Narrowing(model, problem, Work.alone()).run(600, NO_BOUND)
            assert is_spent and not floor, problem
            assert not assignment or cells_of(model.answer(assignment)) in answers, problem
            found += bool(assignment)
    assert found > 10


@pytest.mark.parametrize("seed", range(2))
def test_the_learner_agrees_with_the_sweep_on_problems_that_outgrow_its_memory(seed):
    for period, shift, has_answer in ((3, (0, 0), False), (4, (0, -2), True)):
        model = periodic.model_of(
            PeriodicProblem(LIFE, Rect(0, 0, 5, 6), period=period, displacement=shift), Work.alone()
        )
        for solver in (learner(model, seed=seed), Backtracker(model)):
            assignment, floor, _ = solver.run(600, NO_BOUND)
            assert (bool(assignment), floor == NO_BOUND) == (has_answer, not has_answer)


def all_found(problem):
    found = []
    while answer := searching.solve(replace(problem, unlike=tuple(found)), Work.alone()):
        found.append(answer.pattern)
    return [cells_of(pattern) for pattern in found]


def test_asking_for_another_parent_lists_each_once():
    cases = [(problem, answers) for problem, answers in map(parent_case, range(60)) if 1 < len(answers) < 12]
    assert len(cases) > 3
    for problem, answers in cases:
        assert sorted(map(sorted, all_found(problem))) == sorted(map(sorted, answers))


@pytest.mark.parametrize(("rule", "period"), [("B3/S23", 1), ("B3/S23", 2), ("B35/S236", 2), ("B34/S34", 2)])
def test_asking_for_another_lists_each_object_once_whatever_its_place_phase_and_turn(rule, period):
    problem = PeriodicProblem(parse_rule(rule), Rect(3, -7, 4, 4), period=period)
    runs = Fillings(problem.rule, problem.area, 0, period)

    def identity(cells):
        number, forms = sum(1 << runs.cells.index(cell) for cell in cells), []
        for time in range(period):
            for flip_x, flip_y, swap in ((a, b, c) for a in (1, -1) for b in (1, -1) for c in (1, -1)):
                image = [(flip_x * x, flip_y * y)[::swap] for x, y in runs.filling(number, time)]
                left, top = map(min, zip(*image, strict=True))
                forms.append(sorted((x - left, y - top) for x, y in image))
        return tuple(min(forms))

    objects = set(map(identity, periodic_answers(problem)))
    assert len(objects) > 1 and sorted(map(identity, all_found(problem))) == sorted(objects)
