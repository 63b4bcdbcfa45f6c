"""HashLife, behind the Stepper protocol."""

import math
import time
from dataclasses import replace

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Raster, Rect, Viewport
from engine.interrupt import Interrupt
from engine.pattern import Pattern, layers
from engine.pattern.combining import OVERLAY, SUBTRACT, combine
from engine.pattern.tree import Tree
from engine.rules import Rule
from engine.state import State
from engine.steppers.hashlife.layout import MOST_LEVELS
from engine.steppers.hashlife.recursion import BASE_LEVEL, DONE, OUT_OF_ROWS, TOO_WIDE, abandon_jump, jump
from engine.steppers.hashlife.tables import Tables
from engine.steppers.hashlife.vector_kernel import compile_base_case
from engine.steppers.pacing import NEVER, Pacer
from engine.steppers.protocol import Resources

TOO_WIDE_MESSAGE = "the universe would grow past the limit of about 2^4096 cells a side"


def refusal(rule: Rule) -> str | None:
    """Why HashLife cannot run this rule, if it cannot."""
    if rule.topology.bounded or rule.has_b0:
        kind = "a bounded grid" if rule.topology.bounded else "a rule with B0"
        return f"HashLife cannot run {kind}, as in {rule}; use the engine auto or tiles"
    return None


class HashLifeStepper:
    name = "hashlife"

    def __init__(self, state: State, resources: Resources) -> None:
        if reason := refusal(state.rule):
            raise EngineError(reason)
        self._start, self._memory = replace(state, pattern=Pattern.empty()), resources.memory
        self._code, self._pacer = compile_base_case(state.rule), Pacer(2e6)
        self._start_afresh(state)

    @property
    def nbytes(self) -> int:
        return self._tables.nbytes

    @property
    def collections(self) -> int:
        return self._tables.collections

    # ---- Writing

    def _start_afresh(self, state: State) -> None:
        tree, tables = state.pattern.to_layers(), Tables(self._start.rule.planes, self._memory)
        tables.life.kernel = self._code.address
        tables.reserve(tables.nodes, sum(map(len, tree.layers)))  # while there is nothing to index again
        tables.reserve(tables.leaves, len(tree.bitmaps))
        self._set_root(tables, tables.arena().add_layers(tree))
        self._tables, self._life, self.generation = tables, tables.life, state.generation
        self._started_at = state.generation

    def _set_root(self, tables: Tables, tree: Tree) -> None:
        """The root grows and shrinks about its centre, so that is all that Python needs to know."""
        tree = tables.arena().grown_over(tree, Rect(tree.x, tree.y, 1 << BASE_LEVEL, 1))
        if tree.level >= MOST_LEVELS:
            raise EngineError(TOO_WIDE_MESSAGE)
        tables.life.root, tables.life.root_level = tree.root, tree.level
        self._centre = tree.x + (1 << tree.level - 1), tree.y + (1 << tree.level - 1)

    def _tree(self) -> Tree:
        level, (x, y) = self._life.root_level, self._centre
        return self._tables.arena().tree(self._life.root, level, x - (1 << level - 1), y - (1 << level - 1))

    def patch(self, erase: Pattern, paint: Pattern) -> None:
        try:
            self._tables.finish_chores()
            abandon_jump(self._tables.address)
            arena, tree = self._tables.arena(), self._tree()
            for operation, pattern in ((SUBTRACT, erase.occupied()), (OVERLAY, paint)):
                if pattern:
                    tree = arena.grown_over(tree, pattern.extent)
                    edit = arena.add_layers(layers.window(pattern.to_layers(), tree.x, tree.y, tree.level))
                    tree = arena.tree(combine(arena, operation, tree.root, edit.root, tree.level), *tree[3:])
            self._set_root(self._tables, tree)
        except MemoryLimitError:  # the memos make way
            before = self.snapshot()
            self._start_afresh(replace(before, pattern=(before.pattern - erase) | paint))

    # ---- Running

    def advance(self, generations: int, interrupt: Interrupt | None = None, seconds: float = math.inf) -> int:
        """One jump for each bit of `generations`, the smallest first."""
        left, deadline, interrupt = generations, time.perf_counter() + seconds, interrupt or NEVER
        while left and self._jump_somehow((left & -left).bit_length() - 1, interrupt, deadline):
            left &= left - 1
            if left and (interrupt.requested or time.perf_counter() > deadline):
                break
        return generations - left

    def _jump_somehow(self, step: int, interrupt: Interrupt, deadline: float) -> bool:
        try:
            return self._jump(step, interrupt, deadline)
        except MemoryLimitError:
            # The budget was shared between nodes and leaves as an earlier pattern needed it.
            if self._started_at == self.generation:
                raise
            self._start_afresh(self.snapshot())
            return self._jump(step, interrupt, deadline)

    def _jump(self, step: int, interrupt: Interrupt, deadline: float) -> bool:
        life, tables = self._life, self._tables
        if step != life.step:
            abandon_jump(tables.address)
            life.step = step
        life.interrupt, life.acknowledged = interrupt.address, interrupt.acknowledged
        if life.root_level + step > tables.stack_levels:
            tables.commit_stack(life.root_level + step)
        while True:
            if tables.is_busy:
                tables.work_a_slice()
            else:
                life.budget = self._pacer.start(deadline)
                outcome = jump(tables.address)
                if outcome == DONE:
                    self.generation += 1 << step
                    return True
                self._pacer.stop(life.budget)
                if outcome == TOO_WIDE:
                    raise EngineError(TOO_WIDE_MESSAGE)
                if outcome == OUT_OF_ROWS:
                    tables.need_room()
            if interrupt.requested or time.perf_counter() > deadline:
                return False

    # ---- Reading

    def population(self) -> int:
        return self._tree().population()

    def count_squares(self, level: int) -> tuple[int, int]:
        return self._tree().count_squares(level)

    def bounds(self) -> Rect | None:
        return self._tree().bounds()

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._tree().rasterise(viewport)

    def snapshot(self) -> State:
        return replace(self._start, pattern=Pattern.from_layers(*self._tree().to_layers()), generation=self.generation)

    def close(self) -> None:
        self._tables.close()
        del self._tables, self._life
