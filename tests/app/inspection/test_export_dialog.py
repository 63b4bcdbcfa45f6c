from fractions import Fraction

from PIL import Image
from PySide6.QtGui import QColor, QGuiApplication

from app.dialogs.export import ExportDialog
from app.dialogs.export_jobs import Subject
from app.export.options import Medium
from app.model.scene import Selection
from engine.geometry import Rect
from tests.app.driver import GUN
from tests.app.inspection.helpers import choose, click, save_in_file_dialog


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
        assert image.size == (camera.visible.width * camera.scale, camera.visible.height * camera.scale)
    assert app.notice == "Exported view.png."


def test_what_cannot_be_made_is_refused_in_the_dialog(app, monkeypatch, tmp_path):
    app.load("o99999999$o!")
    monkeypatch.setenv("PATH", str(tmp_path))
    dialog = opened(app)
    choose(dialog.cell_size, Fraction(8))
    app.wait_until(lambda: "would need" in dialog.message.text())
    assert not dialog.export_button.isEnabled()
    choose(dialog.medium, Medium.MP4)
    app.wait_until(lambda: "ffmpeg" in dialog.message.text())
    dialog.reject()


def test_copy_the_selection_as_an_image(app):
    app.load(GUN)
    app.document.select(Selection(Rect(0, 4, 3, 2)))
    app.press("Ctrl+Shift+C")
    app.settle()
    image, colours = QGuiApplication.clipboard().image(), app.bench.theme.colours
    assert (image.width(), image.height()) == (72, 48)
    assert (image.pixelColor(12, 12), image.pixelColor(60, 12)) == (QColor(colours.cell), QColor(colours.canvas))
    QGuiApplication.clipboard().clear()
