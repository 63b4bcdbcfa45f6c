"""Whole errands, walked with mouse and keys."""

from PySide6.QtCore import QPointF

from app.model.brush import Brush
from app.model.frames import Motion
from engine.steppers.auto.stepper import AutoStepper
from tests.app.driver import GLIDER, GUN, MIDDLE, cells_of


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


def test_huge_pattern(app, golly_patterns, tmp_path, monkeypatch):
    app.open(next(golly_patterns.rglob("metapixel-galaxy.mc.gz")))
    assert app.status("population") == "Population 7,408,195"
    assert app.frame.raster.pixels.any()
    assert app.notice == ""

    pointer = QPointF(500, 200)
    place = app.document.camera.place_at(500, 200)
    while app.document.camera.cell_size < 8:
        app.wheel(pointer, 4)
        app.settle()
    assert all(abs(now - was) < 0.001 for now, was in zip(app.document.camera.place_at(500, 200), place, strict=True))

    app.press("F")
    # A generation at a time, the way is long enough to look around on, however fast the machine.
    advance = AutoStepper.advance
    monkeypatch.setattr(AutoStepper, "advance", lambda stepper, _, *limits: advance(stepper, 1, *limits))
    app.go_to("264,768")
    app.wait_until(lambda: app.document.frame.motion is Motion.TRAVELLING)
    app.drag(pointer, pointer + QPointF(300, 0), button=MIDDLE)
    app.press("]")
    app.wait_until(lambda: not app.canvas.navigator.gliding)
    app.wait_until(lambda: app.document.frame.raster.viewport.shrink == app.document.camera.viewport.shrink)
    app.press("Esc")
    assert app.frame.generation < 264_768
    monkeypatch.undo()

    app.go_to("264,768")
    assert (app.frame.generation, app.frame.population) == (264_768, 6_372_362)
    before = app.state()
    app.save_as(tmp_path / "later.mc")
    app.press("Ctrl+W")
    app.open(tmp_path / "later.mc")
    assert app.state().pattern == before.pattern
    assert app.status("generation") == "Generation 264,768"


def test_the_farthest_glider(app):
    app.load(GUN)
    app.go_to("1e6")
    assert app.frame.population == 166_713
    app.go_to("2^100")
    assert app.frame.population == 211_275_100_038_038_233_582_783_867_604

    # Drag the end of the stream that the picture shows to the middle and zoom in, again and again.
    app.press("F", "F")
    app.settle()
    while app.document.camera.cell_size < 8:
        raster = app.frame.raster
        rows, columns = raster.pixels.nonzero()
        view = raster.viewport
        end = view.x + (int(columns[-1]) << view.shrink), view.y + (int(rows[-1]) << view.shrink)
        middle = QPointF(app.canvas.rect().center())
        app.drag(app.position_of(end), middle, button=MIDDLE)
        app.wheel(middle, 3 if app.document.camera.zoom < -24 else 6)
        app.settle()
    bounds = app.frame.bounds
    corner = [(x, y) for x in range(bounds.right - 3, bounds.right) for y in range(bounds.bottom - 3, bounds.bottom)]
    assert bounds.right > 2**97
    assert sum(app.shows_alive(cell) for cell in corner) == 5

    beside = bounds.right + 1, bounds.bottom - 1
    app.click(beside)
    assert app.state().pattern.state_at(*beside) == 1
    assert app.frame.population == 211_275_100_038_038_233_582_783_867_605


def test_engineering(app):
    app.load(GUN)
    app.look_at((30, 20))
    app.go_to(120)
    assert app.frame.population == 56

    app.press("Ctrl+R")
    app.paste(GLIDER)
    app.press(">", ">")
    app.click((45, 30))
    app.go_to(120)
    assert app.frame.population == 51

    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.cells() == cells_of(GUN)
    app.paste("2o$obo$2bo$2b2o!")
    app.click((44, 30))
    app.go_to(150)
    eaten = app.cells()
    app.go_to(180)
    assert (app.cells(), len(eaten)) == (eaten, 58)
