"""Finds the formula of a population that stays bounded or grows steadily.

Whatever is made of periodic parts ends up with a population that, looked at once in each period, is a polynomial in
time. The formula is read from evenly spaced counts. It must then foretell the population to the very cell, until
long after any two parts of the pattern would have met.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import comb

import numpy as np

from engine.objects.probe import Probe

FIRST_COUNT_STRIDE = 4
COUNTS_FOR_A_STRIDE = 512  # the stride doubles when there are so many counts for each of its generations
COUNTS_IN_HASTE = 128
FEWEST_CHECKS = 24  # of counts that a formula must fit, beyond those that it is read from
CROSSINGS = 1 << 20  # a formula is tested for as long as light takes to cross the pattern so many times
CROSSINGS_WITHOUT_HASHLIFE = 64
LONG_WAIT = 8  # times the span of the counts
MOST_COUNTED = 1 << 58  # the differences of greater counts would overflow


@dataclass(frozen=True)
class Trend:
    """From the time `onset` on, the counts that are `period` apart lie on polynomials of this degree.

    It is tested until `horizon`. `counts` are the last ones, a `stride` apart, from the time `counted_at`.
    """

    degree: int
    period: int
    onset: int
    horizon: int
    stride: int
    counts: list[int]
    counted_at: int

    def population_at(self, time: int) -> int:
        """Returns what the formula foretells for a multiple of the stride, by Newton's forward differences."""
        laps, phase = divmod(time - self.counted_at, self.period)
        known = np.array(self.counts[phase // self.stride :: self.period // self.stride], object)
        return sum(comb(laps, order) * int(np.diff(known, order)[0]) for order in range(self.degree + 1))


def find_trends(probe: Probe, goes_on: Callable[[int], bool], in_haste: bool = False) -> Iterator[Trend]:
    """Yields the formulas that stood their test, until `goes_on` is false of a time.

    A search `in_haste` gets far sooner to a late onset, but finds only small multiples of powers of two as periods.
    """
    first, stride, counts, due = 0, FIRST_COUNT_STRIDE, list[int](), 2 * FEWEST_CHECKS
    while goes_on(time := first + len(counts) * stride):
        counts.append(probe.population_at(time))
        if len(counts) < due:
            continue
        if trend := _trend_of(probe, counts, first, stride):
            probe.keep(time)
            if (failure := _failure(probe, trend, time)) is None:
                yield trend
            elif failure - time > LONG_WAIT * (time - first):  # nothing new happens until something far away is reached
                first, counts = _last_success(probe, trend, time, failure), []
                probe.keep(first)
        if len(counts) >= (COUNTS_IN_HASTE if in_haste else COUNTS_FOR_A_STRIDE * stride):
            counts, stride, due = counts[::2], 2 * stride, due // 2
        due += due // 4


def _trend_of(probe: Probe, counts: list[int], first: int, stride: int) -> Trend | None:
    """Returns the formula of the lowest degree and the shortest period that the last eighth or more of them fit."""
    if max(counts) > MOST_COUNTED:
        return None
    series, checks = np.array(counts), max(FEWEST_CHECKS, len(counts) // 8)
    for degree in range(3):
        lags = np.arange(1, (len(series) - checks) // (degree + 1) + 1)
        signs = [(-1) ** nth * comb(degree + 1, nth) for nth in range(degree + 2)]
        for end in range(1, checks, max(1, checks // 16)):  # a few places rule out nearly every lag
            lags = lags[sum(sign * series[-end - nth * lags] for nth, sign in enumerate(signs)) == 0]
        for lag in lags.tolist():
            errors = series
            for _ in range(degree + 1):
                errors = errors[lag:] - errors[:-lag]
            if not errors[-checks:].any():
                onset = first + (int(np.flatnonzero(errors).max(initial=-1)) + 1) * stride
                horizon = _horizon(probe, onset + lag, first + len(counts) * stride)
                kept = len(counts) - (degree + 1) * lag
                return Trend(degree, lag * stride, onset, horizon, stride, counts[kept:], first + kept * stride)
    return None


def _horizon(probe: Probe, spread: int, now: int) -> int:
    """Returns a time by which any two parts have met, if they are within the start's width plus `spread`."""
    box = probe.start.pattern.bounds
    width = (max(box.width, box.height) if box else 0) + spread
    return (
        1
        << max(width * (CROSSINGS if probe.engine == "hashlife" else CROSSINGS_WITHOUT_HASHLIFE), 2 * now).bit_length()
    )


def _failure(probe: Probe, trend: Trend, now: int) -> int | None:
    """Returns the first of some ever later times at which the formula is wrong, or None if it is right at all."""
    offset = now % trend.stride
    while now < trend.horizon:
        jump = max(trend.stride, 1 << now.bit_length() >> 3)
        now += jump - now % jump + offset
        if probe.population_at(now) != trend.population_at(now):
            return now
    return None


def _last_success(probe: Probe, trend: Trend, success: int, failure: int) -> int:
    """Returns a time between these two at which the formula is right, though it is wrong one stride later."""
    while (strides := (failure - success) // trend.stride) > 1:
        middle = success + (trend.stride << (strides - 1).bit_length() - 1)
        is_right = probe.population_at(middle) == trend.population_at(middle)
        success, failure = (middle, failure) if is_right else (success, middle)
    return success
