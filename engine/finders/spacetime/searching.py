"""Holds the calls that solve a problem."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace

from engine import native
from engine.errors import MemoryLimitError, PatternError
from engine.finders.spacetime import parents, periodic, problems
from engine.finders.spacetime.checking import is_answer
from engine.finders.spacetime.entrants import entrants_for
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.problems import Finding, ParentProblem, PeriodicProblem, Verdict
from engine.finders.spacetime.race import Race
from engine.state import State
from engine.system.work import Work


def search(problem: PeriodicProblem | ParentProblem, work: Work) -> Generator[Finding]:
    """Yields what is found, as it is found. The last Finding is the verdict, unless CancelledError leaves it open.

    An answer is FOUND. If the problem asks for the least, smaller ones follow, and then the last again as LEAST.
    With no answer it yields NONE_IN_AREA. For a parent it then goes on, and yields GARDEN_OF_EDEN if it can prove that.
    Close the generator if you leave it early, which ends its threads and children.
    """
    finding = None
    with closing(_search_area(problem, work)) as findings:
        for finding in findings:
            yield finding
    is_refuted = finding is not None and finding.verdict is Verdict.NONE_IN_AREA and not problem.unlike
    if is_refuted and isinstance(problem, ParentProblem) and is_garden_of_eden(problem, work):
        yield Finding(Verdict.GARDEN_OF_EDEN)


def solve(problem: PeriodicProblem | ParentProblem, work: Work) -> State | None:
    """Returns the final answer, or None once it is proved that the area has none."""
    return list(_search_area(problem, work))[-1].answer


def is_garden_of_eden(problem: ParentProblem, work: Work) -> bool:
    """Returns whether it can prove that the target has no parent of any size."""
    try:
        model = parents.orphan_model(problem, work)
    except (PatternError, MemoryLimitError):  # the target is too large to try
        return False
    if model is None:
        return False
    with closing(_assignments(model, replace(problem, least=False), work)) as assignments:
        return next(assignments, None) is None


def load_kernels() -> None:
    native.load_kernels(__package__)


def _search_area(problem: PeriodicProblem | ParentProblem, work: Work) -> Generator[Finding]:
    problems.check(problem)
    work.check()
    if isinstance(problem, PeriodicProblem):
        model, generation = periodic.model_of(problem, work), problem.generation
    else:
        model, generation = parents.model_of(problem, work), problem.parent_generation
    answer = None
    if model is not None:
        with closing(_assignments(model, problem, work)) as assignments:
            for assignment in assignments:
                answer = State(model.answer(assignment), problem.rule, generation)
                if not is_answer(problem, answer.pattern, work):
                    raise AssertionError("a solver's answer did not do what was asked when it was run")
                yield Finding(Verdict.FOUND, answer)
                if not problem.least:
                    return
    yield Finding(Verdict.LEAST if answer else Verdict.NONE_IN_AREA, answer)


def _assignments(model: Model, problem: PeriodicProblem | ParentProblem, work: Work) -> Generator[bytes]:
    return Race(model, entrants_for(model, problem, work), work).assignments()
