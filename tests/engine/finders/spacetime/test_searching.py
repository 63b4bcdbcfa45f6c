"""The finders as the API and the window call them: verdicts, refusals, stopping and limits."""

import threading
from dataclasses import replace

import psutil
import pytest

import glidery
from engine.errors import CancelledError, MemoryLimitError
from engine.finders.spacetime import cadical, entrants, minimising, parents, periodic, searching
from engine.finders.spacetime.backtracking import Backtracker
from engine.finders.spacetime.problems import ParentProblem, PeriodicProblem, Verdict
from engine.finders.spacetime.race import Entrant
from engine.finders.spacetime.reports import Report
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

NOTHING = glidery.from_cells([])
HARD = PeriodicProblem(LIFE, Rect(0, 0, 12, 12), period=7, displacement=(2, 1))


def cells(universe):
    return {(x, y) for x, y, _ in universe.cells()}


def verdicts(problem):
    return [finding.verdict for finding in searching.search(problem, Work.alone())]


def finder_children():
    return [child for child in psutil.Process().children() if "engine.finders.spacetime.child" in child.cmdline()]


def test_a_glider_is_found_far_from_the_origin():
    found = glidery.find_periodic(NOTHING, (2**80, -(2**70), 4, 4), period=4, displacement=(1, 1))
    assert glidery.identify(found).name == "glider" and found.cropped((2**80, -(2**70), 4, 4)) == found


def test_a_period_is_exact_so_a_glider_is_no_ship_of_period_8():
    assert glidery.find_periodic(NOTHING, (0, 0, 5, 5), period=8, displacement=(2, 2)) is None


@pytest.mark.parametrize("rule", ["LifeHistory", "LifeSuper"])
def test_only_the_live_cells_of_history_and_super_count(rule):
    drawn = glidery.from_cells([(0, 0, 3), (1, 0, 1), (0, 1, 5), (3, 3, 2), (9, 9, 4)], rule)
    found = glidery.find_periodic(drawn, (0, 0, 4, 4), least=True)
    assert cells(found) == {(0, 0), (1, 0), (0, 1), (1, 1)} and found.rule == drawn.rule
    parent = glidery.find_parent(found.advance(5) | drawn, (-1, -1, 4, 4), least=True)
    assert (parent.population, parent.generation) == (3, 4)


def test_known_cells_outside_the_area_leave_no_answer():
    far = glidery.from_cells([(10**30, 0)])
    assert glidery.find_periodic(far, (0, 0, 4, 4)) is None and glidery.find_parent(far, (0, 0, 4, 4)) is None
    assert glidery.find_periodic(NOTHING, (0, 0, 4, 4), off=far)
    assert glidery.find_periodic(NOTHING, (0, 0, 4, 4), displacement=(10**30, 0)) is None


def test_no_parent_in_the_area_is_not_a_garden_of_eden():
    row = Pattern.from_cells((x, 0) for x in range(3))
    assert verdicts(ParentProblem(LIFE, Rect(0, 0, 3, 1), row)) == [Verdict.NONE_IN_AREA]
    assert verdicts(ParentProblem(LIFE, Rect(0, -1, 3, 3), row)) == [Verdict.FOUND]


def test_a_garden_of_eden_is_proved_where_a_cell_can_only_come_of_a_crowd():
    # In B/S8 a live cell was the middle of nine, so two with a gap between them would have kept that alive too.
    apart = Pattern.from_cells([(0, 0), (2, 0)])
    problem = ParentProblem(parse_rule("B/S8"), Rect(-3, -3, 9, 7), apart)
    assert verdicts(problem) == [Verdict.NONE_IN_AREA, Verdict.GARDEN_OF_EDEN]
    assert verdicts(replace(problem, off=Pattern.empty())) == [Verdict.FOUND]


@pytest.mark.parametrize("rule", ["B2/S/C3", "WireWorld", "R2,C0,S3,B3"])
def test_other_rules_are_refused(rule):
    for find in (glidery.find_periodic, glidery.find_parent):
        with pytest.raises(glidery.UnsupportedRuleError, match="the finders need a rule"):
            find(glidery.from_cells([], rule), (0, 0, 4, 4))


@pytest.mark.parametrize(
    ("rule", "area", "options", "complaint"),
    [
        ("B3/S23", (0, 0, 10**9, 10**9), {}, "too large"),
        ("B3/S23", (0, 0, 100, 100), {"period": 100}, "too large"),
        ("B3/S23:T9000,9000", (-4500, 0, 4, 4), {}, "too large"),
        ("B3/S23", (0, 0, 0, 4), {}, "empty"),
        ("B3/S23", (0, 0, 4, 4), {"period": 0}, "generations"),
        ("B3/S23", (0, 0, 4, 4), {"symmetry": "z"}, "half turn"),
        ("B3/S23", (0, 0, 4, 5), {"symmetry": "quarter turn"}, "both odd"),
        ("B3/S23", (0, 0, 4, 4), {"displacement": (1,)}, "displacement"),
        ("B3/S23:T8,8", (0, 0, 4, 4), {"period": 4, "displacement": (1, 1)}, "edges"),
        ("B03/S23", (0, 0, 4, 4), {"period": 3}, "even"),
    ],
)
def test_a_bad_problem_is_refused_by_name(rule, area, options, complaint):
    with pytest.raises(glidery.PatternError, match=complaint):
        glidery.find_periodic(glidery.from_cells([], rule), area, **options)


def test_a_search_that_is_stopped_is_undecided_and_leaves_no_child(monkeypatch):
    work, has_reported, run = Work(Interrupt(), Resources(threads=2)), threading.Event(), cadical.Cadical.run

    def run_and_stop(self, seconds, below):
        report = run(self, 0.001, below)
        assert finder_children()
        has_reported.set()
        work.interrupt.request()
        return report

    monkeypatch.setattr(cadical.Cadical, "run", run_and_stop)
    for name in ("CHILD_DELAY", "CHILD_DELAY_A_STEP"):
        monkeypatch.setattr(entrants, name, 0)
    with pytest.raises(CancelledError):
        list(searching.search(HARD, work))
    assert has_reported.is_set() and not finder_children()


def test_no_more_solvers_run_at_once_than_there_are_threads(monkeypatch):
    running, counts = [], []

    class Counting(Backtracker):
        def run(self, seconds, below):
            running.append(self)
            counts.append(len(running))
            report = super().run(seconds, below)
            running.remove(self)
            return report if len(counts) < 12 else Report(floor=below)

    monkeypatch.setattr(
        searching, "entrants_for", lambda model, *_: [Entrant(lambda: Counting(model), 0) for _ in "123"]
    )
    searching.solve(HARD, Work(Interrupt(), Resources(threads=1)))
    assert set(counts) == {1}


def test_the_race_goes_on_when_a_child_dies(monkeypatch):
    start = cadical.Cadical._start

    def start_and_die(self):
        channel = start(self)
        self._child.kill()
        return channel

    def racers(model, *_):
        dying = Entrant(lambda: cadical.Cadical(model, cadical.Minimiser), 0)
        return [dying, Entrant(lambda: Backtracker(model), 0, delay=600)]

    monkeypatch.setattr(cadical.Cadical, "_start", start_and_die)
    monkeypatch.setattr(searching, "entrants_for", racers)
    assert searching.solve(PeriodicProblem(LIFE, Rect(0, 0, 2, 2)), Work.alone()).pattern.population == 4


def test_too_little_memory_is_an_error_and_not_a_verdict():
    for memory in (1 << 10, 1 << 19):
        with pytest.raises(MemoryLimitError):
            searching.solve(PeriodicProblem(LIFE, Rect(0, 0, 8, 8)), Work(Interrupt(), Resources(memory)))


def test_the_copies_of_an_earlier_answer_count_against_the_memory():
    problem = PeriodicProblem(LIFE, Rect(0, 0, 40, 40), off=Pattern.from_cells([(20, 20)]))
    work = Work(Interrupt(), Resources(16 << 20))
    first = searching.solve(problem, work).pattern
    with pytest.raises(MemoryLimitError):
        searching.solve(replace(problem, unlike=(first,)), work)


@pytest.mark.parametrize(
    ("maker", "problem"), [(periodic, HARD), (parents, ParentProblem(LIFE, Rect(0, 0, 9, 9), generations=3))]
)
def test_a_search_can_be_stopped_while_its_model_is_made(maker, problem):
    work = Work.alone()
    work.interrupt.request()
    with pytest.raises(CancelledError):
        maker.model_of(problem, work)


def test_a_solver_that_gives_up_on_counting_proves_nothing(monkeypatch):
    monkeypatch.setattr(minimising, "LARGEST_COUNTER", 10)
    model = periodic.model_of(PeriodicProblem(LIFE, Rect(0, 0, 5, 5), least=True), Work.alone())
    assert entrants.learner(model, minimising.Descending).run(600, 9) == Report(is_spent=True)


def test_a_wrong_answer_is_never_shown(monkeypatch):
    monkeypatch.setattr(Backtracker, "run", lambda *_: Report(bytes([0, 1, *[2] * 10])))
    monkeypatch.setattr(searching, "entrants_for", lambda model, *_: [Entrant(lambda: Backtracker(model), 0)])
    with pytest.raises(AssertionError, match="when it was run"):
        next(searching.search(PeriodicProblem(LIFE, Rect(0, 0, 3, 3)), Work.alone()))
