"""Pictures of triangles and of Margolus blocks, wherever on the lattice they start."""

import io
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.export.drawing import block_colour
from engine.export.encoding import encode
from engine.export.options import Medium
from engine.geometry import Rect
from engine.rules import parse_rule
from engine.system.work import Work
from tests.engine.export.test_export import planned
from tests.engine.families import TRIANGULAR_HROT, state_of


def frames_of(plan):
    image = Image.open(io.BytesIO(encode(plan, Work.alone())))
    return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(image)]


@pytest.mark.parametrize("medium", [Medium.PNG, Medium.GIF])
@pytest.mark.parametrize(
    ("rule", "cell", "points_down"),
    [
        ("B4/S0L", (0, 0), True),
        ("B4/S0L", (2**70 + 1, 4), False),
        (TRIANGULAR_HROT, (-3, 1), True),
        (f"{TRIANGULAR_HROT}:T22,20", (0, 0), False),  # whose lattice starts at its top-left cell
    ],
)
def test_a_triangle_is_equilateral_and_the_right_way_up(medium, rule, cell, points_down):
    plan = planned(state_of({cell: 1}, parse_rule(rule), 0), medium, cell_size=Fraction(40), grid=False, frames=1)
    widths = (frames_of(plan)[0][..., 0] < 128).sum(axis=1)
    widths = widths[widths > 0]
    assert widths.max() / len(widths) == pytest.approx(2 / 3**0.5, abs=0.04)
    assert (widths[0] > widths[-1]) == points_down


@pytest.mark.parametrize("left", [0, 1])
def test_an_svg_has_each_triangle_the_right_way_up(left):
    state = state_of({(2, 0): 1, (5, 0): 1, (5, 1): 1}, parse_rule("B4/S0L"), 0)
    svg = ElementTree.fromstring(encode(planned(state, Medium.SVG, area=Rect(left, 0, 8, 2), grid=False), Work.alone()))
    outlines = {group.get("id"): group[0].get("d") for group in svg.iterfind(".//{*}defs/{*}g")}

    def points_down(use):
        corners = outlines[use.get("{http://www.w3.org/1999/xlink}href")[1:]][1:-1].split("L")
        return sum(float(corner.split()[1]) for corner in corners) == 1

    drawn = {(int(use.get("x")) + left, int(use.get("y"))): points_down(use) for use in svg.iterfind(".//{*}use")}
    assert drawn == {(2, 0): True, (5, 0): False, (5, 1): True}


@pytest.mark.parametrize("left", [0, 1])
def test_the_bold_lines_of_a_film_follow_the_blocks(left):
    state = state_of({(4, 4): 1}, parse_rule("BBM"), 0)
    plan = planned(state, Medium.GIF, area=Rect(left, 0, 8, 8), cell_size=Fraction(10), grid=True, frames=2)
    for generation, pixels in enumerate(frames_of(plan)):
        is_bold = (pixels[5] == list(block_colour(plan).to_bytes(3))).all(axis=1)
        assert np.flatnonzero(is_bold).tolist() == list(range((left + generation) % 2 * 10, 80, 20))
