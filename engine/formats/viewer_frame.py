"""Lays a pattern as LifeViewer does, under the rules that only it runs, where the parity of place and time matters.

LifeViewer takes every file to start at generation 0, with its first cell at the corner of a block or on a triangle that
points down. So a file's box is padded to start there, and at an odd generation it has the rule whose first step is the
one that comes next. Reading undoes both.
"""

from dataclasses import replace
from itertools import product

from engine.geometry import Cell, Rect
from engine.lattice import BLOCKS
from engine.pattern import Pattern
from engine.rules import Grid, Neighbourhood, Rule, Transition
from engine.rules.alternating import Alternating
from engine.rules.families import Flashing, in_family
from engine.rules.life_like import LifeLike
from engine.rules.margolus import Margolus
from engine.rules.triangular import Triangular


def rule_in_file(rule: Rule, generation: int) -> Rule:
    """Returns the rule that a file of this generation names for `rule`, or else the rule that its name stands for."""
    return replace(rule, transition=_with_steps_exchanged(rule.transition)) if generation % 2 else rule


def _with_steps_exchanged(transition: Transition) -> Transition:
    match transition:
        case Flashing():
            return in_family(transition.written.reversal, transition.family)
        case Alternating():
            return replace(transition, even=transition.odd, odd=transition.even)
        case Margolus() | Triangular() | LifeLike(neighbourhood=Neighbourhood.TRIPOD) if transition.flashes:
            return transition.reversal
    return transition  # under B0 elsewhere, Golly heeds the generation


def padded(box: Rect, rule: Rule, generation: int) -> Rect:
    """Returns the box, enlarged to start at a cell that LifeViewer will take as we do."""
    if rule.transition.lattice.is_uniform:
        return box
    (left, top), parity = rule.origin, parity_of_first_cell(rule, generation)
    x, y = box.x - (box.x - left + parity) % 2, box.y - (box.y - top + parity) % 2
    return Rect.between(x, y, box.right, box.bottom) if box.width else Rect(x, y, 0, 0)


def shift_of_body(first_cell: Cell, rule: Rule, generation: int) -> Cell:
    """Returns how far a body must move from the place that its file gives it."""
    (x, y), parity = first_cell, parity_of_first_cell(rule, generation)
    return (x % 2 - parity, y % 2 - parity) if has_parity(rule) else (0, 0)


def must_start_even(first_cell: Cell, rule: Rule, generation: int) -> bool:
    """Returns whether keeping a file's generation would move its cells from where LifeViewer has them on the grid."""
    return (
        rule.topology.bounded
        and bool(parity_of_first_cell(rule, generation))
        and any(shift_of_body(first_cell, rule, generation))
    )


def meets_edges_otherwise(rule: Rule, generation: int) -> bool:
    """Returns whether LifeViewer will have the cells of our file one place further from the edges of their plane."""
    return rule.topology.kind is Grid.PLANE and bool(parity_of_first_cell(rule, generation))


def cells_in_file(pattern: Pattern, rule: Rule, generation: int) -> Pattern:
    """Returns the cells with a torus's last row and column before its first, if LifeViewer would push them out."""
    if rule.topology.kind is not Grid.TORUS or not parity_of_first_cell(rule, generation):
        return pattern
    return wrapped(pattern.translated(1, 1), rule).translated(-1, -1)


def wrapped(pattern: Pattern, rule: Rule) -> Pattern:
    """Returns the pattern, brought round a torus if the rule's parity may have pushed it just over the edge."""
    grid, area = rule.topology, pattern.bounds
    if grid.kind is not Grid.TORUS or not has_parity(rule) or not area:
        return pattern
    inside = grid.clip(area.grown(1))
    if not inside or inside.covers(area) or not inside.grown(1).covers(area):
        return pattern
    outside = pattern.cleared(inside)
    copies = [
        outside.translated(across * grid.width - down * grid.shift_x, down * grid.height - across * grid.shift_y)
        for across, down in product((-1, 0, 1), repeat=2)
    ]
    return Pattern.union([grid.cropped(cells) for cells in (pattern, *copies)])


def nudge_of_pastes(rule: Rule) -> int:
    """Returns how much further right and down LifeViewer makes a script's pastes than under other rules."""
    return int(rule.transition.lattice is BLOCKS)


def has_parity(rule: Rule) -> bool:
    """Returns whether LifeViewer moves a body. Triangular HROT is Golly's too, and lies where Golly puts it."""
    return not (rule.transition.lattice.is_uniform or rule.transition.starts_at_grid_corner)


def parity_of_first_cell(rule: Rule, generation: int) -> int:
    return generation % 2 if rule.transition.lattice is BLOCKS else 0
