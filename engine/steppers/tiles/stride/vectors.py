"""Builds a stride as machine code, with a visit in each SIMD lane. It gathers, transposes, advances and scatters."""

from collections.abc import Sequence
from typing import Any

from engine.circuits.circuit import Circuit
from engine.circuits.vectors import KernelBuilder, MachineCode, Wire, deinterleave, host_target, interleave, vector_of
from engine.native.pointers import WORD, Words
from engine.steppers.tiles.layout import (
    ALL_COLUMNS,
    BAND,
    BESIDE,
    DIRECTIONS,
    EAST,
    FELT_BY,
    HALO,
    MASK_BITS,
    MIDDLE,
    SIDE,
    WEST,
    Visits,
)

ITEM_BITS = 64


def visits_per_vector() -> int:
    return host_target().vector_bits // ITEM_BITS


def compile_stride(circuits: Sequence[Circuit]) -> MachineCode:
    kernel = KernelBuilder(circuits, ITEM_BITS, SIDE + 2 * HALO)
    builder = kernel.builder
    bands, parity = (kernel.read(kernel.job, _offset(name)) for name in ("bands", "parity"))

    def gather_band(band: Any) -> None:
        """Emits the loading of one band of each visit. Band 0 is the halo above."""
        steps_down = (builder.zext(builder.icmp_signed(">", band, last), WORD) for last in (WORD(0), bands))
        sources = kernel.item(kernel.job, builder.add(*steps_down), BESIDE * Words.SIZE)
        kernel.repeat(kernel.planes, lambda plane: _gather(kernel, sources, band, plane))

    kernel.repeat(builder.add(bands, WORD(2)), gather_band)
    after = kernel.generations(kernel.argument, parity, builder.mul(bands, WORD(BAND)), HALO)
    targets = [kernel.read_address(kernel.job, _offset("targets", visit)) for visit in range(kernel.per_vector)]

    def scatter_band(index: Any, later_change: Any) -> list[Any]:
        """Emits the storing of one band. They go from the last up, so that each shifts the change and takes bit 0."""
        band = builder.sub(last_band, index)

        def scatter_plane(plane: Any, columns: Any) -> list[Any]:
            return [(Wire(builder, columns) | _scatter(kernel, after, targets, band, plane)).value]

        columns = Wire(builder, *kernel.repeat(kernel.planes, scatter_plane, [kernel.zero.value]))
        change = Wire(builder, later_change) << 1
        for column, felt in enumerate(FELT_BY):
            change |= (columns & felt).is_not_zero() & (1 << (column * MASK_BITS))
        return [change.value]

    last_band = builder.sub(bands, WORD(1))
    [change] = kernel.repeat(bands, scatter_band, [kernel.zero.value])
    kernel.store(kernel.job, _offset("changes"), Wire(builder, change))
    return kernel.finish()


def _offset(field: str, index: int = 0) -> int:
    return Visits.FIELDS[field].offset + index * Words.SIZE


def _first_word(kernel: KernelBuilder, band: Any, plane: Any) -> Any:
    return kernel.builder.add(kernel.builder.mul(band, WORD(BAND)), kernel.builder.mul(plane, WORD(SIDE)))


def _band_in(kernel: KernelBuilder, stack: Any, band: Any, plane: Any) -> Any:
    return kernel.moved(stack, kernel.builder.mul(band, WORD(BAND)), plane)


def _gather(kernel: KernelBuilder, sources: Any, band: Any, plane: Any) -> None:
    """Emits the loading of one plane of a band. `sources` is the job, offset to the band's row of directions."""
    unit, word = min(kernel.per_vector, BAND), _first_word(kernel, band, plane)
    stack = _band_in(kernel, kernel.before, band, plane)

    def rows_with_halo(visit: int, first: int) -> Wire:
        places = (_offset("sources", visit * DIRECTIONS + column) for column in (WEST, MIDDLE, EAST))
        bands = (kernel.item(kernel.read_address(sources, place), word, Words.SIZE) for place in places)
        west, own, east = (kernel.load(rows, first * Words.SIZE, vector_of(ITEM_BITS, unit)) for rows in bands)
        return (west >> SIDE) | own | (east << SIDE)

    for first in range(0, BAND, unit):
        rows = interleave([rows_with_halo(visit, first) for visit in range(kernel.per_vector)])
        for row, vector in enumerate(rows, first):
            kernel.put(stack, row, vector)


def _scatter(kernel: KernelBuilder, after: Any, targets: list[Any], band: Any, plane: Any) -> Wire:
    """Stores one plane of a band. Returns the bits that changed in any of its rows."""
    unit, word, changes = min(kernel.per_vector, BAND), _first_word(kernel, band, plane), kernel.zero
    old, new = (_band_in(kernel, stack, band, plane) for stack in (kernel.moved(kernel.before, HALO), after))
    for first in range(0, BAND, unit):
        rows = [kernel.get(new, row) for row in range(first, first + unit)]
        for row, vector in enumerate(rows, first):
            changes |= vector ^ kernel.get(old, row)
        for target, words in zip(targets, deinterleave([vector & ALL_COLUMNS for vector in rows]), strict=True):
            kernel.store(kernel.item(target, word, Words.SIZE), first * Words.SIZE, words)
    return changes
