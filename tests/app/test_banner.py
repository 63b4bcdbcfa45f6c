import pytest
from PySide6.QtCore import QPointF, QRectF

from app.features.help.welcome import welcome
from tests.app.driver import MIDDLE
from tests.app.fitting import misfits, move_to_screen

QUESTION = "Not saved: something else has changed glider.rle since you opened it."


@pytest.fixture(params=["en", "vi"])
def welcomed(request, launch):
    """A first launch, with the library open."""
    if request.param == "vi":
        request.getfixturevalue("vietnamese")
    app = launch()
    app.bench.library.show()
    welcome(app.bench.documents, app.bench.notices, app.window.banner)
    app.settle()
    return app


@pytest.mark.parametrize("screen", ["netbook", "doubled"])
def test_the_opening_gun_is_whole_in_view_and_clear_of_the_banner(welcomed, screen):
    app = welcomed
    move_to_screen(app, screen)
    assert not misfits(app.window, app.window.screen())
    bounds, camera = app.frame.bounds, app.document.camera
    gun = QRectF(
        QPointF(*camera.to_screen(bounds.x, bounds.y)), QPointF(*camera.to_screen(bounds.right, bounds.bottom))
    )
    assert QRectF(app.canvas.rect()).contains(gun) and camera.cell_size >= 8
    assert app.notice and not gun.intersects(QRectF(app.window.banner.geometry()))


def test_the_gun_is_framed_only_until_the_user_moves_the_view(welcomed):
    app = welcomed
    app.drag(QPointF(300, 300), QPointF(100, 200), button=MIDDLE)
    place = app.document.camera.x, app.document.camera.y
    move_to_screen(app, "netbook")
    assert (app.document.camera.x, app.document.camera.y) == place


def test_a_narrow_banner_puts_its_buttons_under_its_text(app):
    banner, titles = app.window.banner, ("Save as…", "Open that version", "Overwrite it")
    app.bench.notices.show(QUESTION, offers=[(title, print) for title in titles])
    app.wait_until(lambda: all(button.x() > banner.label.geometry().right() for button in banner.buttons))
    app.bench.library.show()
    move_to_screen(app, "doubled")
    assert not misfits(app.window, app.window.screen())
    assert all(button.y() > banner.label.geometry().bottom() for button in banner.buttons)
    assert banner.label.width() > 0.7 * app.canvas.width()
