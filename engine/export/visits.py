"""Runs a pattern from one frame of a film to the next."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from engine.annotations.fields import Turnover, fields_of
from engine.geometry import Rect
from engine.history import Keyframe
from engine.pattern import Pattern
from engine.shows.running import make_stepper
from engine.state import State
from engine.steppers.protocol import Stepper, run_to
from engine.system.work import Work


class Visit(NamedTuple):
    """Holds the cells of one frame. A stepper moves on when the next visit is asked for."""

    start: State
    generation: int
    cells: Pattern | Stepper
    turnover: Turnover | None

    def bounds(self) -> Rect | None:
        return self.cells.bounds if isinstance(self.cells, Pattern) else self.cells.bounds()

    def fields(self) -> dict[str, str]:
        population = self.cells.population if isinstance(self.cells, Pattern) else self.cells.population()
        return fields_of(self.start.comments, self.start.rule, self.generation, population, self.turnover)


def visits(
    first: Visit, generations: Iterable[int], work: Work, edits: Sequence[Keyframe] = (), *, counts: bool = False
) -> Iterator[Visit]:
    """Yields each generation from the first visit's on, with its births and deaths if it `counts`.

    The `edits`, which are in order, replace the cells as their generations come.
    """
    start, turnover, coming, wanted = first.start, first.turnover, list(edits), iter(generations)
    generation = next(wanted, None)
    while generation is not None:
        while coming and coming[0].generation <= generation:
            start, turnover = replace(coming.pop(0).state(), comments=start.comments), None
        with closing(make_stepper(start, work.resources)) as stepper:
            while generation is not None and not (coming and coming[0].generation <= generation):
                if counts and stepper.generation < generation:
                    run_to(stepper, generation - 1, work)
                    before = stepper.snapshot().pattern
                    run_to(stepper, generation, work)
                    turnover = Turnover.between(before, stepper.snapshot().pattern, start.rule)
                run_to(stepper, generation, work)
                work.check()
                yield Visit(start, generation, stepper, turnover)
                generation = next(wanted, None)
