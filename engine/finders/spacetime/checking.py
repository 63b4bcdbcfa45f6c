"""Checks an answer by running it, before anyone sees it."""

from itertools import pairwise

from engine.finders.spacetime.periodic import shorter_cycles
from engine.finders.spacetime.problems import ParentProblem, PeriodicProblem, live_rule
from engine.finders.spacetime.running import phases_of
from engine.pattern import Pattern
from engine.system.work import Work


def is_answer(problem: PeriodicProblem | ParentProblem, cells: Pattern, work: Work) -> bool:
    if cells.bounds and not problem.area.covers(cells.bounds):
        return False
    if isinstance(problem, PeriodicProblem):
        return (
            bool(cells) and _agrees(problem, cells) and _repeats(problem, cells, work) and _reacts(problem, cells, work)
        )
    child = phases_of(cells, live_rule(problem.rule), problem.parent_generation, problem.generations, work)[-1]
    return _agrees(problem, child) and (problem.off is not None or child.population == problem.on.population)


def _agrees(problem: PeriodicProblem | ParentProblem, cells: Pattern) -> bool:
    return not (problem.on - cells) and not (problem.off and (cells & problem.off))


def _repeats(problem: PeriodicProblem, cells: Pattern, work: Work) -> bool:
    rule, area, period = live_rule(problem.rule), problem.area, problem.period
    if problem.surroundings:
        phases = _phases_among_surroundings(problem, cells, work)
    else:
        phases = phases_of(cells, rule, problem.generation, period, work)

    def has_cycle(length: int, dx: int, dy: int) -> bool:
        return all(later == phase.translated(dx, dy) for phase, later in zip(phases, phases[length:], strict=False))

    stays_inside = all(phase.bounds and area.covers(phase.bounds) for phase in phases[:period])
    is_exact = not any(has_cycle(*shorter) for shorter in shorter_cycles(problem))
    return stays_inside and has_cycle(period, *problem.displacement) and is_exact


def _reacts(problem: PeriodicProblem, cells: Pattern, work: Work) -> bool:
    rule, felt = live_rule(problem.rule), problem.area.grown(1)
    for reaction in problem.kept_reactions:
        still = cells | _around(problem)
        for time, (changed, changed_next) in enumerate(pairwise(reaction), problem.generation):
            if (phases_of(still ^ changed, rule, time, 1, work)[-1] ^ still ^ changed_next).cropped(felt):
                return False
    return True


def _around(problem: PeriodicProblem) -> Pattern:
    return problem.surroundings.cropped(problem.area.grown(2)).cleared(problem.area).occupied()


def _phases_among_surroundings(problem: PeriodicProblem, cells: Pattern, work: Work) -> list[Pattern]:
    """Returns what differs from the surroundings in each phase, as far out as the answer can be felt."""
    rule, felt, around = live_rule(problem.rule), problem.area.grown(1), _around(problem)
    phases = [cells]
    for time in range(problem.period):
        later = phases_of(phases[-1] | around, rule, problem.generation + time, 1, work)[-1]
        phases.append((later ^ around).cropped(felt))
    return phases
