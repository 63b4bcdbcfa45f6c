"""Owns a field's memory, and answers the questions that its compiled loop stops to ask."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from engine.native.callbacks import CACHE_LINE
from engine.native.pointers import Ids, address_of
from engine.objects.body import Body
from engine.objects.cells import Cells, Clump, key_of, place_of
from engine.objects.fate import LOOK, MOST_LOOKS
from engine.objects.field import layout
from engine.objects.field.layout import HEIGHT, STRIP_ROWS, STRIPS, WIDTH, Field
from engine.objects.field.scenes import FieldScene, settle_scene
from engine.objects.field.shapes import ShapeTable
from engine.objects.field.vectors import compile_round
from engine.objects.sparse_rule import SparseRule
from engine.system.work import Work

LARGEST_SIDE = 768  # of a scene, which must start clear of the zone along the rim
LOOKS_TO_ESCAPE = 64  # in which the ships of a scene that has settled are seen to have left for good
_PLANE_BYTES = STRIPS * STRIP_ROWS * Ids.SIZE + 21 * CACHE_LINE  # staggered, as the strips are


class FieldRunner:
    """It keeps what it has learnt of a rule's objects from one scene to the next."""

    def __init__(self, sparse: SparseRule, work: Work) -> None:
        base = sparse.rule.transition.two_state_base
        assert base, "the field has only two states"
        self._sparse, self._work, self._code = sparse, work, compile_round(base)
        self._planes = np.zeros(3 * _PLANE_BYTES + CACHE_LINE, np.uint8)
        start = address_of(self._planes) + -address_of(self._planes) % CACHE_LINE
        even, odd, envelope = (start + plane * _PLANE_BYTES for plane in range(3))
        self._field = Field.new(kernel=self._code.address, even=even, odd=odd, envelope=envelope)
        self._found = np.frombuffer(self._field.found, np.int64).reshape(-1, 2)
        self._scene = FieldScene.new()
        self.forget()

    def forget(self) -> None:
        self.table = ShapeTable(self._sparse, self._work)
        self._field.shapes = address_of(self.table.shapes)

    def run(self, kernel: Callable[[int, int], int], job_address: int) -> int:
        """Calls a kernel again for as long as it asks about a clump that can be learnt. Returns how it ended."""
        while True:
            self._work.check()
            ending = kernel(address_of(self._field), job_address)
            if ending not in (layout.UNKNOWN_ASH, layout.UNKNOWN_SHIP) or self.table.is_nearly_full:
                return ending
            keys = np.sort(np.frombuffer(self._field.clump.cells, np.int64, self._field.clump.size))
            learn = self.table.learn_ash if ending == layout.UNKNOWN_ASH else self.table.learn_ship
            if not learn(Cells.filling(keys)):
                return ending

    def settle(self, clump: Clump, time: int, limit: int) -> tuple[int, list[Body]] | None:
        """Runs the cells from a time. Returns when they settle and what they become, or None if it cannot tell.

        It costs so little to go on that the answer may lie some way past `limit`.
        """
        cells, box, scene = clump.cells, clump.cells.bounds, self._scene
        if max(box.width, box.height) > LARGEST_SIDE or cells.states.max() > 1:
            return None
        if self.table.is_nearly_full:
            self.forget()
        (middle_x, middle_y), keys = box.middle, np.ascontiguousarray(cells.keys)
        scene.cells, scene.size = address_of(keys), len(keys)
        scene.offset = offset = key_of(WIDTH // 2 - middle_x, HEIGHT // 2 - middle_y)
        scene.most_looks = min(limit // LOOK + LOOKS_TO_ESCAPE, MOST_LOOKS)
        if self.run(settle_scene, address_of(scene)) != layout.SETTLED:
            return None
        bodies, elapsed = list[Body](), time + self._field.last_look * LOOK
        for shape, anchor in self._found[: self._field.found_count].tolist():
            x, y = place_of(anchor - offset)
            x, y = x + clump.x, y + clump.y
            bodies += [
                Body(orbit, x + dx, y + dy, lead - elapsed) for orbit, dx, dy, lead in self.table.bodies_of(shape)
            ]
        return time + scene.settled_at, bodies
