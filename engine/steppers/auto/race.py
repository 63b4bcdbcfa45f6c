"""Holds Race, which decides whose turn it is.

The runner with the best forecast is the favourite. Each rival may have a share of the whole run as forecast, and has
it early, while it can still change the outcome. The favourite has the rest of the time.
"""

import math
import time
from collections.abc import Sequence

from engine.errors import MemoryLimitError
from engine.state import State
from engine.steppers.auto.entrants import Entrant, Prospect
from engine.steppers.auto.field import Field
from engine.steppers.auto.form import FLOAT_SAFE
from engine.steppers.auto.runner import Clock, Request, Runner
from engine.steppers.auto.seeker import LOOKS_TO_START, SHORTEST_STEP
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

LOYALTY = 1.1  # how many times better a forecast must be than the favourite's, to replace it
LEARNERS_EDGE = 1.3  # likewise for a steady engine against a learner, which gains from every turn that it has
# A turn is a share of what the runner has had. A rival's is short enough not to show between two frames.
TURN_SHARE, SHORTEST_TURN, LONGEST_RIVAL_TURN, LONGEST_TURN = 0.25, 0.0005, 0.01, 0.05
LONGEST_WAIT = 10.0  # seconds before a rival is offered the front's cells again; in a shorter race, until it doubles
# A learner loses its stride when it takes other cells, so early in a race it does that only as the pattern cools.
EARLY, COOLING = 0.5, 0.7  # seconds; the favourite's pace over what it was when the learner took its cells
WORTH_A_LOOK = 0.15  # seconds to come, for which entrants spend a few milliseconds on examining the cells
MOST_STEPS_BEHIND = 64


class Race:
    def __init__(
        self, state: State, entrants: Sequence[Entrant], resources: Resources, clock: Clock = time.perf_counter
    ) -> None:
        self.field, self._clock = Field(state, entrants, resources, clock), clock
        self._request, self._first, self._goal = Request(state.generation, 1), state.generation, state.generation
        self._seconds = self._waited = 0.0  # that favourites have had, and that rivals have had since
        self._running, self._has_shown_cells = self.field.favourite, False
        self._turn = self._turn_left = self._turn_for(self._running)

    @property
    def name(self) -> str:
        """Returns the name of the engine that reached the target or, until one has, that of the favourite."""
        front, favourite = self.field.front, self.field.favourite
        return (favourite if favourite.stepper and front.generation < self._request.target else front).holder.name

    def expect(self, generations: int) -> None:
        self._goal = self.field.front.generation + generations

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt, seconds: float) -> None:
        """Adds up to so many generations, as a Stepper does. It also returns as soon as it finds a repeat."""
        field, now = self.field, self._clock()
        target, deadline, repeat = field.front.generation + generations, now + seconds, field.seeker.found
        if target != self._request.target:
            self._begin(Request(target, generations))
        while field.front.generation < target:
            if self._turn_left <= 0 or not self._running.is_current:
                self._next_turn()
                now = self._clock()
            self._run(self._running, interrupt, deadline - now)
            started, now = now, self._clock()
            self._charge(self._running, now - started)
            if interrupt.requested or now > deadline or field.seeker.found is not repeat:
                return

    def _begin(self, request: Request) -> None:
        """Takes a new request. Another size of step ends unfinished jumps, and a smaller one strands those who lag."""
        if request.step != self._request.step:
            stranded = self.field.front.generation - MOST_STEPS_BEHIND * request.step
            for runner in filter(lambda each: each.is_current, self.field.runners):
                runner.position = runner.generation
                runner.is_current = request.step > self._request.step or runner.position >= stranded
        self._request = request

    def _run(self, runner: Runner, interrupt: Interrupt, seconds: float) -> None:
        field, failure = self.field, None
        try:
            runner.run(self._request, interrupt, self._turn, seconds)
        except MemoryLimitError as error:
            failure = error.with_traceback(None)  # which would keep the stepper's memory
        if runner is not field.seeker and runner.generation > field.front.generation:
            field.front = runner
        if failure and runner is field.front:
            field.replace_front(failure)
        elif failure:
            field.drop(runner)

    def _charge(self, runner: Runner, seconds: float) -> None:
        if runner is self.field.favourite:
            self._seconds, self._waited = self._seconds + (0 if runner.is_warming_up else seconds), 0.0
        else:
            runner.seconds_as_rival += seconds
            self._waited += seconds
        self._turn_left -= seconds

    def _next_turn(self) -> None:
        """Gives a turn to a rival that is due one, unless rivals have kept the favourite waiting, or else to that."""
        self._running.form.end_turn()
        self._choose_favourite()
        if not self._has_shown_cells and self._forecast(self.field.favourite) > WORTH_A_LOOK:
            self._has_shown_cells = True
            self.field.show_cells()
        has_waited = self._waited >= LONGEST_RIVAL_TURN
        rival = None if has_waited else next(filter(self._is_due, self.field.everyone), None)
        self._running = rival or self.field.favourite
        self._turn = self._turn_left = min(self._waited, LONGEST_TURN) if has_waited else self._turn_for(self._running)

    def _turn_for(self, runner: Runner) -> float:
        """Returns the seconds of a turn. One shorter than it takes to move the cells would mostly refill the cache."""
        seconds = max(TURN_SHARE * runner.form.seconds, runner.entrant.seconds_to_move(self.field.size), SHORTEST_TURN)
        return min(seconds, LONGEST_TURN if runner is self.field.favourite else LONGEST_RIVAL_TURN)

    # ---- The favourite

    def _choose_favourite(self) -> None:
        """Makes the runner with the best forecast the favourite, and gives it the front's cells if it needs them."""
        field = self.field
        best = self._best_runner()
        if self._would_take(best) and field.measure():  # its price was out of date
            best = self._best_runner()
        is_new = best is not field.favourite
        if is_new:
            field.favourite.step_down()
            field.favourite = best
        if is_new and best.is_cramped:
            field.start_afresh([best, field.front])
        elif self._would_take(best):
            field.give_cells(best, field.front.generation)

    def _best_runner(self) -> Runner:
        best = min((self.field.favourite, *self.field.runners), key=self._handicapped)
        return best if math.isfinite(self._forecast(best)) else self.field.front

    def _handicapped(self, runner: Runner) -> float:
        loyalty = LOYALTY if runner is self.field.favourite else 1
        return self._forecast(runner) / (loyalty * (LEARNERS_EDGE if runner.entrant.learns else 1))

    def _horizon(self) -> int:
        """Returns the generation at which the run should end. With no end in sight, it is taken to be half over."""
        target, step = self._request
        return max(target, self._goal if self._goal >= target else 2 * (target - step) - self._first)

    def _forecast(self, runner: Runner) -> float:
        """Returns the seconds in which a runner would finish the run."""
        if self._would_take(runner):
            now = self.field.front.generation
            return self.field.price(runner, now) + runner.form.forecast(self._horizon() - now)
        return runner.form.forecast(max(self._horizon() - runner.position, 0)) if runner.is_current else math.inf

    def _would_take(self, runner: Runner) -> bool:
        """Returns whether, as the favourite, it would take the front's cells."""
        return self._must_take(runner) and runner.entrant.is_ready

    def _must_take(self, runner: Runner) -> bool:
        """Returns whether it has no cells, or lags so far that it would do better to take the front's."""
        if not runner.is_current:
            return True
        now = self.field.front.generation
        gap, stride = min(now - runner.position, FLOAT_SAFE), LONGEST_TURN if runner.entrant.learns else 0
        return gap > 0 and gap * runner.form.pace > 2 * self.field.price(runner, now) + stride

    # ---- The rivals

    def _is_due(self, rival: Runner) -> bool:
        """Returns whether a rival is owed a turn and is ready for it. It may give it other cells first."""
        field = self.field
        if rival is field.favourite:
            return False
        if rival is field.seeker and (field.seeker.found or self._request.step < SHORTEST_STEP):
            return False
        is_open_ended = self._horizon() > max(self._request.target, self._goal)
        to_come = min(self._forecast(field.favourite), self._seconds if is_open_ended else math.inf)
        owed = rival.terms.allowance(self._seconds, to_come) - rival.seconds_as_rival - self._turn_for(rival)
        if owed > 0 and self._seconds >= rival.next_offer and self._wants_cells(rival):
            self._offer_cells(rival, owed)
        return owed > 0 and rival.is_current

    def _wants_cells(self, rival: Runner) -> bool:
        is_cooling = self.field.favourite.form.pace < COOLING * rival.pace_when_offered
        is_in_its_stride = rival.is_current and rival.entrant.learns and self._seconds < EARLY and not is_cooling
        return self._must_take(rival) and not is_in_its_stride

    def _offer_cells(self, rival: Runner, owed: float) -> None:
        """Gives a rival cells, if its allowance covers that. One that has none may start where the request did."""
        field, pace = self.field, self.field.favourite.form.pace
        since = field.front.generation if rival.is_current else self._request.target - self._request.step
        if rival is field.seeker:  # `streams` is slow at single generations, and a card at snapshots
            learns = field.favourite.entrant.learns
            field.seeker.use(next(each.entrant for each in field.runners if each.entrant.learns == learns))
            owed /= LOOKS_TO_START
        if field.price(rival, since) < owed:
            field.measure()
        if (price := field.price(rival, since)) >= owed or price + rival.entrant.seconds_to_load() >= owed:
            return
        rival.next_offer, rival.pace_when_offered = self._seconds + min(self._seconds, LONGEST_WAIT), pace
        if not rival.will_enter(Prospect(field.front.holder, field.size, self._seconds, pace, rival.form.pace)):
            rival.close()
            return
        rival.entrant.load(field.rule)
        started = self._clock()
        field.give_cells(rival, since)
        rival.seconds_as_rival += self._clock() - started
