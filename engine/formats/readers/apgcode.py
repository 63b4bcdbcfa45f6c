"""Reads Catagolue's names for patterns: an apgcode, perhaps with a rule or in a link, and a link to a soup."""

import re
from array import array
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from engine.errors import Message, PatternError
from engine.formats import limits
from engine.formats.readers.draft import Draft
from engine.pattern import Pattern
from engine.rules.apgcode_planes import planes_by_state
from engine.soups.catagolue import soup_cells

_CODE = re.compile(rb"x([spq])([0-9]+)_([0-9a-z_]*)")
_RULE = re.compile(rb"(?:(?:/|&(?:amp;)?rule=)(\S*[^/\s]))?/?")
_SOUP = re.compile(rb"([^/\s]+)/([^/\s]+)")
_TOKEN = re.compile(rb"y?.")
_STRIP_HEIGHT = 5
_COLUMN_BYTES = 400
_GAPS = {b"w": 2, b"x": 3}


def read(draft: Draft) -> Pattern:
    text = draft.text
    for line in draft.take_lines(b"#!", text.start):
        draft.add_commentary(line)
    code = _CODE.match(text.data, draft.marker, text.end)
    if not code:
        raise text.error(draft.marker, "this kind of apgcode holds no cells: only xs, xp and xq codes do")
    _read_rule(draft, code.end())
    if not code[3]:
        raise text.error(draft.marker, "the apgcode has no cells after its underscore")
    if _count_cells(code[3]) > limits.MAX_CELLS:
        raise text.error(draft.marker, f"the pattern has too many cells: {limits.CELL_LIMIT}")
    draft.require(len(code[3]) * _COLUMN_BYTES)
    pattern = _read_planes(draft, code[3])
    if code[1] == b"s" and code[2].lstrip(b"0") != str(pattern.population).encode().lstrip(b"0"):
        draft.warn(draft.marker, f"the apgcode holds {pattern.population} cells, not the number that it starts with")
    draft.name = code[0].decode()
    return draft.centred(pattern)


def read_soup(draft: Draft) -> Pattern:
    text = draft.text
    soup = _SOUP.match(text.data, draft.marker, text.end)
    if not soup:
        raise text.error(draft.marker, "a link to a soup should end in /hashsoup/SYMMETRY/ID/RULE")
    _read_rule(draft, soup.end())
    symmetry, soup_id = map(unquote, map(bytes, soup.groups()))
    try:
        cells = soup_cells(symmetry, soup_id, draft.rule_of_cells)
    except PatternError as refusal:
        raise text.error(draft.marker, str(refusal)) from None
    draft.name = f"{symmetry} {soup_id}"
    return draft.centred(Pattern.from_array(cells))


def _read_rule(draft: Draft, position: int) -> None:
    """Reads the rule, if there is one, from all that is left of the text."""
    text = draft.text
    ending = _RULE.match(text.data, position, text.end)
    assert ending, "it matches nothing too"
    if (stray := text.skip_blank(ending.end())) < text.end:
        found = repr(text.character_at(stray))
        raise text.error(stray, Message("unexpected character {character} in the apgcode", character=found))
    if ending[1]:
        draft.set_rule(unquote(bytes(ending[1])), position)


def _count_cells(strips: bytes) -> int:
    """Returns an upper bound on the cells, since it counts the character after a y, which is no column."""
    if len(strips) * _STRIP_HEIGHT <= limits.MAX_CELLS:
        return len(strips) * _STRIP_HEIGHT
    return sum(
        strips.count(digit) * value.bit_count() for value, digit in enumerate(b"0123456789abcdefghijklmnopqrstuv")
    )


def _read_planes(draft: Draft, code: bytes) -> Pattern:
    """Returns the cells. A code has several planes, parted by underscores, if it has other states than 1."""
    if b"_" not in code:
        return Pattern.from_coordinates(*_read_strips(draft, code))
    rule = draft.rule_of_cells
    if rule.states == 2 and not draft.names_rule:
        raise draft.text.error(
            draft.marker, Message("an apgcode of several layers needs its rule, as in xq1_03_3/g3b2s")
        )
    planes_of = planes_by_state(rule.transition)
    misfit = draft.text.error(
        draft.marker, Message("the apgcode's layers do not spell the states of the rule {rule}", rule=rule)
    )
    if code.count(b"_") >= max(planes_of).bit_length():
        raise misfit
    planes = [np.column_stack(_read_strips(draft, strips)) for strips in code.split(b"_")]
    places, place_of_mark = np.unique(np.concatenate(planes), axis=0, return_inverse=True)
    marks = np.repeat(1 << np.arange(len(planes)), [len(plane) for plane in planes])
    state_of = np.zeros(2 * max(planes_of), np.uint8)
    state_of[planes_of] = range(rule.states)
    states = state_of[np.bincount(place_of_mark.ravel(), marks).astype(np.int64)]
    if not states.all():
        raise misfit
    return Pattern.from_coordinates(places[:, 0], places[:, 1], states)


def _read_strips(draft: Draft, strips: bytes) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Returns the x and the y of each cell of one plane."""
    columns = array("q")  # x, y and bits
    x = y = 0
    for token in (found[0] for found in _TOKEN.finditer(strips)):
        draft.work.check()
        if token == b"z":
            x, y = 0, y + _STRIP_HEIGHT
        elif token == b"y":
            raise draft.text.error(draft.marker, "the apgcode ends in the middle of a gap (y)")
        elif token in _GAPS or len(token) > 1:
            x += _GAPS.get(token) or 4 + int(token[1:], 36)
        else:
            columns.extend((x, y, int(token, 32)))
            x += 1
    xs, ys, bits = np.array(columns, np.int64).reshape(-1, 3).T
    column, row = np.nonzero((bits.astype(np.uint8)[:, None] >> np.arange(_STRIP_HEIGHT, dtype=np.uint8)) & 1)
    return xs[column], ys[column] + row
