"""Draws a plan as SVG. One unit is a cell, or a pixel when zoomed out. It leans or is stretched with its lattice."""

import base64
import io
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.appearance import CellShape, Form, sprites
from engine.appearance.cell_shape import SMALLEST_ICON
from engine.export import drawing
from engine.export.plan import Plan
from engine.export.svg_shapes import elements_of, spelt
from engine.geometry import Cell
from engine.lattice import Lattice
from engine.system.work import Work

ICON_PIXELS = 32
WAYS = "", "f"  # what an id ends in, for the cells that lie as the first does, and for those that are flipped

Values = NDArray[np.uint8]


def document(plan: Plan, work: Work) -> str:
    sample, shape, (width, height) = next(drawing.samples(plan, work)), plan.shape, plan.size
    is_cell_by_cell = shape.is_polygon or plan.has_form or (plan.inks.icons and shape.width >= SMALLEST_ICON)
    lean, lead = shape.lattice.lean * shape.width / 2, float(shape.lead * shape.width)
    matrix = shape.width, 0, -lean, shape.pitch, lead - plan.window.x, -plan.window.y  # from units to pixels
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' shape-rendering="{"crispEdges" if shape.lattice.has_square_cells and not plan.has_form else "auto"}">',
        f'<rect width="{width}" height="{height}" fill="{spelt(plan.inks.colours[0])}"/>',
        f'<g transform="matrix({" ".join(map(str, matrix))})">',
        *(_cells if is_cell_by_cell else _runs)(plan, sample.values, work),
        *(_grid(plan, drawing.first_block(plan, sample)) if plan.has_grid else ()),
        "</g>",
        *elements_of(plan.shapes(sample.visit), work),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _runs(plan: Plan, values: Values, work: Work) -> Iterator[str]:
    """Yields one path of horizontal runs for each colour."""
    paths: dict[int, list[str]] = {}
    for y in np.flatnonzero(values.any(axis=1)).tolist():
        work.check()
        row = values[y]
        starts = [0, *(np.flatnonzero(row[1:] != row[:-1]) + 1).tolist()]
        for start, end, value in zip(starts, [*starts[1:], len(row)], row[starts].tolist(), strict=True):
            if value:
                paths.setdefault(plan.inks.colours[value], []).append(f"M{start} {y}h{end - start}v1H{start}z")
    for colour, runs in paths.items():
        yield f'<path fill="{spelt(colour)}" d="{"".join(runs)}"/>'


def _cells(plan: Plan, values: Values, work: Work) -> Iterator[str]:
    """Yields a definition of each state, each way up, and a use of it for each of its cells."""
    ways = plan.shape.span
    for state, way in product(np.unique(values[values != 0]).tolist(), range(ways)):
        yield f'<defs><g id="s{state}{WAYS[way]}">{_cell(plan, state, way)}</g></defs>'
    for y, row in enumerate(values):
        work.check()
        if len(columns := np.flatnonzero(row)):
            yield "".join(
                f'<use xlink:href="#s{row[x]}{WAYS[(x + y) % ways]}" x="{x}" y="{y}"/>' for x in columns.tolist()
            )


def _cell(plan: Plan, state: int, way: int) -> str:
    colour, icons = plan.inks.colours[state], plan.inks.icons_of(state)
    if icons and plan.shape.width >= SMALLEST_ICON:
        pixels, file = sprites.sprite(CellShape(ICON_PIXELS), colour, icons, 0), io.BytesIO()
        Image.frombytes("RGBA", (ICON_PIXELS, ICON_PIXELS), pixels.data, "raw", "BGRa").save(file, "PNG")
        address = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
        return f'<image width="1" height="1" xlink:href="{address}"/>'
    if plan.has_form:
        return _formed(plan.inks.form, spelt(colour))
    return f'<path fill="{spelt(colour)}" d="{_outline(plan.shape.lattice.seen_from(way, 0), 0)}"/>'


def _formed(form: Form, colour: str) -> str:
    """Returns a rectangle with round corners. A tube's outline is a stroke, which lies half outside the rectangle."""
    stroke = sprites.TUBE_WIDTH if form is Form.TUBE else 0
    inset = sprites.FORM_MARGIN + stroke / 2
    side, radius = 1 - 2 * inset, sprites.CORNER_RADII[form] - stroke / 2
    pen = f' fill-opacity="{sprites.TUBE_MIDDLE}" stroke="{colour}" stroke-width="{stroke}"' if stroke else ""
    return (
        f'<rect x="{inset:g}" y="{inset:g}" width="{side:g}" height="{side:g}" rx="{radius:g}" fill="{colour}"{pen}/>'
    )


def _grid(plan: Plan, block: Cell | None) -> Iterator[str]:
    columns, rows = plan.columns_and_rows
    shape = plan.shape

    def pen(colour: int) -> str:
        return f'fill="none" stroke="{spelt(colour)}" stroke-width="{1 / max(shape.width, shape.pitch):.4f}"'

    def lines(colour: int, left: int, top: int, every: int) -> str:
        upright = "".join(f"M{x} 0V{rows}" for x in range(left, columns + 1, every))
        level = "".join(f"M0 {y}H{columns}" for y in range(top, rows + 1, every))
        return f'<path {pen(colour)} d="{upright}{level}"/>'

    if shape.is_polygon:
        for way in range(shape.span):
            row = "".join(_outline(shape.lattice.seen_from(0, way), column) for column in range(columns))
            yield f'<defs><path id="row{WAYS[way]}" {pen(drawing.grid_colour(plan))} d="{row}"/></defs>'
        yield "".join(f'<use xlink:href="#row{WAYS[y % shape.span]}" y="{y}"/>' for y in range(rows))
    else:
        yield lines(drawing.grid_colour(plan), 0, 0, 1)
    if block:
        yield lines(drawing.block_colour(plan), *block, 2)


def _outline(lattice: Lattice, column: int) -> str:
    return "M" + "L".join(f"{column + 0.5 + u:.3f} {0.5 + v:.3f}" for u, v in lattice.corners_of(column, 0)) + "z"
