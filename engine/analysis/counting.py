"""Counts the population along a run, at the generations that were never on the screen as well."""

from collections.abc import Iterator
from contextlib import closing

from engine.analysis.series import Sample
from engine.shows.running import make_stepper
from engine.state import State
from engine.steppers.protocol import run_to
from engine.system.work import Work

MOST_SAMPLES, FEWEST_SAMPLES = 32_768, 256
COUNTING_EFFORT = 100_000_000  # cells counted in all, within the limits above


def stride_for(span: int, population: int) -> int:
    """Returns the generations between samples: 1 for a short run, and otherwise a power of two, for HashLife."""
    samples = max(FEWEST_SAMPLES, min(MOST_SAMPLES, COUNTING_EFFORT // max(population, 1)))
    return 1 << (max(span - 1, 0) // samples).bit_length()


def count(start: State, end: int, stride: int, work: Work) -> Iterator[Sample]:
    """Yields the population at `start`, at every `stride` generations from it, and at `end`."""
    yield Sample(start.generation, start.pattern.population)
    if start.generation >= end:
        return
    with closing(make_stepper(start, work.resources)) as stepper:
        while stepper.generation < end:
            goal = min(stepper.generation + stride, end)
            run_to(stepper, goal, work)
            yield Sample(goal, stepper.population())
