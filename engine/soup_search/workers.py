"""Holds the executors of this machine: child processes, or one thread where there is no room for a process."""

import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar, cast

from engine.soup_search import sifter
from engine.system.channel import Channel, ChannelClosedError
from engine.system.children import start_child
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WORKER_BYTES = 200 << 20
THREAD_BYTES = 32 << 20
_CHILD = "engine.soup_search.child"
_NO_THREAD_POOLS = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def workers_for(resources: Resources) -> int:
    return max(1, min(resources.threads, resources.memory // WORKER_BYTES))


class ThreadWorker(ThreadPoolExecutor):
    """Searches on one thread. That saves most of a child's memory, which is Python and numba."""

    def __init__(self) -> None:
        """Gives the careful path half of `THREAD_BYTES`, since the field and the table of shapes take the rest."""
        self._work = work = Work(Interrupt(), Resources(THREAD_BYTES // 2, threads=1))
        super().__init__(1, "search worker", initializer=lambda: sifter.allow(work))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stops whatever is still running, since a search has no use for a range that it did not wait for."""
        self._work.interrupt.request()
        super().shutdown(cancel_futures=True)


class LocalWorkers(Executor):
    """Runs calls in children, with a thread waiting on each. They start as needed, and end when their input does.

    Unlike ProcessPoolExecutor it works in a bundle, asks no `__main__` guard of a script, and outlives the death of a
    worker.
    """

    def __init__(self, count: int, in_background: bool = False) -> None:
        """Allows so many children. If they are `in_background`, they give way to other programs."""
        self._threads = ThreadPoolExecutor(count, "search worker")
        self._arguments = ["background"] if in_background else []
        self._children: dict[threading.Thread, subprocess.Popen[bytes]] = {}
        self._starting, self._is_shut_down = threading.Lock(), False

    def submit(
        self, function: Callable[Arguments, Result], /, *arguments: Arguments.args, **keywords: Arguments.kwargs
    ) -> Future[Result]:
        """Returns the future of a call, which fails with ChildProcessError if its worker dies."""
        return cast(Future[Result], self._threads.submit(self._call, (function, arguments, keywords)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kills whatever is still running, since a search has no use for a range that it did not wait for."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._is_shut_down = True
            for child in self._children.values():
                child.kill()
        self._threads.shutdown()
        while self._children:
            _bury(self._children.popitem()[1])

    def _call(self, request: object) -> Any:
        child = self._own_child()
        try:
            result, failure = Channel.to_child(child).ask(request)
        except ChannelClosedError:
            with self._starting:
                del self._children[threading.current_thread()]
            raise ChildProcessError(f"a worker ended with status {_bury(child)}") from None
        if failure:
            raise failure
        return result

    def _own_child(self) -> subprocess.Popen[bytes]:
        thread, pipe = threading.current_thread(), subprocess.PIPE
        with self._starting:
            if self._is_shut_down:
                raise ChildProcessError("the workers have been shut down")
            if thread not in self._children:
                child = start_child(_CHILD, *self._arguments, stdin=pipe, stdout=pipe, variables=_NO_THREAD_POOLS)
                self._children[thread] = child
            return self._children[thread]


def _bury(child: subprocess.Popen[bytes]) -> int:
    child.kill()
    Channel.to_child(child).close()
    return child.wait()
