"""Whole errands, walked with mouse and keys."""

from app.simulation.frames import Motion
from app.tools.brush import Brush
from tests.app.driver import GLIDER, cells_of


def test_first_minute(app):
    app.press("Ctrl+N")
    app.draw(cells_of(GLIDER))
    assert app.status("population") == "Population 5"

    app.press(*["Space"] * 4)
    assert app.cells() == cells_of(GLIDER, 1, 1)

    # Each stroke is one touch of a 2x2 brush: a block, which then stays for good.
    app.press("+", "+", "Return")
    app.wait_until(lambda: app.document.frame.generation > 8)
    blocks = [(-20, y) for y in range(-12, 12, 5)]
    app.bench.tools.set_brush(Brush(size=2))
    for corner in blocks:
        generation = app.document.frame.generation
        app.click(corner)
        assert app.shows_alive(corner)
        app.wait_until(lambda: app.document.frame.generation > generation)  # noqa: B023
    assert app.document.motion is Motion.PLAYING
    app.press("Return")
    drawn = set().union(*(cells_of("2o$2o!", *corner) for corner in blocks))
    assert drawn <= app.cells()
    assert app.frame.population == len(drawn) + 5

    app.press("Ctrl+R")
    assert app.cells() == cells_of(GLIDER)
    assert app.status("generation") == "Generation 0"
