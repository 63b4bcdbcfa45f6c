"""How long the window takes to launch, beside an earlier release.

    xvfb-run -a -s "-screen 0 2200x1400x24 -noreset" python -m tests.benchmarks.launch [--release PATH] [--runs N]

The two take turns, and each figure is the median of its runs. A first launch starts with no compiled code, and a later
one with all of it.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.workloads import in_turn

MOMENTS = ("the window", "a drawn cell", "the first generation")
USER_FOLDERS = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR")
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


def in_window(python, script, *arguments, is_first=False):
    """The numbers that a script prints. It runs in a new user's folder, so each Python finds its own Glidery."""
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | dict.fromkeys(USER_FOLDERS, home) | {"PYTHONDONTWRITEBYTECODE": ""}
        variables |= {"GLIDERY_CACHE_DIR": str(Path(home, "compiled"))} if is_first else {}
        command = [python, "-c", script, *map(str, arguments)]
        return list(map(float, subprocess.check_output(command, cwd=home, env=variables, timeout=PATIENCE).split()))


def launch(python, is_first):
    """The seconds to each of the moments."""
    started = time.time()
    return [seen - started for seen in in_window(python, SCRIPT, is_first=is_first)]


def report(name, results):
    medians = [map(statistics.median, zip(*runs, strict=True)) for runs in results]
    for moment, ours, *theirs in zip(MOMENTS, *medians, strict=True):
        beside = "".join(f", release {each:.3f} s: {ours / each - 1:+.0%}" for each in theirs)
        print(f"{name:13}{moment:21} now {ours:.3f} s{beside}", flush=True)


def parse_options(description, runs):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--release", type=Path, help="the glidery command of a release, with its Python beside it")
    parser.add_argument("--runs", type=int, default=runs)
    return parser.parse_args()


def pythons_of(options):
    """The contestants, each with all its code compiled."""
    pythons = {"now": sys.executable}
    pythons |= {"release": options.release.absolute().with_name("python")} if options.release else {}
    for python in pythons.values():
        subprocess.check_output([python, "-m", "engine.warmup"], cwd=Path(python).parent)
        launch(python, is_first=False)  # which leaves Python's bytecode
    return pythons


def main():
    options = parse_options(__doc__, runs=15)
    pythons = pythons_of(options).values()
    for name, is_first in (("later launch", False), ("first launch", True)):
        report(name, in_turn(options.runs, *(partial(launch, python, is_first) for python in pythons)))


if __name__ == "__main__":
    main()
