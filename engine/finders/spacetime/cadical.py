"""Holds the parent's side of CaDiCaL, which runs in a child."""

import subprocess
import threading

import numpy as np
import psutil

from engine.finders.spacetime.clauses import difference_clauses, step_clauses
from engine.finders.spacetime.minimising import Minimiser
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.reports import Report
from engine.system.channel import Channel, ChannelClosedError
from engine.system.children import start_child

_CHILD = "engine.finders.spacetime.child"
CHILD_BYTES, BYTES_A_STEP, BYTES_A_PAIR = 24 << 20, 40_000, 100


def memory_needed(model: Model) -> int:
    return CHILD_BYTES + BYTES_A_STEP * len(model.steps) + BYTES_A_PAIR * model.pair_count


class Cadical:
    def __init__(self, model: Model, method: type[Minimiser], seed: int = 0) -> None:
        self._model, self._method, self._options = model, method, {"phase": 0, "seed": seed}
        self._child: subprocess.Popen[bytes] | None = None
        self._starting, self._is_closed = threading.Lock(), False

    @property
    def nbytes(self) -> int:
        try:
            return psutil.Process(self._child.pid).memory_info().rss if self._child else 0
        except psutil.Error:
            return 0

    def run(self, seconds: float, below: int) -> Report:
        """Raises ChannelClosedError if the child has died."""
        channel = Channel.to_child(self._child) if self._child else self._start()
        report: Report = channel.ask((seconds, below))
        return report

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
            if self._child:
                self._child.kill()
                Channel.to_child(self._child).close()
                self._child.wait()

    def _start(self) -> Channel:
        with self._starting:
            if self._is_closed:
                raise ChannelClosedError
            self._child = start_child(_CHILD, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        channel, (others, variables) = Channel.to_child(self._child), difference_clauses(self._model)
        channel.send((self._method, variables, self._options, self._model.costs))
        for clause in others:
            channel.send((len(clause) + 1, np.array([0, *clause], np.int32).tobytes()))
        for block in step_clauses(self._model):
            padded = block if block.shape[1] else np.zeros((len(block), 1))
            channel.send((padded.shape[1], padded.astype(np.int32).tobytes()))
        channel.send(None)
        return channel
