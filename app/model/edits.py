"""Edits of a whole document. They run on the worker, so they alone may import the compiled engine, and late."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from app.model.scene import Edit, Scene
from app.text import translate
from engine.errors import PatternError
from engine.interrupt import Interrupt
from engine.rules import LIFE, Rule
from engine.rules.conversion import state_mapping
from engine.state import State

if TYPE_CHECKING:
    from engine.pattern import Pattern

Cell = tuple[int, int]
LARGEST_PERIODIC = 20_000  # cells; to look for the period of more would keep the hand waiting


def pattern_class() -> type[Pattern]:
    """Importing Pattern loads numba, which the GUI thread must never wait for."""
    from engine.pattern import Pattern

    return Pattern


def empty_state(rule: Rule = LIFE) -> State:
    return State(pattern_class().empty(), rule)


def set_cells(states: Mapping[Cell, int]) -> Edit:
    def edit(scene: Scene) -> Scene:
        highest = scene.state.rule.states - 1
        erase = pattern_class().from_cells([cell for cell, state in states.items() if not state])
        paint = pattern_class().from_cells([(*cell, min(state, highest)) for cell, state in states.items() if state])
        return scene.patched(erase, paint)

    return edit


def painted(scene: Scene, shape: Pattern, state: int) -> Scene:
    """Every cell that is 1 in `shape` takes `state`."""
    empty = pattern_class().empty()
    if state == 0:
        return scene.patched(shape, empty)
    return scene.patched(empty, shape if state == 1 else shape.with_states([0, state]))


def advanced(state: State, generations: int = 1) -> Pattern:
    """Some cells on their own, so many generations later, to be put back into their own generation."""
    from engine.steppers.factory import advance

    if state.rule.background(state.generation) != state.rule.background(state.generation + generations):
        raise PatternError(translate("Edits", "In this rule empty space changes too, so a part cannot advance alone."))
    return advance(state, generations).pattern


def find_period(state: State, interrupt: Interrupt | None = None) -> tuple[int, Cell] | None:
    """After how many generations some cells come back, and how far moved, if they soon do."""
    from engine.analysis.identify import find_cycle

    small = state.pattern and state.pattern.population <= LARGEST_PERIODIC
    found = find_cycle(state, interrupt or Interrupt()) if small else None
    return (found.period, found.displacement or (0, 0)) if found and found.period else None


def rewound(state: State) -> Pattern:
    found = find_period(state)
    if found is None:
        raise PatternError(translate("Edits", "Only a still life, an oscillator or a spaceship can be rewound."))
    period, (dx, dy) = found
    return advanced(state, period - 1).translated(-dx, -dy)


def clear_all(scene: Scene) -> Scene:
    return scene.with_pattern(pattern_class().empty())


def change_rule(rule: Rule) -> Edit:
    def edit(scene: Scene) -> Scene:
        return scene.with_state(replace(scene.state, pattern=converted(scene.state, rule), rule=rule))

    return edit


def converted(state: State, rule: Rule) -> Pattern:
    """The cells as another rule has them. Within a family states are kept; across families, only who is alive."""
    mapping = state_mapping(state.rule, rule)[: state.pattern.max_state + 1]
    return state.pattern if mapping == list(range(len(mapping))) else state.pattern.with_states(mapping)
