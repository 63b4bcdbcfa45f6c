"""Leaves the real window running a growing pattern, while tabs are opened, edited and closed beside it.

Some of those are in a rule table, and a script works on others. A soup search runs all the while.

    QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.soak [--minutes 20] [--megabytes 1200]

The exit status is 1 if the process outgrew its memory preference, reported a fault, or left anything behind.
"""

import argparse
import itertools
import os
import random
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from app.desktop.latency import keep_prompt
from app.features.search.runner import SearchRunner
from app.model.frames import Motion
from app.model.speed import Speed
from app.window import Window
from engine.formats import write_file
from engine.geometry import Rect
from engine.rules import LIFE, parse_rule
from engine.soup_search.recipe import SoupRecipe
from engine.soups.random_fill import Soup
from engine.state import State
from engine.system.cache_folders import cache_root
from engine.system.work import Work
from tests.app.driver import GLIDER, GUN, Driver, cells_of
from tests.app.features.scripting.helpers import finish
from tests.engine.random_universes import random_rule

EXPLOSIVE_RULE = "B34/S34"  # a soup grows for ever and never repeats, so that no keyframe shares with another
SECONDS_BETWEEN_VISITS = 12
SCRIPT = """
import golly as g
g.select([30, 30, 64, 64])
g.randfill(40)
g.run(100)
"""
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
    return State(Soup(seed=seed).pattern(Rect(0, 0, side, side), rule, Work.alone()), rule)


def open_another_tab(app, number, folder):
    """In turn: a soup from a file, a soup in a table that is new each time, and a gun from text, with a script."""
    if number % 3 == 0:
        app.load(GUN)
        (folder / "script.py").write_text(SCRIPT)
        app.command("scripts.run")
        app.answer(folder / "script.py")
        finish(app)
        assert app.frame.generation == 100, app.notice
        return
    rule = LIFE if number % 3 == 1 else random_rule(random.Random(number), "table", ":T256,256")
    write_file(soup(128 if rule.topology.bounded else 256, rule, number), folder / "soup.rle", Work.alone())
    app.open(folder / "soup.rle")


def visit_another_tab(app, number, folder):
    """Opens it, edits it, runs it, undoes, and closes it unsaved."""
    open_another_tab(app, number, folder)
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
    """Returns how often the growing pattern or the search was found to have stopped."""
    searcher = app.bench.findChild(SearchRunner)
    searcher.start(SoupRecipe("B3/S23", "C1", "soak"), 10**12)
    growing = app.bench.documents.open(soup(512, parse_rule(EXPLOSIVE_RULE)), "growing")
    growing.fit(keep_fitting=True)
    growing.set_speed(Speed(1, 15))
    started, stops = time.monotonic(), 0
    for visit in itertools.count(1):
        growing.play()
        idle(SECONDS_BETWEEN_VISITS)
        stops += growing.motion is not Motion.PLAYING or not searcher.is_running
        visit_another_tab(app, visit, folder)
        elapsed = (time.monotonic() - started) / 60
        print(
            f"{elapsed:5.1f} min {visit:4} tabs closed  generation {growing.frame.generation:7,}"
            f"  {growing.frame.population:12,} cells  {searcher.search.progress.haul.soups:10,} soups"
            f"  {memory.now:5} MB (peak {memory.peak})"
            f"  {psutil.Process().num_threads()} threads  {len(QApplication.allWidgets())} widgets  {app.notice}",
            flush=True,
        )
        if elapsed >= minutes:
            return stops


def main(folder):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--megabytes", type=int, default=1200)
    options = parser.parse_args()
    os.environ["GLIDERY_CACHE_DIR"] = str(cache_root())  # the compile cache stays where it is
    os.environ.update(dict.fromkeys(USER_FOLDERS, str(folder)))
    application = QApplication([])
    app, faults = Driver(Window()), []
    app.bench.notices.unexpected.connect(faults.append)
    app.bench.settings.change(memory_megabytes=options.megabytes)
    keep_prompt(app.bench.documents, app.bench.jobs)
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
