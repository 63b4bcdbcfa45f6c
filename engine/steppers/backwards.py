"""Runs a reversible rule backwards, on any engine, by running its inverse forwards."""

import math
from collections.abc import Callable
from dataclasses import replace

from engine.errors import PatternError
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.protocol import Stepper
from engine.steppers.wrapper import StepperWrapper
from engine.system.interrupt import Interrupt


def inverse_of(rule: Rule) -> Rule:
    if inverse := rule.inverse:
        return inverse
    cause = "a bounded plane loses cells at its edges" if rule.transition.inverse else f"{rule} is not reversible"
    raise PatternError(f"a run cannot go backwards, by a negative number of generations, because {cause}")


def turned_round(state: State) -> State:
    """Returns the State whose future is this one's past. See `Transition.inverse`."""
    return State(state.pattern, inverse_of(state.rule), 1 - state.generation)


class BackwardStepper(StepperWrapper):
    """Counts down: each generation that it advances is the one before."""

    def __init__(self, state: State, make_stepper: Callable[[State], Stepper]) -> None:
        super().__init__(make_stepper(turned_round(state)))
        self._start = replace(state, pattern=Pattern.empty())

    @property
    def generation(self) -> int:
        return 1 - self._engine.generation

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        return self._engine.advance(generations, interrupt, seconds)

    def snapshot(self) -> State:
        return replace(self._start, pattern=self._engine.snapshot().pattern, generation=self.generation)
