"""Runs a reversible rule backwards, on any engine, by running its inverse forwards."""

import math
from collections.abc import Callable
from dataclasses import replace

from engine.errors import PatternError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.protocol import Planning, Stepper
from engine.system.interrupt import Interrupt


def inverse_of(rule: Rule) -> Rule:
    if inverse := rule.inverse:
        return inverse
    cause = "a bounded plane loses cells at its edges" if rule.transition.inverse else f"{rule} is not reversible"
    raise PatternError(f"a run cannot go backwards, by a negative number of generations, because {cause}")


def turned_round(state: State) -> State:
    """Returns the State whose future is this one's past. See `Transition.inverse`."""
    return State(state.pattern, inverse_of(state.rule), 1 - state.generation)


class BackwardStepper:
    """Counts down: each generation that it advances is the one before."""

    def __init__(self, state: State, make_stepper: Callable[[State], Stepper]) -> None:
        self._start = replace(state, pattern=Pattern.empty())
        self._inverse = make_stepper(turned_round(state))

    @property
    def name(self) -> str:
        return self._inverse.name

    @property
    def generation(self) -> int:
        return 1 - self._inverse.generation

    def expect(self, generations: int) -> None:
        if isinstance(self._inverse, Planning):
            self._inverse.expect(generations)

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        return self._inverse.advance(generations, interrupt, seconds)

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._inverse.patch(erase, paint)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._inverse.rasterise(viewport)

    def population(self) -> int:
        return self._inverse.population()

    def bounds(self) -> Rect | None:
        return self._inverse.bounds()

    def snapshot(self) -> State:
        return replace(self._start, pattern=self._inverse.snapshot().pattern, generation=self.generation)

    def close(self) -> None:
        self._inverse.close()
