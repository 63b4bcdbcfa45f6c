"""A trombone slide: reflectors that send a ship back the way it came, and so can be pulled along both its lanes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import gcd, lcm
from typing import NamedTuple

from engine.building.hazards import examine
from engine.building.inlets import round_up
from engine.building.plane import FARTHEST, listed, plane_of
from engine.building.signals import track_of
from engine.building.stages import Outlet, Stage
from engine.building.streams import Streams
from engine.building.verdicts import Verdict
from engine.building.wiring import Link, period_of
from engine.edits import trails
from engine.geometry import Cell
from engine.objects.body import Body, cells_of
from engine.objects.cells import NO_CELLS, Cells, Clump, key_of
from engine.pattern import Pattern
from engine.state import State
from engine.system.lazy import lazy_property
from engine.system.work import Work

MOST_STAGES = 4  # of a slide that is found without being selected
FARTHEST_PULL = FARTHEST // 8  # cells, which keeps the loop within sight of the next look at it


class Pull(NamedTuple):
    """The scene with a slide moved by so many laps of its ship. `moved` are the live cells that are in new places."""

    laps: int
    state: State
    moved: Pattern
    lost: int  # ships, for which a shorter leg has no room


@dataclass(frozen=True, eq=False)
class Slide:
    """`stages` follow each other, and the last sends its ships back by the `exit`. `others` are cells to take along."""

    circuit: Streams
    stages: tuple[Stage, ...]
    exit: Outlet
    others: Cells = NO_CELLS

    @property
    def move(self) -> Cell:
        """Gives the way that it goes in one lap of the ship, outwards."""
        return self.stages[0].track.move

    @property
    def gain(self) -> int:
        """Gives the generations that each lap adds to a ship's journey."""
        return 2 * self.stages[0].track.period

    @lazy_property
    def loop(self) -> list[Link] | None:
        return self.circuit.wiring.loop_through(self.stages[0])

    @lazy_property
    def period(self) -> int | None:
        return period_of(self.loop) if self.loop else None

    @lazy_property
    def step(self) -> int:
        """Gives the number of laps of which a pull must be a multiple, to keep the loop's oscillators in step."""
        return self._rhythm // gcd(self._rhythm, self.gain) if self.loop else 1

    @lazy_property
    def laps(self) -> range:
        """Gives the pulls that leave both legs some length. Whether they also leave room, only a run can tell."""
        wiring, first = self.circuit.wiring, self.stages[0]
        links = filter(None, (wiring.link_into(first), wiring.link_from(self.exit)))
        legs = [link.later + link.stage.inlet.meets_at - link.outlet.output.clear for link in links]
        most = FARTHEST_PULL // max(map(abs, self.move))
        least = -(min(legs) // first.track.period) if legs else -most
        return range(round_up(min(least, 0), self.step), most, self.step)

    def nearest_laps(self, laps: float) -> int:
        return min(max(round(laps / self.step) * self.step, self.laps[0]), self.laps[-1])

    def pulled(self, laps: int, work: Work) -> Pull:
        """Moves it with all that is in it. A ship on a leg stays put, unless the leg no longer reaches there."""
        circuit, (dx, dy) = self.circuit, (laps * self.move[0], laps * self.move[1])
        rule, sparse = circuit.state.rule, plane_of(circuit.state.rule)
        # Its ships come later by this much, so its oscillators must be as much behind.
        catching_up = -laps * self.gain // 2 % lcm(sparse.beat, *(stage.inlet.rhythm for stage in self.stages))
        load = sparse.advance(self._load, circuit.state.generation, catching_up, work).moved(key_of(dx, dy))
        stranded, rescued = self._stranded(laps)
        foreign = circuit.wiring.cells - self._load
        room = Cells.filling(Cells.union(stage.envelope for stage in self.stages).around(1)) - foreign
        own = circuit.state.pattern & self._on_grid(room | self._load)  # with its marks and trails
        ground = trails.without(circuit.state.pattern - own, self._on_grid(cells_of(stranded)), rule)
        moved = trails.with_cells_replaced(own.translated(dx, dy), self._on_grid(load | cells_of(rescued)), rule)
        state = replace(circuit.state, pattern=ground | trails.landing_on(ground, moved, rule))
        return Pull(laps, state, trails.solid(moved, rule), len(stranded) - len(rescued))

    def judge(self, pull: Pull, work: Work) -> Verdict:
        wiring, (dx, dy) = self.circuit.wiring, (pull.laps * self.move[0], pull.laps * self.move[1])
        later, offset = pull.laps * self.gain // 2, key_of(dx, dy)
        moved = [
            replace(stage, shift=(stage.shift[0] + dx, stage.shift[1] + dy), phase=stage.phase - later)
            for stage in self.stages
        ]
        phases = (stage.in_scene(cells) for stage in moved for cells in stage.inlet.machine.phases)
        wiring = replace(
            wiring,
            stages=(*(stage for stage in wiring.stages if not self._carries(stage)), *moved),
            fixtures=(wiring.fixtures - self._load) | (wiring.fixtures & self._load).moved(offset),
            resting=Cells.union([wiring.resting, (wiring.resting & self._load).moved(offset), *phases]),
        )
        return examine(self.circuit, pull.state, wiring, moved[0], work)

    def _carries(self, stage: Stage) -> bool:
        return stage in self.stages or self._load.holds(stage.machine_at())

    def _on_grid(self, cells: Cells) -> Pattern:
        return Clump(cells, *self.circuit.origin).to_pattern()

    @lazy_property
    def _rhythm(self) -> int:
        return lcm(*(stage.inlet.rhythm for stage in (*self.stages, *(link.stage for link in self.loop or ()))))

    @lazy_property
    def _legs(self) -> tuple[list[Body], list[Body]]:
        """Gives the ships that are on their way to it, and those that are on their way back."""
        wiring, first = self.circuit.wiring, self.stages[0]
        tracks = {ship: track_of(ship) for ship in wiring.signals if isinstance(ship, Body)}
        coming = [ship for ship, track in tracks.items() if wiring.entered_by(track, 1) is first]
        back = (ship for ship, track in tracks.items() if track.path == self.exit.track.path)
        return coming, [ship for ship in back if self._age_on_exit(ship) >= self.exit.output.clear]

    def _age_on_exit(self, ship: Body) -> int:
        """Returns how long ago the signal that gave a ship started in the last stage."""
        return self.exit.track.time - track_of(ship).time

    @lazy_property
    def _load(self) -> Cells:
        """Gives the live cells that it takes along: its machines, and the signals that are in or between them."""
        wiring = self.circuit.wiring
        envelope = Cells.union(stage.envelope for stage in self.stages)
        machines = Cells.union(
            cells for stage in self.stages for cells in map(stage.in_scene, stage.inlet.machine.phases)
        )
        between = (each.at(0) for each in wiring.signals if wiring.entered_by(track_of(each), 0) in self.stages[1:])
        load = Cells.union([(wiring.cells & envelope) - (wiring.fixtures - machines), self.others, *between])
        return load - cells_of(ship for leg in self._legs for ship in leg)

    def _stranded(self, laps: int) -> tuple[list[Body], list[Body]]:
        """Returns the ships that a pull leaves beyond the slide, and the foremost of each leg back on its leg."""
        first, later, (coming, back) = self.stages[0], laps * self.gain // 2, self._legs
        starts = {ship: first.start_of(track_of(ship)) + later for ship in coming}
        ages = {ship: self._age_on_exit(ship) + later - self.exit.output.clear for ship in back}
        early, late = ([ship for ship in each if each[ship] < 0 and laps < 0] for each in (starts, ages))
        rescued = [ship.delayed(round_up(-starts[ship], self._rhythm)) for ship in early[:1]]
        # Where the leg has room, a ship is put far enough along it for its reflector to have recovered.
        recovery = self.exit.stage.inlet.settled_at - self.exit.output.clear
        head_start = max(min(recovery, (laps - self.laps[0]) * self.gain // 2 - self._rhythm), 0)
        rescued += [ship.delayed(-round_up(head_start - ages[ship], self._rhythm)) for ship in late[:1]]
        return early + late, rescued


def slide_of(circuit: Streams, selected: Pattern) -> Slide | None:
    """Returns the slide that some of a circuit's cells are, if they are one."""
    wiring, (x, y) = circuit.wiring, circuit.origin
    cells = listed(plane_of(circuit.state.rule).essential(selected).cropped(circuit.region.translated(x, y)), (x, y))
    stators = {stage: stage.in_scene(stage.inlet.machine.stator) for stage in wiring.stages if stage.outlets}
    chosen = [stage for stage, stator in stators.items() if 2 * len(cells & stator) > len(stator)]
    for first in chosen:
        for slide in _slides_from(first, circuit, len(chosen)):
            if set(slide.stages) == set(chosen):
                return replace(slide, others=cells)
    return None


def slides_round(loop: Sequence[Link], circuit: Streams) -> list[Slide]:
    """Returns the slides of a loop. Those come first that move the fewest outputs, and then the fewest parts."""
    stages = [link.stage for link in loop]
    most = min(MOST_STAGES, len(stages) - 1)
    found = (slide for stage in stages for slide in _slides_from(stage, circuit, most))
    in_loop = (slide for slide in found if slide.exit in [link.outlet for link in loop])
    return sorted(in_loop, key=lambda slide: (sum(len(each.outlets) - 1 for each in slide.stages), len(slide.stages)))


def _slides_from(first: Stage, circuit: Streams, most_stages: int) -> Iterator[Slide]:
    (dx, dy), wiring = first.track.move, circuit.wiring
    runs: list[tuple[Stage, ...]] = [(first,)] if first.track.period else []
    for stages in runs:  # which grows meanwhile
        for outlet in stages[-1].outlets:
            link = wiring.link_from(outlet)
            if link and link.stage in stages:
                continue
            if (outlet.track.move, outlet.track.period) == ((-dx, -dy), first.track.period):
                yield Slide(circuit, stages, outlet)
            runs += [(*stages, link.stage)] if link and len(stages) < most_stages else []
