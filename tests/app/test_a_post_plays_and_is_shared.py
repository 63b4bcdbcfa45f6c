"""A forum post is watched, added to, posted again and filmed."""

from PIL import Image, ImageChops, ImageSequence
from PySide6.QtCore import QPointF

from engine.export.options import Medium
from engine.shows.show import show_in
from tests.app.driver import GLIDER, MIDDLE, cells_of
from tests.app.features.export.test_export_dialog import opened
from tests.app.features.inspection.helpers import choose, click, save_in_file_dialog
from tests.app.features.shows.steps import card, middle, player, watch

POST = f"""Here is my pattern:
[code]
#N Two visitors
#C [[ THEME Book AUTOSTART GPS 30 STOP 24 ZOOM 12 X 0 Y 0 ]]
#C [[ RLE block 2o$2o! PASTET 8 PASTE block 12 -4 PASTET 16 PASTE block 16 2 ]]
#C [[ COLOR ARROW Blue ARROWSIZE 6 ARROW 4 -8 10 -5 12 ]]
#C [[ COLOR LABEL Red LABELT 12 30 0 LABEL 18 -6 12 "\N{FULL BLOCK}" ]]
#C [[ T 12 X 8 Y -2 "#N: the first" PAUSE 0.3 "A pause" T 24 X 12 Y 2 ZOOM 16 "And the second" ]]
x = 3, y = 3, rule = B3/S23
{GLIDER}
[/code]
"""
BLOCK, RED, BLUE = "2o$2o!", "#ff0000", "#0000ff"


def corner_of(app):
    """The cell from which the post counts: the corner of the glider, which has the start's lowest cells."""
    bounds = app.frame.bounds
    return bounds.right - 3, bounds.bottom - 3


def check_the_end(app, x, y, more=frozenset()):
    blocks = cells_of(BLOCK, x + 12, y - 4) | cells_of(BLOCK, x + 16, y + 2)
    assert (app.frame.generation, app.cells()) == (24, cells_of(GLIDER, x + 6, y + 6) | blocks | more)
    assert (middle(app), player(app).caption) == ((x + 13, y + 3), "And the second")
    assert (app.colour_of((x + 18, y - 6)).name(), app.colour_of((x + 6, y - 7)).name()) == (RED, BLUE)


def test_a_post_plays_as_written_and_survives_a_copy_and_a_film(app, qapp, tmp_path):
    captions = watch(app, lambda: player(app).caption)
    qapp.clipboard().setText(POST)
    app.command("file.clipboard")
    app.wait_until(lambda: "And the second" in captions)
    assert list(dict.fromkeys(filter(None, captions))) == ["#N: the first", "A pause", "And the second"]
    assert (app.frame.population, app.notice, card(app).isVisible()) == (13, "", False)
    assert app.canvas.appearances.current.paper.background == 0xFFFFFF

    # Going back takes away the pastes and the label.
    app.go_to(8)
    assert app.frame.population == 9
    app.press("B")
    assert app.frame.population == 5
    app.press("Ctrl+R")
    x, y = corner_of(app)
    assert (middle(app), app.cells()) == ((x + 1, y + 1), cells_of(GLIDER, x, y))
    assert app.colour_of((x + 18, y - 6)).name() != RED

    # A pan takes the camera, and one click gives it back.
    app.drag(QPointF(300, 300), QPointF(360, 330), button=MIDDLE)
    panned = middle(app)
    app.press("Space", "Space")
    assert middle(app) == panned
    app.click_on(app.button("show.resume"))
    check_the_end(app, x, y)

    # So does an edit. This one moves the corner of the header's box.
    app.press("Ctrl+R")
    app.settle()
    app.draw(cells_of(BLOCK, x - 9, y - 6))
    app.settle()
    assert (app.document.steering.is_directed, card(app).isVisible()) == (False, True)
    app.command("edit.copy_forum")
    app.settle()
    app.command("file.clipboard")
    app.wait_until(lambda: len(app.bench.documents) == 2 and player(app).has_opened)
    assert show_in(app.frame.comments).bad == ()
    app.press("Ctrl+R")
    x, y = corner_of(app)
    app.press("Return")
    check_the_end(app, x, y, cells_of(BLOCK, x - 9, y - 6))

    dialog = opened(app)
    choose(dialog.medium, Medium.GIF)
    choose(dialog.film_height, 360)
    app.wait_until(dialog.export_button.isEnabled)
    click(dialog.export_button)
    save_in_file_dialog(app, tmp_path / "post")
    with Image.open(tmp_path / "post.gif") as film:
        first, *_, last = (frame.convert("RGB") for frame in ImageSequence.Iterator(film))
    assert (box_of(first, RED), bool(box_of(last, RED))) == (None, True)
    (left, _, right, _), (later_left, _, later_right, _) = box_of(first, BLUE), box_of(last, BLUE)
    assert later_left < left and later_right - later_left > right - left  # the camera has moved right, and closer


def box_of(image, colour):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    return difference.convert("L").point(lambda level: level < 8).getbbox()
