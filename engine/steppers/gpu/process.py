"""Holds the parent's end of the child process that holds the device. A lost device may abort or hang its process."""

import contextlib
import os
import subprocess
import tempfile
import weakref
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from subprocess import PIPE
from typing import IO, Concatenate, ParamSpec, TypeVar

from engine.errors import EngineError
from engine.steppers.gpu.back_ends import BackEnd
from engine.steppers.gpu.field import Field
from engine.system.channel import Channel, ChannelClosedError
from engine.system.children import start_child

Arguments = ParamSpec("Arguments")
Reply = TypeVar("Reply")

# No request takes more than a few seconds, not even compiling the largest rule on a software driver.
PATIENCE_SECONDS = 120.0


class GpuLostError(EngineError):
    """The child process has ended, and the field with it."""


class GpuProcess:
    def __init__(self, back_end: BackEnd) -> None:
        """Returns at once. If the child finds no adapter, the first call says so."""
        self.back_end = back_end
        self.is_taken = False  # by a stepper, which will close it
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._child = start_child(
            "engine.steppers.gpu.child", back_end.module, stdin=PIPE, stdout=PIPE, stderr=self._log
        )
        self.pid, self._channel = self._child.pid, Channel.to_child(self._child)
        self._messenger = ThreadPoolExecutor(1, thread_name_prefix="gpu-messenger")
        self._owner = os.getpid()  # a forked process shares the pipes, and must leave them and the child alone
        self.close = weakref.finalize(self, _end, self._owner, self._child, self._messenger, self._log)

    @property
    def is_open(self) -> bool:
        return self.close.alive and os.getpid() == self._owner

    def ask(
        self, method: Callable[Concatenate[Field, Arguments], Reply], *arguments: Arguments.args, **_: Arguments.kwargs
    ) -> Future[Reply]:
        """Has the child call a function on its Field, after those asked for before."""
        if not self.is_open:
            raise GpuLostError("the GPU's process has ended")
        return self._messenger.submit(self._channel.ask, (method, arguments))

    def wait_for(self, reply: Future[Reply]) -> Reply:
        try:
            return reply.result(PATIENCE_SECONDS)
        except (ChannelClosedError, TimeoutError, CancelledError) as failure:
            if not self.is_open:  # another thread has closed it
                raise GpuLostError("the GPU's process has ended") from failure
            reason = "the GPU stopped answering" if isinstance(failure, TimeoutError) else self._last_words()
            self.close()
            raise GpuLostError(reason) from failure

    def call(
        self, method: Callable[Concatenate[Field, Arguments], Reply], *arguments: Arguments.args, **_: Arguments.kwargs
    ) -> Reply:
        return self.wait_for(self.ask(method, *arguments, **_))

    def _last_words(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(timeout=5)
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        # The child exits with 1 after it has printed why. After a signal, the last line could be about anything.
        if self._child.returncode == 1 and lines:
            return lines[-1].strip()
        return f"the GPU's process ended with status {self._child.returncode}"


def _end(owner: int, child: subprocess.Popen[bytes], messenger: ThreadPoolExecutor, log: IO[bytes]) -> None:
    if os.getpid() != owner:
        return
    child.kill()
    # A process that is stuck inside a driver may outlast even that.
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(timeout=5)
        messenger.shutdown(cancel_futures=True)
        Channel.to_child(child).close()
    log.close()
