"""Runs a search's tasks on several threads, each with a Workspace that is as large as the reactions need."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from engine.errors import CancelledError, MemoryLimitError, Message
from engine.finders.catalysts.layout import DONE, INTERRUPTED
from engine.finders.catalysts.setting import Setting
from engine.finders.catalysts.workspace import Board, Size, Workspace
from engine.system.interrupt import Interrupt
from engine.system.work import Work

Result = TypeVar("Result")
THE_SEARCH = Message("the search for catalysts")


class Crew:
    """A task that outgrows its Workspace is run again in a larger one. Fewer threads work if the memory is short."""

    def __init__(self, setting: Setting, work: Work) -> None:
        self._work, self._board, self._closing = work, Board(setting, Size()), Interrupt()
        work.require(self._board.nbytes, THE_SEARCH)
        self.threads = max(1, work.resources.threads)
        self._pool = ThreadPoolExecutor(self.threads, "catalysts")
        self._changing = threading.Condition()
        self._idle: list[Workspace] = []
        self._held = 0  # bytes, in all the workspaces

    def submit(self, task: Callable[[Workspace], Result]) -> Future[Result]:
        return self._pool.submit(self._run, task)

    def close(self) -> None:
        self._closing.request()
        self._pool.shutdown(cancel_futures=True)
        self._idle.clear()

    def _run(self, task: Callable[[Workspace], Result]) -> Result:
        while True:
            board, workspace = self._lease()
            status = INTERRUPTED
            try:
                workspace = workspace or Workspace(board, self._work.interrupt, self._closing)
                result = task(workspace) if workspace.status == DONE else None
                status = workspace.status
            finally:
                workspace = workspace if status == DONE else None  # frees it before another takes its place
                self._give_back(board, workspace, status)
            if status == DONE:
                return result  # type: ignore[return-value]
            if status == INTERRUPTED:
                raise CancelledError

    def _lease(self) -> tuple[Board, Workspace | None]:
        """Returns an idle Workspace, or else the Board for which there is room to make one."""
        with self._changing:
            while not self._idle:
                wanted = self._held + self._board.nbytes
                if (allowed := self._work.resources.claim(wanted)) >= wanted:
                    self._held = wanted
                    return self._board, None
                if not self._held:
                    raise MemoryLimitError.over(allowed, THE_SEARCH)
                self._changing.wait()
            return self._board, self._idle.pop()

    def _give_back(self, board: Board, workspace: Workspace | None, status: int) -> None:
        with self._changing:
            if board is self._board and status not in (DONE, INTERRUPTED):
                self._held -= len(self._idle) * board.nbytes
                self._board, self._idle = Board(board.setting, board.size.outgrown(status)), []
            if workspace and board is self._board:
                self._idle.append(workspace)
            else:
                self._held -= board.nbytes
            self._changing.notify_all()
