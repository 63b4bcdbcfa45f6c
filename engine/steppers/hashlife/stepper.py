"""Holds the Stepper that runs HashLife."""

import math
import time
from dataclasses import replace
from typing import ClassVar

from engine.circuits.kinds import beat_of, even_corner
from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.pattern import Pattern, levels
from engine.pattern.combining import OVERLAY, SUBTRACT, combine
from engine.pattern.tree import Tree
from engine.state import State
from engine.steppers.hashlife import recursion
from engine.steppers.hashlife.base_case import base_case_kernel
from engine.steppers.hashlife.frames import count_progress
from engine.steppers.hashlife.layout import BASE_LEVEL, LANDED, MOST_LEVELS, OUT_OF_ROWS, TOO_WIDE
from engine.steppers.hashlife.store import NodeStore
from engine.steppers.hashlife.team import Member
from engine.steppers.pacing import NO_INTERRUPT, Pacer
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

LONG_LIST = 4  # a list is long if it would fill this part of a batch, which is all that `streams` takes at once
TOO_WIDE_MESSAGE = "the universe would grow past the limit of about 2^4096 cells a side"


class HashLifeStepper:
    name = "hashlife"
    _walk = staticmethod(recursion.walk)
    _halves: ClassVar = {recursion.AFTER_NINE: 0, recursion.AFTER_FOUR: 1}  # the half of its time that a phase is in

    def __init__(self, state: State, resources: Resources) -> None:
        self._start, self._resources = replace(state, pattern=Pattern.empty()), resources
        self._kernel, self._pacer = base_case_kernel(state.rule), Pacer(2e6)
        self._beat = beat_of(state.rule.transition)
        self._load(state)

    @property
    def is_warming_up(self) -> bool:
        """Returns whether machine code is being built or the tables are growing. Neither says anything of its pace."""
        return self._kernel.is_warming_up or (self._store.is_busy and not self._store.collections)

    def close(self) -> None:
        self._store.close()
        del self._store

    # ---- Writing

    def _load(self, state: State) -> None:
        tree = state.pattern.to_levels()
        if (corner := even_corner(state.rule, tree.x, tree.y)) != (tree.x, tree.y):
            tree = levels.window(tree, *corner, tree.level + 1)
        store = NodeStore(self._start.rule.planes, self._kernel.address, self._resources)
        store.jump.reach_bits = state.rule.transition.reach.bit_length() - 1
        store.reserve(store.nodes, sum(map(len, tree.branches)))  # while there is nothing to index again
        store.reserve(store.leaves, len(tree.bitmaps))
        self._set_root(store, store.arena().add_levels(tree))
        self._store = store
        self.generation = self._loaded_at = state.generation

    def _start_afresh(self, state: State) -> None:
        old = self._store
        self._load(state)
        old.close()

    def _set_root(self, store: NodeStore, tree: Tree) -> None:
        """Makes the tree the root. Python keeps only its centre, since the root grows and shrinks about that."""
        tree = store.arena().grown_over(tree, Rect(tree.x, tree.y, 1 << BASE_LEVEL, 1))
        if tree.level >= MOST_LEVELS:
            raise EngineError(TOO_WIDE_MESSAGE)
        store.jump.roots[:], store.jump.root_level = (tree.root, 0), tree.level
        half = 1 << (tree.level - 1)
        self._centre = tree.x + half, tree.y + half

    def reload(self, state: State) -> None:
        """Takes another state of the same rule, such as an earlier snapshot, and keeps the results that it knows."""
        try:
            self._store.finish_chores()
            self._store.team.abandon_jump()
            self._set_root(self._store, self._store.arena().add_levels(self._about_the_centre(state.pattern)))
            self.generation = state.generation
        except MemoryLimitError:  # drop the memos to make room
            self._start_afresh(state)

    def _about_the_centre(self, pattern: Pattern) -> levels.Levels:
        """Returns the pattern as a tree about the present centre, so that its squares are those with known results."""
        (x, y), extent = self._centre, pattern.extent
        reach = max(x - extent.x, y - extent.y, extent.right - x, extent.bottom - y)
        level = max((reach - 1).bit_length() + 1, BASE_LEVEL)
        half = 1 << (level - 1)
        return levels.window(pattern.to_levels(), x - half, y - half, level)

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self._store.finish_chores()
            self._store.team.abandon_jump()
            arena, tree = self._store.arena(), self._tree_to_edit()
            for operation, pattern in ((SUBTRACT, erase.occupied()), (OVERLAY, paint)):
                if pattern:
                    tree = arena.grown_over(tree, pattern.extent)
                    edit = arena.add_levels(levels.window(pattern.to_levels(), tree.x, tree.y, tree.level))
                    root = combine(arena, operation, tree.root, edit.root, tree.level)
                    tree = arena.tree(root, tree.level, tree.x, tree.y)
            self._set_root(self._store, tree)
        except MemoryLimitError:  # drop the memos to make room
            before = self.snapshot()
            self._start_afresh(replace(before, pattern=(before.pattern - erase) | paint))

    def _tree_to_edit(self) -> Tree:
        return self._tree()

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        """Adds up to `generations`, in one jump for each of its bits, the smallest first. Returns how many it added."""
        left, deadline, interrupt = generations, time.perf_counter() + seconds, interrupt or NO_INTERRUPT
        while left:
            length = self._first_jump(left)
            if not self._jump_or_start_afresh(length.bit_length() - 1, interrupt, deadline):
                break
            left -= length
            if left and (interrupt.requested or time.perf_counter() > deadline):
                break
        return generations - left

    def _first_jump(self, generations: int) -> int:
        """Returns the length of the first jump. If the rule alternates, a long one starts at an even generation."""
        whole_beats = generations - generations % self._beat
        return 1 if self.generation % self._beat or not whole_beats else whole_beats & -whole_beats

    def _jump_or_start_afresh(self, step: int, interrupt: Interrupt, deadline: float) -> bool:
        try:
            return self._jump(step, interrupt, deadline)
        except MemoryLimitError:
            # The budget was shared between nodes and leaves as an earlier pattern needed it.
            if self._loaded_at == self.generation:
                raise
            self._start_afresh(self.snapshot())
            return self._jump(step, interrupt, deadline)

    def _jump(self, step: int, interrupt: Interrupt, deadline: float) -> bool:
        """Adds 2**step generations and returns True, or stops early and returns False. Calling again resumes it."""
        store, jump, team = self._store, self._store.jump, self._store.team
        if (wanted := (step + jump.reach_bits, self.generation % self._beat)) != (jump.step, jump.parity):
            team.abandon_jump()
            jump.step, jump.parity = wanted
        jump.interrupt, jump.acknowledged = interrupt.address, interrupt.acknowledged
        team.commit_stacks(jump.root_level + jump.step)
        try:
            while True:
                if store.is_busy:
                    store.work_a_slice()
                elif self._walk_a_while(deadline):
                    self.generation += 1 << step
                    return True
                if interrupt.requested or time.perf_counter() > deadline:
                    return False
        finally:
            team.stop_helpers()

    def _walk_a_while(self, deadline: float) -> bool:
        """Works on the jump for one paced call, and returns whether the jump is done."""
        outcome, unspent = self._store.team.walk(self._walk, self._pacer.start(deadline))
        self._kernel.review()
        if outcome == LANDED:
            return True
        self._pacer.stop(unspent)
        self._store.watch_page_supply()
        if outcome == TOO_WIDE:
            raise EngineError(TOO_WIDE_MESSAGE)
        if outcome == OUT_OF_ROWS:
            self._store.need_room()
        return False

    def progress(self) -> int:
        """Returns how many generations the unfinished jump is worth so far, by the walker that is furthest back."""
        walking = (member for member in self._store.team.walking_members() if member.walker.depth)
        return min(map(self._progress_of, walking), default=0)

    def _progress_of(self, member: Member) -> int:
        """Reads the time from a walker's stack. A long list takes several batches, so its nodes share its time."""
        jump = self._store.jump
        count_progress(member.address)
        done, span = 0, (1 << int(jump.step)) >> int(jump.reach_bits)
        for frame in member.frames():
            if (count := frame.first_count) > jump.largest_batch // LONG_LIST:
                done, span = done + span * (count - frame.unfinished) // count, span * frame.claimed // count
            if frame.phase not in self._halves:
                return done
            if jump.step >= frame.level - 2:
                span //= 2
                done += span * self._halves[frame.phase]
        return done + span  # the last frame's call has just returned

    # ---- Reading

    def _tree(self, which: int = 0) -> Tree:
        jump, (x, y) = self._store.jump, self._centre
        half = 1 << (jump.root_level - 1)
        return self._store.arena().tree(jump.roots[which], jump.root_level, x - half, y - half)

    def _pattern(self) -> Pattern:
        return Pattern.from_levels(*self._tree().to_levels())

    def population(self) -> int:
        return self._tree().population()

    def count_squares(self, level: int) -> tuple[int, int]:
        return self._tree().count_squares(level)

    def bounds(self) -> Rect | None:
        return self._tree().bounds()

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._tree().rasterise(viewport)

    def snapshot(self) -> State:
        return replace(self._start, pattern=self._pattern(), generation=self.generation)
