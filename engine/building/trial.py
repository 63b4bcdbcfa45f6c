"""A run of a whole scene that may be unfinished. Pulses that nothing takes yet are taken away, before they wreck it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from engine.building.plane import listed, plane_of
from engine.building.stages import Outlet
from engine.geometry import Cell, Rect, Viewport
from engine.objects.cells import Cells, Clump
from engine.objects.kernels import ROW
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import run_to
from engine.system.work import Work

LARGEST_PICTURE = 1 << 20  # cells; those of a larger box are quicker to list from the tree


class Trial:
    """Places count from `origin`, and times from the state. `starts` has those of the inputs whose pulses it took."""

    def __init__(self, state: State, origin: Cell, outlets: Sequence[Outlet], work: Work) -> None:
        self._state, self._origin, self._work = state, origin, work
        self._essential = np.array(state.rule.transition.essential_states, np.uint8)
        pulses = {outlet: outlet.signal.at(outlet.output.clear) for outlet in outlets}
        self._watched = [(outlet, cells, cells.bounds) for outlet, cells in pulses.items()]
        self.starts: defaultdict[Outlet, list[int]] = defaultdict(list)
        self._stepper = make_stepper(state, work.resources)
        self._take_pulses()

    @property
    def time(self) -> int:
        return self._stepper.generation - self._state.generation

    def run_to(self, time: int) -> None:
        while self.time < time:
            run_to(self._stepper, self._state.generation + (self.time + 1 if self._watched else time), self._work)
            self._take_pulses()

    def cells_in(self, box: Rect) -> Cells:
        on_grid = box.translated(*self._origin)
        if box.width * box.height > LARGEST_PICTURE:
            cropped = self._stepper.snapshot().pattern.cropped(on_grid)
            return listed(plane_of(self._state.rule).essential(cropped), self._origin)
        pixels = self._stepper.rasterise(Viewport(*on_grid)).pixels.ravel()
        places = np.flatnonzero(pixels != 0)
        states, (ys, xs) = self._essential[pixels[places]], np.divmod(places, box.width)
        return Cells((ys + box.y) * ROW + xs + box.x, states)[states != 0]

    def close(self) -> None:
        self._stepper.close()

    def _take_pulses(self) -> None:
        for outlet, cells, box in self._watched:
            if self.cells_in(box).holds(cells):
                self._stepper.patch(Clump(cells, *self._origin).to_pattern(), Pattern.empty())
                self.starts[outlet].append(self.time - outlet.output.clear)
