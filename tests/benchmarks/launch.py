"""How long the window takes to launch.

    xvfb-run -a -s "-screen 0 2200x1400x24 -noreset" python -m tests.benchmarks.launch

Each figure is a median. A first launch starts with no compiled code, and a later one with all of it.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MOMENTS = ("the window", "a drawn cell", "the first generation")
USER_FOLDERS = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR")
RUNS = 15
PATIENCE = 120  # seconds

# Runs the real entry point. It draws a cell at the first paint, then steps, and prints when each was seen.
SCRIPT = """
import gc, sys, time
from app.cli.main import main
gc.disable()  # as the launch does before it loads Qt
from PySide6.QtWidgets import QApplication

def watch_and_run(*_, run=QApplication.exec):
    Canvas = sys.modules["app.canvas.canvas"].Canvas

    def paint(canvas, event, paint=Canvas.paintEvent, seen=[]):
        paint(canvas, event)
        document = canvas.window().bench.document
        if [True, document.frame.revision, document.frame.generation][len(seen)]:
            seen.append(time.time())
            if len(seen) == 1:
                document.draw("", {(0, 0): 1})
            elif len(seen) == 2:
                document.step(1)
            else:
                print(*seen, flush=True)
                Canvas.paintEvent = lambda *_: None
                canvas.window().bench.mailbox.post(canvas.window().close_without_asking)

    Canvas.paintEvent = paint
    return run()

QApplication.exec = watch_and_run
main([])
"""


def in_window(script, *arguments, is_first=False):
    """The numbers that a script prints. It runs in a new user's folder."""
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | dict.fromkeys(USER_FOLDERS, home) | {"PYTHONDONTWRITEBYTECODE": ""}
        variables |= {"GLIDERY_CACHE_DIR": str(Path(home, "compiled"))} if is_first else {}
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return list(map(float, subprocess.check_output(command, cwd=home, env=variables, timeout=PATIENCE).split()))


def launch(is_first):
    """The seconds to each of the moments."""
    started = time.time()
    return [seen - started for seen in in_window(SCRIPT, is_first=is_first)]


def warm_up():
    subprocess.check_output([sys.executable, "-m", "engine.warmup"])
    launch(is_first=False)  # which leaves Python's bytecode


def main():
    warm_up()
    for name, is_first in (("later launch", False), ("first launch", True)):
        runs = [launch(is_first) for _ in range(RUNS)]
        for moment, seconds in zip(MOMENTS, zip(*runs, strict=True), strict=True):
            print(f"{name:13}{moment:21} {statistics.median(seconds):.3f} s", flush=True)


if __name__ == "__main__":
    main()
