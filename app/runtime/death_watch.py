"""Notices that all the cells of a run have died, and finds the generation in which the last one did."""

import math

from app.model.scene import Selection
from engine.edits.trails import essential
from engine.history import Clock, MakeStepper, Playhead
from engine.shows.running import edits_after
from engine.state import State
from engine.system.interrupt import Interrupt

LOOKING_SHARE = 0.005  # of the time of a run that keeps the engine busy
IDLE_SHARE = 0.2  # of the time that a slower run has to spare
FIRST_STRIDE = 64  # generations


class DeathWatch:
    """Watches one run. It looks only now and then, and goes back over the stretch in which it finds a death.

    A run that begins with no live cells, or whose cells are all erased, is for drawing into. It is left alone.
    """

    def __init__(self, playhead: Playhead[Selection], make_stepper: MakeStepper, clock: Clock) -> None:
        self._playhead = playhead
        self._make_stepper = make_stepper
        self._clock = clock
        self._search: _Search | None = None
        self._population = 0  # at the last look, with the trails
        self._looked_at = clock()
        self._is_on = _has_life(playhead.population(), playhead) or _last_paste(playhead) > playhead.generation
        self._look_seconds = 0.0
        self._alive_at: int | None = playhead.generation  # unknown after an edit

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    def note_edit(self) -> None:
        self.close()
        self._alive_at = None

    def look(self, spare_seconds: float) -> None:
        """Begins the search if all has died. It does not look if that would slow the run."""
        started = self._clock()
        affordable = max((started - self._looked_at) * LOOKING_SHARE, spare_seconds * IDLE_SHARE)
        if self._is_on and self._look_seconds <= affordable:
            self._look()
            self._looked_at = self._clock()
            self._look_seconds = self._looked_at - started

    def search(self, interrupt: Interrupt, seconds: float) -> State | None:
        """Searches for about so many seconds, and returns the first dead generation once it is known."""
        return self._search.go_on(interrupt, seconds) if self._search else None

    def close(self) -> None:
        """Gives up the search and its stepper. The next look begins it again."""
        if self._search:
            self._search.close()
        self._search = None

    def _look(self) -> None:
        playhead, keyframe = self._playhead, self._playhead.history.keyframe
        if (last_paste := _last_paste(playhead)) > playhead.generation:
            return
        before, self._population = self._population, playhead.population()
        if self._population > before and _has_annotations(playhead):
            return  # only a birth adds to the trails, so the costly look can wait
        if _has_life(self._population, playhead):
            self._alive_at = playhead.generation
            return
        rule = keyframe.rule
        was_alive = self._alive_at is not None or essential(keyframe.state().pattern, rule)
        self._is_on = bool(was_alive) and not rule.has_b0 and rule.transition.keeps_space_empty
        if self._is_on:
            alive_at = keyframe.generation if self._alive_at is None else self._alive_at
            alive_at = int(max(alive_at, last_paste - 1))  # an earlier death would not be the end
            playhead.rest()  # the budget has room for one stepper
            scout = Playhead(playhead.history.copy(), self._make_stepper, self._clock, playhead.state())
            self._search = _Search(scout, alive_at, self._clock)


class _Search:
    """Closes in on a death. Its strides double from the living end, since a leap may have gone vastly too far."""

    def __init__(self, scout: Playhead[Selection], alive_at: int, clock: Clock) -> None:
        self._scout = scout
        self._alive_at, self._dead = alive_at, scout.state()
        self._stride = FIRST_STRIDE
        self._clock = clock

    def go_on(self, interrupt: Interrupt, seconds: float) -> State | None:
        scout, deadline = self._scout, self._clock() + seconds
        while (gap := self._dead.generation - self._alive_at) > 1:
            scout.history.stop_at(self._alive_at + min(self._stride, gap // 2))
            scout.follow()
            scout.catch_up(interrupt, deadline - self._clock())
            if not scout.caught_up:
                return None
            state = scout.state()  # which leaves a checkpoint to come back to
            if essential(state.pattern, state.rule):
                self._alive_at, self._stride = state.generation, 2 * self._stride
            else:
                self._dead = state
            if self._clock() >= deadline:
                return None
        return self._dead

    def close(self) -> None:
        self._scout.drop_stepper()


def _last_paste(playhead: Playhead[Selection]) -> float:
    keyframe = playhead.history.keyframe
    edits = edits_after(keyframe.generation, playhead.history.comments, keyframe.rule)
    return edits.last_paste if edits else -math.inf


def _has_annotations(playhead: Playhead[Selection]) -> bool:
    return 0 in playhead.history.keyframe.rule.transition.essential_states[1:]


def _has_life(population: int, playhead: Playhead[Selection]) -> bool:
    """Returns whether any of so many cells is more than a trail or a mark."""
    if not population or not _has_annotations(playhead):
        return population > 0
    state = playhead.state()
    return bool(essential(state.pattern, state.rule))
