"""Holds the one way in which a process and its child talk: pickles, over the child's standard input and output."""

from __future__ import annotations

import contextlib
import os
import pickle
import subprocess
from typing import IO, Any, NamedTuple


class ChannelClosedError(ConnectionError):
    """The process at the other end has gone, or this end has been closed."""


class Channel(NamedTuple):
    """A Channel is one end of a pair of pipes. One thread at a time may send, while another receives."""

    incoming: IO[bytes]
    outgoing: IO[bytes]

    @classmethod
    def to_child(cls, child: subprocess.Popen[bytes]) -> Channel:
        assert child.stdin and child.stdout
        return cls(child.stdout, child.stdin)

    @classmethod
    def to_parent(cls) -> Channel:
        """Takes the pipes out of the way of scripts and drivers, which then read nothing and print to the errors."""
        channel = cls(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        return channel

    def send(self, message: object) -> None:
        try:
            pickle.dump(message, self.outgoing, pickle.HIGHEST_PROTOCOL)
            self.outgoing.flush()
        except OSError as failure:
            raise ChannelClosedError from failure

    def receive(self) -> Any:
        try:
            return pickle.load(self.incoming)
        except (OSError, EOFError, pickle.UnpicklingError) as failure:
            raise ChannelClosedError from failure

    def ask(self, request: object) -> Any:
        """Sends a request, and returns the reply."""
        self.send(request)
        return self.receive()

    def close(self) -> None:
        for pipe in self:
            with contextlib.suppress(OSError):
                pipe.close()
