"""How much of the headless rate the window keeps.

    xvfb-run -a -s "-screen 0 2200x1400x24 -noreset" python -m tests.benchmarks.full_speed

The window and `glidery run` do the same work: the tiles, from one soup, in the same steps, to the same generation.
With auto they would not, since its trials of other engines depend on the clock.
"""

import statistics
import tempfile
from pathlib import Path

from engine.system.work import Resources
from tests.benchmarks.launch import in_window, warm_up
from tests.benchmarks.workloads import Workload, run_glidery

RUNS = 5  # whose median counts
SOUP = Workload("tiles", 4096, 8192, step=1024)

# Opens the soup on a 1920x1080 canvas, waits for the recovery copy and the like, and plays past the last generation.
SCRIPT = f"""
import os, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from app.cli.main import main
from app.model.speed import Speed
from engine.steppers.factory import Resources

def play(bench):
    def note():
        if document.frame.generation >= {SOUP.generations}:
            print(time.perf_counter() - started, document.frame.generation, flush=True)
            os._exit(0)

    document = bench.document
    assert document.frame.population
    document.changed.connect(note)
    document.set_speed(Speed({SOUP.step}))
    started = time.perf_counter()
    document.play()

def prepare_and_run(*_, run=QApplication.exec):
    [bench] = [window.bench for window in QApplication.topLevelWidgets() if hasattr(window, "bench")]
    bench.canvas.setFixedSize(1920, 1080)
    bench.documents.worker.configure(Resources(threads=int(sys.argv[2])), "tiles")
    QTimer.singleShot(5000, lambda: play(bench))
    return run()

QApplication.exec = prepare_and_run
main([sys.argv[1]])
"""


def seconds_with_and_without(path, threads):
    """For each thousand generations."""
    seconds, generation = in_window(SCRIPT, path, threads)
    same_work = SOUP._replace(generations=int(generation))
    headless = run_glidery(same_work, path, threads=threads)
    return 1000 * seconds / generation, 1000 * headless.seconds / generation


def main():
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        path = SOUP.file(Path(folder))
        for threads in sorted({1, Resources().threads}):
            runs = [seconds_with_and_without(path, threads) for _ in range(RUNS)]
            shown, headless = map(statistics.median, zip(*runs, strict=True))
            rates = f"{1000 / shown:,.0f} of {1000 / headless:,.0f} generations a second"
            print(f"{threads} thread(s): the window keeps {headless / shown:.0%}, {rates}", flush=True)


if __name__ == "__main__":
    main()
