import pytest

from engine.geometry import Rect
from engine.rules import parse_rule


def grid(suffix):
    return parse_rule(f"Life:{suffix}").topology


@pytest.mark.parametrize(
    ("suffix", "outside", "cell"),
    [
        ("P6,4", (-1, 0), None),
        ("T6,4", (-1, -1), (5, 3)),
        ("T6,4", (20, 9), (2, 1)),
        ("T0,4", (-50, 4), (-50, 0)),
        ("T6+2,4", (5, 4), (1, 0)),
        ("T6+2,4", (5, -1), (3, 3)),
        ("T6,4-1", (6, 0), (0, 3)),
        ("K6*,4", (1, 4), (4, 0)),
        ("K6*,4", (6, 1), (0, 1)),
        ("K6*+1,4", (1, -1), (3, 3)),
        ("K6,4*", (-1, 1), (5, 2)),
        ("C6,4", (1, -1), (4, 3)),
        ("C6,4", (-1, -1), (0, 0)),
        ("S6", (2, -1), (0, 2)),
        ("S6", (-1, 2), (2, 0)),
        ("S6", (2, 6), (5, 2)),
        ("S6", (6, 2), (2, 5)),
        ("S6", (6, -1), (5, 0)),
    ],
)
def test_fold_counted_from_the_top_left_cell(suffix, outside, cell):
    topology = grid(suffix)
    folded = topology.fold(outside[0] + topology.left, outside[1] + topology.top)
    assert (folded and (folded[0] - topology.left, folded[1] - topology.top)) == cell


def test_a_grid_is_centred_on_the_origin():
    assert grid("P5,4").clip(Rect(-9, -9, 99, 99)) == Rect(-2, -2, 5, 4)
    assert grid("T0,4").clip(Rect(-9, -9, 99, 99)) == Rect(-9, -2, 99, 4)
    assert grid("P5,4").clip(Rect(3, 0, 1, 1)) is None
    assert [x for x in range(-9, 9) if grid("P4,4").contains(x, 0)] == [-2, -1, 0, 1]
