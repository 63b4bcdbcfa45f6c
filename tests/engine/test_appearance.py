from fractions import Fraction

import numpy as np
import pytest

from engine.appearance import DARK, LIGHT, Appearance, CellShape, Inks
from engine.appearance.sprites import stamped
from engine.geometry import Rect
from engine.lattice import HEXAGONS
from engine.rules import LIFE, Icon, parse_rule

RED, BLUE, WHITE = 0xFFFF0000, 0xFF0000FF, 0xFFFFFFFF


def test_the_users_colours_come_first_and_the_ink_suits_their_background():
    assert Appearance.of(LIFE, DARK).colours == (DARK.background, DARK.ink)
    assert Appearance.of(LIFE, LIGHT, {0: 0x000020}).colours == (0x000020, DARK.ink)
    red = Appearance.of(LIFE, LIGHT, {1: 0xFF0000})
    assert red.inks().colours[1] == red.inks(shows_states=False).colours[255] == RED


def test_a_ghosts_trails_are_fainter_than_its_cells():
    empty, alive, trail = Appearance.of(parse_rule("LifeHistory")).ghost_inks(0x0000FF, 0.6).colours[:3]
    assert (empty, alive) == (0, 0x990000FF)
    assert trail >> 24 < alive >> 24


def test_each_place_is_in_the_hexagon_with_the_nearest_middle():
    def distance(u, v, cell):
        du, dv = u - cell[0], v - cell[1]
        return du * du - du * dv + dv * dv

    near = [(x, y) for x in range(-3, 4) for y in range(-3, 4)]
    places = [Fraction(step, 7) for step in range(-10, 11)]
    for u in places:
        for v in places:
            assert distance(u, v, HEXAGONS.cell_at(u, v)) == min(distance(u, v, cell) for cell in near)


@pytest.mark.parametrize("width", [1, 2, 6, 10, 16, 50])
def test_hexagons_leave_no_gap_and_do_not_overlap(width):
    shape = CellShape(width, HEXAGONS)
    inside = Rect(0, shape.pitch, 3 * width, 4 * shape.pitch)
    pixels = stamped(np.zeros((6, 7), np.uint8), Inks((WHITE,) * 256), shape, inside)
    assert pixels.view(np.uint8).min() >= 253


def test_an_icon_of_the_cells_size_is_drawn_pixel_for_pixel():
    stencil = np.random.default_rng(1).integers(0, 2, (7, 7), np.uint8)
    icon = Icon(7, np.repeat(stencil * np.uint8(255), 4).tobytes())
    inks = Inks((WHITE, RED, BLUE), ((), (icon,)))
    pixels = stamped(np.array([[2, 1]], np.uint8), inks, CellShape(8), Rect(0, 0, 16, 8))
    assert (pixels[:, :8] == BLUE).all()
    assert np.array_equal(pixels[1:, 9:], np.where(stencil, RED, WHITE))
