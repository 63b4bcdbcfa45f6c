"""Finds whether one set of catalysts fits beside a start, and when each has its contact."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.building.plane import listed
from engine.finders.catalysts.problem import Limits
from engine.finders.catalysts.shapes import CodeRule, code_rule
from engine.objects.cells import Cells, key_of
from engine.objects.kernels import Integers
from engine.objects.sparse_rule import sparse_rule_of
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.system.work import Work


class Watched(NamedTuple):
    fits: bool  # whether they are stable together, and touch nothing
    contacts: Sequence[int | None] = ()


@dataclass
class _Catalyst:
    body: Cells
    zone: Integers
    contact: int | None = None

    def is_intact(self, scene: Cells) -> bool:
        return scene.on(self.zone) == self.body


def watch(start: State, catalysts: Sequence[Pattern], limits: Limits, work: Work) -> Watched:
    """Runs the start with some catalysts, whose cells it may have already."""
    rule = code_rule(start.rule)
    sparse, first = sparse_rule_of(Rule(rule.base)), start.generation
    origin = box[:2] if (box := catalysts[0].bounds) else (0, 0)
    members = [_member(rule, listed(cells, origin)) for cells in catalysts]
    bodies = Cells.union(member.body for member in members)
    scene = listed(rule.live_cells(start.pattern), origin) | bodies
    if len(bodies) != sum(len(member.body) for member in members) or not all(each.is_intact(scene) for each in members):
        return Watched(False)
    if any(sparse.step(bodies, parity) != bodies for parity in range(sparse.beat)):
        return Watched(False)
    for generation in range(first, first + limits.generations):
        work.check()
        if not (waiting := [member for member in members if member.contact is None]):
            break
        following = sparse.step(scene, generation)
        for member in waiting:
            if following != sparse.step(scene - member.body, generation) | member.body:
                member.contact = generation - first
        scene = following
    return Watched(True, [member.contact for member in members])


def _member(rule: CodeRule, body: Cells) -> _Catalyst:
    outline, box = rule.outline((x, y) for x, y, _ in body), body.bounds
    zone = [key_of(box.x - 1 + x, box.y - 1 + y) for x, y in outline.body + outline.halo]
    return _Catalyst(body, np.array(sorted(zone), np.int64))
