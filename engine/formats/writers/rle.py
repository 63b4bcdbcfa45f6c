"""Writes RLE, a page at a time."""

from collections.abc import Iterator

from engine.formats import limits, scripts, viewer_frame
from engine.formats.catalogue import MACROCELL, RLE
from engine.formats.comments import encode_lines, hash_lines
from engine.formats.errors import CannotHoldError
from engine.formats.rule_files import rule_file_after_cells
from engine.formats.writers.spelling import NEWLINE, Page, Printer, digit_count, has_room, put, put_number
from engine.formats.writers.strips import MAX_SIDE_BITS, strips_of_leaves
from engine.geometry import Rect
from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids, Shorts, Struct, Words, address_of, view
from engine.pattern import Pattern
from engine.pattern.nodes import LEAF_SIDE
from engine.state import State
from engine.system.work import Work

_LINE_WIDTH = 70
_CAPITALS = 24
_LONGEST_LEAF_LINE = 512  # characters for 16 cells and the gap before them, with room left to end the pattern
_DEAD, _ALIVE, _DOT, _FIRST_CAPITAL, _FIRST_PREFIX, _ROW_END, _END = b"bo.Ap$!"
_NO_PREFIX = 0


def write(state: State, work: Work, box: Rect | None = None) -> Iterator[bytes]:
    """Yields the text. The header has the size of `box`, enlarged to fit the cells, and the body keeps its margins."""
    if too_much := obstacle(state.pattern, box):
        raise CannotHoldError(RLE, too_much, MACROCELL)
    pattern = viewer_frame.cells_in_file(state.pattern, state.rule, state.generation)
    box = viewer_frame.padded(_enclosing(pattern, box), state.rule, state.generation)
    generation = f" Gen={state.generation}" if state.generation else ""
    comments = scripts.written(state, (box.x, box.y), work, position=(box.x, box.y))
    yield encode_lines(
        [
            f"#CXRLE Pos={box.x},{box.y}{generation}",
            *hash_lines(comments, with_labels=True),
            f"x = {box.width}, y = {box.height}, rule = {viewer_frame.rule_in_file(state.rule, state.generation)}",
        ]
    )
    yield from _body(pattern, box, state.rule.states > 2, work)
    yield rule_file_after_cells(state.rule)


def obstacle(pattern: Pattern, box: Rect | None = None) -> str | None:
    """Returns what about the pattern is too large to list run by run, if anything is."""
    if pattern.population > limits.MAX_CELLS:
        return f"more than {limits.MAX_CELLS // 10**6} million cells"
    box = _enclosing(pattern, box)
    if pattern and max(box.width, box.height).bit_length() > MAX_SIDE_BITS:
        return f"a pattern that is 2^{MAX_SIDE_BITS} or more cells across"
    return None


def _enclosing(pattern: Pattern, box: Rect | None) -> Rect:
    if box and pattern.bounds:
        return box.union(pattern.bounds)
    return box or pattern.bounds or Rect(0, 0, 0, 0)


def _body(pattern: Pattern, box: Rect, is_multistate: bool, work: Work) -> Iterator[bytes]:
    tree, printer = pattern.tree, Printer()
    pen = Pen.new(page=printer.address, is_multistate=is_multistate)
    for strip in strips_of_leaves(tree, box, work):
        leaves = StripLeaves.new(
            bitmaps=address_of(tree.bitmaps),
            planes=pattern.planes,
            ids=address_of(strip.ids),
            xs=address_of(strip.xs),
            ys=address_of(strip.ys),
            count=len(strip.ids),
        )
        while leaves.leaf < leaves.count:
            _spell_leaves(address_of(pen), address_of(leaves))
            yield printer.take()
    _finish(address_of(pen))
    yield printer.take()


class Pen(Struct):
    """Holds a run of live cells until the cell that ends it is seen, and it can be written."""

    page: Page
    is_multistate: int
    column: int  # of the text
    y: int
    run_end: int
    run_length: int
    run_state: int


class StripLeaves(Struct):
    """Holds a Strip for compiled code. Each row of leaves is passed over 16 times, once for each line of cells."""

    bitmaps: Shorts  # [id, plane, line]
    planes: int
    ids: Ids
    xs: Words
    ys: Words
    count: int
    first_of_row: int
    leaf: int
    line: int


@inline
def _put_run(pen: Pen, count: int, prefix: int, letter: int) -> None:
    """Writes a run, unless its count is 0. It starts a new line rather than split the run."""
    if count == 0:
        return
    width = (digit_count(count) if count > 1 else 0) + (1 if prefix == _NO_PREFIX else 2)
    if pen.column + width > _LINE_WIDTH:
        put(pen.page, NEWLINE)
        pen.column = 0
    pen.column += width
    if count > 1:
        put_number(pen.page, count)
    if prefix != _NO_PREFIX:
        put(pen.page, prefix)
    put(pen.page, letter)


@inline
def _put_live_run(pen: Pen) -> None:
    alphabet, letter = (pen.run_state - 1) // _CAPITALS, (pen.run_state - 1) % _CAPITALS
    prefix = _FIRST_PREFIX + alphabet - 1 if alphabet > 0 else _NO_PREFIX
    _put_run(pen, pen.run_length, prefix, _FIRST_CAPITAL + letter if pen.is_multistate else _ALIVE)


@inline
def _add_cell(pen: Pen, x: int, y: int, state: int) -> None:
    if x != pen.run_end or y != pen.y or state != pen.run_state:
        _put_live_run(pen)
        _put_run(pen, y - pen.y, _NO_PREFIX, _ROW_END)
        _put_run(pen, x - pen.run_end if y == pen.y else x, _NO_PREFIX, _DOT if pen.is_multistate else _DEAD)
        pen.y, pen.run_length, pen.run_state = y, 0, state
    pen.run_end = x + 1
    pen.run_length += 1


@inline
def _add_line_of_leaf(pen: Pen, leaves: StripLeaves) -> None:
    leaf, planes = leaves.leaf, leaves.planes
    line = leaves.bitmaps + (leaves.ids[leaf] * planes * LEAF_SIDE + leaves.line)
    live = 0
    for plane in range(planes):
        live |= line[plane * LEAF_SIDE]
    while live:
        x, state = lowest_bit(live), 0
        live ^= 1 << x
        for plane in range(planes):
            state |= ((line[plane * LEAF_SIDE] >> x) & 1) << plane
        _add_cell(pen, leaves.xs[leaf] + x, leaves.ys[leaf] + leaves.line, state)


@inline
def _move_on(leaves: StripLeaves) -> None:
    following = leaves.leaf + 1
    if following < leaves.count and leaves.ys[following] == leaves.ys[leaves.leaf]:
        leaves.leaf = following
    elif leaves.line + 1 < LEAF_SIDE:
        leaves.leaf, leaves.line = leaves.first_of_row, leaves.line + 1
    else:
        leaves.leaf, leaves.first_of_row, leaves.line = following, following, 0


@kernel
def _spell_leaves(pen_address: int, leaves_address: int) -> None:
    """Writes the strip's cells, until the strip ends or the page is full."""
    pen, leaves = view(Pen, pen_address), view(StripLeaves, leaves_address)
    while leaves.leaf < leaves.count and has_room(pen.page, _LONGEST_LEAF_LINE):
        _add_line_of_leaf(pen, leaves)
        _move_on(leaves)


@kernel
def _finish(pen_address: int) -> None:
    pen = view(Pen, pen_address)
    _put_live_run(pen)
    _put_run(pen, 1, _NO_PREFIX, _END)
    put(pen.page, NEWLINE)
