"""Makes small pictures of a library item: its start, or a loop of its generations. Call these in a job."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from app.features.library.items import BuiltIn, PatternFile
from engine.geometry import Raster, Rect, Viewport
from engine.rules import Rule
from engine.shows import running
from engine.system.work import Work

MOST_MOVING_CELLS = 100_000
MOST_FRAMES = 150
FILMING_SECONDS = 1.0
LEAST_ROOM = 12  # cells, around a pattern that may grow


@dataclass(frozen=True, eq=False)
class Film:
    """Holds an item's frames, of which there are none when there is nothing to show."""

    frames: Sequence[Raster] = ()
    rule: Rule | None = None


def still_of(item: PatternFile, pixels: int, work: Work) -> Film:
    if not item.is_quick:
        return Film()
    state = item.read(work)
    bounds = state.pattern.bounds
    return Film([state.pattern.rasterise(_viewport(bounds, pixels, state.rule))], state.rule) if bounds else Film()


def film_of(item: BuiltIn | PatternFile, pixels: int, work: Work) -> Film:
    """Returns a film of one period where that is known and short. The picture follows a spaceship."""
    state = item.read(work)
    start = state.pattern.bounds
    if start is None or state.pattern.population > MOST_MOVING_CELLS:
        return Film()
    entry = item.entry if isinstance(item, BuiltIn) else None
    period = entry.period if entry and entry.period and entry.kind not in ("gun", "puffer") else MOST_FRAMES
    dx, dy = entry.displacement if entry and entry.kind == "spaceship" else (0, 0)
    patterns, deadline = [state.pattern], math.inf
    with contextlib.closing(running.make_stepper(state, work.resources)) as stepper:
        for generation in range(1, min(period, MOST_FRAMES)):
            if not stepper.advance(1, work.interrupt) or time.perf_counter() > deadline:
                break
            deadline = min(deadline, time.perf_counter() + FILMING_SECONDS)  # the first step compiles the rule
            flown = state.rule.lattice.shift_near(*(round(-distance * generation / period) for distance in (dx, dy)))
            patterns.append(stepper.snapshot().pattern.translated(*flown))
    work.check()
    reach = reduce(Rect.union, (pattern.bounds or start for pattern in patterns))
    room = start.grown(max(LEAST_ROOM, max(start.width, start.height) // 4))
    viewport = _viewport(reach.intersection(room) or start, pixels, state.rule)
    return Film([pattern.rasterise(viewport) for pattern in patterns], state.rule)


def _viewport(area: Rect, pixels: int, rule: Rule) -> Viewport:
    # A raster may be one pixel larger than was asked for.
    shrink = ((max(area.width, area.height) - 1) // (pixels - 1)).bit_length()
    width, height = (((length - 1) >> shrink) + 1 for length in (area.width, area.height))
    return Viewport(area.x, area.y, width, height, shrink, rule.prominence)
