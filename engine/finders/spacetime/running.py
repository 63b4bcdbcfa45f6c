"""Runs an answer on the ordinary engines, which share nothing with the solvers."""

from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers import brief, factory
from engine.system.work import Work


def phases_of(cells: Pattern, rule: Rule, generation: int, generations: int, work: Work) -> list[Pattern]:
    """Returns the cells as they are, and after each of so many generations."""
    states = [State(cells, rule, generation)]
    for _ in range(generations):
        work.check()
        states.append(brief.advance(states[-1], 1) or factory.advance(states[-1], 1, work, "auto"))
    return [state.pattern for state in states]
