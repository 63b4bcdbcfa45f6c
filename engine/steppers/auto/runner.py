"""Holds Runner, which is one engine's stepper and record in a race."""

import math
from collections.abc import Callable
from typing import NamedTuple, cast

from engine.state import State
from engine.steppers.auto.entrants import Entrant, Prospect, Terms
from engine.steppers.auto.form import Form
from engine.steppers.protocol import Learner, Stepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

SHORTEST_STRETCH = 4  # generations, which the tiles take at once
# A learner stops on time. Past this many turns it was held up, as by fresh memory, which says nothing of its pace.
MOST_OVERRUN = 1.5

Clock = Callable[[], float]


class Request(NamedTuple):
    """A Request is the generation that the race must reach now, and the size of the step that leads there."""

    target: int
    step: int


class Runner:
    """A Runner goes through the generations on its own, from cells that it once took. It may lag behind the others."""

    def __init__(self, entrant: Entrant, clock: Clock) -> None:
        self.entrant, self.form, self._clock = entrant, Form(entrant.learns), clock
        self.stepper: Stepper | None = None
        self.is_current = False  # whether its stepper's cells belong to the run, and not to one before an edit
        self.position = 0  # its generation, and what its unfinished jump is worth
        self.seconds_as_rival = 0.0
        self.next_offer = 0.0  # the race's time from which, as a rival, it may take the front's cells again
        self.pace_when_offered = math.inf  # the favourite's
        self.memory, self.is_cramped = 0, False  # the bytes that it was granted, and whether it needed more

    @property
    def terms(self) -> Terms:
        return self.entrant.terms

    @property
    def holder(self) -> Stepper:
        """Returns its stepper, which it must have."""
        assert self.stepper
        return self.stepper

    @property
    def generation(self) -> int:
        return self.holder.generation

    @property
    def is_warming_up(self) -> bool:
        """Returns whether its stepper is getting ready, so that its time says nothing of its pace."""
        return getattr(self.stepper, "is_warming_up", False)

    def will_enter(self, prospect: Prospect) -> bool:
        return self.entrant.will_enter(prospect)

    def take(self, state: State, resources: Resources) -> None:
        """Goes on from these cells, and keeps what it has learnt if it can. It is left closed if that fails."""
        self.entrant.look_at(state)
        try:
            if self.entrant.learns and self.stepper:
                cast(Learner, self.stepper).reload(state)
            else:
                self.close()
                self.stepper = self.entrant.make(state, resources)
        except BaseException:
            self.close()
            raise
        self.is_current, self.position = True, state.generation

    def run(self, request: Request, interrupt: Interrupt, turn: float, seconds: float) -> None:
        """Advances once towards the target, for about `turn` seconds and for no longer than `seconds`.

        It takes the request's own steps even when it lags, since a learner's pace depends on them. A steady engine
        stops at round distances from the target, where a learner that takes its cells meets squares that it knows.
        """
        asked = (request.target - self.generation - 1) % request.step + 1
        if not self.entrant.learns and math.isfinite(self.form.pace):
            stretch = max(1 << int(turn / self.form.pace).bit_length() >> 1, SHORTEST_STRETCH)
            asked, turn = asked % stretch or stretch, 2 * turn
        started, was_warming_up = self._clock(), self.is_warming_up
        added = self.holder.advance(asked, interrupt, min(turn, seconds))
        reached, spent = self.generation, self._clock() - started
        if self.entrant.learns:
            reached += cast(Learner, self.stepper).progress() if added < asked else 0
            spent = min(spent, MOST_OVERRUN * turn)
        if not was_warming_up:
            self.form.record(spent, reached - self.position)
        self.position = reached

    def step_down(self) -> None:
        """Notes that it is no longer the favourite. Its time as that has used up its head start."""
        self.seconds_as_rival = max(self.seconds_as_rival, min(self.form.seconds, self.terms.head_start))

    def close(self) -> None:
        stepper, self.stepper = self.stepper, None
        self.is_current, self.memory, self.is_cramped = False, 0, False
        if stepper:
            stepper.close()
