"""Pattern against a plain dictionary of cells."""

import itertools
import pickle
import random
import threading

import numpy as np
import pytest

from engine.geometry import Rect, Viewport
from engine.pattern import Pattern

SYMMETRIES = [(a, 0, 0, b) for a in (1, -1) for b in (1, -1)] + [(0, a, b, 0) for a in (1, -1) for b in (1, -1)]


def random_cells(rng, origin):
    side, top_state = rng.choice([3, 17, 40, 200]), rng.choice([1, 1, 6, 255])
    left, top = origin + rng.randint(-40, 40), -origin + rng.randint(-40, 40)
    places = [(left + rng.randrange(side), top + rng.randrange(side)) for _ in range(rng.choice([0, 1, 30, 400]))]
    if rng.random() < 0.2:
        places.append((origin + 2**80, 5))
    return {place: rng.randint(1, top_state) for place in places}


def build(cells):
    return Pattern.from_cells((x, y, state) for (x, y), state in cells.items())


def assert_holds(pattern, cells):
    assert {(x, y): state for x, y, state in pattern.cells()} == cells
    assert pattern.population == len(cells)
    assert pattern.max_state == max(cells.values(), default=0)
    xs, ys = [x for x, _ in cells], [y for _, y in cells]
    assert pattern.bounds == (Rect.between(min(xs), min(ys), max(xs) + 1, max(ys) + 1) if cells else None)


def expected_pixels(cells, view):
    counts = np.zeros((view.height, view.width), object)
    for x, y, state in cells:
        if view.area.contains(x, y):
            counts[y - view.y >> view.shrink, x - view.x >> view.shrink] += 1 if view.shrink else state
    return ((counts > 0) + (counts * 254 >> 2 * view.shrink) if view.shrink else counts).tolist()


@pytest.fixture(params=range(12))
def scene(request):
    rng = random.Random(request.param)
    origin = rng.choice([0, 0, 2**63, -(2**100)])
    return rng, origin, random_cells(rng, origin), random_cells(rng, origin)


def test_set_operations(scene):
    _, _, a, b = scene
    p, q = build(a), build(b)
    assert_holds(p | q, a | b)
    assert_holds(p & q, {place: a[place] for place in a if place in b})
    assert_holds(p - q, {place: a[place] for place in a if place not in b})
    assert_holds(p ^ q, {place: (a | b)[place] for place in a.keys() ^ b.keys()})
    assert_holds(p, a)
    assert (p == q) == (a == b)
    assert (p - q) | (p & q) == p


def test_cropping_and_clearing(scene):
    rng, origin, cells, _ = scene
    rect = Rect(
        origin + rng.randint(-60, 20), -origin + rng.randint(-60, 20), rng.randint(1, 150), 2 ** rng.randint(0, 9)
    )
    assert_holds(build(cells).cropped(rect), {place: s for place, s in cells.items() if rect.contains(*place)})
    assert_holds(build(cells).cleared(rect), {place: s for place, s in cells.items() if not rect.contains(*place)})


def test_reshaping(scene):
    rng, origin, cells, _ = scene
    pattern, (xx, xy, yx, yy) = build(cells), rng.choice(SYMMETRIES)
    turned = {(xx * x + xy * y, yx * x + yy * y): state for (x, y), state in cells.items()}
    assert_holds(pattern.transformed(xx, xy, yx, yy), turned)
    assert_holds(pattern.with_states([0, 1, 0, 9]), {p: {1: 1, 3: 9}[s] for p, s in cells.items() if s in (1, 3)})
    assert_holds(pickle.loads(pickle.dumps(pattern)), cells)
    centred = pattern.aligned(origin, 1)
    assert_holds(centred, cells)
    half = centred.extent.width // 2
    assert (centred.extent.x + half, centred.extent.y + half) == (origin, 1)
    assert all(pattern.state_at(x + 1, y) == cells.get((x + 1, y), 0) for x, y in cells)


@pytest.mark.parametrize("shrink", [0, 1, 2, 3, 4, 6, 20, 90])
def test_rasters_show_density(scene, shrink):
    _, origin, cells, _ = scene
    asked = Viewport(origin - (21 << shrink) + 3, -origin - (13 << shrink), 70, 50, shrink)
    raster = build(cells).rasterise(asked)
    view = raster.viewport
    assert view.area.intersection(asked.area) == asked.area
    assert raster.pixels.tolist() == expected_pixels([(*place, state) for place, state in cells.items()], view)


def test_arrays_round_trip():
    cells = np.random.default_rng(1).integers(0, 5, (37, 70), np.uint8)
    assert np.array_equal(Pattern.from_array(cells, -9, 2**70).to_array(Rect(-9, 2**70, 70, 37)), cells)


def test_leaves_at_one_place_are_merged():
    bitmaps = np.zeros((2, 1, 16), np.uint16)
    bitmaps[:, 0, 2] = 1, 4
    assert list(Pattern.from_leaves(np.array([-1, -1]), np.array([3, 3]), bitmaps).cells()) == [
        (-16, 50, 1),
        (-14, 50, 1),
    ]


def test_a_vast_rectangle_stays_a_tree():
    rect = Rect(-5, 7, 2**300 + 3, 3**100)
    solid = Pattern.rectangle(rect)
    assert (solid.population, solid.bounds) == (rect.width * rect.height, rect)
    assert solid.cleared(rect.grown(-1)).population == 2 * (rect.width + rect.height) - 4
    assert len(list(itertools.islice(solid.cells(), 10))) == 10


def test_appending_during_a_read():
    cells = np.random.default_rng(2).integers(0, 2, (200, 200), np.uint8)
    original, rect = Pattern.from_array(cells), Rect(0, 0, 200, 200)
    size_before = original.nbytes

    def edit():
        for x in range(200):
            original ^ Pattern.from_cells((x, y) for y in range(200))

    editor = threading.Thread(target=edit)
    editor.start()
    while editor.is_alive():
        assert np.array_equal(original.to_array(rect), cells)
    assert original.nbytes > size_before  # the arena did move to larger arrays
    assert np.array_equal(original.to_array(rect), cells)
