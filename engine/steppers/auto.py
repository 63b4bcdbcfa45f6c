"""Runs a pattern on whichever stepper is faster now.

The tiles' speed is steady and easy to predict. HashLife's is neither: it may start slowly and then win without
bound. So HashLife gets trials, whose cost is held to a small share of the work, and it takes ever longer jumps, each
of which measures it. The generations of a trial count, whatever its outcome.
"""

import math
import time
from collections.abc import Callable

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.interrupt import Interrupt
from engine.pattern import Pattern
from engine.state import State
from engine.steppers.hashlife import HashLifeStepper, refusal
from engine.steppers.pacing import NEVER
from engine.steppers.protocol import Resources, Stepper
from engine.steppers.tiles import TilesStepper

# Rough costs for each occupied 64x64 square, which serve until the tiles have been measured.
SQUARE_LEVEL = 6
SECONDS_TO_STEP, SECONDS_TO_MOVE, BYTES_IN_TILES = 70e-9, 4e-6, 2500

SHORTEST_STINT = 0.012  # seconds; less cannot be measured
TRIAL_SHARE = 0.2  # of the time that the tiles have taken, or would still take
HOPELESS, DECISIVE = 3, 30  # HashLife's time over the tiles', and theirs over its
REPETITIVE = 8  # squares for each distinct one
FIRST_JUMP = 16


class AutoStepper:
    def __init__(self, state: State, resources: Resources) -> None:
        self._resources, self._can_hash = resources, refusal(state.rule) is None
        self._planes = state.rule.planes
        self._tiles_factor = 1.0  # their measured time over the rough cost
        self._failed_trials = 0
        distinct = self._survey(state.pattern)
        is_costly = self._move_seconds > SHORTEST_STINT and self._squares > REPETITIVE * distinct
        if self._can_hash and (is_costly or not self._fits_tiles):
            self._begin(HashLifeStepper, state)
        else:
            self._begin_on_tiles_if_possible(state)

    @property
    def name(self) -> str:
        return self._stepper.name

    @property
    def generation(self) -> int:
        return self._stepper.generation

    # ---- Moving

    def _survey(self, pattern: Pattern) -> int:
        squares, distinct = pattern.count_squares(SQUARE_LEVEL)
        self._squares = min(squares, 1 << 100) + 1  # so that it fits a float
        return distinct

    @property
    def _move_seconds(self) -> float:
        return self._squares * self._planes * SECONDS_TO_MOVE

    @property
    def _fits_tiles(self) -> bool:
        return self._squares * self._planes * BYTES_IN_TILES < self._resources.memory

    @property
    def _rough_tiles_pace(self) -> float:
        """A pace is in seconds a generation."""
        return self._squares * self._planes * SECONDS_TO_STEP

    def _begin(self, kind: Callable[[State, Resources], Stepper], state: State) -> None:
        stepper, old = kind(state, self._resources), getattr(self, "_stepper", None)
        if old:
            old.close()
        self._stepper: Stepper = stepper
        self._spent, self._jump, self._jump_seconds = 0.0, FIRST_JUMP, 0.0
        self._sample_seconds, self._sample_generations = 0.0, 0
        self._review_at = max(SHORTEST_STINT, self._move_seconds)
        if isinstance(stepper, TilesStepper):
            self._review_at *= 4**self._failed_trials
        self._is_decided, self._surveyed_at = False, 0.0

    def _begin_on_tiles_if_possible(self, state: State) -> None:
        try:
            self._begin(TilesStepper, state)
        except (EngineError, MemoryLimitError):
            if not self._can_hash:
                raise
            self._begin(HashLifeStepper, state)

    def _try_to_move(self, kind: Callable[[State, Resources], Stepper]) -> bool:
        state = self.snapshot()
        self._survey(state.pattern)
        try:
            self._begin(kind, state)
        except (EngineError, MemoryLimitError):
            return False
        return True

    @property
    def _is_on_tiles(self) -> bool:
        return isinstance(self._stepper, TilesStepper)

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        if not self._can_hash:
            return self._stepper.advance(generations, interrupt, seconds)
        first, deadline, interrupt = self.generation, time.perf_counter() + seconds, interrupt or NEVER
        rescued_at = None
        while left := first + generations - self.generation:
            if self._spent >= self._review_at:
                (self._review_tiles if self._is_on_tiles else self._review_hashlife)(min(left, 1 << 100))
            try:
                self._run_a_stint(left, interrupt, deadline)
            except MemoryLimitError:
                other = HashLifeStepper if self._is_on_tiles else TilesStepper
                if rescued_at == self.generation or not self._try_to_move(other):
                    raise
                rescued_at = self.generation
            if interrupt.requested or time.perf_counter() > deadline:
                break
        return self.generation - first

    def _run_a_stint(self, left: int, interrupt: Interrupt, deadline: float) -> None:
        is_ramping = not (self._is_on_tiles or self._is_decided)
        wanted = min(self._jump, 1 << left.bit_length() - 1) if is_ramping else left
        started = time.perf_counter()
        done = self._stepper.advance(wanted, interrupt, min(deadline - started, self._review_at - self._spent))
        seconds = time.perf_counter() - started
        self._spent, self._jump_seconds = self._spent + seconds, self._jump_seconds + seconds
        if self._is_on_tiles:
            self._sample_seconds += seconds
            self._sample_generations += min(done, 1 << 100)
        elif done:
            self._sample_seconds, self._sample_generations = self._jump_seconds, min(done, 1 << 100)
            if done == self._jump:
                self._jump *= 2 if self._jump_seconds > SHORTEST_STINT / 8 else 4
            self._jump_seconds = 0.0
            self._is_decided = self._is_decided or self._hashlife_pace * DECISIVE < self._tiles_pace

    @property
    def _tiles_pace(self) -> float:
        return self._rough_tiles_pace * self._tiles_factor

    @property
    def _hashlife_pace(self) -> float:
        """That of its last jump, unless the jump under way has already proved slower."""
        last = self._sample_seconds / self._sample_generations if self._sample_generations else 0.0
        return max(last, self._jump_seconds / min(self._jump, 1 << 100))

    def _review_tiles(self, left: int) -> None:
        assert isinstance(self._stepper, TilesStepper)
        pace = self._sample_seconds / max(self._sample_generations, 1)
        self._sample_seconds, self._sample_generations = 0.0, 0
        self._squares = self._stepper.tile_count // 2 + 1
        trial = SHORTEST_STINT + 3 * self._move_seconds
        self._review_at = self._spent * 1.5
        if trial < TRIAL_SHARE * max(left * pace, self._spent) and self._try_to_move(HashLifeStepper):
            self._tiles_factor = pace / self._rough_tiles_pace

    def _review_hashlife(self, left: int) -> None:
        self._review_at = self._spent * 1.5
        if self._spent > self._surveyed_at * 4 + 20 * SHORTEST_STINT:  # the pattern may have grown or shrunk
            assert isinstance(self._stepper, HashLifeStepper)
            self._squares = min(self._stepper.count_squares(SQUARE_LEVEL)[0], 1 << 100) + 1
            self._surveyed_at = self._spent
        ours, theirs = self._hashlife_pace, self._tiles_pace
        self._is_decided = self._is_decided and ours < theirs
        is_slower = ours > theirs * (HOPELESS if self._spent < TRIAL_SHARE * left * theirs else 1.2)
        saving = max(left * (ours - theirs), self._spent * (1 - theirs / max(ours, theirs)))
        if is_slower and saving > 2 * self._move_seconds and self._fits_tiles:
            self._failed_trials += 1
            self._try_to_move(TilesStepper)

    # ---- The rest is the current stepper's

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self._stepper.patch(erase, paint)
        except (EngineError, MemoryLimitError):
            if not (self._can_hash and self._is_on_tiles and self._try_to_move(HashLifeStepper)):
                raise
            self._stepper.patch(erase, paint)

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._stepper.rasterise(viewport)

    def population(self) -> int:
        return self._stepper.population()

    def bounds(self) -> Rect | None:
        return self._stepper.bounds()

    def snapshot(self) -> State:
        return self._stepper.snapshot()

    def close(self) -> None:
        self._stepper.close()
