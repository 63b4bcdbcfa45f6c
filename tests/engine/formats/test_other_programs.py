"""What search programs and other writers produce, beside damage that looks much like it."""

import pytest

import glidery
from engine.errors import PatternError
from engine.soups.symmetries import SYMMETRIES
from tests.engine.formats.helpers import read

BLOCK, BLINKER = "**$**$", "$.***$"


def macrocell(*nodes):
    return "\n".join(["[M2]", *nodes, ""])


def test_a_macrocell_with_a_spare_node_opens_at_its_last():
    loaded = read(macrocell(BLOCK, BLINKER, "4 1 0 0 0", "4 0 2 0 1"))
    assert loaded.state.pattern == read(macrocell(BLOCK, BLINKER, "4 0 2 0 1")).state.pattern
    assert "not part of the root" in loaded.warnings[0]


@pytest.mark.parametrize(
    "nodes",
    [
        (BLOCK, "4 1 0 0 0", BLINKER, "4 0 3 0 1"),  # depth first, though the last node has every leaf
        (BLOCK, BLINKER, "4 1 0 0 0", "4 0 2 0 0"),  # level by level
        (BLOCK, BLINKER),
        ("1 0 1 1 0", "2 1 0 0 0", "1 1 1 1 1"),
    ],
)
def test_a_macrocell_that_was_cut_short_is_refused(nodes):
    with pytest.raises(PatternError, match="incomplete"):
        read(macrocell(*nodes))


def test_undecided_cells_are_dead_and_are_warned_of():
    loaded = read("x = 6, y = 3, rule = B3/S23\n.oo..?$\noo2?o?$\n6?!")
    assert loaded.state.pattern == read("x = 6, y = 3\nb2o$2o2bo!").state.pattern
    assert "undecided" in loaded.warnings[0]


@pytest.mark.parametrize("symmetry", [*SYMMETRIES, "G1", "iH2_+1"])
def test_a_link_may_name_any_symmetry(symmetry):
    assert glidery.loads(f"https://catagolue.hatsya.com/hashsoup/{symmetry}/k_0/b3s23").population > 100
