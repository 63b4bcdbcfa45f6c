"""Compares a card with the tiles on the user's own pattern, whose size and grid the self-check cannot foresee."""

from contextlib import closing
from dataclasses import replace

from engine.errors import EngineError
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Grid
from engine.state import State
from engine.steppers.gpu import self_check
from engine.steppers.gpu.field import Field
from engine.steppers.gpu.layout import LEAF_SIDE, Layout, ceiling
from engine.steppers.gpu.packing import pack
from engine.steppers.gpu.process import GpuProcess
from engine.steppers.tiles import TilesStepper
from engine.system.work import Resources

GENERATIONS = 17  # more than any device takes in a pass, and well within the field's margin
# A strip is some whole rows of leaves. The tiles run one at a time, so that the check needs little memory.
STRIP_BYTES, MOST_STRIPS = 1 << 20, 8
LEAST_MEMORY = 256 << 20  # as a limit for the tiles; a strip seldom takes a tenth of it


def compare(process: GpuProcess, layout: Layout, state: State, resources: Resources) -> None:
    """Advances the field, which must hold `state`, and raises EngineError if the tiles then have other cells."""
    done = 0
    while done < GENERATIONS:
        done += process.call(Field.advance, GENERATIONS - done, (state.generation + done) & 1)
    process.call(Field.move, layout)
    strips = strips_of(layout, state.pattern)
    resources = replace(resources, memory=max(resources.memory, LEAST_MEMORY))
    for strip, words in zip(strips, process.call(self_check.read_and_recount, layout, strips), strict=True):
        if words != pack(_on_tiles(state, layout, strip, resources), layout, strip):
            raise EngineError(f"the card's cells differ from the processor's after {GENERATIONS} generations")


def strips_of(layout: Layout, pattern: Pattern) -> list[range]:
    """Returns all of a field's strips or, for a large one, a few from the pattern's top to its bottom."""
    height, rows = max(STRIP_BYTES // layout.leaf_row_bytes, 1), range(layout.leaf_rows)
    if len(rows) > MOST_STRIPS * height and pattern.bounds:
        top, bottom = pattern.bounds.y - layout.rect.y, pattern.bounds.bottom - layout.rect.y
        rows = rows[max(top - GENERATIONS, 0) // LEAF_SIDE : ceiling(bottom + GENERATIONS, LEAF_SIDE)]
    if len(rows) <= MOST_STRIPS * height:
        return [rows[first : first + height] for first in range(0, len(rows), height)]
    firsts = (number * (len(rows) - height) // (MOST_STRIPS - 1) for number in range(MOST_STRIPS))
    return [rows[first : first + height] for first in firsts]


def _on_tiles(state: State, layout: Layout, strip: range, resources: Resources) -> Pattern:
    """Returns cells that are right within the strip. Only those that can reach it in time are run."""
    rect = layout.rect
    areas = [Rect(rect.x, rect.y + LEAF_SIDE * strip.start, rect.width, LEAF_SIDE * len(strip)).grown(GENERATIONS)]
    if layout.rule.topology.kind is Grid.TORUS:  # what crosses a seam may come from anywhere along the opposite edge
        areas += [Rect(rect.x, y, rect.width, GENERATIONS) for y in (rect.y, rect.bottom - GENERATIONS)]
        areas += [Rect(x, rect.y, GENERATIONS, rect.height) for x in (rect.x, rect.right - GENERATIONS)]
    nearby = Pattern.union([state.pattern.cropped(area) for area in areas])
    with closing(TilesStepper(replace(state, pattern=nearby), resources)) as tiles:
        tiles.advance(GENERATIONS)
        return tiles.snapshot().pattern
