"""Which stage's output is which stage's input, and so what chains and loops a scene has. It is only arithmetic."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.building.signals import Signal, Track, track_of
from engine.building.stages import Outlet, Stage
from engine.objects.cells import Cells
from engine.system.lazy import lazy_property


class Link(NamedTuple):
    """What leaves by the `outlet` starts in the `stage` so much `later` than it started in the one before."""

    outlet: Outlet
    stage: Stage
    later: int


@dataclass(frozen=True, eq=False)
class Wiring:
    """`cells` are the scene at time 0, and `signals` are those that are under way then.

    `fixtures` are the cells that are alive then and stay so. `resting` has all that lie still for a while early on.
    """

    stages: tuple[Stage, ...]
    cells: Cells
    signals: tuple[Signal, ...]
    fixtures: Cells
    resting: Cells

    def with_stage(self, stage: Stage) -> Wiring:
        return replace(self, stages=(*self.stages, stage))

    def entered_by(self, track: Track, born: int) -> Stage | None:
        """Returns the first stage that a signal goes into, if it is under way from the time `born`."""
        arrivals = {each: each.start_of(track) + each.inlet.meets_at for each in self._by_path.get(track.path, ())}
        ahead = (stage for stage in arrivals if arrivals[stage] >= born or stage.inlet.takes_pulses)
        return min(ahead, key=arrivals.__getitem__, default=None)

    def link_from(self, outlet: Outlet) -> Link | None:
        stage = self.entered_by(outlet.track, outlet.output.born)
        return Link(outlet, stage, stage.start_of(outlet.track)) if stage else None

    def links_from(self, stage: Stage) -> list[Link]:
        return list(filter(None, map(self.link_from, stage.outlets)))

    def link_into(self, stage: Stage) -> Link | None:
        outlets = self._outlets_by_path.get(stage.track.path, ())
        return next((link for link in map(self.link_from, outlets) if link and link.stage is stage), None)

    @property
    def open_outlets(self) -> list[Outlet]:
        """Gives the main outputs that go into no stage."""
        return [outlet for stage in self.stages for outlet in stage.main_outlets if not self.link_from(outlet)]

    @lazy_property
    def open_inlets(self) -> list[Stage]:
        """Gives the stages that no other feeds."""
        return [stage for stage in self.stages if not self.link_into(stage)]

    def loop_through(self, first: Stage) -> list[Link] | None:
        """Returns the links by which every signal that goes into a stage comes back to it, from that stage on."""
        routes: list[list[Link]] = [[link] for link in self.links_from(first)]
        seen = {first}
        for route in routes:  # which grows meanwhile
            stage = route[-1].stage
            if stage is first:
                return route if all(link.stage.inlet.shots == 1 for link in route) else None
            if stage not in seen:
                seen.add(stage)
                routes += [[*route, link] for link in self.links_from(stage)]
        return None

    def chain_into(self, last: Stage) -> list[Link]:
        """Returns the links by which pulses are handed on to a stage, in order."""
        chain: list[Link] = []
        stage = last
        while stage.inlet.takes_pulses and (link := self.link_into(stage)) and link not in chain:
            chain.insert(0, link)
            stage = link.outlet.stage
        return chain

    def starts(self, others: Iterable[Signal] = ()) -> dict[Stage, int]:
        """Returns, for each stage that a signal of the scene or one of the others leads to, when one starts there."""
        return dict(self._spread(self._entries((*self.signals, *others))))

    def rhythms(self) -> dict[Stage, int]:
        """Returns, for every stage, a time at which a signal could start there and keep in step with those before."""
        by_rhythm = sorted(self.stages, key=lambda stage: -stage.inlet.rhythm)
        starts: dict[Stage, int] = {}
        for stage in by_rhythm:
            if stage not in starts:
                starts = dict(self._spread([(stage, -stage.phase % stage.inlet.rhythm)])) | starts
        return starts

    def _entries(self, signals: Iterable[Signal]) -> Iterator[tuple[Stage, int]]:
        for track in map(track_of, signals):
            if stage := self.entered_by(track, 0):
                yield stage, stage.start_of(track)

    def _spread(self, entries: Iterable[tuple[Stage, int]]) -> Iterator[tuple[Stage, int]]:
        pending, seen = sorted(entries, key=lambda entry: entry[1]), set()
        for stage, start in pending:  # which grows meanwhile
            if stage not in seen:
                seen.add(stage)
                yield stage, start
                pending += [(link.stage, start + link.later) for link in self.links_from(stage)]

    @lazy_property
    def _by_path(self) -> dict[Track, list[Stage]]:
        stages = defaultdict(list)
        for stage in self.stages:
            stages[stage.track.path].append(stage)
        return stages

    @lazy_property
    def _outlets_by_path(self) -> dict[Track, list[Outlet]]:
        outlets = defaultdict(list)
        for outlet in (outlet for stage in self.stages for outlet in stage.outlets):
            outlets[outlet.track.path].append(outlet)
        return outlets


def period_of(loop: list[Link]) -> int:
    """Returns the generations that a signal takes to go round."""
    return sum(link.later for link in loop)
