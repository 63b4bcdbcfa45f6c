"""Holds HashLife's threads. The one that drives the stepper is the *leader*, and the others are *helpers*."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeVar

import numpy as np

from engine.native.memory import Reservation
from engine.native.pointers import address_of
from engine.pattern.nodes import PLANE_WORDS
from engine.steppers.hashlife.base_case.layout import MOST_PER_VECTOR
from engine.steppers.hashlife.base_case.memory import PatchCacheOwner
from engine.steppers.hashlife.frames import abandon_frames
from engine.steppers.hashlife.layout import (
    FIRST_USE_AGE,
    IDS_A_LEVEL,
    KNOWN,
    LANDED,
    MOST_BATCH,
    MOST_LEVELS,
    MOST_STACK_FRAMES,
    PAUSED,
    StackFrame,
    Walker,
)
from engine.steppers.hashlife.pool import RowPool
from engine.steppers.helper_threads import HelperThreads
from engine.system.work import Resources

UNLIMITED = 1 << 62
SPARE_LEVELS = 8  # on a stack, for the root's padding
NODES_ALONE = 2000  # a jump that needs no more is over before a helper could wake
NODES_A_HELPER = 4  # the new nodes in a batch that justify a helper; with fewer, sharing costs more than it saves
NODES_A_REVIEW = 20_000  # the leader's work between two reviews of the number of walkers; a few milliseconds
# All that lies below a batch must fit in memory at once, or it is worked out again. That weighs more on several
# walkers, whose batches lie far apart and share little. With too little memory there are fewer threads.
MEMORY_A_NODE_ALONE, MEMORY_A_NODE_AMONG_OTHERS = 128 << 10, 768 << 10
MEMORY_A_THREAD = 48 * MEMORY_A_NODE_AMONG_OTHERS
SMALLEST_BATCH = 4
LOOKUPS_SHARE = 0.03  # of the memory allowed, for what all the walkers' look-ups remember

Outcome = TypeVar("Outcome")


def batch_for(memory: int, walkers: int) -> int:
    memory_a_node = MEMORY_A_NODE_ALONE if walkers == 1 else MEMORY_A_NODE_AMONG_OTHERS * walkers
    return min(max(memory // memory_a_node, SMALLEST_BATCH), MOST_BATCH)


class Member:
    """Owns the memory of one Walker."""

    def __init__(self, number: int, jump: Any, kernel: int, nodes: RowPool, leaves: RowPool, spare: int) -> None:
        """Makes a walker whose look-ups may have `spare` bytes for their cache."""
        self.lookups = PatchCacheOwner(leaves.shared.table.key_words // PLANE_WORDS, spare)
        self._stack = Reservation(4 * IDS_A_LEVEL * MOST_LEVELS)
        self._frames = np.empty(MOST_STACK_FRAMES * StackFrame.SIZE, np.uint8)
        self._bitmaps = np.empty((4 * jump.largest_batch + MOST_PER_VECTOR) * leaves.shared.table.key_words, np.int64)
        self.walker = walker = Walker.new(jump=address_of(jump), number=number, clock=FIRST_USE_AGE, first_use=1)
        self.address = address_of(walker)
        walker.stack, walker.frames = self._stack.address, address_of(self._frames)
        walker.base_case.leaves, walker.base_case.keys = leaves.shared.table.rows, address_of(walker.keys)
        walker.base_case.bitmaps, walker.base_case.kernel = address_of(self._bitmaps), kernel
        walker.base_case.memory = self.lookups.address
        for pool, writer in ((nodes, walker.node_writer), (leaves, walker.leaf_writer)):
            writer.shared = pool.address
            pool.writers.append(writer)

    def commit_stack(self, levels: int) -> None:
        self._stack.commit(4 * IDS_A_LEVEL * min(levels + SPARE_LEVELS, MOST_LEVELS))

    def frames(self) -> list[Any]:
        """Returns the StackFrames that are in use, from the root's down."""
        walker = self.walker
        return [StackFrame.LAYOUT.from_address(walker.frames + i * StackFrame.SIZE) for i in range(walker.depth)]

    def held_ids(self) -> np.ndarray[Any, np.dtype[np.uint32]]:
        top = max((frame.top for frame in self.frames()[-1:]), default=self.walker.stack)
        return self._stack.bytes[: top - self.walker.stack].view(np.uint32)


class Team:
    """A Team is the leader and its helpers, which cost nothing until they are first needed."""

    def __init__(self, resources: Resources, jump: Any, kernel: int, nodes: RowPool, leaves: RowPool) -> None:
        self.size = max(min(resources.threads, resources.memory // MEMORY_A_THREAD), 1)
        self._memory, self._jump, self._pools = resources.memory, jump, (nodes, leaves)
        spare = int(LOOKUPS_SHARE * resources.memory) // self.size
        self._new_member = partial(Member, jump=jump, kernel=kernel, nodes=nodes, leaves=leaves, spare=spare)
        self.leader = self._new_member(0)
        self.members, self._stack_levels = [self.leader], 0
        self._threads = HelperThreads(self.size - 1, "hashlife")
        self._walking: list[Future[int]] = []
        self._have_helped = False  # in the present jump
        self._wanted, self._reviewed = self.size, (0, 0)  # walkers wanted; nodes and batches at the last review

    def commit_stacks(self, levels: int) -> None:
        if levels > self._stack_levels:
            for member in self.members:
                member.commit_stack(levels)
            self._stack_levels = levels

    def walking_members(self) -> list[Member]:
        """Returns the leader, and the helpers that would walk with it now."""
        return self.members[: self._wanted]

    def _recruit(self) -> HelperThreads:
        for number in range(len(self.members), self.size):
            self.members.append(self._new_member(number))
            self.members[-1].commit_stack(self._stack_levels)
        return self._threads

    def _set_at_work(self, threads: int) -> None:
        self._jump.walkers, self._jump.batch = threads, batch_for(self._memory, threads)
        for pool in self._pools:
            pool.shared.is_concurrent = threads > 1

    def close(self) -> None:
        self.stop_helpers()
        self._threads.close()

    # ---- Jumping

    def walk(self, kernel: Callable[[int], int], budget: int) -> tuple[int, int]:
        """Walks, and returns the leader's outcome and unspent budget. Helpers keep walking only if that is PAUSED."""
        leader, given = self.leader, budget
        if self.size > 1 and self._jump.is_under_way:
            self._start_helpers(kernel)
            given = min(budget, NODES_A_REVIEW)
        elif self.size > 1:
            given = min(budget, NODES_ALONE)
        leader.walker.budget = given
        outcome = kernel(leader.address)
        if outcome != PAUSED and self._have_helped:
            self.stop_helpers()
            if outcome in (KNOWN, LANDED):
                self._abandon_frames()
            if outcome == KNOWN:
                outcome = kernel(leader.address)
        return outcome, budget - given + leader.walker.budget

    def _start_helpers(self, kernel: Callable[[int], int]) -> None:
        """Starts as many helpers as there is work for. They go on until stopped, done, or out of rows."""
        self._review()
        if self._wanted != self._jump.walkers:
            self.stop_helpers()
        if self._wanted == 1 and not self._jump.is_memory_short:
            self._recruit().submit(self._pools[0].touch_ahead)
        if self._wanted > 1 and not self._walking:
            threads = self._recruit()
            self._have_helped = True
            self._set_at_work(self._wanted)
            for helper in self.members[1 : self._wanted]:
                helper.walker.budget = UNLIMITED
                self._walking.append(threads.submit(kernel, helper.address))

    def _review(self) -> None:
        """Chooses how many walkers to use from the new nodes in a batch, since only those can be shared out."""
        totals = sum(member.walker.node_writer.taken for member in self.members), self.leader.walker.batches
        nodes, batches = (now - before for now, before in zip(totals, self._reviewed, strict=True))
        if nodes >= NODES_A_REVIEW // 2 and batches:
            self._wanted, self._reviewed = min(1 + nodes // (batches * NODES_A_HELPER), self.size), totals

    def stop_helpers(self) -> None:
        """Stops each helper after the pass that it is in. They keep their frames."""
        if self._walking:
            self._jump.is_halted = True
            for helper in self._walking:
                if not helper.cancel():
                    helper.result()
            self._walking, self._jump.is_halted = [], False
            self._set_at_work(1)

    def abandon_jump(self) -> None:
        """Gives up the jump that is under way. The results that were finished stay."""
        self.stop_helpers()
        self._abandon_frames()
        self._jump.is_under_way = False

    def _abandon_frames(self) -> None:
        for member in self.members:
            abandon_frames(member.address)
        self._have_helped = False

    # ---- Chores

    def each_does(self, chore: Callable[[int], Outcome], count: int) -> list[Outcome]:
        """Returns `chore(n)` for the first `count` members, run in parallel. The leader does any that is not begun."""
        if count == 1:
            return [chore(0)]
        threads = self._recruit()
        self._set_at_work(count)
        helpers = {number: threads.submit(chore, number) for number in range(1, count)}
        try:
            own = chore(0)
            return [own, *(chore(number) if call.cancel() else call.result() for number, call in helpers.items())]
        finally:
            wait([call for call in helpers.values() if not call.cancel()])
            self._set_at_work(1)

    def in_slices(self, chore: Callable[[int, int, int], Outcome], end: int, size: int) -> Iterator[Sequence[Outcome]]:
        """Calls `chore(member's number, first, end)` over a range, and yields after each round of slices."""

        def do_slice(start: int, member: int) -> Outcome:
            first = start + member * size
            return chore(member, first, min(first + size, end))

        for start in range(0, end, size * self.size):
            slices_left = len(range(start, end, size))
            yield self.each_does(partial(do_slice, start), min(slices_left, self.size))
