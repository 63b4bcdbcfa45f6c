"""What it costs to go back in time, to keep to a small memory budget, and to stop. Each figure is beside its target.

    QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.time_travel [SECTION ...]

Each section has a process and a window of its own, so that its memory can be measured. `gemini` reads its pattern
from ../shared/patterns. The exit status is 1 if a target is missed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.features.search.runner import SearchRunner
from app.model.frames import Motion
from app.model.speed import SPEEDS, Speed
from engine.formats import write_file
from engine.rules import parse_rule
from engine.soup_search.recipe import MOST_SOUPS, SoupRecipe
from engine.steppers import factory
from engine.system.cache_folders import cache_root
from engine.system.work import Work
from tests.benchmarks.soak import USER_FOLDERS, MemoryWatch
from tests.benchmarks.window import CATERPILLAR, Meter, missed, report, soup
from tests.benchmarks.workloads import ROOT

SMALL_BUDGET = 512  # MB
EXPLODING = "x = 3, y = 3, rule = B134/S25\nb2o$2o$bo!"
FAR_BLOCKS = "x = 50002, y = 50002, rule = B3/S23:T100000,100000\n2o$2o49999$50000b2o$50000b2o!"
LONGEST_RUN_SECONDS = 100
WAYSIDE_GENERATION = 4000  # which still fits the small budget
SEARCHED_SOUPS = 20_000
KEY_GAP_SECONDS = 0.1  # between the presses of someone who taps a key quickly


def gemini(app, _folder):
    rounds = [gemini_round(app) for _ in range(3)]
    leaps, backs, strays, further = zip(*rounds, strict=True)
    ratios, further = [back / leap for leap, back, *_ in rounds], [1000 * each for some in further for each in some]
    report("Gemini: the leap to 65,535, median of 3", 1000 * statistics.median(leaps), "ms")
    report("Gemini: the step back, median of 3", 1000 * statistics.median(backs), "ms")
    report("Gemini: the step back over the leap, median of 3", 100 * statistics.median(ratios), "%", under=100)
    report("Gemini: other generations shown on the way", sum(strays), "", under=1)
    report("Gemini: further steps back, median of 120", statistics.median(further), "ms", under=200)
    report("Gemini: further steps back, worst of 120", max(further), "ms", under=200)


def gemini_round(app):
    """Growing leaps up to 65,535, a step back, and 40 more."""
    app.open(next(CATERPILLAR.parent.glob("gemini*")))
    for power in range(16):
        leap = app.seconds_to_show(lambda power=power: app.document.step(1 << power))
    app.come_to_rest()
    document, shown, further = app.document, set(), []
    document.changed.connect(lambda: shown.add(document.frame.generation))
    back = app.seconds_to_show(lambda: app.press("B"))
    strays = len(shown - {65_534, 65_535})
    for _ in range(40):
        app.idle(KEY_GAP_SECONDS)
        further.append(app.seconds_to_show(lambda: app.press("B")))
    app.bench.documents.close(document)
    return leap, back, strays, further


def explosion(app, folder):
    memory = watch_memory()
    app.load(EXPLODING)
    app.document.set_speed(SPEEDS[-1])
    app.press("T", "Return")
    run_until_refused(app)
    report("explosion: at full speed, it comes to generation", app.frame.generation, "")
    report("explosion: peak memory", memory.peak, "MB", under=SMALL_BUDGET)
    saving = app.seconds_to_show(lambda: app.save_as(folder / "explosion.rle"))
    report("explosion: saving it", saving, "s")
    report("explosion: peak memory, with saving", memory.peak, "MB", under=SMALL_BUDGET)
    report("explosion: quitting", seconds_to_quit(app), "s", under=5)
    report("explosion: peak memory, with quitting", memory.peak, "MB", under=SMALL_BUDGET)


def searching(app, _folder):
    """HighLife's soups need the most memory, and the tab beside them takes all that it may."""
    memory = watch_memory()
    runner = app.bench.findChild(SearchRunner)
    runner.start(SoupRecipe.checked(parse_rule("HighLife"), "C1", "glidery_b"), MOST_SOUPS)
    app.wait_until(lambda: app.bench.actions["search.show"].available)
    app.command("search.show")
    app.wait_until(lambda: runner.search.progress.haul.soups >= SEARCHED_SOUPS)
    progress, budget = runner.search.progress, app.bench.budget.total.memory >> 20
    report("a search in HighLife: soups a second", progress.haul.soups / progress.seconds, "")
    report("a search in HighLife: peak memory", memory.peak, "MB", under=budget)
    app.load(EXPLODING)
    app.document.set_speed(SPEEDS[-1])
    app.press("T", "Return")
    run_until_refused(app)
    report("a search beside an explosion: peak memory", memory.peak, "MB", under=budget)


def far_goal(app, _folder):
    memory = watch_memory()
    app.load(EXPLODING)
    start, started = app.state(), time.perf_counter()
    app.go_to("10^100")
    app.wait_until(lambda: app.document.frame.generation >= WAYSIDE_GENERATION)
    seconds, generation = time.perf_counter() - started, app.document.frame.generation
    report("explosion: Esc stops it", milliseconds_to_stop(app), "ms", under=200)
    report("explosion: peak memory", memory.peak, "MB", under=SMALL_BUDGET)
    started = time.perf_counter()
    with closing(factory.make_stepper(start, app.bench.budget.stepper, "auto")) as stepper:
        while stepper.generation < generation:
            stepper.advance(10**100 - stepper.generation, seconds=0.1)
    headless = time.perf_counter() - started
    report(f"explosion: on its way to 10^100 it shows {generation:,} after", seconds, "s")
    report("explosion: that over the time with no window", 100 * seconds / headless, "%", under=200)


def vast_edit(app, _folder):
    memory = watch_memory()
    app.load(FAR_BLOCKS, at=(-25_000, -25_000))
    app.press("Ctrl+A")
    app.command("select.invert")
    app.settle()
    report("a vast selection: E is refused", app.seconds_to_show(lambda: app.press("E")), "s")
    report("a vast selection: peak memory", memory.peak, "MB", under=SMALL_BUDGET)
    report("a vast selection: edits made by E", len(app.frame.undo_names) - 1, "", under=1)


def stopping(app, folder):
    large, path = soup(8192), folder / "soup.rle"
    write_file(large, path, Work.alone())
    app.open_state(large)
    app.press("Ctrl+A")
    actions = {
        "loading": lambda: app.bench.files.open(path),
        "advancing a selection": lambda: app.press(*["E"] * 10),
        "rotating": lambda: app.press(*[">"] * 20),
        "saving": lambda: (app.press("Ctrl+Shift+S"), app.answer(folder / "copy.rle")),
        "going to a generation": lambda: app.document.go_to(10**100),
        "a run": lambda: (app.document.set_speed(Speed(1 << 20)), app.press("Return")),
    }
    for name, action in actions.items():
        app.settle()
        app.come_to_rest()
        action()
        app.idle(0.3)
        report(f"8192x8192 soup: Esc stops {name}", milliseconds_to_stop(app), "ms", under=200)


def watch_memory():
    memory = MemoryWatch()
    memory.start()
    return memory


def run_until_refused(app):
    started = time.perf_counter()
    while app.document.motion is not Motion.PAUSED and time.perf_counter() < started + LONGEST_RUN_SECONDS:
        app.idle(0.25)
    print(f"  (after {time.perf_counter() - started:.0f} s the banner says {app.notice!r})")
    app.press("Esc")


def milliseconds_to_stop(app):
    """Until the document is at rest, and the jobs that the user could see have really ended."""
    jobs, document = app.bench.jobs, app.document
    seen = [job for job in jobs.running if job.title]
    assert seen or not document.up_to_date or document.motion is not Motion.PAUSED, "there was nothing to stop"
    started = time.perf_counter()
    app.press("Esc")
    app.wait_until(lambda: document.up_to_date and all(job.ended for job in seen))
    return 1000 * (time.perf_counter() - started)


def seconds_to_quit(app):
    started = time.perf_counter()
    app.window.close()
    app.wait_until(lambda: not app.window.isVisible())
    return time.perf_counter() - started


# Each with its preference for memory, in MB.
SECTIONS = {gemini: None, stopping: None} | dict.fromkeys((explosion, searching, far_goal, vast_edit), SMALL_BUDGET)


def run_section(name):
    section = next(each for each in SECTIONS if each.__name__ == name)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GLIDERY_CACHE_DIR"] = str(cache_root())  # the compile cache stays where it is
        os.environ.update(dict.fromkeys(USER_FOLDERS, home))
        _application = QApplication()
        app = Meter(SECTIONS[section])
        try:
            section(app, Path(home))
        finally:
            app.window.close_without_asking()
    return bool(missed)


def main(names):
    if len(names) == 1:
        return run_section(names[0])
    command = [sys.executable, "-m", __spec__.name]
    statuses = [subprocess.call([*command, name], cwd=ROOT) for name in names or (f.__name__ for f in SECTIONS)]
    return any(statuses)


if __name__ == "__main__":
    sys.exit(int(main(sys.argv[1:])))
