"""Holds Race, in which engines take turns at one run and keep what they have learnt.

The *favourite* is the runner with the best forecast, and the others are its *rivals*. The *front* is the runner that is
furthest on, whose cells are the run's. Each rival may have a share of the whole run as forecast. It has that early,
when it can still change the outcome.
"""

import math
import time
import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from engine.errors import EngineError, MemoryLimitError
from engine.pattern import Pattern
from engine.pattern.sizes import LEAF_LEVEL
from engine.state import State
from engine.steppers.auto.entrants import SQUARE_LEVEL, Entrant, Size
from engine.steppers.auto.form import FLOAT_SAFE, Form
from engine.steppers.auto.runner import Clock, Request, Runner
from engine.steppers.auto.seeker import LOOKS_TO_START, SHORTEST_STEP, Repeat, Seeker
from engine.steppers.protocol import Countable, Stepper
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

LOYALTY = 1.1  # how many times better a forecast must be than the favourite's, to replace it
LEARNERS_EDGE = 1.3  # likewise for a steady engine against a learner, which gains from every turn that it has
# A turn is a share of what the runner has had. A rival's is short enough not to show between two frames.
TURN_SHARE, SHORTEST_TURN, LONGEST_RIVAL_TURN, LONGEST_TURN = 0.25, 0.0005, 0.01, 0.05
LONGEST_WAIT = 10.0  # seconds before a rival is offered the front's cells again; in a shorter race, until it doubles
# A pattern starts on a learner if a steady engine would take this long to load it, and its leaves recur this often.
SLOW_START, REPETITIVE = 0.005, 8
MOST_STEPS_BEHIND = 64
RIVALS_MEMORY = 0.25  # of the budget, for each


def _is_repetitive(pattern: Pattern) -> bool:
    leaves, distinct = pattern.count_squares(LEAF_LEVEL)
    return leaves > REPETITIVE * distinct


class Race:
    def __init__(
        self, state: State, entrants: Sequence[Entrant], resources: Resources, clock: Clock = time.perf_counter
    ) -> None:
        self._rule, self._resources, self._clock = state.rule, resources, clock
        self._runners = [Runner(entrant, clock) for entrant in entrants]
        self._seeker = Seeker(entrants[0], clock)
        self._everyone = [*self._runners, self._seeker]
        self._seconds = self._waited = 0.0  # that favourites have had, and that rivals have had since
        self._request, self._first, self._goal = Request(state.generation, 1), state.generation, state.generation
        self._cells: State | None = state  # the front's, if they have been asked for since it last moved
        self._size, self._is_size_fresh = self._size_of(state.pattern), True
        self._failures: list[tuple[Runner, int]] = []  # the fronts that ran out of memory, and at which generation
        for entrant in entrants:
            entrant.look_at(state)
        suits_learner = entrants[0].seconds_to_move(self._size) > SLOW_START and _is_repetitive(state.pattern)
        self._start(state, sorted(self._runners, key=lambda each: each.entrant.learns != suits_learner))
        self._turn = self._turn_left = self._turn_for(self._running)

    def _start(self, state: State, choices: Sequence[Runner]) -> None:
        """Makes the first of the choices that takes the state both the favourite and the front."""
        refusals: list[Exception] = []
        for runner in choices:
            self._front = self._favourite = self._running = runner
            try:
                return runner.take(state, self._resources_of(runner))
            except (EngineError, MemoryLimitError) as refusal:
                refusals.append(refusal)
        raise refusals[0]

    @property
    def front(self) -> Stepper:
        assert self._front.stepper
        return self._front.stepper

    @property
    def name(self) -> str:
        """Returns the name of the engine that reached the target or, until one has, that of the favourite."""
        is_under_way = self.front.generation < self._request.target
        return ((is_under_way and self._favourite.stepper) or self.front).name

    @property
    def repeat(self) -> Repeat | None:
        return self._seeker.found

    def close(self) -> None:
        for runner in self._everyone:
            runner.close()
            runner.entrant.close()

    # ---- Other cells

    def go_on_from(self, state: State) -> None:
        """Takes other cells that have the same future as the present ones."""
        self._forget_cells()
        self._start(state, [self._favourite, *self._runners])

    def reload(self, state: State) -> None:
        self._seeker.found = None
        self.go_on_from(state)

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self.front.patch(erase, paint)
        except (EngineError, MemoryLimitError) as error:
            self._replace_front(error)
            self.front.patch(erase, paint)
        self._forget_cells()
        self._seeker.found, self._front.is_current, self._running = None, True, self._front
        self._front.position = self._front.generation

    def _forget_cells(self) -> None:
        self._cells, self._is_size_fresh = None, False
        self._failures.clear()
        for runner in self._everyone:
            runner.is_current = False

    # ---- Running

    def expect(self, generations: int) -> None:
        self._goal = self.front.generation + generations

    def advance(self, generations: int, interrupt: Interrupt, seconds: float) -> None:
        """Adds up to so many generations, as a Stepper does. It also returns as soon as it finds a repeat."""
        target, now, repeat = self.front.generation + generations, self._clock(), self.repeat
        if target != self._request.target:
            self._begin(Request(target, generations))
        deadline = now + seconds
        while self.front.generation < target:
            if self._turn_left <= 0 or not self._running.is_current:
                self._next_turn()
                now = self._clock()
            self._run(self._running, interrupt, deadline - now)
            started, now = now, self._clock()
            self._charge(self._running, now - started)
            if interrupt.requested or now > deadline or self.repeat is not repeat:
                return

    def _begin(self, request: Request) -> None:
        """Takes a new request. Another size of step ends unfinished jumps, and a smaller one strands those who lag."""
        if request.step != self._request.step:
            stranded = self.front.generation - MOST_STEPS_BEHIND * request.step
            for runner in filter(lambda each: each.is_current, self._runners):
                runner.position = runner.generation
                runner.is_current = request.step > self._request.step or runner.position >= stranded
        self._request = request

    def _run(self, runner: Runner, interrupt: Interrupt, seconds: float) -> None:
        before = self.front.generation
        try:
            runner.run(self._request, interrupt, self._turn, seconds)
        except MemoryLimitError as error:
            self._follow(runner, before)
            if runner is self._front:
                self._replace_front(error)
            else:
                self._drop(runner)
        else:
            self._follow(runner, before)

    def _follow(self, runner: Runner, front_was: int) -> None:
        if runner is not self._seeker and runner.generation > front_was:
            self._front, self._cells, self._is_size_fresh = runner, None, False

    def _charge(self, runner: Runner, seconds: float) -> None:
        if runner is not self._favourite:
            runner.seconds_as_rival += seconds
            self._waited += seconds
        else:
            self._seconds += 0 if runner.is_warming_up else seconds
            self._waited = 0.0
        self._turn_left -= seconds

    # ---- Choosing whose turn it is

    def _next_turn(self) -> None:
        """Gives a turn to a rival that is due one, unless rivals have kept the favourite waiting, or else to that."""
        self._running.form.end_turn()
        self._choose_favourite()
        has_waited = self._waited >= LONGEST_RIVAL_TURN
        rival = None if has_waited else next(filter(self._is_due, self._everyone), None)
        self._running = rival or self._favourite
        self._turn = self._turn_left = min(self._waited, LONGEST_TURN) if has_waited else self._turn_for(self._running)

    def _turn_for(self, runner: Runner) -> float:
        """Returns the seconds of a turn. One shorter than it takes to move the cells would mostly refill the cache."""
        seconds = max(TURN_SHARE * runner.form.seconds, runner.entrant.seconds_to_move(self._size), SHORTEST_TURN)
        return min(seconds, LONGEST_TURN if runner is self._favourite else LONGEST_RIVAL_TURN)

    def _choose_favourite(self) -> None:
        while True:
            last = self._favourite
            best = min((last, *self._runners), key=self._handicapped)
            self._favourite = best if math.isfinite(self._forecast(best)) else self._front
            if self._favourite is not last and self._favourite.is_cramped:
                self._start_afresh([self._favourite, self._front])
            if not (self._must_take(self._favourite) and self._favourite.entrant.is_ready):
                return
            if self._is_size_fresh:
                self._take(self._favourite)
            else:
                self._favourite = last
                self._measure()

    def _handicapped(self, runner: Runner) -> float:
        loyalty = LOYALTY if runner is self._favourite else 1
        return self._forecast(runner) / (loyalty * (LEARNERS_EDGE if runner.entrant.learns else 1))

    def _horizon(self) -> int:
        """Returns the generation at which the run should end. With no end in sight, it is taken to be half over."""
        target, step = self._request
        return max(target, self._goal if self._goal >= target else 2 * (target - step) - self._first)

    def _forecast(self, runner: Runner) -> float:
        """Returns the seconds in which a runner would finish the run."""
        if self._must_take(runner) and runner.entrant.is_ready:
            return self._price(runner) + runner.form.forecast(self._horizon() - self.front.generation)
        return runner.form.forecast(max(self._horizon() - runner.position, 0)) if runner.is_current else math.inf

    def _must_take(self, runner: Runner) -> bool:
        """Returns whether it has no cells, or lags so far that it would do better to take the front's."""
        if not runner.is_current:
            return True
        gap = min(self.front.generation - runner.position, FLOAT_SAFE)
        return gap > 0 and gap * runner.form.pace > 2 * self._price(runner)

    def _price(self, runner: Runner) -> float:
        """Returns the seconds that it takes to give the front's cells to a runner."""
        snapshot = 0.0 if self._cells else self._front.entrant.seconds_to_move(self._size)
        return snapshot + runner.entrant.seconds_to_move(self._size)

    def _is_due(self, rival: Runner) -> bool:
        """Returns whether a rival is owed a turn and is ready for it. It may give it the front's cells first."""
        if rival is self._favourite or (rival is self._seeker and not self._has_use_for_seeker()):
            return False
        is_open_ended = self._horizon() > max(self._request.target, self._goal)
        to_come = min(self._forecast(self._favourite), self._seconds if is_open_ended else math.inf)
        owed = rival.terms.allowance(self._seconds, to_come) - rival.seconds_as_rival - self._turn_for(rival)
        if owed > 0 and self._seconds >= rival.next_offer and self._must_take(rival):
            self._offer_cells(rival, owed)
        return owed > 0 and rival.is_current

    def _has_use_for_seeker(self) -> bool:
        return not self.repeat and self._request.step >= SHORTEST_STEP

    def _offer_cells(self, rival: Runner, owed: float) -> None:
        if isinstance(rival, Seeker):  # `streams` is slow at single generations, and a card at snapshots
            learns = self._favourite.entrant.learns
            rival.use(next(each.entrant for each in self._runners if each.entrant.learns == learns))
            owed /= LOOKS_TO_START

        def can_pay() -> bool:
            return self._price(rival) < owed and self._price(rival) + rival.entrant.seconds_to_load() < owed

        if can_pay() and not self._is_size_fresh:
            self._measure()
        if not can_pay():
            return
        rival.next_offer = self._seconds + min(self._seconds, LONGEST_WAIT)
        if rival.entrant.will_enter(self.front, self._seconds, self._favourite.form.pace, rival.form.pace):
            rival.entrant.load(self._rule)
            started = self._clock()
            self._take(rival)
            rival.seconds_as_rival += self._clock() - started
        else:
            rival.close()

    # ---- Moving cells

    def _size_of(self, cells: Countable) -> Size:
        return Size(*(min(count, FLOAT_SAFE) * self._rule.planes for count in cells.count_squares(SQUARE_LEVEL)))

    def _measure(self) -> None:
        if isinstance(self.front, Countable):
            self._size = self._size_of(self.front)
        self._is_size_fresh = True

    def _take(self, runner: Runner) -> None:
        self._cells = self._cells or self.front.snapshot()
        try:
            runner.take(self._cells, self._resources_of(runner))
        except (EngineError, MemoryLimitError):
            self._drop(runner)

    # ---- Memory

    def _resources_of(self, runner: Runner) -> Resources:
        """Returns the whole budget, with a lender. That refers weakly, so that a race which is dropped is freed."""
        return replace(self._resources, lender=partial(Race._lend, weakref.proxy(self), weakref.ref(runner)))

    def _lend(self, asker: weakref.ref[Runner], wanted: int) -> int:
        """Returns how many bytes a runner may hold. A rival has what is free, and the favourite has its rivals' too."""
        runner = asker()
        assert runner
        others = [each for each in self._everyone if each is not runner]

        def free() -> int:
            held = sum(each.memory for each in others)
            return self._resources.claim(held + wanted) - held

        if runner is self._favourite:
            for rival in sorted(others, key=lambda each: -each.memory):
                if rival is not self._front and free() < wanted:
                    rival.close()
        most = wanted if runner is self._favourite else int(RIVALS_MEMORY * self._resources.memory)
        runner.memory = max(min(free(), most), runner.memory)
        runner.is_cramped |= runner.memory < wanted
        return runner.memory

    def _drop(self, runner: Runner) -> None:
        """Closes a runner that has no room. A rival keeps its form, since as the favourite it would have more."""
        runner.close()
        if runner is self._favourite:
            runner.form, self._favourite = Form(), self._front

    def _replace_front(self, error: Exception) -> None:
        """Gives the cells, and all the memory, to an engine that has not failed on them yet, or raises the error."""
        old, generation = self._front, self.front.generation
        self._failures.append((old, generation))
        choices = [each for each in self._runners if (each, generation) not in self._failures and each.entrant.is_ready]
        if old.is_cramped and self._failures.count((old, generation)) == 1:
            choices.insert(0, old)
        if not choices:
            raise error
        self._start_afresh([*choices, old])
        self._failures += [(each, generation) for each in takewhile(lambda each: each is not self._front, choices)]
        if old is not self._front:
            old.form = Form()

    def _start_afresh(self, choices: Sequence[Runner]) -> None:
        """Closes every stepper, so that the first of the choices to take the cells has all the memory."""
        state = self._cells or self.front.snapshot()
        for runner in self._everyone:
            runner.close()
        self._start(state, choices)
