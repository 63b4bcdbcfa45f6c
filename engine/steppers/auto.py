"""Runs a pattern on whichever of the processor's steppers is faster now.

The tiles' speed is steady and easy to predict. HashLife's is neither: it starts slowly, and may then win without
bound. So HashLife gets trials, whose cost is held to a share of the work, and it takes ever longer jumps, each of
which measures it. The generations of a trial count, whatever its outcome. A *pace* is in seconds a generation.
"""

import math
import time

from engine.errors import EngineError, MemoryLimitError
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_LEVEL
from engine.state import State
from engine.steppers.forwarding import ForwardingStepper
from engine.steppers.hashlife import HashLifeStepper, refusal
from engine.steppers.pacing import NEVER
from engine.steppers.protocol import Resources
from engine.steppers.tiles import TilesStepper

# Rough costs of an occupied 64x64 square of one bit plane: for the tiles to step it (until they have been measured),
# to move it between steppers and, if it is unlike the others, for HashLife to get into its stride on it.
SQUARE_LEVEL = 6
SECONDS_TO_STEP, SECONDS_TO_MOVE, SECONDS_TO_WARM_UP = 80e-9, 5e-6, 100e-6
BYTES_IN_TILES = 2500

SHORTEST_STINT, LONGEST_STINT = 0.012, 1.0  # seconds between reviews; less cannot be measured
SHARE_OF_PAST, SHARE_OF_FUTURE = 0.08, 0.2  # of the tiles' time, which trials may take
UNNOTICED = 0.03  # seconds that trials may take besides
SLOWER, MUCH_SLOWER, HOPELESS = 1.2, 4, 12  # HashLife's pace over the tiles'
FAR = 100  # the time that the tiles would still take, over the time spent
DECISIVE = 30  # the other way round: it need not be measured any more
REPETITIVE = 8  # leaves for each distinct one
FIRST_JUMP = 16
FLOAT_SAFE = 1 << 200


class _Stint:
    """The measurements since the pattern came to its present stepper."""

    def __init__(self, first_review: float, trial: float = 0.0) -> None:
        self.review_at, self.trial = first_review, trial
        self.spent = self.surveyed_at = 0.0
        self.jump, self.is_decided = FIRST_JUMP, False
        self._last_pace, self._seconds, self._generations = 0.0, 0.0, 0

    def record(self, seconds: float, generations: int) -> None:
        self.spent, self._seconds = self.spent + seconds, self._seconds + seconds
        self._generations += min(generations, FLOAT_SAFE)

    def schedule_review(self) -> None:
        self.review_at = self.spent + min(self.spent / 2, LONGEST_STINT)
        if self.spent < self.trial:
            self.review_at = min(self.review_at, self.trial)

    def close_sample(self) -> float:
        """Returns the seconds that it took."""
        seconds, self._last_pace = self._seconds, self._seconds / max(self._generations, 1)
        self._seconds, self._generations = 0.0, 0
        return seconds

    @property
    def pace(self) -> float:
        """That of the last sample, unless the jump under way has already proved slower."""
        return max(self._last_pace, self._seconds / min(self.jump, FLOAT_SAFE))


class AutoStepper(ForwardingStepper):
    def __init__(self, state: State, resources: Resources) -> None:
        self._resources, self._planes, self._can_hash = resources, state.rule.planes, refusal(state.rule) is None
        self._tiles_factor = 1.0  # their measured pace over the rough one
        self._on_tiles_seconds = self._wasted_seconds = self._failed_trial = 0.0
        self._survey(state.pattern)
        self._stepper: TilesStepper | HashLifeStepper
        if self._can_hash and (not self._fits_tiles or self._is_large_and_repetitive(state.pattern)):
            self._stepper = HashLifeStepper(state, resources)
        else:
            try:
                self._stepper = TilesStepper(state, resources)
            except (EngineError, MemoryLimitError):
                if not self._can_hash:
                    raise
                self._stepper = HashLifeStepper(state, resources)
        first_review = self._warm_up_seconds if isinstance(self._stepper, TilesStepper) else self._move_seconds
        self._stint = _Stint(max(SHORTEST_STINT, first_review), self._warm_up_seconds)

    # ---- Estimates

    def _survey(self, holder: Pattern | HashLifeStepper) -> None:
        counts = holder.count_squares(SQUARE_LEVEL)
        self._squares, self._distinct = (self._planes * (min(count, FLOAT_SAFE) + 1) for count in counts)

    def _is_large_and_repetitive(self, pattern: Pattern) -> bool:
        if self._move_seconds < 2 * SHORTEST_STINT:
            return False
        leaves, distinct = pattern.count_squares(LEAF_LEVEL)
        return leaves > REPETITIVE * distinct

    @property
    def _move_seconds(self) -> float:
        return self._squares * SECONDS_TO_MOVE

    @property
    def _warm_up_seconds(self) -> float:
        return max(self._distinct * SECONDS_TO_WARM_UP, SHORTEST_STINT)

    @property
    def _fits_tiles(self) -> bool:
        return self._squares * BYTES_IN_TILES < self._resources.memory

    @property
    def _tiles_pace(self) -> float:
        return self._squares * SECONDS_TO_STEP * self._tiles_factor

    # ---- Choosing

    def _switch(self, trial: float = 0.0) -> bool:
        """To the other stepper. False if that cannot take the pattern."""
        state, old = self.snapshot(), self._stepper
        self._survey(state.pattern)
        try:
            self._stepper = (HashLifeStepper if isinstance(old, TilesStepper) else TilesStepper)(state, self._resources)
        except (EngineError, MemoryLimitError):
            return False
        old.close()
        self._stint = _Stint(max(SHORTEST_STINT, self._move_seconds), max(trial, self._warm_up_seconds))
        return True

    def _review_tiles(self, tiles: TilesStepper, left: int) -> None:
        self._on_tiles_seconds += self._stint.close_sample()
        pace, past, squares = self._stint.pace, self._on_tiles_seconds, self._planes * (tiles.tile_count // 2 + 1)
        self._squares, self._distinct = squares, min(squares, self._distinct * max(squares // self._squares, 1))
        needed = max(self._warm_up_seconds, 2 * self._failed_trial) + 2 * self._move_seconds  # there and back
        on_credit = min(SHARE_OF_FUTURE * left * pace, 5 * self._warm_up_seconds + SHARE_OF_FUTURE * past)
        allowed = SHARE_OF_PAST * past + on_credit + min(UNNOTICED, left * pace / 2) - self._wasted_seconds
        if allowed >= needed and self._switch(allowed):
            self._tiles_factor = pace / (self._squares * SECONDS_TO_STEP)

    def _review_hashlife(self, hashlife: HashLifeStepper, left: int) -> None:
        stint = self._stint
        if stint.spent > 4 * stint.surveyed_at + 20 * SHORTEST_STINT:  # the pattern may have grown or shrunk
            self._survey(hashlife)
            stint.surveyed_at = stint.spent
        ours, theirs = stint.pace, self._tiles_pace
        stint.is_decided &= ours < theirs
        is_far = left * theirs > FAR * stint.spent  # then HashLife, which gains as it goes, is the only hope
        tolerated = HOPELESS if stint.spent < stint.trial else MUCH_SLOWER if is_far else SLOWER
        if ours < theirs * tolerated or not self._fits_tiles:
            return
        # With no end in sight, as in the window, the future is taken to be as long as the past.
        saving = max(left * (ours - theirs), stint.spent * (1 - theirs / max(ours, theirs)))
        if saving > 2 * self._move_seconds and self._switch():
            self._failed_trial = min(stint.spent, stint.trial)
            self._wasted_seconds += self._failed_trial + 2 * self._move_seconds

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        if not self._can_hash:
            return self._stepper.advance(generations, interrupt, seconds)
        first, deadline, interrupt = self.generation, time.perf_counter() + seconds, interrupt or NEVER
        rescued_at = None
        while left := first + generations - self.generation:
            if self._stint.spent >= self._stint.review_at:
                self._stint.schedule_review()
                if isinstance(self._stepper, TilesStepper):
                    self._review_tiles(self._stepper, min(left, FLOAT_SAFE))
                else:
                    self._review_hashlife(self._stepper, min(left, FLOAT_SAFE))
            try:
                self._run_until_review(left, interrupt, deadline)
            except MemoryLimitError:
                if rescued_at == self.generation or not self._switch():
                    raise
                rescued_at = self.generation
            if interrupt.requested or time.perf_counter() > deadline:
                break
        return self.generation - first

    def _run_until_review(self, left: int, interrupt: Interrupt, deadline: float) -> None:
        stint, is_hashing = self._stint, isinstance(self._stepper, HashLifeStepper)
        if is_hashing:
            left = left & -left if stint.is_decided else min(stint.jump, 1 << left.bit_length() - 1)
            stint.jump = max(stint.jump, left)
        started = time.perf_counter()
        done = self._stepper.advance(left, interrupt, min(deadline - started, stint.review_at - stint.spent))
        stint.record(time.perf_counter() - started, done)
        if is_hashing and done:
            was_quick = stint.close_sample() < SHORTEST_STINT / 8
            stint.jump = max(stint.jump, done * (4 if was_quick else 2))
            stint.is_decided |= stint.pace * DECISIVE < self._tiles_pace

    # ---- Editing and closing

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        self._stint.surveyed_at = 0.0  # an edit can change the pattern's nature
        try:
            self._stepper.patch(erase, paint)
        except (EngineError, MemoryLimitError):
            if not (self._can_hash and self._switch()):
                raise
            self._stepper.patch(erase, paint)

    def close(self) -> None:
        self._stepper.close()
