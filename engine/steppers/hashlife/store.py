"""Manages HashLife's memory. It shares the budget between nodes and leaves, grows their tables, and collects."""

import functools
import math
import weakref
from collections.abc import Iterator
from typing import Any

import numpy as np

from engine.errors import MemoryLimitError
from engine.native.memory import HUGE_PAGE, SLOW_HUGE_PAGE, return_freed_heap
from engine.native.pointers import address_of
from engine.native.shared_table import LARGEST_BLOCK, index_rows
from engine.pattern.arena import Arena
from engine.pattern.nodes import NODE_KEY_WORDS, NODE_WORDS, PLANE_WORDS, Node
from engine.pattern.tree import ShownStates
from engine.steppers.hashlife import collector
from engine.steppers.hashlife.collector import Collection, Marker
from engine.steppers.hashlife.layout import CLOCK_MASK, MOST_BATCH, ROWS_A_NODE, Jump
from engine.steppers.hashlife.pool import RowPool
from engine.steppers.hashlife.team import Team, batch_for
from engine.system.work import Resources

TABLES_SHARE = 0.94  # of the memory allowed; the rest is for the walkers
PARTLY_USED_PAGES = 4 * HUGE_PAGE  # the last of each table, and of each index
QUICK_GROWTH_BELOW = 1 << 19  # rows; each growth indexes all the rows again, and a small index costs little memory
WORTH_RESIZING = 1.1
CACHED_ROWS, NARROW_BATCH = 1 << 20, 4  # the second is in new nodes
SMALLEST_PART = 24  # each table gets at least 1/24 of the rows, since needs change during a run
ROWS_A_SLICE = 1 << 18  # a few milliseconds of work; a multiple of 64, so that slices share no word of marks
SLOTS_A_SLICE = 1 << 20

SHORT_ABOVE = 0.25  # memory counts as short once the tables' capacity is above this share of the budget
SEED_SHARE = 0.45  # of the nodes, at the most
TICKS_A_TABLE = 64  # the clock's ticks in the time that the table takes to fill
WANTED_FREE, FEWEST_FREED = 0.3, 0.1
SAMPLE = 4096

Chores = Iterator[object]  # work that is done a slice at a time, one for each `next`


class NodeStore:
    """Owns the nodes and leaves, and the team that works on them. Helpers must be stopped during any method."""

    def __init__(self, planes: int, kernel: int, resources: Resources) -> None:
        """Makes empty tables. `kernel` is the address of the base case's Kernel."""
        self._planes, self._resources, memory = planes, resources, resources.memory
        self._slack = min(PARTLY_USED_PAGES, memory // 16)
        self._budget = int(memory * TABLES_SHARE) - self._slack  # the most that the tables could ever have
        batch = batch_for(memory, 1)
        block = LARGEST_BLOCK * batch // MOST_BATCH
        self._rows_a_pass = ROWS_A_NODE * batch + block  # that a walker may take from a table at once
        self.nodes = RowPool(NODE_KEY_WORDS, NODE_WORDS, self._budget, block)
        self.leaves = RowPool(planes * PLANE_WORDS, planes * PLANE_WORDS, self._budget, block)
        self._pools, self._shown = (self.nodes, self.leaves), ShownStates()
        for pool in self._pools:  # with no cycle, the memory is freed at once
            pool.grow_for_edit = functools.partial(NodeStore._grow_for_edit, weakref.proxy(self))
        self.jump = Jump.new(nodes=self.nodes.shared.table.rows, largest_batch=batch, batch=batch, walkers=1)
        self.jump.rows_a_tick = self.nodes.most_rows // TICKS_A_TABLE
        self.team = Team(resources, self.jump, kernel, self.nodes, self.leaves)
        self.collections, self._seed_share = 0, SEED_SHARE
        self._chores: Chores | None = None
        self._has_huge_pages = True
        self._review_memory()

    def arena(self) -> Arena:
        """Returns an Arena for reading and editing the tables. Its ids last until the next collection."""
        return Arena(self._planes, self.nodes, self.leaves, self._shown)

    def close(self) -> None:
        self.team.close()
        self._chores = None  # it refers to this object

    def watch_page_supply(self) -> None:
        """Changes to small pages if a huge one is slow to come. Helpers need not be stopped."""
        if self._has_huge_pages and self.nodes.time_next_page() > SLOW_HUGE_PAGE:
            self._has_huge_pages = False
            for pool in self._pools:
                pool.use_small_pages()
            for member in self.team.members:
                member.lookups.use_small_pages()

    # ---- Making room

    @property
    def is_busy(self) -> bool:
        """Returns whether it is growing or collecting. Meanwhile the tree can be read, but nothing can be added."""
        return self._chores is not None

    def need_room(self) -> None:
        self._chores = self._make_room(self._rows_a_pass * len(self.team.members))

    def work_a_slice(self) -> None:
        assert self._chores
        chores, self._chores = self._chores, None
        for _ in chores:
            self._chores = chores
            return

    def finish_chores(self) -> None:
        while self.is_busy:
            self.work_a_slice()

    def reserve(self, pool: RowPool, rows: int) -> None:
        """Grows a table at once, so that it has more than `rows` to spare if the budget allows."""
        if pool.spare <= rows:
            self._chores = self._grow(pool, rows)
            self.finish_chores()

    def _grow_for_edit(self, pool: RowPool, rows: int) -> None:
        """Grows a table or raises MemoryLimitError. It cannot collect, since that would free the edit's own rows."""
        self.reserve(pool, rows)
        if pool.spare <= rows:
            raise self._does_not_fit()

    def _does_not_fit(self) -> MemoryLimitError:
        return MemoryLimitError.over(self._resources.memory)

    def _make_room(self, rows: int) -> Chores:
        for pool in self._pools:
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
        return min(pool.spare / pool.capacity for pool in self._pools)

    # ---- Growing

    def _grow(self, pool: RowPool, rows: int) -> Chores:
        """Grows a table a slice at a time. It does nothing if the budget is spent."""
        if self.collections:
            return
        other = self.leaves if pool is self.nodes else self.nodes
        is_small = max(pool.capacity, rows) < QUICK_GROWTH_BELOW
        wanted = max(pool.capacity, rows) * (8 if is_small else 2)
        needed = wanted * pool.row_bytes + other.capacity * other.row_bytes
        granted = self._claim(needed)
        if wanted <= pool.most_rows and needed <= granted:
            yield from self._resize(pool, wanted)
        else:
            yield from self._share_out(granted, pool, other, rows)

    def _claim(self, table_bytes: int) -> int:
        """Asks for so many bytes for the tables, and returns how many they may have."""
        in_all = math.ceil((table_bytes + self._slack + 1) / TABLES_SHARE)
        return int(self._resources.claim(in_all) * TABLES_SHARE) - self._slack

    def _share_out(self, budget: int, pool: RowPool, other: RowPool, rows: int) -> Chores:
        """Gives the two tables all that they can have, in the proportion in which they have been used."""
        self.jump.is_memory_short = True
        return_freed_heap()
        needs = {other: len(other) + rows, pool: len(pool) + rows}  # the one that may shrink goes first
        needs = {each: max(need, sum(needs.values()) // SMALLEST_PART) for each, need in needs.items()}
        scale = budget / sum(each.row_bytes * need for each, need in needs.items())
        if scale > WORTH_RESIZING:
            for each, need in needs.items():
                yield from self._resize(each, min(int(need * scale), each.most_rows))

    def _resize(self, pool: RowPool, capacity: int) -> Chores:
        def index(member: int, first: int, end: int) -> None:
            index_rows(address_of(pool.writers[member]), first, end)

        cleared = len(pool.slots)
        yield from self._clear(pool.slots)
        pool.set_capacity(capacity, is_clustered=pool is self.nodes and self._suits_clusters(capacity))
        self._review_memory()
        self.watch_page_supply()
        # New pages are zero already, but untouched they would all be faulted in by the first slice of indexing.
        yield from self._clear(pool.slots[cleared:])
        yield from self.team.in_slices(index, pool.end, ROWS_A_SLICE)

    def _suits_clusters(self, capacity: int) -> bool:
        """Returns whether the index will outgrow the cache while batches are too narrow to hide the waits for it."""
        return capacity > CACHED_ROWS and self.nodes.shared.issued < NARROW_BATCH * self.team.leader.walker.batches

    def _review_memory(self) -> None:
        promised = sum(pool.capacity * pool.row_bytes for pool in self._pools)
        self.jump.is_memory_short |= promised > SHORT_ABOVE * self._budget

    def _clear(self, slots: Any) -> Chores:
        return self.team.in_slices(lambda _, first, end: slots[first:end].fill(0), len(slots), SLOTS_A_SLICE)

    # ---- Collecting

    def _collect(self, seed_share: float) -> Chores:
        self.collections += 1
        self._shown.forget()  # rows are about to be freed and used again
        for member in self.team.members:
            member.lookups.memory.are_splits_stale = True
        collection = Collection.new(nodes=self.jump.nodes, clock=max(each.walker.clock for each in self.team.members))
        collection.node_marks, collection.leaf_marks = (pool.shared.marks for pool in self._pools)
        for pool in self._pools:
            pool.clear_marks()
        if seed_share:
            yield from self._mark_recent(collection, seed_share)
        held = np.concatenate([np.array(self.jump.roots, np.uint32), *(each.held_ids() for each in self.team.members)])
        collection.held = address_of(held)
        yield from self._mark_from_seeds(collection, len(held))
        for pool in self._pools:
            yield from self._sweep(collection, pool)

    def _mark_recent(self, collection: Any, share: float) -> Chores:
        def mark(_: int, first: int, end: int) -> None:
            collector.mark_recent(address_of(collection), first, end)

        collection.oldest = self._age_at(collection.clock, share)
        yield from self.team.in_slices(mark, self.nodes.end, ROWS_A_SLICE)
        yield from self._mark_from_seeds(collection, self.nodes.end)

    def _mark_from_seeds(self, collection: Any, seeds: int) -> Chores:
        def mark(member: int) -> bool:
            return collector.mark_from_seeds(address_of(markers[member]), ROWS_A_SLICE // 2)

        collection.next_seed, collection.seed_count = 0, seeds
        markers = [Marker.new(collection=address_of(collection)) for _ in self.team.members]
        while not all(self.team.each_does(mark, len(markers))):
            yield None

    def _sweep(self, collection: Any, pool: RowPool) -> Chores:
        def sweep(member: int, first: int, end: int) -> int:
            return collector.sweep(address_of(collection), address_of(pool.writers[member]), first, end)

        yield from self._clear(pool.slots)
        marked = 1  # the empty square
        for counts in self.team.in_slices(sweep, pool.end, ROWS_A_SLICE):
            marked += sum(counts)
            yield None
        pool.free_unmarked(marked)

    def _age_at(self, clock: int, share: float) -> int:
        """Returns the greatest age such that no more than this share of the nodes are as young."""
        sample = self.nodes.rows[:: self.nodes.end // SAMPLE + 1]
        uses = sample.view(np.uint16)[:, Node.FIELDS["use"].offset // 2].astype(np.int64)
        ages = np.where(uses, (clock - uses) & CLOCK_MASK, CLOCK_MASK)
        return int(np.quantile(ages, share, method="lower")) - 1
