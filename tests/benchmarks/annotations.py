"""Long comments and many labels in the real window: `python -m tests.benchmarks.annotations`.

Each time is also given as a ratio to that of the same act on a small case.
"""

import time
from dataclasses import replace
from itertools import islice, product

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.features.comments.page import CommentsPage
from app.widgets.form_dialog import TextDialog
from app.window import Window
from tests.app.driver import GLIDER, Driver
from tests.conftest import private_user_folders
from tests.engine.formats.helpers import read


def seconds_of(act, times=1):
    """The GUI thread's own time, which other programs do not disturb."""
    began = time.thread_time()
    for _ in range(times):
        act()
    return (time.thread_time() - began) / times


def open_with(app, comments):
    app.bench.documents.open(replace(read(GLIDER).state, comments=comments), "test")
    app.settle()
    app.window.grab()


def comments_page(app, comments):
    app.command("edit.comments")
    page = app.window.findChild(CommentsPage)
    yield "showing", seconds_of(lambda: open_with(app, comments))
    yield "a key", seconds_of(lambda: (QTest.keyClicks(page, "a"), app.settle(), page.grab()), 3)


def labels(app, count, gap):
    lines = (f'[[ LABEL {n % 140 * gap - 70} {n // 140 * gap - 50} 12 "{n}" ]]' for n in range(count))
    zooms = iter((2.3, 2.4, 2.5))
    yield "opening", seconds_of(lambda: open_with(app, tuple(lines)))
    yield "a zoom", seconds_of(lambda: (app.look_at((0, 0), next(zooms)), app.canvas.grab()), 3)
    yield "a repaint", seconds_of(app.canvas.grab, 5)
    yield "a pan", seconds_of(lambda: (app.document.look(app.document.camera.panned(9, 4)), app.canvas.grab()), 20)


def changing(app, count):
    """Labels and arrows that move, fade and count, so that no picture of them can be kept."""
    items = (
        f'LABEL {x} {y} 8 "#G" ARROW {x} {y} {x + 3} {y} 8'
        for x, y in islice(product(range(0, 999, 9), repeat=2), count)
    )
    open_with(app, (f"[[ LABELT 0 99 9 LABELTRACK 1/4 0 ARROWT 0 99 9 {' '.join(items)} ]]",))
    app.look_at((70, 40))
    yield "a generation", seconds_of(lambda: (app.document.step(), app.settle()), 20)


def lettering(app, text):
    app.command("brush.text")
    dialog = app.dialog(TextDialog)
    QApplication.clipboard().setText(text)
    yield "a paste", seconds_of(lambda: (dialog.field.paste(), dialog.grab()))
    dialog.reject()


def compare(title, small, large):
    for (act, base), (_, seconds) in zip(list(small), large, strict=True):
        print(f"{title}, {act}: {seconds * 1000:.1f} ms, {seconds / base:.1f} times the small case", flush=True)


def main():
    application = QApplication([])
    for _ in private_user_folders():
        window = Window()
        window.resize(1280, 720)
        window.show()
        window.bench.start()
        app = Driver(window)
        app.settle()
        compare("14,000 labels, few in sight", labels(app, 14, 20), labels(app, 14_000, 20))
        compare("14,000 labels, all in sight", labels(app, 14, 1), labels(app, 14_000, 1))
        compare("5,000 changing labels and 5,000 arrows", changing(app, 5), changing(app, 5000))
        compare("200 kB as cells", lettering(app, "x" * 200), lettering(app, "x" * 200_000))
        compare("A line of 200 kB", comments_page(app, ("x" * 200,)), comments_page(app, ("x" * 200_000,)))
        million = tuple(f"line {number}" for number in range(10**6))
        compare("A million lines", comments_page(app, million[:100]), comments_page(app, million))
        window.close_without_asking()
    application.quit()


if __name__ == "__main__":
    main()
