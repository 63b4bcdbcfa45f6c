import dataclasses
import itertools
import threading

import pytest

import glidery
from engine.errors import CancelledError, MemoryLimitError
from engine.finders.catalysts import crew, search, workspace
from engine.finders.catalysts.problem import USUAL_NAMES, Limits, Problem
from engine.finders.catalysts.shapes import still_catalysts
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work
from engine.universe import state_of
from tests.engine.finders.catalysts.brute_force import cells_of
from tests.engine.finders.catalysts.ready import ready_catalysts

HERSCHEL, B_HEPTOMINO, GLIDER = map(glidery.loads, ("o$obo$3o$2bo!", "ob2o$3o$bo!", "bo$2bo$3o!"))
BLOCK, EATER, BOAT, TUB = USUAL = list(map(glidery.loads, ("2o$2o!", "2o$o$b3o$3bo!", "2o$obo$bo!", "bo$obo$bo!")))


def problem_for(start, count=1, **rest):
    return Problem(state_of(start), ready_catalysts(USUAL_NAMES), count, **rest)


def bodies(problem, work=None):
    found = search.CatalystSearch(problem, work or Work.alone())
    return [frozenset(cells_of(each.cells) for each in solution.placed) for solution in found]


def placed_cells(found):
    return {frozenset((x, y) for each in placed for x, y, _ in each.cells()) for placed in found}


@pytest.mark.parametrize(("start", "count"), [(HERSCHEL, 114), (B_HEPTOMINO, 61)])
def test_it_finds_as_many_single_catalysts_as_other_programs(start, count):
    found = list(glidery.find_catalysts(start, USUAL))
    assert len(found) == len(placed_cells(found)) == count


def test_a_turned_start_has_the_turned_solutions():
    found = list(glidery.find_catalysts(B_HEPTOMINO, USUAL, 2))
    turned = placed_cells(glidery.find_catalysts(B_HEPTOMINO.rotated(1), USUAL, 2))
    assert len(found) == len(turned) == 1589
    assert {frozenset((-y, x) for x, y in cells) for cells in placed_cells(found)} == turned


def test_a_glider_is_eaten_far_beyond_the_first_board():
    found = list(glidery.find_catalysts(GLIDER, [EATER], contact=400, generations=420))
    [farthest] = max(found, key=lambda placed: placed[0].bounds[0])
    assert farthest.bounds[0] > 100
    assert len(found) > 95  # one for each cell of the way
    assert {*(GLIDER | farthest).advance(420).cells()} >= {*farthest.cells()}


def test_the_answers_do_not_depend_on_the_first_size_or_on_the_threads(monkeypatch):
    problem = problem_for(HERSCHEL, 2, limits=Limits(12, 8, 40, 5))
    expected = bodies(problem, Work(Interrupt(), Resources(threads=1)))
    monkeypatch.setattr(crew, "Size", lambda: workspace.Size(margin=1, capacity=64))
    assert bodies(problem, Work(Interrupt(), Resources(threads=3))) == expected != []


@pytest.mark.parametrize("rule", ["LifeHistory", "LifeSuper", "LifeHistory:T300,300"])
def test_it_works_on_the_live_cells_of_rules_with_trails(rule):
    start = glidery.from_cells([(x, y, 3) for x, y, _ in HERSCHEL.cells()] + [(5, 5, 2), (6, 5, 4)], rule)
    found = list(glidery.find_catalysts(start, USUAL))
    assert placed_cells(found) == placed_cells(glidery.find_catalysts(HERSCHEL, USUAL))
    assert {each.rule for [each] in found} == {start.rule}


def test_it_works_far_from_the_origin():
    found = glidery.find_catalysts(HERSCHEL.moved(2**80, -(2**70)), [BLOCK.moved(2**90, 0)])
    near = [[each.moved(-(2**80), 2**70)] for [each] in found]
    assert placed_cells(near) == placed_cells(glidery.find_catalysts(HERSCHEL, [BLOCK])) != set()


def test_no_catalyst_lies_on_forbidden_cells():
    forbidden = Pattern.rectangle(Rect(0, -40, 40, 45))
    allowed = [each for each in bodies(problem_for(HERSCHEL)) if not any(body & cells_of(forbidden) for body in each)]
    assert bodies(problem_for(HERSCHEL, forbidden=forbidden)) == allowed
    assert 0 < len(allowed) < 114


def test_one_more_gives_the_pairs_that_have_the_kept_catalyst():
    problem = problem_for(B_HEPTOMINO)
    pairs = bodies(dataclasses.replace(problem, count=2))
    kept = max((body for [body] in bodies(problem)), key=lambda body: sum(body in pair for pair in pairs))
    more = bodies(dataclasses.replace(problem, kept=(Pattern.from_cells(kept),)))
    assert {each | {kept} for each in more} == {pair for pair in pairs if kept in pair} != set()


def test_a_long_search_streams_and_ends_its_threads_when_it_is_dropped():
    found = search.CatalystSearch(problem_for(GLIDER, 3, limits=Limits(quiet=1)), Work.alone()).batches()
    assert len(next(found)[0].placed) == 3
    found.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("catalysts")]


def test_an_interrupt_ends_it_with_an_error_and_not_as_if_it_were_done():
    interrupt = Interrupt()
    work = Work(interrupt, Resources(), lambda _: interrupt.request())
    with pytest.raises(CancelledError):
        bodies(problem_for(HERSCHEL, 4), work)


def test_an_interrupt_does_not_wait_for_a_rule_to_be_compiled(monkeypatch):
    work, may_end, ended = Work.alone(), threading.Event(), []

    def compile_slowly(_table):
        work.interrupt.request()
        ended.append(may_end.wait(60))

    monkeypatch.setattr(search, "step_code", compile_slowly)
    with pytest.raises(CancelledError):
        bodies(problem_for(HERSCHEL), work)
    assert not ended
    may_end.set()


def test_progress_rises_to_the_end():
    reports = []
    bodies(
        Problem(state_of(HERSCHEL), ready_catalysts(("block",)), 3, Limits(9, 3, 20, 3)),
        Work(Interrupt(), Resources(), reports.append),
    )
    assert len(reports) > 10 and reports[-1] == 1
    assert all(earlier <= later + 1e-9 for earlier, later in itertools.pairwise(reports))


def test_it_asks_for_no_more_memory_than_it_has():
    with pytest.raises(MemoryLimitError, match="search for catalysts"):
        search.CatalystSearch(problem_for(HERSCHEL), Work(Interrupt(), Resources(memory=1 << 20)))
    problem = Problem(state_of(GLIDER), ready_catalysts(("eater1",)), 1, Limits(900, 15, 1000, 10))
    with pytest.raises(MemoryLimitError, match="search for catalysts"):
        bodies(problem, Work(Interrupt(), Resources(memory=30 << 20)))


def test_the_ready_catalysts_are_still_in_life_and_are_sifted_in_other_rules():
    ready = ready_catalysts()
    assert still_catalysts(ready, LIFE) == ready
    assert [each.name for each in still_catalysts(ready, parse_rule("B3/S3"))] == ["block"]


@pytest.mark.parametrize(
    ("start", "catalysts", "options", "message"),
    [
        (HERSCHEL, [], {}, "no catalysts"),
        (HERSCHEL, [BLOCK, GLIDER], {}, "catalyst 2 is not a still life"),
        (HERSCHEL, [BLOCK - BLOCK], {}, "no live cells"),
        (HERSCHEL, [BLOCK | BLOCK.moved(40, 0)], {}, "over 30 cells"),
        (HERSCHEL - HERSCHEL, [BLOCK], {}, "no reaction"),
        (HERSCHEL | HERSCHEL.moved(2**50, 0), [BLOCK], {}, "512 cells"),
        (HERSCHEL, [BLOCK], {"count": 0}, "count must be at least 1"),
        (HERSCHEL, [BLOCK], {"count": 10**9}, "12 catalysts at most"),
        (HERSCHEL, [BLOCK], {"quiet": 0}, "quiet must be at least 1"),
        (HERSCHEL, [BLOCK], {"generations": 10**9}, "1,000 generations"),
        (HERSCHEL.with_rule("B2/S/C3"), [BLOCK], {}, "two states"),
        (HERSCHEL.with_rule("R2,C0,S3,B3"), [BLOCK], {}, "eight around"),
        (HERSCHEL.with_rule("B3/S23:T40,40"), [BLOCK], {}, "108 cells from the grid"),
        (HERSCHEL.with_rule("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"), [BLOCK], {}, "Margolus"),
        (glidery.from_cells([(0, 0, 1), (3, 3, 6)], "LifeHistory"), [BLOCK], {}, "boundary cells"),
    ],
)
def test_a_bad_problem_is_refused_by_the_call_itself(start, catalysts, options, message):
    with pytest.raises(glidery.PatternError, match=message):
        glidery.find_catalysts(start, catalysts, **options)


def test_limits_that_are_never_reached_may_be_of_any_size():
    huge = placed_cells(glidery.find_catalysts(HERSCHEL, [BLOCK], contact=2**70, recovery=2**70, generations=40))
    assert huge == placed_cells(glidery.find_catalysts(HERSCHEL, [BLOCK], contact=40, recovery=40, generations=40))
    assert not list(glidery.find_catalysts(HERSCHEL, [BLOCK], quiet=2**70))


def test_kept_catalysts_must_fit():
    problem = Problem(State(Pattern.from_cells([(2, 0)]), LIFE), ready_catalysts(("block",)))
    with pytest.raises(glidery.PatternError, match="touch nothing"):
        bodies(dataclasses.replace(problem, kept=(state_of(BLOCK).pattern,)))
