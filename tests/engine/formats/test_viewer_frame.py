"""Files of the rules in which the parity of place and time matters."""

import random
import re
from dataclasses import replace
from itertools import product

import pytest

from engine.formats.reading import read_text
from engine.formats.writing import clipboard_text, write_file, write_text
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.reference import step
from engine.system.work import Work
from tests.engine.random_universes import random_cells

RULES = ["BBM", "Critters", "Rotations|Sand", "B4/S456L", "B0346/S3457L", "B4/S46L|B34/S346L", "PCA_1|PCA_4"]
RULES += ["B01/S2HT", "B023/S35History", "B034/S46Super", "Phoenix"]
WIDE_PAIR = "R2,C0,S6-10,B7-8|R2,C0,S5-10,B6-9"
GRIDS = ["", ":T8,6", ":T10,8", ":T10+4,8", ":T0,6", ":P10,8"]


def loaded(text):
    return read_text(text, Work.alone())


def future(cells, rule, generation):
    for later in range(4):
        cells = step(cells, rule, generation + later)
    return cells


def as_lifeviewer_opens(text, grid):
    """Returns the cells and the rule by LifeViewer's way of placing them, and how far that has moved the cells."""
    x, y = map(int, re.search(r"Pos=(\S+),(\S+)", text).groups())
    rule = parse_rule(re.search("rule = (.*)", text)[1])
    dx, dy = (0, 0) if rule.transition.lattice.is_uniform else (x % 2, y % 2)
    body = loaded(re.sub("rule = .*", "rule = none", text)).state.pattern.translated(dx, dy)
    return {(x, y): state for x, y, state in body.cells() if grid.contains(x, y)}, rule, (dx, dy)


@pytest.mark.parametrize(("name", "grid"), [*product(RULES, GRIDS), (WIDE_PAIR, ""), (WIDE_PAIR, ":T9,8")])
def test_a_file_of_any_generation_has_the_same_future_here_and_in_lifeviewer(name, grid):
    chance, rule = random.Random(name + grid), parse_rule(name + grid)
    for generation in (0, 1, 6, 7, -3):
        state = State(
            random_cells(chance, rule, chance.randint(-5, -3), chance.randint(-5, -3), 10, 9), rule, generation
        )
        for format_name in ("macrocell", "rle"):
            text = write_text(state, format_name, Work.alone())
            assert (loaded(text).state, loaded(text).warnings) == (state, ())
        cells, their_rule, (dx, dy) = as_lifeviewer_opens(text, rule.topology)
        if not (grid.startswith(":P") and dx):
            ours = future({(x, y): value for x, y, value in state.pattern.cells()}, rule, generation)
            moved = {rule.topology.fold(x + dx, y + dy): value for (x, y), value in ours.items()}
            assert future(cells, their_rule, 0) == moved


def test_a_copy_starts_at_the_corner_of_a_block():
    state = State(Pattern.from_cells([(3, 4)]), parse_rule("BBM"))
    assert "Pos=2,4\nx = 3, y = 2" in clipboard_text(state, Work.alone(), Rect(3, 4, 2, 2))
    assert "Pos=3,3 Gen=1\nx = 2, y = 3" in clipboard_text(replace(state, generation=1), Work.alone(), Rect(3, 4, 2, 2))


@pytest.mark.parametrize(
    ("preamble", "rule", "first_cell"),
    [
        ("Pos=1,6", "BBM", (2, 6)),
        ("Pos=-9,0 Gen=7", "BBM", (-9, -1)),
        ("Pos=-9,-2", "B4/S456L", (-8, -2)),
        ("Pos=-9,-2", "R1,C0,S4-6,B4,NL", (-9, -2)),
        ("Pos=1,1", "PCA_4", (1, 1)),
        ("", "BBM:T8,8", (0, 0)),
        ("Pos=3,3", "BBM:T8,8", (-4, -4)),
    ],
)
def test_odd_coordinates_of_the_first_cell_are_raised(preamble, rule, first_cell):
    pattern = loaded(f"#CXRLE {preamble}\nx = 3, y = 3, rule = {rule}\no!").state.pattern
    assert list(pattern.cells()) == [(*first_cell, 1)]


def test_an_odd_generation_gives_way_to_the_edges_of_a_grid():
    result = loaded("#CXRLE Pos=0,0 Gen=7\nx = 1, y = 1, rule = Critters:P8,8\no!")
    assert result.state == State(Pattern.from_cells([(0, 0)]), parse_rule("Critters:P8,8"), 6)
    assert "generation 6" in result.warnings[0]


def test_saving_warns_where_lifeviewer_cannot_have_the_same_future(tmp_path):
    state = State(Pattern.from_cells([(0, 0)]), parse_rule("BBM:P8,8"))
    assert write_file(state, tmp_path / "even.rle", Work.alone()) == ()
    assert "LifeViewer" in write_file(replace(state, generation=1), tmp_path / "odd.rle", Work.alone())[0]
