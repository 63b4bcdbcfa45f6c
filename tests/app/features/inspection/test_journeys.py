"""A user follows a methuselah to its end, and identifies a pattern and shares it."""

import subprocess

import numpy as np
from PIL import Image, ImageSequence
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from app.features.comments.page import CommentsPage
from app.features.export.dialog import ExportDialog
from app.features.library.page import LibraryPage
from engine.export.options import Medium
from tests.app.driver import cells_of
from tests.app.features.inspection.helpers import (
    census,
    choose,
    click,
    graph,
    name_under_pointer,
    rle_of,
    save_in_file_dialog,
)
from tests.engine.alone import advance
from tests.engine.analysis.scenes import scene
from tests.engine.formats.helpers import read


def open_from_library(app, name):
    app.press("Ctrl+F")
    app.settle()
    field = app.window.findChild(LibraryPage).search
    QTest.keyClicks(field, name)
    app.press("Return", on=field)
    app.wait_until(lambda: app.document.name == name)
    app.settle()


def place(app, name, corner):
    QGuiApplication.clipboard().setText(rle_of(name))
    cells = cells_of(rle_of(name))
    app.press("Ctrl+V")
    app.settle()
    app.click((corner[0] + max(x for x, _ in cells) // 2, corner[1] + max(y for _, y in cells) // 2))
    app.settle()
    app.press("Ctrl+K")
    QGuiApplication.clipboard().clear()


def settled(app):
    app.press("U")
    return app.frame.generation, app.frame.population


def test_following_a_methuselah_to_its_end(app):
    open_from_library(app, "R-pentomino")
    assert settled(app) == (1103, 116)
    assert app.frame.bounds[2:] == (501, 525)
    assert app.notice == "It settles at generation 1,103, with 116 cells."
    assert census(app)[1] == {"block": 8, "glider": 6, "beehive": 4, "blinker": 4, "boat": 1, "loaf": 1, "ship": 1}
    app.press("B")
    assert app.frame.population == 118

    chart = graph(app, 1104).chart
    highest = min((chart.position_of(sample) for sample in chart.samples), key=lambda point: point.y())
    click(chart, highest.toPoint())
    assert (app.frame.generation, app.frame.population) == (821, 319)

    open_from_library(app, "acorn")
    assert settled(app) == (5206, 633)
    open_from_library(app, "diehard")
    assert settled(app) == (130, 0)
    assert app.notice == "It dies out at generation 130."


def test_identify_and_share(app, tmp_path, request):
    app.look_at((0, 0))
    place(app, "pentadecathlon", (0, 0))
    place(app, "LWSS", (-25, 0))
    assert name_under_pointer(app, (4, 1)) == "pentadecathlon: oscillator, period 15"
    assert name_under_pointer(app, (-23, 2)) == "LWSS: c/2 orthogonal spaceship, period 4"
    assert app.frame.generation == 0

    app.press("F4")
    app.drag((-4, -4), (13, 6))
    app.press("Ctrl+E")
    dialog = app.dialog(ExportDialog)
    choose(dialog.medium, Medium.GIF)
    app.wait_until(dialog.export_button.isEnabled)
    assert "15 frames in a seamless loop" in dialog.message.text()
    size = int(dialog.preview.plan.cell_size)
    click(dialog.export_button)
    save_in_file_dialog(app, tmp_path / "pentadecathlon.gif")
    with Image.open(tmp_path / "pentadecathlon.gif") as film:
        shades = [
            np.asarray(frame.convert("L"))[size // 2 :: size, size // 2 :: size]
            for frame in ImageSequence.Iterator(film)
        ]
    populations = [advance(scene("pentadecathlon"), generation).pattern.population for generation in range(15)]
    assert [
        int((frame < 192).sum()) for frame in shades
    ] == populations  # newborn cells are below 150, trails above 230

    app.command("edit.comments")
    QTest.keyClicks(app.window.findChild(CommentsPage), "Parting ways")
    app.save_as(tmp_path / "pair.rle")
    assert len(app.cells()) == 21
    assert read(tmp_path / "pair.rle").state.comments == ("Parting ways",)
    command = [request.getfixturevalue("bgolly"), "-m", "0", "-o", tmp_path / "golly.rle", tmp_path / "pair.rle"]
    subprocess.run(command, check=True, capture_output=True)
    assert cells_of((tmp_path / "golly.rle").read_text(), *app.frame.bounds[:2]) == app.cells()
