"""Ways to build the scenes of these tests."""

from dataclasses import replace

import numpy as np

from engine.library.catalogue import built_in
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from tests.engine.alone import advance
from tests.engine.formats.helpers import read

BLOCK, BLINKER, BEEHIVE, GLIDER, LWSS = "xs4_33", "xp2_7", "xs6_696", "xq4_153", "xq4_6frc"
SOUTH_EAST_GLIDER = "bo$2bo$3o!"


def cells(what, x=0, y=0):
    """A library pattern, by name, or an RLE body."""
    body = what if what.endswith("!") else built_in().named(what).rle
    states = "/2/256" if any(letter.isupper() for letter in body) else "B3/S23"
    return read(f"x = 0, y = 0, rule = {states}\n{body}").state.pattern.translated(x, y)


def scene(*parts, rule="B3/S23", generation=0):
    """Each part is what `cells` takes, alone or with a place."""
    pattern = Pattern.empty()
    for part in parts:
        pattern |= cells(part) if isinstance(part, str) else cells(*part)
    return State(pattern, parse_rule(rule), generation)


def soup(side, seed, rule="B3/S23", density=0.4):
    array = np.random.default_rng(seed).random((side, side)) < density
    return State(Pattern.from_array(array, -(side // 2), -(side // 2)), parse_rule(rule))


def turned(state, symmetry, generations=0):
    return advance(replace(state, pattern=state.pattern.transformed(*symmetry)), generations)


def still_lifes(count):
    """So many objects, no two of them alike, in a rule where any shape keeps still: combs that spell a number."""
    cells, across = [], 100
    for number in range(count):
        left, top, length = 24 * (number % across), 8 * (number // across), 20
        teeth = [0, 1, *(2 + bit for bit in range(length - 3) if number >> bit & 1)]
        cells += [(left + x, top) for x in range(length)] + [(left + x, top + 1) for x in teeth]
    return State(Pattern.from_cells(cells), parse_rule("B/S012345678"))
