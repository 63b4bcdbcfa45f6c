"""Owns the memory that `layout` describes, and calls the kernels on it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.finders.catalysts import nodes
from engine.finders.catalysts.layout import (
    BOARD_OUTGROWN,
    DONE,
    NEVER,
    START_AT,
    TRIALS,
    WORDS_A_CELL,
    Frame,
    Member,
    Shape,
    Space,
)
from engine.finders.catalysts.planes import ZONES
from engine.finders.catalysts.setting import Setting
from engine.finders.catalysts.step_code import CELL_BYTES, step_code
from engine.geometry import Rect
from engine.native.callbacks import CACHE_LINE
from engine.native.pointers import address_of
from engine.system.interrupt import Interrupt

Table = NDArray[np.int64]
NO_CHILDREN = np.zeros((0, 2), np.int64)
FIRST_MARGIN = 48  # cells about the start
FIRST_CAPACITY = 1 << 15
ENTRIES_A_CANDIDATE = 8  # the lists grow together
SKEW = 27  # cells that a plane's rows have to spare, so that the same columns of them share no sets of the cache


class Size(NamedTuple):
    margin: int = FIRST_MARGIN
    capacity: int = FIRST_CAPACITY

    def outgrown(self, status: int) -> Size:
        return (
            Size(2 * self.margin, self.capacity) if status == BOARD_OUTGROWN else Size(self.margin, 4 * self.capacity)
        )


class Node(NamedTuple):
    """Says where in the search some work lies."""

    members: tuple[int, ...] = ()  # the new ones
    excluded: tuple[Table, ...] = ()
    is_unhit: bool = True
    root_time: int = 0


class Board:
    """Holds the measures of the memory for a Size."""

    def __init__(self, setting: Setting, size: Size) -> None:
        self.setting, self.size, self.rim = setting, size, setting.side + 3
        start, margin = setting.bounds, size.margin + self.rim
        self.width_bits = (start.width + 2 * margin - 1).bit_length()
        width, height = 1 << self.width_bits, start.height + 2 * margin
        self.area = Rect(start.x - (width - start.width) // 2, start.y - margin, width, height)
        self.stride, self.cells = width + SKEW, width * height
        self.count = setting.problem.count + len(setting.kept)
        generations = setting.limits.generations + 1
        self.plane_words = self.stride * height * WORDS_A_CELL
        self.array_bytes = {
            "planes": 8 * self.plane_words * (ZONES + self.count),
            "excluded": (self.cells << (setting.shape_bits - 3)) + 8,
            "first_near": 2 * self.cells,
            "first_born": 2 * self.cells,
            "spent": 8 * self.cells,
            "codes": 2 * self.cells,
            "live": 4 * (self.cells + 1),
            "alone": Frame.SIZE * generations,
            "frames": Frame.SIZE * generations,
            "entries": 8 * ENTRIES_A_CANDIDATE * size.capacity,
            "members": Member.SIZE * self.count,
            "candidates": 16 * size.capacity,
            "history": CELL_BYTES * 2 * self.count * generations,
            "zone_boxes": 32 * self.count,
            "pool": 8 * TRIALS * self.count,
            "solutions": 8 * size.capacity * (self.count + 2),
        }

    @property
    def nbytes(self) -> int:
        """Gives what a Workspace takes."""
        return sum(self.array_bytes.values()) + 2 * self.setting.stamps.nbytes + 4 * self.setting.start.population


class Workspace:
    """Is one thread's memory. After a call whose `status` is not DONE, it is of no further use."""

    def __init__(self, board: Board, interrupt: Interrupt, closing: Interrupt) -> None:
        self.board, setting = board, board.setting
        self._arrays: dict[str, Any] = {name: _zeros(nbytes) for name, nbytes in board.array_bytes.items()}
        for name in ("first_near", "first_born"):
            self._arrays[name].view(np.uint16)[:] = NEVER
        self._arrays["rule"] = np.frombuffer(b"".join(setting.tables), np.uint8)
        self._arrays["start"] = np.flatnonzero(setting.start.to_array(board.area)).astype(np.uint32)
        self._add_stamps()
        self._add_shapes()
        self._exclude_forbidden()
        self._space = space = Space.new(
            **{name: address_of(array) for name, array in self._arrays.items()},
            **setting.limits._asdict(),
            kept=len(setting.kept),
            side=setting.side,
            latest=setting.latest,
            start_size=len(self._arrays["start"]),
            left=START_AT + board.area.x - setting.bounds.x,
            top=START_AT + board.area.y - setting.bounds.y,
            width_bits=board.width_bits,
            height=board.area.height,
            stride=board.stride,
            rim=board.rim,
            shape_bits=setting.shape_bits,
            capacity=board.size.capacity,
            plane_words=board.plane_words,
            interrupt=interrupt.address,
            acknowledged=interrupt.acknowledged,
            is_closed=closing.address,
        )
        space.entries_end = space.entries + board.array_bytes["entries"]
        space.step.row_bytes = board.stride * CELL_BYTES
        self._code = [step_code(table) for table in setting.tables]
        space.step_code[:] = [code.address for code in self._code]
        self._members = (Member.LAYOUT * board.count).from_buffer(self._arrays["members"])
        for member, placement, is_optional in zip(self._members, setting.kept, setting.is_optional, strict=False):
            member.placement, member.is_optional = placement, is_optional
        self._address = address_of(space)
        nodes.prepare(self._address)

    @property
    def status(self) -> int:
        return int(self._space.status)

    def branch(self, node: Node) -> tuple[Table, bool]:
        """Returns a row for each Child of a node, and whether the start passes its members by."""
        self._enter(node)
        nodes.branch(self._address)
        self._set_excluded(node.excluded, False)
        space, rows = self._space, self._arrays["candidates"].view(np.int64).reshape(-1, 2)
        return rows[space.first_candidate : space.candidate_count].copy(), bool(space.is_unhit)

    def survivors(self, node: Node) -> Table:
        """Returns the placements that would complete a solution with a node's members, if one more were enough."""
        return self.complete(node, NO_CHILDREN)[:, len(node.members)]

    def complete(self, node: Node, children: Table) -> Table:
        """Returns the solutions that have a node's members, one of these children if there are any, and one more.

        Each is a row of its new placements, its first contact and when it has recovered.
        """
        self._enter(node)
        space = self._space
        space.solution_count, space.count = 0, space.placed + min(1, len(children)) + 1
        nodes.complete(self._address, address_of(children), len(children))
        self._set_excluded([*node.excluded, children[:, 0].copy()], False)
        count, width = space.solution_count, space.count - space.kept + 2
        solutions: Table = self._arrays["solutions"].view(np.int64)[: count * width].reshape(count, width).copy()
        return solutions

    def _enter(self, node: Node) -> None:
        assert self.status == DONE
        kept = self._space.kept
        for number, placement in enumerate(node.members, kept):
            self._members[number].placement = placement
        self._space.placed, self._space.is_unhit = kept + len(node.members), node.is_unhit
        self._space.count, self._space.root_time = self.board.count, node.root_time
        self._set_excluded(node.excluded, True)

    def _set_excluded(self, lists: Sequence[Table], is_excluded: bool) -> None:
        for placements in lists:
            nodes.set_all_excluded(self._address, address_of(placements), len(placements), int(is_excluded))

    def _add_stamps(self) -> None:
        setting, stamps = self.board.setting, self.board.setting.stamps
        stamp, row, word = np.nonzero(stamps)
        first_cell = ((row - (setting.side - 1)) << self.board.width_bits) - (setting.side - 1)
        offsets = (first_cell << (setting.shape_bits - 3)) + 8 * word
        self._arrays["stamp_words"] = np.column_stack([offsets, stamps[stamp, row, word].view(np.int64)])
        self._arrays["stamp_starts"] = np.searchsorted(stamp, np.arange(len(stamps) + 1)).astype(np.uint32)

    def _add_shapes(self) -> None:
        outlines, width, stride = self.board.setting.outlines, self.board.area.width, self.board.stride
        self._shape_cells = []
        self._arrays["shapes"] = shapes = (Shape.LAYOUT * len(outlines))()
        for shape, outline in zip(shapes, outlines, strict=True):
            zone = outline.body + outline.halo
            cells = np.array([(y * width + x, (y * stride + x) * WORDS_A_CELL) for x, y in zone], np.uint32).T.copy()
            self._shape_cells.append(cells)
            shape.body_size, shape.zone_size = len(outline.body), len(zone)
            shape.width, shape.height = outline.width, outline.height
            shape.cells, shape.plane_words = address_of(cells[0]), address_of(cells[1])

    def _exclude_forbidden(self) -> None:
        setting, area = self.board.setting, self.board.area
        forbidden, allowed = setting.problem.forbidden.cropped(area), setting.problem.area
        if not forbidden and allowed is None:
            return
        cells = np.ones((area.height + setting.side, area.width + setting.side), np.bool_)
        if part := area if allowed is None else allowed.intersection(area):
            left, top = part.x - area.x, part.y - area.y
            cells[top : top + part.height, left : left + part.width] = forbidden.to_array(part) != 0
        excluded = self._arrays["excluded"][:-8].reshape(area.height, area.width, -1)
        for shape, outline in enumerate(setting.outlines[: setting.tried]):
            corners = np.zeros((area.height, area.width), np.bool_)
            for x, y in outline.body:
                corners |= cells[y : y + area.height, x : x + area.width]
            excluded[:, :, shape // 8] |= corners.view(np.uint8) << (shape % 8)


def _zeros(nbytes: int) -> NDArray[np.uint8]:
    """Returns zeroed bytes that begin on a line of the cache."""
    memory = np.zeros(nbytes + CACHE_LINE, np.uint8)
    first = -address_of(memory) % CACHE_LINE
    return memory[first : first + nbytes]
