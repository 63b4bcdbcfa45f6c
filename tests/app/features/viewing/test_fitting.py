"""Fit, Keep the pattern in view, Reset and the rings."""

import random

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from app.features.viewing.main_part import main_part
from app.features.viewing.rings import RADIUS
from app.features.viewing.specks import MOST_SPECKS, specks_in
from app.model.frames import Motion
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.work import Work
from tests.app.driver import GLIDER, GUN, cells_of
from tests.engine.alone import advance

R_PENTOMINO, BLOCK, BLINKER = "b2o$2o$bo!", "2o$2o!", "3o!"
ASH, GUN_BOX = Rect(-40, -17, 109, 51), Rect(0, 0, 36, 9)  # the first is the R-pentomino's


def pattern_of(*parts):
    return Pattern.from_cells(cell for rle, x, y in parts for cell in cells_of(rle, x, y))


def main_part_of(state, looks=None):
    def look(viewport):
        (looks if looks is not None else []).append(viewport)
        return state.pattern.rasterise(viewport)

    return main_part(look, state.pattern.bounds, state.rule, state.generation, Work.alone())


def fills_view(app, box):
    app.settle()
    camera = app.document.camera
    share = max(box.width / camera.visible.width, box.height / camera.visible.height)
    return camera.visible.covers(box) and share > 0.4


@pytest.fixture
def ready(app):
    app.wait_until(lambda: app.bench.preparation.is_ready("analysis"))
    return app


@pytest.mark.parametrize("rule", ["B3/S23", "LifeHistory"])
@pytest.mark.parametrize("generation", [1200, 30_000, 2**42, 2**100])
@pytest.mark.parametrize(("rle", "box"), [(R_PENTOMINO, ASH), (GUN, GUN_BOX)], ids=["ash", "gun"])
def test_the_main_part_leaves_out_ships_streams_and_trails_in_few_small_looks(rle, box, generation, rule):
    looks, state = [], advance(State(pattern_of((rle, 0, 0)), parse_rule(rule)), generation, "hashlife")
    part = main_part_of(state, looks)
    assert part.covers(box) and box.grown(8).covers(part)
    assert len(looks) < 400 and max(max(each.width, each.height) for each in looks) <= 128


@pytest.mark.parametrize("seed", range(4))
def test_the_main_part_of_a_soup_holds_all_that_stays(seed):
    rng = random.Random(seed)
    soup = Pattern.from_cells((x, y) for x in range(120) for y in range(90) if rng.random() < 0.4)
    late = advance(State(soup, LIFE), 2**40, "hashlife")
    stays, part = late.pattern.cropped(Rect(0, 0, 0, 0).grown(2**30)).bounds, main_part_of(late)
    assert part.covers(stays) and stays.grown(8).covers(part)


@pytest.mark.parametrize(
    "parts",
    [
        [(GUN, 0, 0), (BLOCK, 10**9, 5), (BLINKER, -7, 2**70)],
        [(GLIDER, -5000, -5000), (BLOCK, 0, 0)],
        [(GLIDER, 0, 0), (GLIDER, 900, 300)],
    ],
    ids=["far parts", "a ship on its way in", "only ships"],
)
def test_what_is_not_flying_away_from_something_is_shown_whole(parts):
    pattern = pattern_of(*parts)
    assert main_part_of(State(pattern, LIFE)) == pattern.bounds


def test_a_block_is_the_main_part_beside_larger_ships_and_two_guns_both_are():
    assert main_part_of(State(pattern_of((BLOCK, 0, 0), (GLIDER, 500, 400), (GLIDER, 900, 70)), LIFE)) == (0, 0, 2, 2)
    guns = pattern_of((GUN, 0, 0), (GUN, 3000, -200))
    part = main_part_of(advance(State(guns, LIFE), 2**50, "hashlife"))
    assert part.covers(guns.bounds) and guns.bounds.grown(200).covers(part)


def test_fit_shows_the_main_part_then_all_then_the_main_part_and_says_so_once(ready):
    app = ready
    app.load(R_PENTOMINO)
    app.go_to("2^42")
    app.settle()
    app.press("F")
    assert fills_view(app, ASH) and "Press F again" in app.notice
    app.press("F")
    assert fills_view(app, app.frame.bounds) and app.bench.notices.current is None
    app.press("F")
    assert fills_view(app, ASH) and app.bench.notices.current is None
    app.press("Left", "F")
    assert fills_view(app, ASH)


def test_a_pattern_is_opened_whole(ready):
    ready.bench.documents.open(advance(State(pattern_of((GUN, 0, 0)), LIFE), 4000), "stream")
    assert fills_view(ready, ready.frame.bounds)


def test_keeping_in_view_follows_the_same_choice(ready):
    app = ready
    app.load(R_PENTOMINO)
    app.press("T", "Return")
    app.wait_until(lambda: app.document.frame.motion is Motion.PLAYING)
    app.press("Return")
    app.go_to("1e6")
    app.wait_until(lambda: fills_view(app, ASH))
    app.press("F")
    app.settle()
    app.go_to("1e9")
    assert fills_view(app, app.frame.bounds) and app.document.steering.keeps_fitting
    app.press("F")
    assert fills_view(app, ASH) and app.document.steering.keeps_fitting


def test_a_blinker_opens_small_and_fills_the_view_when_fitted_with_room_to_turn(app):
    app.load(BLINKER)
    assert app.document.camera.cell_size == 24
    app.press("F")
    assert fills_view(app, Rect(0, -1, 3, 3))
    app.press("]", "]", "]")
    app.settle()
    assert 3 * app.document.camera.cell_size >= min(app.canvas.height(), 768)


@pytest.mark.parametrize(
    ("cell", "zoom", "moves"),
    [((18, 4), 2, False), ((2, 4), 6, False), ((5000, 5000), 2, True), ((18, 4), -9, True), ((90, 0), 6, True)],
    ids=["in sight", "on a detail", "far away", "too small", "close and elsewhere"],
)
def test_reset_moves_the_view_only_if_the_start_would_not_be_seen(app, cell, zoom, moves):
    app.load(GUN)
    app.go_to(100)
    app.look_at(cell, zoom)
    before = app.document.camera
    app.press("Ctrl+R")
    app.settle()
    camera = app.document.camera
    assert (camera != before) == moves
    assert not moves or (camera.visible.covers(GUN_BOX) and camera.cell_size >= 4)


def test_reset_shows_all_of_the_start_after_a_fit_to_its_remains(app):
    app.load("6bo$2o$bo3b3o!")
    app.go_to(129)
    app.settle()
    app.press("F")
    app.settle()
    app.press("Ctrl+R")
    app.settle()
    assert app.document.camera.visible.covers(app.frame.bounds)


def test_a_lonely_speck_gets_a_ring_until_it_is_near_or_rings_are_turned_off(app):
    def has_ring():
        app.settle()
        middle, image = QPointF(*app.document.camera.middle_of(10**6, 0)), app.canvas.grab().toImage()
        paper = QColor(app.canvas.appearances.current.paper.background)
        beside = ((middle + QPointF(side * RADIUS + nudge, 0)).toPoint() for side in (-1, 1) for nudge in (-1, 0, 1))
        return any(image.pixelColor(point * image.devicePixelRatio()) != paper for point in beside)

    app.bench.documents.open(State(pattern_of((BLOCK, 0, 0), (BLOCK, 10**6, 0)), LIFE), "blocks")
    assert has_ring()
    app.command("view.arrows")
    assert not has_ring()
    app.command("view.arrows")
    app.look_at((10**6, 0), 1)
    assert not has_ring()


def test_only_a_few_tiny_lonely_things_are_specks():
    pixels = np.zeros((403, 601), np.uint8)
    pixels[7:9, 7:9] = pixels[402, 600] = 1  # across four blocks, and in the last corner
    pixels[300, 300] = pixels[300, 307] = 1  # which share a ring
    pixels[100:112, 100] = pixels[100:104, 300:304] = 9  # too long, and too large
    pixels[200:240, 200:240] = pixels[220, 262] = 9  # beside a crowd
    assert specks_in(pixels, 9, 9) == [(8, 8), (304, 300.5), (600.5, 402.5)]
    pixels[::50, ::50] = 1
    assert pixels[::50, ::50].size > MOST_SPECKS and specks_in(pixels, 9, 9) == []
