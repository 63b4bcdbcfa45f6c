"""Holds a local worker, which calls functions as its parent asks, until its input ends."""

import contextlib
import signal
import sys
from typing import Any

import psutil

from engine.system.channel import Channel, ChannelClosedError

_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


def serve(in_background: bool) -> None:
    # Ctrl+C reaches the whole process group, and it is for the parent to answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A pipe breaks when the parent is killed, and then there is no one to tell.
    with contextlib.suppress(ChannelClosedError), contextlib.closing(Channel.to_parent()) as parent:
        while True:
            parent.send(_answer(*parent.receive()))
            if in_background:  # only now, since the first call loads code, and the user is waiting for that
                with contextlib.suppress(psutil.Error, OSError):
                    psutil.Process().nice(_LOW_PRIORITY)


def _answer(function: Any, arguments: Any, keywords: Any) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments, **keywords), None
    except Exception as failure:
        return None, failure


if __name__ == "__main__":
    serve("background" in sys.argv[1:])
