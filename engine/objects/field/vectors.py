"""Machine code that runs a field's listed blocks under one circuit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from llvmlite import ir

from engine.circuits.circuit import Circuit, circuits_of
from engine.circuits.vectors import KernelBuilder, MachineCode, Wire, host_target
from engine.native.pointers import WORD, Ids
from engine.objects.field.instructions import BLOCK, items_not_zero
from engine.objects.field.layout import BLOCK_HEIGHT, BLOCK_WIDTH, ROUND, STRIP_ROWS, Field, ListedBlock
from engine.rules import Transition

_WEST_COLUMNS = (1 << ROUND) - 1
_COLUMNS_OF = {"changed_west": _WEST_COLUMNS, "changed": -1, "changed_east": _WEST_COLUMNS << (BLOCK_WIDTH - ROUND)}


class _Rows(Wire):
    """A block's cells, whose shifts bring in those of the strips on either side."""

    def __init__(self, kernel: KernelBuilder, place: Any, rows_down: int) -> None:
        offsets = ((strip * STRIP_ROWS + rows_down) * Ids.SIZE for strip in (-1, 0, 1))
        self._to_west, own, self._to_east = (kernel.load(place, offset, BLOCK) for offset in offsets)
        super().__init__(kernel.builder, own.value)

    def west(self) -> Wire:
        return (self << 1) | (self._to_west >> (BLOCK_WIDTH - 1))

    def east(self) -> Wire:
        return (self >> 1) | (self._to_east << (BLOCK_WIDTH - 1))


@lru_cache(maxsize=4)
def compile_round(transition: Transition) -> MachineCode:
    """Compiles code whose job is a Field with at least one listed block, and whose argument is the generations."""
    circuit = circuits_of(transition, host_target().has_ternary)[0]
    kernel = KernelBuilder([circuit], BLOCK_WIDTH, most_rows=1)
    builder = kernel.builder
    even, odd = (kernel.read_address(kernel.job, Field.FIELDS[name].offset) for name in ("even", "odd"))
    block_count = kernel.read(kernel.job, Field.FIELDS["block_count"].offset)
    blocks = kernel.item(kernel.job, Field.FIELDS["blocks"].offset, 1)

    def generation(source: Any, target: Any, notes_changes: bool = False) -> None:
        def step_block(index: Any) -> None:
            block = kernel.item(blocks, index, ListedBlock.SIZE)
            first_row = builder.zext(kernel.read(block, ListedBlock.FIELDS["first_row"].offset, ir.IntType(32)), WORD)
            cells = _next_cells(kernel, circuit, kernel.item(source, first_row, Ids.SIZE))
            place = kernel.item(target, first_row, Ids.SIZE)
            if notes_changes:
                _note_changes(kernel, block, cells ^ kernel.load(place, 0, BLOCK))
            kernel.store(place, 0, cells)

        kernel.repeat(block_count, step_block)

    def in_turn(_: Any, source: Any, target: Any) -> Sequence[Any]:
        generation(source, target)
        return target, source

    kernel.repeat(builder.sub(kernel.argument, WORD(1)), in_turn, [even, odd])
    generation(odd, even, notes_changes=True)
    return kernel.finish()


def _next_cells(kernel: KernelBuilder, circuit: Circuit, place: Any) -> Wire:
    blocks: list[Wire] = [_Rows(kernel, place, band * BLOCK_HEIGHT) for band in (-1, 0, 1)]
    north, own, south = (circuit.summarise([block]) for block in blocks)
    rows_above, rows_below = range(BLOCK_HEIGHT - 1, 2 * BLOCK_HEIGHT - 1), range(1, BLOCK_HEIGHT + 1)
    above = [upper.shuffled(lower, rows_above) for upper, lower in zip(north, own, strict=True)]
    below = [upper.shuffled(lower, rows_below) for upper, lower in zip(own, south, strict=True)]
    [cells] = circuit.step(above, own, below)
    return cells


def _note_changes(kernel: KernelBuilder, block: Any, changes: Wire) -> None:
    for name, columns in _COLUMNS_OF.items():
        rows = items_not_zero(kernel.builder, (changes & columns).value)
        place = kernel.item(block, ListedBlock.FIELDS[name].offset, 1)
        kernel.builder.store(rows, kernel.builder.bitcast(place, rows.type.as_pointer()))
