"""Runs the scheduler on one thread, or on several where there is enough to share."""

import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from engine.native.pointers import address_of
from engine.steppers.tiles.layout import Job
from engine.steppers.tiles.striding import assist, lead

TILES_A_THREAD = 192  # awake; with fewer, a thread costs more than it gives
LONG_WAIT = 0.001  # seconds; a helper that is this late has lost its core to other work
SHORTEST_REST, LONGEST_REST = 0.01, 0.5
UNLIMITED = 1 << 62


class Crew:
    def __init__(self, field: Any, kernels: Sequence[int], threads: int) -> None:
        self._field, self._address = field, address_of(field)
        self._jobs = [(Job.LAYOUT * 2)(*(Job.new(kernel=kernel) for kernel in kernels)) for _ in range(threads)]
        self._job_addresses = [address_of(job) for job in self._jobs]
        self._pool: ThreadPoolExecutor | None = None
        self._rest, self._rest_until = SHORTEST_REST, 0.0

    def run(self, order: Any) -> int:
        started = time.perf_counter()
        most = len(self._jobs) if started >= self._rest_until else 1
        size = min(max(self._field.last_visits // TILES_A_THREAD, 1), most)
        order.fewest_awake = size * TILES_A_THREAD // 2 if size > 1 else 0
        order.most_awake = 2 * size * TILES_A_THREAD if size < most else UNLIMITED
        if size == 1:
            return lead(self._address, self._job_addresses[0], address_of(order))
        self._pool = self._pool or ThreadPoolExecutor(most - 1, "tiles")
        self._field.dismissed.value[0] = 0
        helpers: list[Future[None]] = []
        try:
            helpers += (self._pool.submit(assist, self._address, job) for job in self._job_addresses[1:size])
            return lead(self._address, self._job_addresses[0], address_of(order))
        finally:
            self._field.dismissed.value[0] = 1
            dismissed = time.perf_counter()
            for helper in helpers:
                if not helper.cancel():
                    helper.result()
            self._judge_helpers(dismissed - started, time.perf_counter() - dismissed)

    def _judge_helpers(self, worked: float, waited: float) -> None:
        """On a busy machine, waiting for helpers costs more than they give. They then rest, for longer each time."""
        if waited > max(LONG_WAIT, worked / 4):
            self._rest_until, self._rest = time.perf_counter() + self._rest, min(2 * self._rest, LONGEST_REST)
        elif worked > SHORTEST_REST:
            self._rest = max(self._rest / 2, SHORTEST_REST)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()
