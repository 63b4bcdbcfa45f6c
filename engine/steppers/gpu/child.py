"""Holds the child process, which opens a device and calls functions on its Field until the parent's requests end."""

import importlib
import os
import signal
import sys

from engine.steppers.gpu.field import Field
from engine.system.channel import Channel, ChannelClosedError


def serve(device_module: str) -> None:
    # Ctrl+C reaches the whole process group, and it is for the parent to answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = Channel.to_parent()
    try:
        field = Field(importlib.import_module(device_module).Device())
        while True:
            method, arguments = parent.receive()
            parent.send(method(field, *arguments))
    except ChannelClosedError:
        parent.close()
    except Exception as failure:
        # The parent shows this last line. After any failure the device cannot be trusted.
        os.write(2, f"\n{' '.join(str(failure).split()) or repr(failure)}\n".encode())
        os._exit(1)


if __name__ == "__main__":
    serve(sys.argv[1])
