"""The window's peak memory under the least budget: a mixed use, and then Run until settled on large scenes.

    QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.budget

Each peak is given as a ratio to the budget. The exit status is 1 if one of them is over it.
"""

import re
import sys
import time
from pathlib import Path

import psutil
from PySide6.QtWidgets import QApplication

from app.model.speed import Speed
from app.shell.preferences import LEAST_MEGABYTES
from app.window import Window
from engine.rules import parse_rule
from tests.app.driver import Driver
from tests.benchmarks.soak import idle, soup
from tests.conftest import private_user_folders

MIXED_RULES = (
    *("B36/S23", "B2-a/S12", "WireWorld", "LifeHistory", "345/2/4", "B2/S34H", "R5,C0,M1,S34..58,B34..45,NM"),
    *("B3678/S34678", "B3-q4z/S23-k", "B35678/S5678", "B38/S238", "B3/S23:T300,300"),
)
SETTLED_SOUPS = ((512, "B3/S23"), (1024, "B3/S23"), (2048, "B3/S23"), (64, "B34/S34"), (16, "B2/S"))


def peak_since_last_asked():
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) >> 10
    Path("/proc/self/clear_refs").write_text("5")
    return peak


def for_a_while(app, key, seconds):
    deadline = time.monotonic() + seconds
    app.press(key)
    while key == "Return" or app.bench.jobs.running:
        idle(0.1)
        if time.monotonic() > deadline:
            app.press("Esc")
            break
    app.settle()


def steps(app):
    for rule in MIXED_RULES:
        app.bench.documents.open(soup(256, parse_rule(rule)), rule).set_speed(Speed(1, growing=True))
        app.settle()
        for_a_while(app, "Return", 2)
        for_a_while(app, "C", 2)
        yield f"A run and a census in {rule}"
    for side, rule in SETTLED_SOUPS:
        app.bench.documents.open(soup(side, parse_rule(rule)), rule)
        app.settle()
        for_a_while(app, "U", 60)
        yield f"Settling {side}x{side} in {rule}"


def main():
    application, peaks = QApplication([]), []
    for _ in private_user_folders():
        window = Window()
        window.bench.settings.change(memory_megabytes=LEAST_MEGABYTES)
        window.resize(1280, 720)
        window.show()
        window.bench.start()
        app = Driver(window)
        app.wait_until(lambda: not psutil.Process().children(), 900)
        for title in steps(app):
            peaks.append(peak_since_last_asked())
            print(f"{title}: {peaks[-1]} MB, {peaks[-1] / LEAST_MEGABYTES:.2f} of the budget. {app.notice}", flush=True)
        window.close_without_asking()
    application.quit()
    sys.exit(max(peaks) > LEAST_MEGABYTES)


if __name__ == "__main__":
    main()
