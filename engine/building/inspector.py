"""Watches one stage of a trial: which signals come, what touches it, and whether it gives what it should."""

from __future__ import annotations

from engine.building.plane import LASTING_WORK
from engine.building.signals import OLDEST
from engine.building.stages import Outlet, Stage
from engine.building.trial import Trial
from engine.building.wiring import Wiring
from engine.geometry import Cell, Rect
from engine.objects.body import Body
from engine.objects.cells import Cells, place_of
from engine.objects.orbit import find_orbit

QUIET_STRIDE = 16  # generations that are skipped while nothing stirs near the stage
MOST_FOLLOWED = 8  # of the ships that come out
SHIP_MARGIN = 4  # cells
BYSTANDER_WAIT, BYSTANDER_EFFORT = 4, 2000  # generations after a touch; cells, summed over a ship's period


class Inspector:
    """It runs the stage by itself beside the trial, with just the signals that really come.

    All else that is near is foreign. To touch that is no fault in itself, since conduits eat each other's gliders.
    """

    def __init__(self, stage: Stage, wiring: Wiring, trial: Trial) -> None:
        self._stage, self._wiring, self._trial, self._inlet = stage, wiring, trial, stage.inlet
        self._sparse = stage.inlet.machine.sparse
        # Nothing that is outside this box can come within touch during a quiet stride.
        margin = (QUIET_STRIDE + 2) * self._sparse.rule.transition.reach + SHIP_MARGIN
        self._box = (stage.envelope | stage.signal.at(0)).bounds.grown(margin)
        # A ship is looked for as it starts its run-up and as it ends it, since the part before may be very close.
        ages = {0, max(stage.inlet.meets_at - 1, 0)} if isinstance(stage.signal, Body) else {0}
        self._entrances = {age: stage.signal.at(age) for age in ages}
        self._own = stage.machine_at()
        self._foreign: Cells | None = None
        self._awaited: list[tuple[int, Outlet]] = []  # with the start of the signal that gives it
        self._flying: list[Body] = []  # that no known part takes
        self._bystanders: list[tuple[int, Cells, Cell]] = []  # as foreign ships that it touched should be by a time
        self._contacts: list[tuple[int, Cell]] = []
        self.starts: list[int] = []
        self.due = 0  # the time of the next look
        self.fault: Cell | None = None
        self.is_obstructed = False

    def look(self) -> bool:
        """Returns whether a signal has just come."""
        now, seen = self._trial.time, self._trial.cells_in(self._box)
        is_busy = bool(self.starts) and now <= self.starts[-1] + self._inlet.settled_at
        self._own = self._stepped(now) if is_busy else self._stage.machine_at(now)
        has_come = self._admit(seen, now)
        self._release(seen, now)
        foreign = seen - self._own
        if not seen.holds(self._own) or (foreign and self._touches(foreign, now)):
            self._note_contact(seen, foreign, now)
        self._check_bystanders(seen, now)
        is_quiet = not (is_busy or has_come or self._bystanders) and foreign == self._foreign
        self._foreign, self.due = foreign, now + (QUIET_STRIDE if is_quiet else 1)
        return has_come

    def follow_outputs(self, cells: Cells, box: Rect) -> None:
        """Looks among the cells of a box for the first few ships that came out."""
        ships = (ship.at(self._trial.time) for ship in self._flying)
        self.is_obstructed |= any(box.covers(ship.bounds) and not cells.holds(ship) for ship in ships)

    def contact_before(self, time: int) -> Cell | None:
        """Returns the place of the touch that began whatever went wrong at a time."""
        recent = (place for then, place in self._contacts if then >= time - 2 * self._inlet.settled_at)
        return next(recent, self._contacts[0][1] if self._contacts else None)

    def _stepped(self, now: int) -> Cells:
        machine, cells = self._inlet.machine, self._own
        cells = self._sparse.step(cells, machine.generation + self._stage.phase + now - 1)
        is_leaving = machine.exhaust and (now + self._stage.phase) % machine.period == 0
        return cells - self._stage.in_scene(machine.exhaust) if is_leaving else cells

    def _touches(self, foreign: Cells, now: int) -> bool:
        return self._sparse.interact(foreign, self._own, self._inlet.machine.generation + self._stage.phase + now)

    def _admit(self, seen: Cells, now: int) -> bool:
        entrances = self._entrances
        if now == 0:  # a signal may be part of the way in already
            last = OLDEST if self._inlet.takes_pulses else self._inlet.meets_at - 1
            entrances = {age: self._stage.signal.at(age) for age in range(last + 1)}
        for age, cells in entrances.items():
            if cells and now - age not in self.starts[-MOST_FOLLOWED:] and self._stands_in(seen, cells):
                outputs = self._inlet.outputs_of(len(self.starts))
                self._awaited += [(now - age, each) for each in self._stage.outlets if each.output in outputs]
                self.starts.append(now - age)
                self.starts.sort()
                self._own |= cells
                return True
        return False

    def _stands_in(self, seen: Cells, signal: Cells) -> bool:
        """Returns whether a signal is there, and is not merely some of the cells of a larger reaction."""
        return seen.holds(signal) and len((seen - self._own).on(signal.around(1))) <= len(signal)

    def _release(self, seen: Cells, now: int) -> None:
        """Hands each output that has come clear over to the scene."""
        for start, outlet in [each for each in self._awaited if now >= each[0] + each[1].output.born]:
            signal, output = outlet.signal.delayed(start), outlet.output
            is_main = output in self._inlet.main_outputs
            if now == start + output.born and is_main and not output.is_pulse and not seen.holds(signal.at(now)):
                self.fault = self.contact_before(now) or outlet.place
            if now >= start + output.clear:
                self._awaited.remove((start, outlet))
                self._own -= signal.at(now)
                if is_main and isinstance(signal, Body) and len(self._flying) < MOST_FOLLOWED:
                    self._flying += [] if self._wiring.link_from(outlet) else [signal]

    def _note_contact(self, seen: Cells, foreign: Cells, now: int) -> None:
        if self._contacts and self._contacts[-1][0] >= now - 1:
            self._contacts[-1] = now, self._contacts[-1][1]
            return
        near = foreign.on(self._own.around(self._sparse.touch_distance))
        place = place_of((near or self._own - seen).first)
        self._contacts.append((now, place))
        if near and not self._inlet.takes_pulses:
            self._expect_bystander(foreign, near, now, place)

    def _expect_bystander(self, foreign: Cells, near: Cells, now: int, place: Cell) -> None:
        """Notes what some foreign cells that it has touched will soon be, if they are a ship that is not its own."""
        touched = next(each for each in foreign.clusters(1 + self._sparse.rule.transition.reach) if each & near)
        generation = self._inlet.machine.generation + self._stage.phase + now
        orbit = find_orbit(self._sparse, touched, generation, QUIET_STRIDE, BYSTANDER_EFFORT, LASTING_WORK)
        if orbit and any(orbit.displacement):
            self._bystanders.append((now + BYSTANDER_WAIT, orbit.after(BYSTANDER_WAIT), place))

    def _check_bystanders(self, seen: Cells, now: int) -> None:
        while self._bystanders and self._bystanders[0][0] <= now:
            _, cells, place = self._bystanders.pop(0)
            self.fault = self.fault if seen.holds(cells) else place
