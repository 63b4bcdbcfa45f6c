"""HashLife's memory: sharing the budget between nodes and leaves, growing, and collecting."""

import functools
import weakref
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.errors import MemoryLimitError
from engine.native.memory import HUGE_PAGE, Reservation, return_freed_heap
from engine.native.pointers import address_of
from engine.native.table import BATCH
from engine.pattern.arena import Arena
from engine.pattern.nodes import NODE_KEY_WORDS, NODE_WORDS, PLANE_WORDS, Node
from engine.steppers.hashlife import collector
from engine.steppers.hashlife.collector import CLOCK_MASK, Collection
from engine.steppers.hashlife.layout import IDS_A_LEVEL, MOST_BATCH, MOST_LANES, MOST_LEVELS, Frame, Life
from engine.steppers.hashlife.pool import ROWS_A_SLICE, Pool
from engine.steppers.hashlife.recursion import ROOM_A_NODE

TABLES_SHARE = 0.94  # of the memory allowed; the rest is for the stack and the collector's lists
PARTLY_USED_PAGES = 4 * HUGE_PAGE  # the last of each table, and of each index
QUICK_GROWTH_BELOW = 1 << 20  # rows
WORTH_RESIZING = 1.1
SMALLEST_PART = 24  # each table gets at least this fraction of the rows, since needs change during a run
SEED_SHARE = 0.45  # of the nodes, at the most
TICKS_A_TABLE = 64  # the clock's ticks in the time that the table takes to fill
FIRST_USE_AGE = 64  # a result that was needed once counts as this much older than one that was needed again
WANTED_FREE, FEWEST_FREED = 0.3, 0.1
SAMPLE = 4096


class Tables:
    def __init__(self, planes: int, memory: int) -> None:
        self._memory, self.planes = memory, planes
        self._budget = int(memory * TABLES_SHARE) - min(PARTLY_USED_PAGES, memory // 16)
        grow = functools.partial(Tables._grow_now, weakref.proxy(self))  # with no cycle, the memory is freed at once
        self.nodes = Pool(NODE_KEY_WORDS, NODE_WORDS, self._budget, grow)
        self.leaves = Pool(planes * PLANE_WORDS, planes * PLANE_WORDS, self._budget, grow)
        self.collections, self._seed_share = 0, SEED_SHARE
        self._stack = Reservation(4 * IDS_A_LEVEL * MOST_LEVELS)
        self.stack_levels = 0
        self._frames = np.empty(MOST_LEVELS * Frame.SIZE, np.uint8)
        self._keys = np.empty(4 * (ROOM_A_NODE * MOST_BATCH + MOST_LANES), np.uint32)
        self._bitmaps = np.empty(4 * MOST_BATCH * planes * PLANE_WORDS, np.int64)
        self.life = life = Life.new(node_table=self.nodes.address, leaf_table=self.leaves.address)
        life.nodes, life.stack, life.frames = self.nodes.table.rows, self._stack.address, address_of(self._frames)
        life.keys = life.base_case.keys = address_of(self._keys)
        life.base_case.leaves, life.base_case.bitmaps = self.leaves.table.rows, address_of(self._bitmaps)
        life.batch = min(max(memory >> 17, 4), MOST_BATCH)  # a batch holds its nodes, so it is small when memory is
        life.clock = FIRST_USE_AGE
        self.address = address_of(life)
        self._chores: Iterator[None] | None = None
        self.set_limits()

    @property
    def nbytes(self) -> int:
        return self.nodes.nbytes + self.leaves.nbytes

    def arena(self) -> Arena:
        """For reading and editing. Its ids last until the next collection."""
        return Arena(self.planes, self.nodes, self.leaves)

    def commit_stack(self, levels: int) -> None:
        """With some to spare, for the root's padding."""
        self._stack.commit(4 * IDS_A_LEVEL * min(levels + 8, MOST_LEVELS))
        self.stack_levels = levels

    def set_limits(self) -> None:
        """Compiled code comes back at these counts: when a table is full, and when the clock should tick."""
        life = self.life
        life.clock = life.clock % CLOCK_MASK + 1
        life.first_use = (life.clock - FIRST_USE_AGE) & CLOCK_MASK or 1
        tick = self.nodes.most_rows // TICKS_A_TABLE + ROOM_A_NODE * life.batch
        life.node_limit, life.leaf_limit = min(self.nodes.capacity, len(self.nodes) + tick), self.leaves.capacity

    # ---- Making room

    @property
    def is_busy(self) -> bool:
        """While it is, the tree can be read, but nothing can be added."""
        return self._chores is not None

    def need_room(self) -> None:
        self._chores = self._make_room(ROOM_A_NODE * self.life.batch + 1)

    def work_a_slice(self) -> None:
        assert self._chores
        chores, self._chores = self._chores, None
        for _ in chores:
            self._chores = chores
            return
        self.set_limits()

    def close(self) -> None:
        self._chores = None  # it refers to this object

    def finish_chores(self) -> None:
        while self.is_busy:
            self.work_a_slice()

    def _does_not_fit(self) -> MemoryLimitError:
        return MemoryLimitError(f"the pattern does not fit in the {self._memory >> 20} MB allowed")

    def _grow_now(self, pool: Pool, rows: int) -> None:
        """For an edit, whose ids a collection would not know of."""
        self.reserve(pool, rows)
        if pool.spare <= rows:
            raise self._does_not_fit()

    def reserve(self, pool: Pool, rows: int) -> None:
        """Grows at once, as far as the budget allows."""
        if pool.spare <= rows:
            self._chores = self._grow(pool, rows)
            self.finish_chores()

    def _make_room(self, rows: int) -> Iterator[None]:
        for pool in (self.nodes, self.leaves):
            if pool.spare <= rows:
                yield from self._grow(pool, rows)
        if min(self.nodes.spare, self.leaves.spare) > rows:
            return
        yield from self._collect(self._seed_share)
        freed = self._freed_share()
        self._seed_share = min(self._seed_share * (1 + freed - WANTED_FREE) + 0.001, SEED_SHARE)
        if freed < 2 * FEWEST_FREED:
            yield from self._collect(0.0)
        if self._freed_share() < FEWEST_FREED or min(self.nodes.spare, self.leaves.spare) <= rows:
            raise self._does_not_fit()

    def _freed_share(self) -> float:
        return min(pool.spare / pool.capacity for pool in (self.nodes, self.leaves))

    def _grow(self, pool: Pool, rows: int) -> Iterator[None]:
        """Does nothing if the budget is spent. The last of it is shared as the two tables have been used."""
        if self.collections:
            return
        other = self.leaves if pool is self.nodes else self.nodes
        wanted = max(len(pool) + rows, pool.capacity) * (4 if pool.capacity < QUICK_GROWTH_BELOW > rows else 2)
        if wanted <= pool.most_rows and wanted * pool.row_bytes + other.capacity * other.row_bytes <= self._budget:
            yield from pool.resize(wanted)
            return
        return_freed_heap()
        needs = {pool: len(pool) + rows, other: len(other) + rows}
        needs = {each: max(need, sum(needs.values()) // SMALLEST_PART) for each, need in needs.items()}
        scale = self._budget / sum(each.row_bytes * need for each, need in needs.items())
        if scale > WORTH_RESIZING:
            for each in (other, pool):
                yield from each.resize(min(int(needs[each] * scale), each.most_rows))

    def _collect(self, seed_share: float) -> Iterator[None]:
        self.collections += 1
        marks = [np.zeros(pool.table.end // 64 + 1, np.int64) for pool in (self.nodes, self.leaves)]
        marks[0][0] = 1  # the empty square
        waiting = np.empty(6 * MOST_LEVELS + BATCH, np.uint32)
        work = Collection.new(nodes=self.life.nodes, clock=self.life.clock, waiting=address_of(waiting))
        work.node_marks, work.leaf_marks = map(address_of, marks)
        held = self._held_ids()
        if seed_share:
            work.oldest = self._age_at(seed_share)
            for first, end in self.nodes.slices():
                collector.mark_recent(address_of(work), first, end)
                yield
            yield from self._mark(work, 1, self.nodes.table.end)
        work.held = address_of(held)
        yield from self._mark(work, 0, len(held))
        for pool in (self.nodes, self.leaves):
            yield from pool.clear_index()
            pool.table.used, pool.table.free, work.last_free = 1, 0, 0
            for first, end in pool.slices():
                collector.sweep(address_of(work), pool.address, first, end)
                yield

    def _mark(self, work: Any, first: int, end: int) -> Iterator[None]:
        while first < end or work.depth:
            first = collector.mark_from_seeds(address_of(work), first, end, ROWS_A_SLICE // 2)
            yield

    def _held_ids(self) -> NDArray[np.uint32]:
        life = self.life
        top = Frame.LAYOUT.from_address(life.frames + life.level * Frame.SIZE).top if life.level else life.stack
        return np.append(self._stack.bytes[: top - life.stack].view(np.uint32), np.uint32(life.root))

    def _age_at(self, share: float) -> int:
        """The greatest age such that no more than this share of the nodes are as young."""
        sample = self.nodes.rows[:: self.nodes.table.end // SAMPLE + 1]
        uses = sample.view(np.uint16)[:, Node.FIELDS["use"].offset // 2].astype(np.int64)
        ages = np.where(uses, (self.life.clock - uses) & CLOCK_MASK, CLOCK_MASK)
        return int(np.quantile(ages, share, method="lower")) - 1
