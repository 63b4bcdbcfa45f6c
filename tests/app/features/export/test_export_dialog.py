from fractions import Fraction
from itertools import product

import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QDesktopServices, QGuiApplication

from app.features.export.capture import Subject
from app.features.export.dialog import ExportDialog
from app.model.scene import Selection
from engine.appearance import CellShape
from engine.export.options import Medium
from engine.geometry import Rect
from tests.app.driver import GUN
from tests.app.features.inspection.helpers import choose, click, save_in_file_dialog


def opened(app):
    app.press("Ctrl+E")
    return app.dialog(ExportDialog)


def test_the_view_is_exported_as_it_is_seen(app, tmp_path):
    app.load(GUN)
    camera, dialog = app.document.camera, opened(app)
    choose(dialog.subject, Subject.VIEW)
    app.wait_until(dialog.export_button.isEnabled)
    click(dialog.export_button)
    save_in_file_dialog(app, tmp_path / "view")
    with Image.open(tmp_path / "view.png") as image:
        assert image.width * camera.visible.height == image.height * camera.visible.width
        assert image.width % camera.visible.width == 0 and image.width > 1800
    assert app.notice == "Exported view.png."


def test_the_format_is_remembered_and_the_folder_is_offered(app, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    app.load(GUN)
    dialog = opened(app)
    choose(dialog.medium, Medium.SVG)
    app.wait_until(dialog.export_button.isEnabled)
    click(dialog.export_button)
    save_in_file_dialog(app, tmp_path / "gun")
    click(app.window.banner.buttons[0])
    assert shown == [QUrl.fromLocalFile(tmp_path)]
    assert opened(app).medium.currentData() is Medium.SVG


def test_what_cannot_be_made_is_refused_in_the_dialog(app, monkeypatch, tmp_path):
    app.load("o99999999$o!")
    monkeypatch.setenv("PATH", str(tmp_path))
    dialog = opened(app)
    choose(dialog.cell_size, Fraction(8))
    app.wait_until(lambda: "100 million pixels" in dialog.message.text())
    assert not dialog.export_button.isEnabled()
    choose(dialog.medium, Medium.MP4)
    app.wait_until(lambda: "ffmpeg" in dialog.message.text())
    dialog.reject()


def test_copy_the_selection_as_an_image(app):
    app.load(GUN)
    app.document.select(Selection(Rect(0, 4, 3, 2)))
    app.press("Ctrl+Shift+C")
    app.wait_until(lambda: "Copied a picture" in app.notice)
    image, colours = QGuiApplication.clipboard().image(), app.bench.theme.colours
    assert (image.width(), image.height()) == (768, 512)
    assert (image.pixelColor(128, 128), image.pixelColor(640, 128)) == (QColor(colours.cell), QColor(colours.canvas))
    QGuiApplication.clipboard().clear()


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H"])
def test_a_copied_image_has_the_ages_and_trails_that_the_canvas_shows(app, rule):
    app.load(f"x = 0, y = 0, rule = {rule}\n4o$obo!")
    app.press("Space")
    app.settle()
    app.press("Space")
    app.document.select(Selection(area := Rect(-1, -2, 6, 6)))
    app.settle()
    app.press("Ctrl+Shift+C", "Ctrl+K")
    app.settle()
    image = QGuiApplication.clipboard().image()
    QGuiApplication.clipboard().clear()
    shape = CellShape(256 if rule == "B3/S23" else 212, app.document.camera.lattice)
    extent, seen = shape.extent(area.width, area.height), set()
    for column, row in product(range(area.width), range(area.height)):
        left, top = shape.corner(column, row)
        copied, shown = (
            image.pixelColor(left + 110 - extent.x, top + 100 - extent.y),
            app.colour_of((column - 1, row - 2)),
        )
        assert copied.getRgb() == pytest.approx(shown.getRgb(), abs=2)
        seen.add(shown.name())
    assert len(seen) > 2


@pytest.mark.parametrize(("look", "cell_size"), [("classic", Fraction(24)), ("sunset", None)])
def test_a_long_film_is_exported_within_the_least_budget(app, tmp_path, look, cell_size):
    app.bench.settings.change(memory_megabytes=512, look=look)
    app.load(GUN)
    dialog = opened(app)
    choose(dialog.medium, Medium.GIF)
    choose(dialog.cell_size, cell_size)
    dialog.frames.setValue(60)
    app.wait_until(dialog.export_button.isEnabled)
    assert sum(image.sizeInBytes() for image in dialog.preview.images) < 20 << 20
    click(dialog.export_button)
    save_in_file_dialog(app, tmp_path / "gun")
    with Image.open(tmp_path / "gun.gif") as image:
        assert image.n_frames == 60 and image.width * image.height * 60 > 53 << 20  # more than all the leases


def test_a_film_follows_the_show_from_its_start_wherever_the_tab_is(app, tmp_path):
    script = "COLOR BACKGROUND Black COLOR LABEL Red GPS 20 LOOP 20 ZOOM 8"
    script += ' LABELT 10 19 0 LABEL 9 -9 8 "\N{FULL BLOCK}" T 20 ZOOM 12'
    app.load(f"#C [[ {script} ]]\n{GUN}")
    app.go_to(15)
    app.settle()
    dialog = opened(app)
    assert not dialog.follows_show.isVisible()
    choose(dialog.medium, Medium.GIF)
    choose(dialog.film_height, 360)
    assert dialog.follows_show.isVisible() and dialog.follows_show.isChecked() and not dialog.cell_size.isVisible()
    app.wait_until(dialog.export_button.isEnabled)
    click(dialog.export_button)
    save_in_file_dialog(app, tmp_path / "show")
    with Image.open(tmp_path / "show.gif") as film:
        frames = [(frame.info["duration"], frame.convert("RGB")) for frame in ImageSequence.Iterator(film)]
    assert sum(duration for duration, _ in frames) == 1000 and frames[0][1].height == 360
    first, last = ({colour for _, colour in frames[index][1].getcolors()} for index in (0, -1))
    assert (0, 0, 0) in first and (255, 0, 0) not in first and (255, 0, 0) in last
