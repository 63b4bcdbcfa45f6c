"""Works out when periodic objects meet: from their boxes when they might, and by a run whether they do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import lcm
from typing import Any

import numpy as np

from engine.geometry import Rect, between
from engine.objects.body import Body
from engine.objects.instant import first_instant, instant_of
from engine.objects.orbit import Velocity
from engine.objects.sparse_rule import SparseRule
from engine.rules import Grid
from engine.system.work import Work

LEAST_STRIDE = 64  # generations
LARGEST_IN_A_WORD = 1 << 62
Span = tuple[int, int]  # from one time to another


def common_period(periods: set[int]) -> int:
    """Returns the generations within which any two objects with these periods meet in every pair of phases."""
    return max((lcm(first, second) for first in periods for second in periods), default=1)


def meeting_span(across: tuple[Any, Any], down: tuple[Any, Any], dx: int, dy: int, period: int, end: Any) -> Any:
    """Returns the span of time before `end` in which a point is within a box. It is empty if the point never is.

    The point starts at (0, 0), and moves by (dx, dy) in a period. The box is its first and last place along each axis.
    The places may be arrays, and compiled code uses it too.
    """
    start = 0 * across[0]
    for (least, most), distance in ((across, dx), (down, dy)):
        if distance:
            first, last = (least, most) if distance > 0 else (most, least)
            start, end = np.maximum(start, first * period // distance), np.minimum(end, last * period // distance + 2)
        else:
            end = end * ((least <= 0) & (most >= 0))
    return start, end


@dataclass(frozen=True)
class Forecast:
    """`spans` are the only times at which two of the bodies could first interact. Time 0 is `generation`."""

    sparse: SparseRule
    bodies: Sequence[Body]
    generation: int
    spans: list[Span]
    exposure: dict[int, Span]  # for the index of each body, what holds all the spans that it has a part in

    def next_meeting(self, work: Work, until: int | None = None) -> int | None:
        """Returns the first time, up to `until`, at which the scene is no longer each body going its own way."""
        now, stride = None, LEAST_STRIDE
        for opens, closes in sorted(self.spans):
            now, closes = opens if now is None else max(now, opens), closes if until is None else min(closes, until)
            while now < closes:
                end = min(closes, now + stride)
                if (meeting := self._meeting_within(now, end, work)) is not None:
                    return meeting
                now, stride = end, stride + (end - now) // 2
        return None

    def _meeting_within(self, start: int, end: int, work: Work) -> int | None:
        near = [self.bodies[index] for index, (first, last) in self.exposure.items() if first <= end and start <= last]
        before = instant_of(self.sparse, near, start, self.generation + start)
        after = before.after(end - start, work)
        if after.is_made_of(near, end):
            return None
        met = first_instant(
            before, after, lambda then: not then.is_made_of(near, then.generation - self.generation), work
        )
        return met.generation - self.generation


def forecast(
    sparse: SparseRule, bodies: Sequence[Body], generation: int, work: Work, start: int = 0, *, traced: bool = False
) -> Forecast | None:
    """Looks on from the time `start`. It returns None where a bounded grid will keep bringing the bodies together.

    Bodies that keep pace with each other are run for a while too, unless they have been `traced` for that long.
    """
    topology = sparse.rule.topology
    fleets: defaultdict[Velocity, list[int]] = defaultdict(list)
    for index, body in enumerate(bodies):
        fleets[body.orbit.velocity].append(index)
    if topology.kind is Grid.PLANE and any((vx and topology.width) or (vy and topology.height) for vx, vy in fleets):
        return None
    in_step = start, start + common_period({body.orbit.period for body in bodies})
    spans, exposure = (set(), {}) if traced else ({in_step}, dict.fromkeys(range(len(bodies)), in_step))
    boxes = [body.envelope_at(start) for body in bodies] if len(fleets) > 1 else []
    for few, many in combinations(sorted(fleets.values(), key=len), 2):
        closing = between(bodies[many[0]].orbit.velocity, bodies[few[0]].orbit.velocity)
        moving, standing = [boxes[at] for at in few], [boxes[at] for at in many]
        for one, other, opens, closes in _passes(sparse, moving, standing, closing, work):
            if closes is None:
                return None
            spans.add(span := (start + opens, start + closes))
            for index in (few[one], many[other]):
                first, last = exposure.get(index, span)
                exposure[index] = min(first, span[0]), max(last, span[1])
    return Forecast(sparse, bodies, generation, list(spans), exposure)


def next_meeting(
    bodies: Sequence[Body], generation: int, work: Work, start: int = 0, until: int | None = None
) -> int | None:
    """Returns the first time after `start`, and up to `until`, at which bodies on an endless grid meet."""
    expected = forecast(bodies[0].orbit.sparse, bodies, generation, work, start)
    assert expected, "only a bounded grid has no forecast"
    return expected.next_meeting(work, until)


def _passes(
    sparse: SparseRule, moving: list[Rect], standing: list[Rect], velocity: Velocity, work: Work
) -> Iterator[tuple[int, int, int, int | None]]:
    """Yields the indices of each two boxes that come within touch, and from when until when. None means for ever."""
    grid, period = sparse.rule.topology, lcm(*(speed.denominator for speed in velocity))
    # Along an axis that wraps round, any two are taken to be level.
    counts_x, counts_y = int(not grid.width), int(not grid.height)
    dx, dy = int(velocity[0] * period) * counts_x, int(velocity[1] * period) * counts_y
    horizon = 8 * (max(max(map(abs, box)) for box in moving + standing) + sparse.touch_distance) * period
    xs, ys, widths, heights = np.array(standing, np.int64 if horizon < LARGEST_IN_A_WORD else object).T
    for one, box in enumerate(moving):
        work.check()
        near = box.grown(sparse.touch_distance - 1)
        across = (xs - near.right) * counts_x, (xs + widths - near.x) * counts_x
        down = (ys - near.bottom) * counts_y, (ys + heights - near.y) * counts_y
        opens, closes = meeting_span(across, down, dx, dy, period, np.full_like(xs, horizon))
        for other in np.flatnonzero(opens < closes).tolist():
            yield one, other, int(opens[other]), int(closes[other]) if dx or dy else None
