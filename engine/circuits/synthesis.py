"""Finds a small circuit for any function of a 3x3 neighbourhood.

Every signal has a truth table of 512 bits, indexed as a rule's. A function is given as the neighbourhoods where it
must be on and those where it must be off; the rest are free. It is covered by signals that already exist where that
is possible, and split on the most telling one where it is not. A few seeded attempts are made, and the smallest wins.
"""

import functools
import math
import random
from collections.abc import Callable, Iterator, Sequence

from engine.circuits import neighbours
from engine.circuits.neighbours import RowSignals
from engine.circuits.netlist import OPERATIONS, Graph, Netlist, Signal
from engine.rules.neighbourhood import NINE_CELLS, TABLE_SIZE, Neighbourhood, bit_at, entries_with_count, make_table

EVERY = (1 << TABLE_SIZE) - 1
CENTRE = 4  # among the nine cells
CELL_BITS = [bit_at(*cell) for cell in NINE_CELLS]
CELL_TABLES = [sum(1 << index for index in range(TABLE_SIZE) if index & bit) for bit in CELL_BITS]
COUNT_TABLES = [make_table(*[entries_with_count(Neighbourhood.MOORE, count)] * 2) for count in range(9)]
ATTEMPT_BUDGET = 400  # in gates: a small circuit is tried many times, and a large one once
FEW_GATES = 30  # going cell by cell never beats this


class _Attempt:
    def __init__(self, seed: int) -> None:
        self.graph, self._random = Graph(), random.Random(seed)
        self._noise = 0.0 if seed == 0 else 0.6
        self.cells = self.graph.inputs(9)
        self.rows = [neighbours.summarise(*self.cells[first : first + 3]) for first in (0, 3, 6)]
        self._tables = {0: 0} | {cell.node: table for cell, table in zip(self.cells, CELL_TABLES, strict=True)}
        self._paid = set(self.graph.cone(signal for row in self.rows for signal in row))
        self._pool: dict[int, Signal] = {}

    def table(self, signal: Signal) -> int:
        if signal.node not in self._tables:
            operation, first, second = self.graph.gates[signal.node]
            operands = (self.table(Signal(self.graph, node)) for node in (first, second))
            self._tables[signal.node] = OPERATIONS[operation](*operands)
        return self._tables[signal.node] ^ (EVERY if signal.inverted else 0)

    def offer(self, signals: Sequence[Signal]) -> None:
        """Adds signals, and their parts, to those that may be used. They cost gates only if they are."""
        self._pool |= {node: Signal(self.graph, node) for node in self.graph.cone(signals) if node not in self._paid}
        self._pool |= {signal.node: Signal(self.graph, signal.node) for signal in signals}

    def _cost(self, *signals: Signal) -> int:
        pending, unpaid = [signal.node for signal in signals], set()
        while pending:
            if (node := pending.pop()) not in self._paid and node not in unpaid:
                unpaid.add(node)
                pending += self.graph.gates[node][1:]
        return len(unpaid)

    def _use(self, signal: Signal) -> Signal:
        self.offer([signal])
        self._paid.update(self.graph.cone([signal]))
        return signal

    def cover(self, on: int, off: int) -> Signal:
        if not on or not off:
            return ~self.graph.zero if on else self.graph.zero
        literals = [(literal, self.table(literal)) for signal in self._pool.values() for literal in (signal, ~signal)]
        if direct := list(_within_one_gate(literals, on, off)):
            return self._use(min(direct, key=self._cost))
        splits = [(literal, table) for literal, table in literals if (on | off) & table and (on | off) & ~table]
        chosen, table = min(splits, key=lambda split: self._rate_split(split[0], split[1], on, off))
        outside = self.cover(on & ~table, off & ~table)
        wrong = (self.table(outside) ^ on) & (on | off) & table
        return self._use(outside ^ (chosen & self.cover(wrong, (on | off) & table & ~wrong)))

    def _rate_split(self, literal: Signal, table: int, on: int, off: int) -> float:
        """Returns a split's cost. The simpler side goes outside, where a constant saves a gate."""
        left = _entropy(on & table, off & table) + 1.1 * _entropy(on & ~table, off & ~table)
        return (left + 1) * (1 + 0.01 * self._cost(literal)) * (1 + self._noise * self._random.random())


def _entropy(on: int, off: int) -> float:
    counts = on.bit_count(), off.bit_count()
    return sum(count * math.log2(sum(counts) / count) for count in counts if count)


def _within_one_gate(literals: list[tuple[Signal, int]], on: int, off: int) -> Iterator[Signal]:
    by_table = {table & (on | off): literal for literal, table in reversed(literals)}
    yield from (literal for literal, table in literals if (table & (on | off)) == on)
    for literal, table in literals[::2]:
        if partner := by_table.get((table ^ on) & (on | off)):
            yield literal ^ partner
    for wanted, unwanted, is_inverted in ((on, off, False), (off, on, True)):
        supersets = [(literal, table & unwanted) for literal, table in literals if (table & wanted) == wanted]
        for index, (first, first_extra) in enumerate(supersets):
            for second, second_extra in supersets[:index]:
                if not first_extra & second_extra:
                    yield ~(first & second) if is_inverted else first & second


def _by_counting(attempt: _Attempt, table: int) -> Signal:
    """Builds the part that depends on the count alone, and then a correction for each count that has exceptions."""
    classes = [count & side for count in COUNT_TABLES for side in (CELL_TABLES[CENTRE], ~CELL_TABLES[CENTRE])]
    plain = sum(members for members in classes if (table & members) in (0, members))
    attempt.offer([attempt.cells[CENTRE], *neighbours.count_bits(*attempt.rows)])
    result = attempt.cover(table & plain, ~table & plain)
    wrong = attempt.table(result) ^ table
    exceptions = [count for count in COUNT_TABLES if wrong & count]
    affected = [sum(members for members in classes if members & count & wrong) for count in exceptions]
    guards = [attempt.cover(members, EVERY & ~members) for members in affected]
    attempt.offer([*attempt.cells, *neighbours.shapes(*attempt.rows)])
    for guard, members in zip(guards, affected, strict=True):
        result ^= guard & attempt.cover(wrong & members, ~wrong & members)
    return result


def _by_cells(attempt: _Attempt, table: int) -> Signal:
    attempt.offer(attempt.cells)
    return attempt.cover(table, EVERY & ~table)


def _depends_on(table: int, cell: int) -> bool:
    when_alive, when_dead = table & CELL_TABLES[cell], table & ~CELL_TABLES[cell]
    return (when_alive >> CELL_BITS[cell]) != when_dead


def _by_partial_counting(attempt: _Attempt, table: int) -> Signal:
    """Adds up just the neighbours that matter, as in the hexagonal and von Neumann neighbourhoods."""
    felt = [signal for cell, signal in enumerate(attempt.cells) if cell != CENTRE and _depends_on(table, cell)]
    attempt.offer([attempt.cells[CENTRE], *(signal for signal in neighbours.add_up(felt) if signal.node)])
    return attempt.cover(table, EVERY & ~table)


def _counts_few_neighbours(table: int) -> bool:
    """Returns whether it ignores some neighbours, and only counts the others."""
    felt = sum(bit for cell, bit in enumerate(CELL_BITS) if cell != CENTRE and _depends_on(table, cell))
    centre = CELL_BITS[CENTRE]
    cases = {(index & centre, (index & felt).bit_count(), (table >> index) & 1) for index in range(TABLE_SIZE)}
    return felt.bit_count() < 8 and len(cases) == 2 * (felt.bit_count() + 1)


@functools.lru_cache(maxsize=16)
def synthesise(table: int) -> Netlist:
    """Returns a netlist from the signals of three Rows to one output."""
    methods: list[Callable[[_Attempt, int], Signal]] = [_by_counting, _by_cells]
    found: list[Netlist] = []
    for method in [_by_partial_counting] if _counts_few_neighbours(table) else methods:
        seed = spent = 0
        while spent < ATTEMPT_BUDGET:
            attempt = _Attempt(seed)
            found.append(_cut_at_rows(attempt.graph, attempt.rows, method(attempt, table)))
            seed, spent = seed + 1, spent + len(found[-1].gates) + 4
        if min(len(netlist.gates) for netlist in found) < FEW_GATES:
            break
    return min(found, key=lambda netlist: len(netlist.gates))


def _cut_at_rows(graph: Graph, rows: list[RowSignals], output: Signal) -> Netlist:
    inputs = [signal for row in rows for signal in row]
    for signal in inputs:
        graph.gates.pop(signal.node, None)
    return graph.netlist(inputs, [output])
