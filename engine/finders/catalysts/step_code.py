"""Builds the machine code that steps a rectangle of a plane, from the rule's circuit.

A circuit summarises each row and then joins three rows. Here it is given columns for rows, so that it walks along
memory. That is why a code has its bits by columns: it is the circuit's own index for the cell.
"""

from functools import lru_cache
from typing import Any

from engine.circuits.circuit import circuits_of
from engine.circuits.vectors import KernelBuilder, MachineCode, Wire
from engine.finders.catalysts.layout import TRIALS, Step
from engine.finders.catalysts.trial_bits import VECTOR
from engine.native.pointers import WORD
from engine.rules.life_like import LifeLike

CELL_BYTES = TRIALS // 8


class _Cell(Wire):
    """A cell of a plane. Its two neighbours, as the circuit sees them, are loaded where a row would be shifted."""

    def __init__(self, code: KernelBuilder, addresses: list[Any], offset: int) -> None:
        self._above, own, self._below = (code.load(address, offset, VECTOR) for address in addresses)
        super().__init__(code.builder, own.value)

    def west(self) -> Wire:
        return self._above

    def east(self) -> Wire:
        return self._below


@lru_cache(maxsize=16)
def step_code(table: bytes) -> MachineCode:
    """Returns the code for a Step, given the next state for each code."""
    rule = LifeLike(sum(outcome << code for code, outcome in enumerate(table)), is_map=True)
    [circuit] = circuits_of(rule)
    code = KernelBuilder([circuit], item_bits=64, most_rows=1)
    builder = code.builder
    source, target = (code.read_address(code.job, Step.FIELDS[name].offset) for name in ("source", "target"))
    row_bytes, pairs, rows = (code.read(code.job, Step.FIELDS[name].offset) for name in ("row_bytes", "pairs", "rows"))

    def summaries(above: Any, first_column: int) -> list[list[Wire]]:
        own = builder.gep(above, [row_bytes])
        addresses = [above, own, builder.gep(own, [row_bytes])]
        return [circuit.summarise([_Cell(code, addresses, (first_column + i) * CELL_BYTES)]) for i in range(2)]

    def two_cells(_: Any, reading: Any, writing: Any, *signals: Any) -> list[Any]:
        wires, half = [Wire(builder, value) for value in signals], len(signals) // 2
        third, fourth = summaries(reading, 2)
        for i, wire in enumerate(circuit.step_pair([wires[:half], wires[half:], third, fourth])):
            code.store(writing, i * CELL_BYTES, wire)
        moved = [builder.gep(address, [WORD(2 * CELL_BYTES)]) for address in (reading, writing)]
        return [*moved, *(wire.value for wire in third + fourth)]

    def row(_: Any, reading: Any, writing: Any) -> list[Any]:
        first, second = summaries(reading, 0)
        code.repeat(pairs, two_cells, [reading, writing, *(wire.value for wire in first + second)])
        return [builder.gep(address, [row_bytes]) for address in (reading, writing)]

    code.repeat(rows, row, [source, target])
    return code.finish()
