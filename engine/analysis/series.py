"""The population over time, in a fixed amount of memory. It needs no numba."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

BUCKETS = 4096


class Sample(NamedTuple):
    generation: int
    population: int


class Series:
    """Samples of the population. Time from `start` is cut into equal buckets, which double in length as it grows.

    Each keeps its lowest and its highest sample, so no peak is lost. A run of 2 * BUCKETS generations is kept whole.
    """

    def __init__(self, start: int, samples: Iterable[Sample] = ()) -> None:
        self.start = start
        self._shift = 0
        self._buckets: dict[int, tuple[Sample, Sample]] = {}
        self._ends: tuple[Sample, ...] = ()
        for sample in samples:
            self.add(sample)

    def add(self, sample: Sample) -> None:
        shift = ((sample.generation - self.start) // BUCKETS).bit_length()
        if shift > self._shift:
            kept, self._buckets, self._shift = self.samples(), {}, shift
            for each in kept:
                self._keep(each)
        self._keep(sample)
        self._ends = min((sample, *self._ends)), max((sample, *self._ends))

    def samples(self) -> list[Sample]:
        """Returns them in order, always with the first and the last."""
        return sorted({*self._ends, *(sample for pair in self._buckets.values() for sample in pair)})

    def before(self, generation: int) -> Series:
        return Series(self.start, (sample for sample in self.samples() if sample.generation < generation))

    def _keep(self, sample: Sample) -> None:
        bucket = (sample.generation - self.start) >> self._shift
        ranked = sorted((sample, *self._buckets.get(bucket, ())), key=lambda each: (each.population, -each.generation))
        self._buckets[bucket] = ranked[0], ranked[-1]


def to_csv(samples: Iterable[Sample]) -> str:
    return "generation,population\n" + "".join(f"{generation},{population}\n" for generation, population in samples)
