"""Holds what an edit or an analysis is given: the document at one moment. Its Patterns are not for the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from engine.edits.turning import turned_on, with_turned_states
from engine.geometry import Cell, Rect, between
from engine.lattice import Lattice
from engine.pattern import Pattern
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES, Symmetry
from engine.system.work import Work

# A larger selection of hexagons, or of triangles, shrinks to its cells when it is turned.
MOST_SHEARED_LEAVES, MOST_LISTED_LEAVES = 1 << 18, 1 << 13


@dataclass(frozen=True, eq=False)
class Selection:
    """Holds a rectangle, or the part of it where `mask` is live."""

    rect: Rect
    mask: Pattern | None = None

    @property
    def cells(self) -> Pattern:
        """Returns all of the selected area, in state 1."""
        return Pattern.rectangle(self.rect) if self.mask is None else self.mask

    def translated(self, dx: int, dy: int) -> Selection:
        """Returns the selection moved. It touches no cell, so this method alone is safe on the GUI thread."""
        return Selection(self.rect.translated(dx, dy), None if self.mask is None else self.mask.translated(dx, dy))

    def inside(self, pattern: Pattern) -> Pattern:
        return pattern.cropped(self.rect) if self.mask is None else pattern & self.mask

    def outside(self, pattern: Pattern) -> Pattern:
        return pattern.cleared(self.rect) if self.mask is None else pattern - self.mask

    def turned_with(self, lattice: Lattice, symmetry: Symmetry, cells: State, work: Work) -> tuple[Pattern, Selection]:
        """Returns the cells and the selection, turned together about its middle. Turning back restores both."""
        matrix, turn = lattice.matrix_of(symmetry), partial(turned_on, lattice, symmetry, work=work)
        if matrix in SQUARE_SYMMETRIES:
            before, image = self.rect, partial(lattice.image, symmetry)
            rect = Rect.spanning(image(before.x, before.y), image(before.right - 1, before.bottom - 1))
            after = Selection(rect, None if self.mask is None else turn(self.mask))
        else:
            is_small = self.cells.leaf_count <= (MOST_SHEARED_LEAVES if matrix else MOST_LISTED_LEAVES)
            shape = self.cells if is_small else cells.pattern.occupied()
            before, mask = shape.bounds or self.rect, turn(shape)
            rect = mask.bounds or before
            after = Selection(rect, None if mask.population == rect.width * rect.height else mask)
        shift = between(lattice.origin_near(*_middle(after.rect)), lattice.origin_near(*_middle(before)))
        pattern = with_turned_states(turn(cells.pattern), cells.rule, symmetry)
        return pattern.translated(*shift), after.translated(*shift)


def is_same_selection(one: Selection | None, other: Selection | None) -> bool:
    """Returns whether nothing new has been selected. It touches no cell, so it is safe on the GUI thread."""
    return one.rect == other.rect and one.mask is other.mask if one and other else one is other


@dataclass(frozen=True, eq=False)
class Scene:
    state: State
    selection: Selection | None = None
    revision: int = 0  # equal revisions of a document have had the same edits
    origin: int = 0  # an edit that gives it a new one starts the timeline again: see `History.start_again`
    # How the pattern came from the document's, as (erase, paint) pairs, if known: a running stepper then lives on.
    patches: tuple[tuple[Pattern, Pattern], ...] | None = field(default=(), repr=False)

    @property
    def selected(self) -> Pattern:
        """Returns the cells of the selection, or all of them where there is none."""
        return self.selection.inside(self.state.pattern) if self.selection else self.state.pattern

    def patched(self, erase: Pattern, paint: Pattern) -> Scene:
        """Kills the cells that are live in `erase`, then sets those of `paint` that the rule's grid has."""
        paint = within_grid(replace(self.state, pattern=paint)).pattern
        pattern = self.state.pattern - erase if erase else self.state.pattern
        patches = None if self.patches is None else (*self.patches, (erase, paint))
        return replace(self, state=replace(self.state, pattern=pattern | paint if paint else pattern), patches=patches)

    def with_state(self, state: State) -> Scene:
        return replace(self, state=within_grid(state), patches=None)

    def with_pattern(self, pattern: Pattern) -> Scene:
        return self.with_state(replace(self.state, pattern=pattern))

    def with_selection(self, selection: Selection | None) -> Scene:
        return replace(self, selection=selection)


Edit = Callable[[Scene, Work], Scene]


def portable(state: State, box: Rect | None) -> tuple[State, Cell]:
    """Returns the cells without position or generation, which other programs would take up, and how far they moved.

    What the rule can tell of those is kept: the place on the lattice, and whether the generation is odd.
    """
    rule, is_movable = state.rule, box is not None and not state.rule.topology.bounded
    can_restart = rule.beat == 1 or (is_movable and not rule.transition.alternates)
    generation = 0 if can_restart else state.generation % 2
    x, y = rule.lattice.landing_near(box.x, box.y, state.generation - generation) if box and is_movable else (0, 0)
    return replace(state, pattern=state.pattern.translated(-x, -y), generation=generation), (-x, -y)


def portable_selection(scene: Scene) -> State:
    cells = scene.selected
    return portable(replace(scene.state, pattern=cells, comments=()), cells.bounds)[0]


def within_grid(state: State) -> State:
    bounds = state.pattern.bounds if state.rule.topology.bounded else None
    if bounds is None:
        return state
    kept = state.rule.topology.clip(bounds)
    if kept == bounds:
        return state
    return replace(state, pattern=state.pattern.cropped(kept) if kept else state.pattern.cleared(bounds))


def _middle(rect: Rect) -> Cell:
    return rect.x + (rect.width - 1) // 2, rect.y + (rect.height - 1) // 2
