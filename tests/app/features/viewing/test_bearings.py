import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from app.features.viewing.arrows import Arrow, offset_to
from app.features.viewing.minimap import Minimap
from app.features.viewing.searching import take_overview
from app.model.camera import Camera
from app.runtime.notices import Level
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from tests.app.driver import GLIDER, GUN, LEFT, cells_of
from tests.engine.alone import advance

BLOCK = "2o$2o!"


def show_blocks(app, *corners):
    cells = [cell for corner in corners for cell in cells_of(BLOCK, *corner)]
    app.bench.documents.open(State(Pattern.from_cells(cells), LIFE), "blocks")
    app.settle()
    app.look_at((0, 0))
    app.settle()


def arrows(app):
    return [arrow for arrow in app.canvas.findChildren(Arrow) if arrow.isVisible()]


def headings(app):
    return sorted(round(arrow.degrees / 45) % 8 * 45 for arrow in arrows(app))


def sees(app, cell):
    return app.document.camera.visible.contains(*cell)


def test_a_glider_that_leaves_the_view_gets_an_arrow_that_leads_to_it(app):
    app.load(GLIDER)
    assert not arrows(app) and not app.window.findChild(Minimap).isVisible()
    app.go_to(4000)
    (arrow,) = app.wait_until(lambda: [arrow for arrow in arrows(app) if arrow.sighting.x > 900])
    assert headings(app) == [45] and app.canvas.rect().contains(arrow.geometry())
    assert not arrow.geometry().intersects(app.window.findChild(Minimap).geometry())
    QTest.mouseClick(arrow, LEFT)
    app.wait_until(lambda: sees(app, (1001, 1001)) and not arrows(app))
    assert app.frame.undo_names == ("Go to generation",)


def test_arrows_point_only_where_there_are_cells_near_or_far(app):
    edge = app.document.camera.zoomed(3).visible.right
    show_blocks(app, (0, 0), (edge + 4, 0), (0, -5000), (-(2**80), 2**80))
    app.wait_until(lambda: headings(app) == [0, 135, 270])
    app.press("J")
    app.wait_until(lambda: abs(app.document.camera.x - edge - 4) <= 1)


def test_a_click_on_the_minimap_moves_the_view_and_draws_nothing(app):
    show_blocks(app, (0, 0), (600, 0))
    minimap = app.window.findChild(Minimap)
    app.wait_until(minimap.isVisible)
    image, paper = minimap.grab().toImage(), QColor(app.bench.theme.colours.canvas)
    row = [x for x in range(84, 164) for y in range(50, 62) if image.pixelColor(x, y) != paper]
    QTest.mouseClick(minimap, LEFT, pos=QPoint(max(row), minimap.height() // 2))
    assert sees(app, (600, 0))
    assert app.frame.population == 8


def test_the_minimap_finds_the_farthest_glider_of_a_gun_at_generation_2_to_the_100(app):
    app.load(GUN)
    app.go_to("2^100")
    bounds, minimap = app.frame.bounds, app.window.findChild(Minimap)
    app.wait_until(lambda: minimap.isVisible() and minimap._lookout.overview.raster.viewport.area.width > 2**98)
    QTest.mouseClick(minimap, LEFT, pos=minimap.rect().bottomRight())
    app.wait_until(lambda: sees(app, (bounds.right - 1, bounds.bottom - 1)))


@pytest.mark.parametrize(("command", "kind"), [("view.minimap", Minimap), ("view.arrows", Arrow)])
def test_each_can_be_turned_off(app, command, kind):
    show_blocks(app, (0, 0), (600, 0))
    app.wait_until(lambda: any(each.isVisible() for each in app.canvas.findChildren(kind)))
    app.command(command)
    assert not any(each.isVisible() for each in app.canvas.findChildren(kind))


def test_a_long_stream_of_gliders_gets_no_arrow_that_points_beside_it(app):
    app.load(GUN)
    view = app.document.camera.visible
    for generation in range(10**10, 10**11, 10**10):
        pattern = advance(app.state(), generation).pattern
        overview = take_overview(
            pattern.rasterise, view, Camera(width=168, height=112).fitted(view.union(pattern.bounds))
        )
        offsets = [offset_to(sighting, app.document.camera) for sighting in overview.sightings]
        assert offsets and all(0 < dx < 2 * dy and dy < 2 * dx for dx, dy in offsets)


def test_an_arrow_makes_way_for_the_banner(app):
    show_blocks(app, (0, 0), (0, -5000))
    (arrow,) = app.wait_until(lambda: arrows(app))
    at_the_edge = arrow.geometry()
    notice = app.bench.notices.show("A notice that stays", Level.HINT)
    assert at_the_edge.intersects(app.window.banner.geometry())
    app.wait_until(lambda: not arrow.geometry().intersects(app.window.banner.geometry()))
    app.bench.notices.withdraw(notice)
    app.wait_until(lambda: arrow.geometry() == at_the_edge)


def test_the_minimap_shows_trails_in_their_own_colour(app):
    app.load("x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!")
    app.go_to(40_000)
    app.settle()
    minimap, trail = app.window.findChild(Minimap), QColor(app.canvas.appearances.current.colours[2])

    def shows_trail():
        image = minimap.grab().toImage()
        return any(image.pixelColor(x, image.height() // 2) == trail for x in range(image.width()))

    app.wait_until(lambda: minimap.isVisible() and shows_trail(), 30)
