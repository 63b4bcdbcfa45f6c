"""A part where it stands in a scene, with one of its inlets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from engine.building.inlets import Inlet, Output
from engine.building.parts import Component
from engine.building.signals import Signal, Track, track_of
from engine.geometry import Cell, between, dot
from engine.objects.cells import Cells, key_of
from engine.symmetry import Symmetry, turned
from engine.system.lazy import lazy_property


class Outlet(NamedTuple):
    """An output of a stage. Its `signal` and `track` are in the scene, for an input that starts at time 0."""

    stage: Stage
    output: Output
    signal: Signal
    track: Track

    @property
    def place(self) -> Cell:
        return self.signal.at(self.output.born).bounds.middle


@dataclass(frozen=True, eq=False)
class Stage:
    """The part is turned about its origin by `symmetry`, and moved by `shift`. At time 0 its machine is in `phase`."""

    part: Component
    inlet: Inlet
    symmetry: Symmetry
    shift: Cell
    phase: int = 0

    def in_scene(self, cells: Cells) -> Cells:
        """Returns cells of the part's own, where they are in the scene."""
        return cells.transformed(self.symmetry).moved(key_of(*self.shift))

    def machine_at(self, time: int = 0) -> Cells:
        return self.in_scene(self.part.machine.after(self.phase + time))

    def is_in_step(self, start: int) -> bool:
        """Returns whether the machine is ready for a signal that starts at this time."""
        return (start + self.phase) % self.inlet.rhythm == 0

    def start_of(self, track: Track) -> int:
        """Returns the time at which a signal on the inlet's path starts."""
        return track.time - self.track.time

    def lies_ahead_of(self, place: Cell) -> bool:
        return bool(dot(between(place, self.mouth), self.track.move) >= 0)

    @lazy_property
    def signal(self) -> Signal:
        """Gives the input that starts at time 0."""
        return self._placed(self.inlet.signal)

    @lazy_property
    def track(self) -> Track:
        return track_of(self.signal)

    @lazy_property
    def mouth(self) -> Cell:
        x, y = turned(self.symmetry, *self.inlet.mouth)
        return x + self.shift[0], y + self.shift[1]

    @lazy_property
    def envelope(self) -> Cells:
        return self.in_scene(self.inlet.envelope)

    @lazy_property
    def outlets(self) -> tuple[Outlet, ...]:
        signals = ((output, self._placed(output.signal)) for output in self.inlet.outputs)
        return tuple(Outlet(self, output, signal, track_of(signal)) for output, signal in signals)

    @property
    def main_outlets(self) -> list[Outlet]:
        return [outlet for outlet in self.outlets if outlet.output in self.inlet.main_outputs]

    def _placed(self, signal: Signal) -> Signal:
        return signal.turned(self.symmetry).moved(*self.shift)
