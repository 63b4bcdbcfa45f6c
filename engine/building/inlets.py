"""One way into a machine: what a signal on one track does to it, and how soon the next may follow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from engine.building.machines import Machine
from engine.building.signals import Pulse, Signal
from engine.geometry import Cell
from engine.objects.cells import Cells
from engine.objects.identity import Identity
from engine.system.lazy import lazy_property
from engine.system.work import Work

AFTERTHOUGHT = 32  # generations after it has settled, in which what leaves may still be in the next signal's way
PLACES_AT_ONCE = 256  # whose times of use are compared


class Output(NamedTuple):
    """A signal that leaves, for the input of this number in each cycle.

    It is whole from the time `born`, and from the time `clear` it could be taken away with no other effect.
    """

    shot: int
    signal: Signal
    born: int
    clear: int
    identity: Identity

    @property
    def is_pulse(self) -> bool:
        return isinstance(self.signal, Pulse)

    def delayed(self, start: int) -> Output:
        return self._replace(signal=self.signal.delayed(start), born=self.born + start, clear=self.clear + start)


@dataclass(frozen=True, eq=False)
class Inlet:
    """All times count from 0 for each signal anew: then it is `signal.at(0)`, and the machine is in its phase 0.

    `shots` is the number of signals after which the machine is as it was, or None if it is used up. A pulse that
    comes out is taken away once it is clear, as the next part would take it.
    """

    machine: Machine
    identity: Identity
    signal: Signal
    meets_at: int  # when a ship first touches, or a pulse is born
    settled_at: int
    shots: int | None
    outputs: tuple[Output, ...]
    envelope: Cells  # every place that the machine or its reaction uses
    stops_a_ship: bool = False  # of its own gun, as an inverter does

    @property
    def takes_pulses(self) -> bool:
        return isinstance(self.signal, Pulse)

    @property
    def rhythm(self) -> int:
        """Gives the number of generations of which the gap between two signals must be a multiple."""
        return self.machine.period

    @lazy_property
    def main_outputs(self) -> tuple[Output, ...]:
        """Gives the pulse that it hands on, if there is one, since its ships are then a by-product."""
        return tuple(output for output in self.outputs if output.is_pulse) or self.outputs

    @property
    def delay(self) -> int | None:
        """Gives the generations from `meets_at` until the first of its main outputs is whole."""
        return min(output.born for output in self.main_outputs) - self.meets_at if self.outputs else None

    @lazy_property
    def mouth(self) -> Cell:
        """Gives the place at which the signal goes in."""
        return self.signal.at(max(self.meets_at, 0)).bounds.middle

    def leaving(self, starts: Sequence[int]) -> Iterator[Output]:
        """Yields what comes out for signals that start at these times."""
        for number, start in enumerate(starts if self.shots else starts[:1]):
            yield from (each.delayed(start) for each in self.outputs_of(number))

    def outputs_of(self, number: int) -> list[Output]:
        """Returns what comes out for the signal of this number, counted from 0."""
        return [each for each in self.outputs if each.shot == number % (self.shots or 1)]

    def fed(self, starts: Sequence[int], work: Work) -> Iterator[Cells]:
        """Yields each generation from time 0 on, with signals that start at these times."""
        ships = [] if self.takes_pulses else [self.signal.at(-start) for start in starts]
        coming = dict.fromkeys(starts if self.takes_pulses else (), self.signal.at(0))
        going = {each.clear: each.signal.at(each.clear) for each in self.leaving(starts) if each.is_pulse}
        cells = Cells.union([self.machine.start, *ships])
        for now in count():
            if now in going and cells.holds(going[now]):
                cells -= going[now]
            if now in coming:
                cells |= coming[now]
            yield cells
            work.check()
            cells = self.machine.step(cells, now)

    def takes(self, starts: Sequence[int], work: Work) -> bool:
        """Returns whether each signal does what it would do alone. The first starts at 0, and they are whole cycles."""
        end, signal = starts[-1] + self.settled_at, self.signal.at(0)
        most_cells = 2 * (len(self.envelope) + len(starts) * (1 + len(self.outputs)) * len(signal))
        for now, cells in zip(range(end + 1), self.fed(starts, work), strict=False):
            # Ships that follow too closely may wipe each other out, which would pass for being eaten.
            if len(cells) > most_cells or (now in starts and not cells.holds(signal)):
                return False
        ships = (output.signal.at(end) for output in self.leaving(starts) if not output.is_pulse)
        return cells == Cells.union([self.machine.after(end), *ships])

    def repeat_time(self, work: Work) -> int | None:
        """Returns the least gap in a steady stream at which it works, as it does at every greater one."""
        if self.shots is None:
            return None
        signals, rhythm = range(2 * self.shots), self.rhythm
        longest = round_up(self.settled_at - self.meets_at + AFTERTHOUGHT, rhythm)
        risky = self._risky_gaps(work) if self.shots == 1 and self.takes_pulses else None

        def works(gap: int) -> bool:
            is_safe = risky is not None and gap not in risky
            return is_safe or self.takes([number * gap for number in signals], work)

        if good := list(takewhile(works, range(longest, 0, -rhythm))):
            return good[-1]
        return next(filter(works, range(longest + rhythm, 2 * longest + rhythm, rhythm)), None)

    def _risky_gaps(self, work: Work) -> set[int]:
        """Returns the gaps at which the reactions of two signals would come within touch. No other need be run."""
        times, reach = range(self.settled_at + AFTERTHOUGHT), self.machine.sparse.rule.transition.reach
        busy = []  # for each time, the places that see something other than the idle machine
        for time, cells in zip(times, self.fed([0], work), strict=False):
            idle = self.machine.after(time)
            busy.append(((cells - idle) | (idle - cells)).around(reach))
        _, places = np.unique(np.concatenate(busy), return_inverse=True)
        when = np.repeat(np.array(times), [len(each) for each in busy])
        power = np.zeros(len(times) + 1)
        for first in range(0, places.max() + 1, PLACES_AT_ONCE):
            work.check()
            is_here = (places >= first) & (places < first + PLACES_AT_ONCE)
            is_busy = np.zeros((PLACES_AT_ONCE, 2 * len(times)))
            is_busy[places[is_here] - first, when[is_here]] = 1
            power += (np.abs(np.fft.rfft(is_busy)) ** 2).sum(axis=0)
        overlaps = np.fft.irfft(power)[: len(times)]  # for each gap, how often one place is busy that far apart
        return set(np.flatnonzero(overlaps > 1 / 2).tolist())


def round_up(number: int, multiple: int) -> int:
    return number + -number % multiple
