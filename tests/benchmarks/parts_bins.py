"""How the census feels with very many rows, and the library with very many files.

QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.parts_bins [census] [library]

The second takes a quarter of an hour or more, since it indexes every file.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.inspection.census_page import CensusPage
from app.features.inspection.census_rows import Column
from app.features.library import folders
from app.features.library.page import LibraryPage
from engine.formats import write_file
from engine.geometry import Rect
from engine.library.catalogue import built_in
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.soups.random_fill import Soup
from engine.system.cache_folders import cache_root
from engine.system.work import Work
from tests.benchmarks.window import FULL_SPEED, Meter, report, soup
from tests.engine.analysis.scenes import still_lifes

ROWS, FILES = 50_000, 3000
QUERIES = ("p30 gun", "period 15", "c/4 diagonal", "xs4_33", "herschel conduit", "glider", "found by gosper")


def typing_times(app, field, view, queries, is_done=lambda: True):
    """For each key, the milliseconds of the GUI thread's own work, and those until the list has been painted."""
    own, whole = [], []
    for query in queries:
        field.clear()
        for key in query:
            began, spent = time.perf_counter(), time.thread_time()
            QTest.keyClicks(field, key)
            app.wait_until(is_done)
            view.viewport().repaint()
            own.append(1000 * (time.thread_time() - spent))
            whole.append(1000 * (time.perf_counter() - began))
            app.idle(0.05)
    return own, whole


def report_typing(name, times):
    own, whole = times
    report(f"{name}: a key until painted, median", statistics.median(whole), "ms")
    report(f"{name}: a key until painted, worst", max(whole), "ms")
    report(f"{name}: the GUI thread's processor for it, worst", max(own), "ms")


def census(app, _home):
    app.open_state(still_lifes(ROWS))
    report(f"Census of {ROWS:,} different objects", app.seconds_to_show(lambda: app.press("C")), "s")
    page = app.window.findChild(CensusPage)
    assert len(page.table.rows) == ROWS

    def is_arranged():
        return not page._arranging.is_busy

    report_typing("Filter", typing_times(app, page.filter, page.table, ("xs30", "still", "p1"), is_arranged))
    page.filter.clear()
    app.settle()
    sorting = [app.seconds_to_show(lambda column=column: page.table.sort_by(column)) for column in Column]
    report("Sorting by a column, worst", 1000 * max(sorting), "ms")
    pages = []
    for row in range(0, ROWS, ROWS // 50):
        began = time.perf_counter()
        page.table.verticalScrollBar().setValue(row)
        page.table.viewport().repaint()
        pages.append(1000 * (time.perf_counter() - began))
        app.idle(0.05)
    report("Scrolling to another page, median", statistics.median(pages), "ms")


def write_files(folder):
    """Most are the library's patterns. A tenth are collections, and a fiftieth are soups."""
    chance, entries, work = random.Random(1), built_in().entries, Work.alone()
    periodic = [entry for entry in entries if entry.apgcode and entry.kind != "spaceship"]
    for number in range(FILES):
        state = chance.choice(entries).state()
        if number % 50 == 0:
            state = replace(state, pattern=Soup(seed=number).pattern(Rect(0, 0, 64, 64), LIFE, work))
        elif number % 10 == 1:
            stamps = [each.state().pattern.translated(200 * x, 0) for x, each in enumerate(chance.sample(periodic, 40))]
            state = replace(state, pattern=Pattern.union(stamps))
        remarks = tuple(entry.description for entry in chance.sample(entries, 5))
        (folder / f"set {number % 30}").mkdir(exist_ok=True)
        write_file(replace(state, comments=remarks), folder / f"set {number % 30}" / f"pattern {number}.rle", work)


def generations_a_second(app, seconds):
    before = app.document.frame.generation
    gaps = app.gaps(seconds)
    return (app.document.frame.generation - before) / seconds, gaps


def library(app, home):
    vars(folders)["golly_folders"] = lambda _: ()
    (folder := home / "patterns").mkdir()
    write_files(folder)
    app.command("library.search")
    page, state = app.window.findChild(LibraryPage), soup(1024)
    app.open_state(replace(state, rule=parse_rule("B3/S234:T1024,1024")))
    app.document.set_speed(FULL_SPEED)
    app.document.play()
    app.idle(3)
    alone, calm = generations_a_second(app, 8)
    app.bench.settings.change(library_folders=(str(folder),))
    began = time.perf_counter()
    page.seek(folder)
    app.wait_until(lambda: page.is_indexing)
    meanwhile, gaps = generations_a_second(app, 16)
    report("A run's speed while files are indexed", 100 * meanwhile / alone, "%")
    for name, each in (("before", calm), ("meanwhile", gaps)):
        report(f"Gap between the window's events {name}, 99th centile", each[len(each) * 99 // 100], "ms")
        report(f"Gap between the window's events {name}, worst", each[-1], "ms")
    app.document.stop()
    while len(page._source.indexer.known) < FILES:
        app.idle(0.5)
    report("Until every file's comments are known", time.perf_counter() - began, "s")
    report("  files that are then complete", FILES - page._source.indexer.left, "")
    report_typing("Search, meanwhile", typing_times(app, page.search, page.list, QUERIES))
    page.search.clear()
    while page.is_indexing:
        app.idle(0.5)
    report(f"Indexing {FILES:,} files", time.perf_counter() - began, "s")
    report("  of the child's processor", sum(psutil.Process().cpu_times()[2:4]), "s")
    report("The index", sum(map(os.path.getsize, home.glob("glidery/library-index*"))) / 1e6, "MB")
    report_typing("Search", typing_times(app, page.search, page.list, QUERIES))
    app.window.close_without_asking()
    again = Meter()
    began = time.perf_counter()
    again.command("library.search")
    page = again.window.findChild(LibraryPage)
    again.wait_until(lambda: page._source.indexer.known)
    report("The index is back after a restart", time.perf_counter() - began, "s")
    again.window.close_without_asking()


def main(names):
    os.environ["GLIDERY_CACHE_DIR"] = str(cache_root())
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), home))
        QApplication()
        for section in (census, library):
            if not names or section.__name__ in names:
                app = Meter()
                try:
                    section(app, Path(home))
                finally:
                    app.window.close_without_asking()


if __name__ == "__main__":
    main(sys.argv[1:])
