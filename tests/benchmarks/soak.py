"""Leaves the real window running a growing pattern, while tabs are opened, edited and closed beside it.

    QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.soak [--minutes 20] [--megabytes 600]

The exit status is 1 if the process outgrew its memory preference, reported a fault, or left anything behind.
"""

import argparse
import itertools
import os
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from app.latency import keep_prompt
from app.model.soup import Soup
from app.model.speed import Speed
from app.simulation.frames import Motion
from app.window import Window
from engine.cache_folders import cache_root
from engine.formats import write_file
from engine.geometry import Rect
from engine.rules import parse_rule
from engine.state import State
from tests.app.driver import GLIDER, GUN, Driver, cells_of

EXPLOSIVE_RULE = "B34/S34"  # a soup grows for ever and never repeats, so that no keyframe shares with another
SECONDS_BETWEEN_VISITS = 12
USER_FOLDERS = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR")


class MemoryWatch(threading.Thread):
    """The most that this process and its children have held at once."""

    def __init__(self):
        super().__init__(daemon=True)
        self.now = self.peak = 0
        self.done = threading.Event()

    def run(self):
        process = psutil.Process()
        while not self.done.wait(0.1):
            try:
                self.now = sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) >> 20
            except psutil.NoSuchProcess:
                continue
            self.peak = max(self.peak, self.now)


def idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def soup(side, rule, seed=1):
    return State(Soup(seed=seed).pattern(Rect(0, 0, side, side)), parse_rule(rule))


def visit_another_tab(app, number, folder):
    """Opens a soup from a file or a gun from text, edits it, runs it, undoes, and closes it unsaved."""
    if number % 2:
        write_file(soup(256, "B3/S23", number), folder / "soup.rle")
        app.open(folder / "soup.rle")
    else:
        app.load(GUN)
    app.look_at((-20, -20))
    app.settle()
    app.draw(cells_of(GLIDER, -20, -20))
    app.press("Ctrl+A", ">", "Ctrl+K", "F2")
    app.document.set_speed(Speed(1, growing=True))
    app.press("Return")
    idle(2)
    app.press("Escape", "Ctrl+Z")
    app.settle()
    tabs = len(app.bench.documents)
    app.press("Ctrl+W")
    app.dialog(QMessageBox).button(QMessageBox.StandardButton.Discard).click()
    app.wait_until(lambda: len(app.bench.documents) < tabs)


def soak(app, minutes, memory, folder):
    """Returns how often the growing pattern was found to have stopped."""
    growing = app.bench.documents.open(soup(512, EXPLOSIVE_RULE), "growing")
    growing.fit(keep_fitting=True)
    growing.set_speed(Speed(1, 15))
    started, stops = time.monotonic(), 0
    for visit in itertools.count(1):
        growing.play()
        idle(SECONDS_BETWEEN_VISITS)
        stops += growing.motion is not Motion.PLAYING
        visit_another_tab(app, visit, folder)
        elapsed = (time.monotonic() - started) / 60
        print(
            f"{elapsed:5.1f} min {visit:4} tabs closed  generation {growing.frame.generation:7,}"
            f"  {growing.frame.population:12,} cells  {memory.now:5} MB (peak {memory.peak})"
            f"  {psutil.Process().num_threads()} threads  {len(QApplication.allWidgets())} widgets  {app.notice}",
            flush=True,
        )
        if elapsed >= minutes:
            return stops


def main(folder):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--megabytes", type=int, default=600)
    options = parser.parse_args()
    os.environ["GLIDERY_CACHE_DIR"] = str(cache_root())  # the compile cache stays where it is
    os.environ.update(dict.fromkeys(USER_FOLDERS, str(folder)))
    application = QApplication([])
    app, faults = Driver(Window()), []
    app.bench.notices.unexpected.connect(faults.append)
    app.bench.settings.change(memory_megabytes=options.megabytes)
    keep_prompt(app.bench)
    app.window.show()
    app.bench.start()
    app.focus_canvas()
    app.wait_until(lambda: app.bench.preparation.can_run and not psutil.Process().children())
    memory = MemoryWatch()
    memory.start()
    stops = soak(app, options.minutes, memory, folder)
    app.window.close_without_asking()
    application.processEvents()
    memory.done.set()
    memory.join()
    threads = [thread.name for thread in threading.enumerate() if thread is not threading.main_thread()]
    children = psutil.Process().children(recursive=True)
    print(f"Peak memory: {memory.peak} MB of {options.megabytes}. Runs that stopped: {stops}. Faults: {faults}.")
    print(f"Left behind: threads {threads}, child processes {children}.")
    return int(memory.peak > options.megabytes or bool(stops or faults or threads or children))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        sys.exit(main(Path(home)))
