"""One way into a machine: what a ship on one flight does to it, and how soon the next may follow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from engine.analysis.naming import name_of_shape
from engine.building.labelling import Labeller
from engine.objects.body import Body, cells_of
from engine.objects.cells import NO_CELLS, Cells
from engine.objects.identity import Identity
from engine.objects.meetings import next_meeting
from engine.objects.orbit import Orbit
from engine.objects.settling import Settler
from engine.system.work import Work

RUN_UP = 8  # cells that a ship flies before it meets the machine
MOST_SHOTS = 8  # ships, after which the machine must be as it was
LONGEST_SHOT = 4096  # generations
EFFORT = 3_000_000  # cells, summed over the generations
MOST_UNMARKED = 2  # cells of a signal that its marker may lack
AFTERTHOUGHT = 32  # generations after it has settled, in which what leaves may still be in the next ship's way


class Output(NamedTuple):
    """A ship that leaves, for the input of this number in each cycle. It is whole from the time `born`."""

    shot: int
    flight: Body
    born: int
    identity: Identity


class Handover(NamedTuple):
    """A signal that is no ship, such as a Herschel, in the place that the part marks. The next part must take it."""

    cells: Cells
    time: int
    name: str | None


@dataclass(frozen=True, eq=False)
class Inlet:
    """All times count from 0 for each ship anew: then it is at the start of `flight`, and the machine in its phase 0.

    `shots` is the number of ships after which the machine is as it was, or None if it is used up.
    """

    machine: Orbit
    ship: Identity
    flight: Body
    meets_at: int
    settled_at: int
    shots: int | None
    outputs: tuple[Output, ...]
    handover: Handover | None
    envelope: Cells  # every place that the machine or its reaction uses

    @property
    def rhythm(self) -> int:
        """Gives the number of generations of which the gap between two ships must be a multiple."""
        return self.machine.period

    @property
    def delay(self) -> int | None:
        """Gives the generations from the ship's first touch until the first thing that it makes is whole."""
        times = [output.born for output in self.outputs] + ([self.handover.time] if self.handover else [])
        return min(times) - self.meets_at if times else None

    def leaving(self, starts: Sequence[int]) -> Iterator[Output]:
        """Yields what comes out for ships that start at these times."""
        for number, start in enumerate(starts if self.shots else starts[:1]):
            for each in self.outputs:
                if each.shot == number % (self.shots or 1):
                    yield each._replace(flight=each.flight.delayed(start), born=each.born + start)

    def fed(self, starts: Sequence[int], time: int, work: Work, marker: Cells = NO_CELLS) -> Iterator[Cells]:
        """Yields each generation from `time` on, with ships that start at these times. Signals are taken away."""
        sparse = self.machine.sparse
        cells = Cells.union([self.machine.after(time), marker, *(self.flight.at(time - start) for start in starts)])
        handed_over = {start + self.handover.time for start in starts} if self.handover else set()
        for now in count(time):
            if self.handover and now in handed_over and cells.holds(self.handover.cells):
                cells -= self.handover.cells
            yield cells
            work.check()
            cells = sparse.step(cells, self.machine.generation + now)

    def takes(self, starts: Sequence[int], work: Work) -> bool:
        """Returns whether each ship does what it would do alone. The first starts at 0, and they are whole cycles."""
        end, ship = starts[-1] + self.settled_at, self.flight.at(0)
        most_cells = 2 * (len(self.envelope) + len(starts) * (1 + len(self.outputs)) * len(ship))
        for now, cells in zip(range(end + 1), self.fed(starts, 0, work), strict=False):
            # Ships that follow too closely may wipe each other out, which would pass for being eaten.
            if len(cells) > most_cells or (now in starts and not cells.holds(ship)):
                return False
        leaving = (output.flight.at(end) for output in self.leaving(starts))
        return cells == Cells.union([self.machine.after(end), *leaving])

    def repeat_time(self, work: Work) -> int | None:
        """Returns the least gap in a steady stream at which it works, as it does at every greater one."""
        if self.shots is None:
            return None
        ships, rhythm = range(2 * self.shots), self.rhythm
        gap = longest = round_up(self.settled_at - self.meets_at + AFTERTHOUGHT, rhythm)
        while gap > 0 and self.takes([ship * gap for ship in ships], work):
            gap -= rhythm
        if gap < longest:
            return gap + rhythm
        later = range(longest + rhythm, 2 * longest + rhythm, rhythm)
        return next((gap for gap in later if self.takes([ship * gap for ship in ships], work)), None)


class _Shot(NamedTuple):
    """The record of what one ship has done, in the machine's time."""

    history: list[Cells]
    staying: list[Body]
    leaving: list[Body]
    handover: Handover | None


class InletStudy:
    """`marker` is the dying cells, if any, that show where a machine hands over a signal."""

    def __init__(self, machine: Orbit, marker: Cells, work: Work) -> None:
        self._machine, self._marker, self._work = machine, marker, work
        self._labeller, self.settler = Labeller(), Settler(machine.sparse, machine.generation, work)
        self.settler.expect_period(machine.period)

    def of(self, flight: Body) -> Inlet | None:
        """Returns None unless the ship hits the machine, and they then settle."""
        machine = self._machine
        meets_at = next_meeting([Body(machine), flight], machine.generation, self._work)
        if meets_at is None:
            return None
        run_up = RUN_UP * flight.orbit.period // max(map(abs, flight.orbit.displacement))
        wait = round_up(run_up - meets_at, machine.period)
        flight, meets_at = flight.delayed(wait).plainest(), meets_at + wait
        shots: list[_Shot] = []
        cells = machine.start
        while len(shots) < MOST_SHOTS and (shot := self._shoot(cells | flight.at(0))):
            shots.append(shot)
            cells = cells_of(shot.staying)
            if cells == machine.start:
                return self._inlet(flight, meets_at, shots, len(shots))
            if not cells or any(machine.period % body.orbit.period for body in shot.staying):
                break
        return self._inlet(flight, meets_at, shots[:1], None) if shots else None

    def _shoot(self, cells: Cells) -> _Shot | None:
        sparse, generation = self._machine.sparse, self._machine.generation
        history, handover = [cells], self._handover(cells) if self._marker else None
        if handover:
            history += sparse.run(cells, generation, handover.time, self._work)
            history[-1] -= handover.cells
        time = len(history) - 1
        ash = self.settler.settle(history[-1], time, LONGEST_SHOT)
        if not ash.settled or ash.time > LONGEST_SHOT:
            return None
        history += sparse.run(history[-1], generation + time, ash.time - time, self._work)
        leaving = [body.plainest() for body in ash.bodies if body.is_ship]
        return _Shot(history, [body for body in ash.bodies if not body.is_ship], leaving, handover)

    def _handover(self, cells: Cells) -> Handover | None:
        sparse, marker = self._machine.sparse, self._marker
        near, longest = marker.around(1), min(LONGEST_SHOT, EFFORT // len(cells)) // 4
        for time, later in enumerate(sparse.run(cells, self._machine.generation, longest, self._work), 1):
            if later.holds(marker) and 0 < len(signal := later.on(near)) - len(marker) <= MOST_UNMARKED:
                return Handover(signal, time, name_of_shape(sparse, signal))
        return None

    def _inlet(self, flight: Body, meets_at: int, shots: list[_Shot], cycle: int | None) -> Inlet:
        outputs, used = [], list(self._machine.phases)
        for number, shot in enumerate(shots):
            made = [self._output(number, leaving, shot.history) for leaving in shot.leaving]
            outputs += sorted(made, key=lambda output: output.born)
            for time, cells in enumerate(shot.history[meets_at:], meets_at):
                used.append(cells - cells_of((each.flight for each in made if each.born < time), time))
        settled_at, envelope = max(len(shot.history) for shot in shots) - 1, Cells.union(used)
        ship, handover = self._labeller.identity(flight.orbit), shots[0].handover
        return Inlet(self._machine, ship, flight, meets_at, settled_at, cycle, tuple(outputs), handover, envelope)

    def _output(self, shot: int, flight: Body, history: list[Cells]) -> Output:
        born = len(history) - 1
        while born and history[born - 1].holds(flight.at(born - 1)):
            born -= 1
        return Output(shot, flight, born, self._labeller.identity(flight.orbit))


def round_up(number: int, multiple: int) -> int:
    return number + -number % multiple
