import math
import random
from fractions import Fraction

import pytest

from app.model.camera import Camera, sharp_zoom
from engine.geometry import Rect


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_each_pixel_belongs_to_the_cell_that_is_drawn_there(ratio):
    rng = random.Random(1)
    for _ in range(200):
        centre = (2**200 + Fraction(rng.randrange(999), 77), -Fraction(rng.randrange(999), 13))
        camera = Camera(zoom=sharp_zoom(rng.uniform(0, 7)), width=801, height=600, ratio=ratio).centred_on(*centre)
        pixel = rng.randrange(800), rng.randrange(600)
        x, y = camera.cell_at(pixel[0] / ratio, pixel[1] / ratio)
        corners = zip(camera.to_screen(x, y), pixel, camera.to_screen(x + 1, y + 1), strict=True)
        for first, inside, last in corners:
            assert round(first * ratio) <= inside < round(last * ratio) == round(first * ratio) + camera.scale


def test_the_place_under_the_pointer_stays_put_from_the_widest_view_to_the_closest():
    camera = Camera(width=1000, height=700).fitted(Rect(-(2**999), 0, 2**1000, 5))
    assert camera.visible.width > 2**1000
    place = camera.place_at(123, 456)
    while camera.cell_size < 256:
        camera = camera.zoomed(camera.zoom + 3.3, (123, 456))
    assert camera.cell_size == 256
    assert all(abs(now - was) < 1e-3 for now, was in zip(camera.place_at(123, 456), place, strict=True))


@pytest.mark.parametrize("area", [Rect(5, 5, 1, 1), Rect(-40, 7, 333, 21), Rect(2**80, -(2**70), 99, 10**30)])
def test_a_fitted_area_is_seen_whole_and_rasterised_in_about_a_screenful(area):
    camera = Camera(width=640, height=480, ratio=2).fitted(area)
    assert camera.visible.intersection(area) == area
    assert camera.viewport.area.intersection(camera.visible) == camera.visible
    assert camera.viewport.width <= 1280 + 8


def test_cells_keep_their_size_on_a_denser_screen():
    assert Camera(zoom=math.log2(12)).resized(100, 100, 1.5).cell_size == 12
