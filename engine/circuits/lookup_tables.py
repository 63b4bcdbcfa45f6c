"""Lays a rule's decision diagrams out for the look-up kernels."""

import numpy as np
from numpy.typing import NDArray

from engine.circuits.kinds import Kind, beat_of, kinds_of
from engine.circuits.layout import MOST_KINDS, MOST_QUIET, Kernel, LookupTable
from engine.native.byte_rows import ROW_BYTES, TERMS
from engine.native.pointers import address_of
from engine.rules.diagram import Diagram
from engine.rules.transition import MAX_STATES, Transition

LARGEST_HEAD = 1 << 16  # entries, for all the roots together, unless the first level alone has more


class LookupKernel:
    """Owns a Kernel that starts on the function `look_up`, and the entries of its tables."""

    def __init__(self, transition: Transition, look_up: int) -> None:
        steps = [kinds_of(transition, parity) for parity in range(beat_of(transition))]
        alternates = len(steps) > 1
        runs = _runs_of([0] if alternates else quiet_states(transition.diagram()))
        self._flat = [[FlatDiagram(kind) for kind in kinds] for kinds in steps]
        self.kernel = Kernel.new(
            function=look_up,
            planes=transition.planes,
            kinds=len(steps[0]),
            alternates=alternates,
            reach=transition.reach,
            has_diagonals=any(dx and dy for kinds in steps for kind in kinds for dx, dy in kind.diagram.cells),
            quiet_run_count=len(runs),
        )
        self.kernel.quiet_runs[: 2 * len(runs)] = [number for run in runs for number in run]
        for parity in (0, 1):
            for place, flat in enumerate(self._flat[parity % len(steps)], parity * MOST_KINDS):
                self.kernel.tables[place] = flat.table


class FlatDiagram:
    """Owns the entries of a LookupTable."""

    def __init__(self, kind: Kind) -> None:
        diagram = kind.diagram
        states, offsets = diagram.states, [dy * ROW_BYTES + dx for dx, dy in diagram.cells]
        head, *tail = _with_merged_head(diagram)
        digits = len(offsets) - len(tail)
        self._entries = _end_to_end([head, *tail], states)
        self.table = LookupTable.new(
            entries=address_of(self._entries),
            states=states,
            roots=diagram.roots,
            head_size=states**digits,
            tail_levels=len(tail),
        )
        self.table.columns[:] = kind.columns
        for digit in range(digits):
            self.table.head_terms[2 * digit : 2 * digit + 2] = offsets[digit], states ** (digits - 1 - digit)
        self.table.tail_offsets[: len(tail)] = offsets[digits:]


def _runs_of(states: list[int]) -> list[tuple[int, int]]:
    """Returns the first state and the length of each run of consecutive states."""
    firsts = [state for state in states if state - 1 not in states]
    lasts = [state for state in states if state + 1 not in states]
    return [(first, last - first + 1) for first, last in zip(firsts, lasts, strict=True)]


def _with_merged_head(diagram: Diagram) -> list[NDArray[np.uint32]]:
    head, *tail = (np.frombuffer(level, np.uint32) for level in diagram.levels)
    for _ in range(TERMS - 1):
        if tail and len(head) * diagram.states <= LARGEST_HEAD:
            head = tail.pop(0).reshape(-1, diagram.states)[head].ravel()
    return [head, *tail]


def _end_to_end(levels: list[NDArray[np.uint32]], states: int) -> NDArray[np.uint32]:
    """Returns the levels in one array, padded with zeros so that not even an invalid state can lead outside it."""
    entries, start = np.zeros(sum(map(len, levels)) + LARGEST_HEAD, np.uint32), 0
    for level in levels:
        end = start + len(level)
        entries[start:end] = level if level is levels[-1] else end + level * states
        start = end
    return entries


def quiet_states(diagram: Diagram) -> list[int]:
    """Returns states among which no cell ever changes, such as empty space and idle wires. It prefers low ones."""
    if diagram.next_state([0] * len(diagram.cells)) != 0:
        return []
    quiet = [0]
    for state in range(1, min(diagram.states, MOST_QUIET)):
        alone = [state if cell == (0, 0) else 0 for cell in diagram.cells]
        if diagram.next_state(alone) == state and _changes_nothing(diagram, [*quiet, state]):
            quiet.append(state)
    return quiet


def _changes_nothing(diagram: Diagram, states: list[int]) -> bool:
    """Returns whether every neighbourhood of these states leaves its centre unchanged, going by the first root."""
    # Each walk is its node and, once that has been asked for, the state of its centre.
    walks, asked = np.zeros(1, np.int64), np.array(states)
    for level, cell in zip(diagram.levels, diagram.cells, strict=True):
        nodes, centres = np.divmod(walks[:, None], MAX_STATES)
        children = np.frombuffer(level, np.uint32)[nodes * diagram.states + asked].astype(np.int64)
        walks = np.unique(children * MAX_STATES + (asked if cell == (0, 0) else centres))
    return np.array_equal(*np.divmod(walks, MAX_STATES))
