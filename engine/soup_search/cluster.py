"""Offers the workers of a Dask scheduler, as an executor. It needs the extra `cluster`."""

import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from engine.errors import EngineError

CONNECT_SECONDS = 10


def check_scheduler(executor: Executor) -> None:
    """Raises EngineError if the executor is Dask's and has lost its scheduler, since its futures then never end."""
    client = getattr(executor, "_client", None)  # nothing public leads from the executor to its client
    if type(executor).__module__.startswith("distributed.") and client and client.status != "running":
        raise EngineError("the connection to the Dask scheduler was lost")


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """Gives the scheduler's executor, and how many threads its workers have at present, which may be none."""
    try:
        from distributed import Client
        from distributed.comm import get_address_host_port
    except ImportError:
        raise EngineError('a scheduler needs Dask: install it with pip install "glidery[cluster]"') from None
    try:
        get_address_host_port(address)  # a Client that fails on this hangs as it closes
    except (ValueError, NotImplementedError):
        raise EngineError(f"a scheduler's address is like tcp://HOST:8786, not {address!r}") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError) as failure:  # the latter for TLS without its settings
        raise EngineError(f"no Dask scheduler answers at {address}: {failure}") from None
    with _without_logs(), client:
        # Not pure, or Dask would take a range that is sent again for the one that failed.
        yield client.get_executor(pure=False), sum(client.nthreads().values())


@contextmanager
def _without_logs() -> Iterator[None]:
    """Silences the logs. When the scheduler dies, Dask, Tornado and asyncio log pages that add nothing to ours."""
    level = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(level)
