"""Holds what is shown of the other tab, and the job that works it out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from app.features.comparing.replica import Replica
from engine.geometry import Cell, Raster, Rect, Viewport
from engine.overlays.differences import Differences
from engine.state import State
from engine.system.work import Work


class Marks(NamedTuple):
    """Holds the differences as they are drawn, in the order: only here, only there, in another state."""

    differences: Differences
    counts: tuple[int, ...]
    bounds: Rect | None
    rasters: tuple[Raster, ...]
    here: Raster  # the cells that they belong to, since a run has gone on meanwhile
    generation: int


@dataclass(frozen=True)
class OtherTabView:
    generation: int
    population: int
    bounds: Rect | None  # in the other tab's own coordinates
    arrived: bool  # or else it is still on its way to the generation that was asked for
    raster: Raster | None = None
    marks: Marks | None = None


def look_beside(replica: Replica, generation: int, viewport: Viewport, seconds: float, work: Work) -> OtherTabView:
    with replica.brought_to(generation, work.interrupt, seconds) as cells:
        if isinstance(cells, State):
            pattern, viewport = cells.pattern, viewport.ranked(cells.rule.prominence)
            return OtherTabView(generation, pattern.population, pattern.bounds, True, pattern.rasterise(viewport))
        viewport = viewport.ranked(cells.history.keyframe.rule.prominence)
        return OtherTabView(
            cells.generation, cells.population(), cells.bounds(), cells.caught_up, cells.rasterise(viewport)
        )


def look_through(
    replica: Replica, generation: int, here: State, shift: Cell, seconds: float, work: Work
) -> tuple[OtherTabView, Differences | None]:
    """Returns the other tab's view and the differences. `shift` takes its cells to where they lie over these."""
    with replica.brought_to(generation, work.interrupt, seconds) as cells:
        if not isinstance(cells, State) and not cells.caught_up:
            return OtherTabView(cells.generation, cells.population(), cells.bounds(), arrived=False), None
        there = cells if isinstance(cells, State) else cells.state()
    view = OtherTabView(there.generation, there.pattern.population, there.pattern.bounds, arrived=True)
    return view, Differences.between(here, replace(there, pattern=there.pattern.translated(*shift)), work)


def marked(view: OtherTabView, differences: Differences, here: State, viewport: Viewport) -> OtherTabView:
    parts = differences.only_first, differences.only_second, differences.other_state
    counts, rasters = tuple(part.population for part in parts), tuple(part.rasterise(viewport) for part in parts)
    cells = here.pattern.rasterise(viewport.ranked(here.rule.prominence))
    return replace(view, marks=Marks(differences, counts, differences.every.bounds, rasters, cells, here.generation))
