"""Settings of the whole interpreter that keep the window prompt."""

import gc
import sys

from app.workbench import Workbench
from engine import warmup

# While another thread runs Python, the GUI thread waits this long for each turn. The default is 5 ms.
SWITCH_SECONDS = 0.0005


def keep_prompt(bench: Workbench) -> None:
    """Loads the rest of the engine once the first frame is up, so that neither Play nor Open has to.

    numba leaves so many objects behind that a full garbage collection stops every thread for 100 ms. They live
    for good, so the collector is held off while they come, and then told to pass them over.
    """

    def load(_: object) -> None:
        try:
            warmup.warm()
        finally:
            gc.freeze()
            gc.enable()

    def load_once() -> None:
        if bench.document.loaded:
            bench.documents.changed.disconnect(load_once)
            bench.jobs.start(None, load)

    sys.setswitchinterval(SWITCH_SECONDS)
    gc.disable()
    bench.documents.changed.connect(load_once)
