"""Makes the settings of the whole interpreter that keep the window prompt."""

import gc
import sys

from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from engine import warmup

# While another thread runs Python, the GUI thread waits this long for each turn. The default is 5 ms.
# Windows counts whole milliseconds, and with none the waiting thread would spin.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0005


def keep_prompt(documents: Documents, jobs: Jobs) -> None:
    """Loads the rest of the engine once the first frame is up, so that neither Play nor Open has to.

    numba leaves so many objects behind that a full garbage collection stops every thread for 100 ms. They live
    for good, so the collector is held off while they come, and then told to pass them over.
    """

    def load(_: object) -> None:
        try:
            warmup.warm(warmup.USUAL_STAGES)
        finally:
            gc.freeze()
            gc.enable()

    def load_once() -> None:
        if documents.current.loaded:
            documents.changed.disconnect(load_once)
            jobs.start(None, load)

    sys.setswitchinterval(SWITCH_SECONDS)
    gc.disable()
    documents.changed.connect(load_once)
