"""How the window feels, measured with a 1920x1080 canvas. Each figure is printed beside its target.

    xvfb-run -s "-screen 0 2200x1400x24" python -m tests.benchmarks.window [SECTION ...]

The sections that need Caterpillar read it from ../shared/patterns. The exit status is 1 if a target is missed.
"""

import itertools
import os
import statistics
import sys
import tempfile
import time

import psutil
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from app.desktop.latency import keep_prompt
from app.features.recovery.keeper import Keeper
from app.model.speed import Speed
from app.window import Window
from engine.geometry import Rect
from engine.history import History, Playhead, Store
from engine.rules import LIFE
from engine.soups.random_fill import Soup
from engine.state import State
from engine.system.work import Resources, Work
from tests.app.driver import Driver
from tests.benchmarks.workloads import LARGE
from tests.engine.alone import make_stepper

CATERPILLAR = LARGE / "caterpillar.mc.gz"
CANVAS = 1920, 1080
FULL_SPEED = Speed(1 << 10)
missed = []


def report(name, value, unit, *, under=None, over=None):
    met = (under is None or value < under) and (over is None or value >= over)
    target = f"under {under}" if under is not None else f"at least {over}" if over is not None else ""
    print(f"{name:58}{value:9.2f} {unit:4}{target:>14}  {'' if met else 'MISSED'}", flush=True)
    if not met:
        missed.append(name)


class Meter(Driver):
    """Waits in a real event loop, as the app does, and notes when each new frame has been painted."""

    def __init__(self, megabytes=None):
        super().__init__(Window())
        if megabytes:
            self.bench.settings.change(memory_megabytes=megabytes)
        self.painted = []
        self.last_paint = 0
        self._last_painted = None
        self.canvas.setFixedSize(*CANVAS)
        self.canvas.add_overlay(self._note_paint, 100)
        keep_prompt(self.bench.documents, self.bench.jobs)
        self.window.show()
        self.bench.start()
        self.focus_canvas()
        self.settle()

    def _note_paint(self, _painter, document):
        self.last_paint = time.perf_counter()
        if document.frame is not self._last_painted:
            self._last_painted = document.frame
            self.painted.append(time.perf_counter())

    def idle(self, seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def seconds_to_show(self, action):
        started = time.perf_counter()
        action()
        self.settle()
        self.wait_until(lambda: self._last_painted is self.document.frame)
        return time.perf_counter() - started

    def gaps(self, seconds):
        """Between the ticks of a timer that asks for one every 2 ms, sorted, in milliseconds."""
        ticks, timer = [], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        self.idle(seconds)
        timer.stop()
        return sorted(1000 * (later - earlier) for earlier, later in itertools.pairwise(ticks))

    def processor_share(self, seconds):
        before = time.process_time()
        self.idle(seconds)
        return (time.process_time() - before) / seconds

    def come_to_rest(self):
        """A new or paused tab gets a recovery copy, once. This waits for that, but not for ever."""
        self.idle(1.2)
        for _ in range(40):
            if self.processor_share(0.25) < 0.05:
                return

    def open_state(self, state):
        self.bench.documents.open(state, "benchmark")
        self.settle()


def soup(side):
    return State(Soup(seed=1).pattern(Rect(0, 0, side, side), LIFE, Work.alone()), LIFE)


def responsiveness(app, name, speeds):
    for speed in speeds:
        app.document.set_speed(speed)
        app.press("Ctrl+R", "Return")
        app.painted.clear()
        gaps, label = app.gaps(5), f"{name}, step {speed.step}"
        report(f"{label}: event loop gap, 99th percentile", gaps[len(gaps) * 99 // 100], "ms", under=20)
        report(f"{label}: longest gap", gaps[-1], "ms", under=100)
        report(f"{label}: frames shown", len(app.painted) / 5, "/s", over=30 if name == "soup" else None)
        app.press("Esc")
    stops, shown = [], []
    for attempt in range(8):
        app.document.step(2**40)
        app.idle(0.3 + 0.07 * attempt)
        started = time.perf_counter()
        app.press("Esc")
        stopped = app.document.ask(lambda _: time.perf_counter())
        shown.append(app.seconds_to_show(lambda: None))
        stops.append(stopped.result() - started)
    report(f"{name}: Esc stops a step, worst of 8", 1000 * max(stops), "ms", under=100)
    report(f"{name}: and the last generation is counted and shown", 1000 * max(shown), "ms")


def running_soup(app):
    app.open_state(soup(4096))
    responsiveness(app, "soup", [Speed(1), FULL_SPEED])


def running_caterpillar(app):
    report("Caterpillar: on screen", app.seconds_to_show(lambda: app.open(CATERPILLAR)), "s", under=1)
    responsiveness(app, "Caterpillar", [Speed(1), FULL_SPEED])


def editing(app):
    app.open(CATERPILLAR)
    bounds = app.frame.bounds
    x, y = bounds.x + bounds.width // 2, bounds.y + bounds.height // 2
    app.look_at((x, y))
    app.come_to_rest()
    shown, strokes = [], []
    for row in range(9):
        started = time.perf_counter()
        app.hold((x, y + row))
        app.move((x + 20, y + row))
        app.wait_until(lambda started=started: app.last_paint > started)
        shown.append(time.perf_counter() - started)
        strokes.append(app.seconds_to_show(lambda row=row: app.release((x + 20, y + row))))
    report("Caterpillar: a stroke shows, worst of 9", 1000 * max(shown), "ms", under=30)
    report("Caterpillar: and is in the pattern, median", 1000 * statistics.median(strokes), "ms")
    app.press("F")
    for name, key in (("select all", "Ctrl+A"), ("rotate", ">"), ("move", "Shift+Right"), ("undo", "Ctrl+Z")):
        report(f"Caterpillar: {name}", app.seconds_to_show(lambda key=key: app.press(key)), "s", under=2)


def paused(app):
    app.open_state(soup(4096))
    app.press("Space")
    app.settle()
    app.come_to_rest()
    report("paused: processor time", 100 * app.processor_share(3), "%", under=0.1)


def timeline(app):
    start, generations, ratios = soup(1024), 10_000, []
    app.open_state(start)
    app.document.go_to(generations)
    app.settle()
    steps = [app.seconds_to_show(lambda: app.press("B")) for _ in range(20)]
    report("1024x1024 soup at 10,000: step back, worst of 20", 1000 * max(steps), "ms", under=100)
    report("1024x1024 soup at 10,000: step back, median", 1000 * statistics.median(steps), "ms")
    for _ in range(9):
        history = History(start, Store(1 << 30))
        history.play("", generations)
        playhead, started = Playhead(history, make_stepper), time.perf_counter()
        playhead.catch_up()
        recorded = time.perf_counter()
        stepper = make_stepper(start)
        stepper.advance(generations)
        ratios.append((time.perf_counter() - recorded) / (recorded - started))
        stepper.close()
        playhead.drop_stepper()
    report("recording's cost in speed, median of 9", 100 * (1 - statistics.median(ratios)), "%", under=10)


def recovery(app):
    keeper = app.bench.findChild(Keeper)
    for name, show in (
        ("64x64 soup", lambda: app.open_state(soup(64))),
        ("4096x4096 soup", lambda: app.open_state(soup(4096))),
        ("Caterpillar", lambda: app.open(CATERPILLAR)),
    ):
        show()
        app.wait_until(lambda: keeper.up_to_date)
        started, gaps = time.perf_counter(), []
        app.document.draw("", {(app.frame.bounds.x - 1, 0): 1})
        app.settle()
        while not keeper.up_to_date:
            gaps += app.gaps(0.1)
        report(f"{name}: an edit is on disk", time.perf_counter() - started, "s", under=5)
        report(f"{name}: longest stall of the window meanwhile", max(gaps), "ms")


SECTIONS = {each.__name__: each for each in (running_soup, running_caterpillar, editing, paused, timeline, recovery)}
NEED_CATERPILLAR = (running_caterpillar, editing, recovery)


def others_seconds():
    machine, ours = psutil.cpu_times(), os.times()
    return machine.user + machine.system + getattr(machine, "nice", 0) - sum(ours[:4])


def main(names):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), home))
        application = QApplication()
        app = Meter()
        print(f"{application.platformName()}, {Resources().threads} threads")
        try:
            for name in names or SECTIONS:
                if SECTIONS[name] in NEED_CATERPILLAR and not CATERPILLAR.exists():
                    print(f"{name} is left out: it needs {CATERPILLAR}")
                    continue
                started, others = time.perf_counter(), others_seconds()
                SECTIONS[name](app)
                load = (others_seconds() - others) / (time.perf_counter() - started)
                print(f"  (meanwhile other processes, the display's among them, kept {load:.1f} processors busy)")
                for document in app.bench.documents:
                    app.bench.documents.close(document)
        finally:
            app.window.close_without_asking()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
