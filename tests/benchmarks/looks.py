"""How much of the classic look's speed the others keep.

    xvfb-run -a -s "-screen 0 2200x1400x24 -noreset" python -m tests.benchmarks.looks

The window plays one soup on a torus with the tiles, so that each run is the same work. The looks take turns.
"""

import statistics
import time
from functools import partial

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from app.model.camera import Camera
from app.model.speed import Speed
from app.window import Window
from engine.geometry import Rect
from engine.rules import parse_rule
from engine.soups.random_fill import Soup
from engine.state import State
from engine.system.work import Work
from tests.app.driver import Driver
from tests.benchmarks.workloads import in_turn
from tests.conftest import private_user_folders

LOOKS = ("classic", "sunset", "neon")
ZOOMS = {"8 pixels a cell": 3, "1 pixel a cell": 0, "2 cells a pixel": -1}
RUNS, SIDE, STEP, GENERATIONS = 9, 4096, 1024, 16384


def seconds_to_play(app, start, zoom, look):
    app.bench.settings.change(look=look)
    document = app.bench.documents.open(start, "soup", camera=Camera(zoom=zoom))
    document.set_speed(Speed(STEP))
    app.settle()
    loop = QEventLoop()
    document.changed.connect(lambda: loop.quit() if document.frame.generation >= GENERATIONS else None)
    started = time.perf_counter()
    document.play()
    loop.exec()
    seconds = (time.perf_counter() - started) / document.frame.generation
    app.bench.documents.close(document)
    return seconds


def main():
    for _ in private_user_folders():
        _application, window = QApplication([]), Window()
        window.bench.canvas.setFixedSize(1920, 1080)
        window.show()
        window.bench.start()
        app, rule = Driver(window), parse_rule(f"B3/S23:T{SIDE},{SIDE}")
        start = State(Soup(seed=1).pattern(Rect(-SIDE // 2, -SIDE // 2, SIDE, SIDE), rule, Work.alone()), rule)
        app.bench.settings.change(engine="tiles")
        for title, zoom in ZOOMS.items():
            runs = in_turn(RUNS, *(partial(seconds_to_play, app, start, zoom, look) for look in LOOKS))
            classic, *others = map(statistics.median, runs)
            kept = ", ".join(f"{look} {classic / each:.0%}" for look, each in zip(LOOKS[1:], others, strict=True))
            print(f"{title}: classic {1 / classic:,.0f} generations a second; {kept}", flush=True)
        window.close_without_asking()


if __name__ == "__main__":
    main()
