"""Runs the scheduler on one thread, or on several where there is enough to share."""

import time
from concurrent.futures import Future
from typing import Any

from engine.circuits.kernel import RuleKernel
from engine.native.pointers import address_of
from engine.steppers.helper_threads import HelperThreads
from engine.steppers.tiles.layout import ChunkShare, Workspace
from engine.steppers.tiles.striding import assist, lead

# These two are keyed by whether the kernel is machine code, since a visit by look-ups takes some fifty times as long.
TILES_A_THREAD = {True: 256, False: 32}  # awake; with fewer, a thread costs more than it gives
CHUNKS_A_ROUND = {True: 1024, False: 32}
LONG_WAIT = 0.001  # seconds; a helper that is this late has lost its core to other work
SHORTEST_BACKOFF, LONGEST_BACKOFF = 0.01, 0.5
UNLIMITED = 1 << 62


class StrideThreads:
    def __init__(self, kernel: RuleKernel, most: int) -> None:
        self._kernel, self._most = kernel, max(most, 1)
        self._workspaces: list[Any] = []
        self._shares = (ChunkShare.LAYOUT * self._most)()
        self._pool = HelperThreads(self._most - 1, "tiles")
        self._backoff, self._alone_until = SHORTEST_BACKOFF, 0.0

    def run(self, field: Any, quota: Any) -> int:
        """Calls `lead` once, with as many helpers as the awake tiles repay, and returns its outcome."""
        most = self._most if time.perf_counter() >= self._alone_until else 1
        share = TILES_A_THREAD[self._kernel.is_compiled]
        size = min(max(field.last_visits // share, 1), most)
        quota.round_size = CHUNKS_A_ROUND[self._kernel.is_compiled]
        quota.fewest_awake = size * share // 2 if size > 1 else 0
        quota.most_awake = 2 * size * share if size < most else UNLIMITED
        while len(self._workspaces) < size:
            self._workspaces.append(Workspace.new(own_share=len(self._workspaces)))
            self._workspaces[-1].visits.kernel = self._kernel.address
        field.shares, field.share_count = address_of(self._shares), size
        if size == 1:
            return lead(address_of(field), address_of(self._workspaces[0]), address_of(quota))
        return self._run_with_helpers(field, quota, size)

    def _run_with_helpers(self, field: Any, quota: Any, size: int) -> int:
        own, *others = map(address_of, self._workspaces[:size])
        started, helpers = time.perf_counter(), list[Future[None]]()
        field.dismissed.value[0] = 0
        try:
            helpers += (self._pool.submit(assist, address_of(field), workspace) for workspace in others)
            return lead(address_of(field), own, address_of(quota))
        finally:
            field.dismissed.value[0] = 1
            dismissed = time.perf_counter()
            for helper in helpers:
                if not helper.cancel():
                    helper.result()
            self._judge_helpers(dismissed - started, time.perf_counter() - dismissed)

    def _judge_helpers(self, worked: float, waited: float) -> None:
        """Does without helpers for a while, longer each time, if waiting for them cost more than they gave."""
        if waited > max(LONG_WAIT, worked / 4):
            self._alone_until = time.perf_counter() + self._backoff
            self._backoff = min(2 * self._backoff, LONGEST_BACKOFF)
        elif worked > SHORTEST_BACKOFF:
            self._backoff = max(self._backoff / 2, SHORTEST_BACKOFF)

    def close(self) -> None:
        self._pool.close()
