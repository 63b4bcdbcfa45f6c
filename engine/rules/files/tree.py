"""Reads the @TREE section, which is a decision diagram written out from its last level upwards."""

import re
from collections.abc import Iterator

from engine.rules.diagram import Diagram, DiagramBuilder
from engine.rules.files.sections import Excerpt, RuleLine, leading_number, quoted
from engine.rules.transition import MAX_STATES

_SIDES_AND_CENTRE = ((0, -1), (-1, 0), (1, 0), (0, 1), (0, 0))
CELLS = {4: _SIDES_AND_CENTRE, 8: ((-1, -1), (1, -1), (-1, 1), (1, 1), *_SIDES_AND_CENTRE)}
_KEYS = ("num_states", "num_neighbors", "num_nodes")
_SETTING = re.compile(rf"({'|'.join(_KEYS)})\s*=\s*(\S*)")


def read_tree(excerpt: Excerpt) -> Diagram:
    lines = (line for line in excerpt.lines() if not line.text.startswith("#"))
    states, neighbours, count = _read_header(excerpt, lines)
    builder = DiagramBuilder(states, CELLS[neighbours])
    height = len(builder.cells)
    builder.check(count)
    # For each of the file's levels, from 0 for states: our number for each of the file's numbers.
    numbers = [{state: state for state in range(states)}, *({} for _ in range(height))]
    read = 0
    for line in lines:
        if read == count:
            raise line.error(f"num_nodes is {count}, and this is one more")
        level, *entries = _read_node(line, states, height)
        try:
            numbers[level][read] = builder.node(height - level, tuple(map(numbers[level - 1].__getitem__, entries)))
        except KeyError as wrong:
            wanted = f"a state from 0 to {states - 1}" if level == 1 else f"an earlier node of level {level - 1}"
            raise line.error(f"{quoted(str(wrong))} is not {wanted}") from None
        read += 1
    if read < count:
        raise excerpt.error(f"num_nodes is {count}, but the tree ends after {read}")
    if read - 1 not in numbers[height]:
        raise excerpt.error(f"the last node must be the root, of level {height}")
    return builder.finish([numbers[height][read - 1]])


def _read_header(excerpt: Excerpt, lines: Iterator[RuleLine]) -> tuple[int, ...]:
    header: dict[str, int] = {}
    while missing := [key for key in _KEYS if key not in header]:
        line = next(lines, None)
        if line is None or not (setting := _SETTING.match(line.text)):
            raise (line or excerpt).error(f"the tree must say its {missing[0]} before its nodes")
        key, value = setting[1], leading_number(setting[2]) or 0
        if key == "num_states" and not 2 <= value <= MAX_STATES:
            raise line.error(f"a tree has 2 to {MAX_STATES} states, not {quoted(setting[2])}")
        if key == "num_neighbors" and value not in CELLS:
            raise line.error(f"a tree has 4 or 8 neighbours, not {quoted(setting[2])}")
        header[key] = value
    return tuple(header[key] for key in _KEYS)


def _read_node(line: RuleLine, states: int, height: int) -> list[int]:
    words = line.text.partition("#")[0].split()
    if len(words) != states + 1:
        raise line.error(f"a node has its level and {states} entries, and this has {len(words)} numbers")
    try:
        node = list(map(int, words))
    except ValueError:
        raise line.error("a node holds only whole numbers") from None
    if not 1 <= node[0] <= height:
        raise line.error(f"a node's level is 1 to {height}, not {quoted(words[0])}")
    return node
