"""Holds edits of a whole document. None of them is for the GUI thread."""

from collections.abc import Mapping
from dataclasses import replace

from app.model.scene import Edit, Scene
from engine.edits.converting import converted
from engine.geometry import Cell
from engine.pattern import Pattern
from engine.rules import LIFE, Rule
from engine.state import State
from engine.system.work import Work


def empty_state(rule: Rule = LIFE) -> State:
    return State(Pattern.empty(), rule)


def set_cells(states: Mapping[Cell, int]) -> Edit:
    def edit(scene: Scene, _work: Work) -> Scene:
        highest = scene.state.rule.states - 1
        erase = Pattern.from_cells([cell for cell, state in states.items() if not state])
        paint = Pattern.from_cells([(*cell, min(state, highest)) for cell, state in states.items() if state])
        return scene.patched(erase, paint)

    return edit


def painted(scene: Scene, shape: Pattern, state: int) -> Scene:
    """Gives `state` to every cell that is 1 in `shape`."""
    if state == 0:
        return scene.patched(shape, Pattern.empty())
    return scene.patched(Pattern.empty(), shape if state == 1 else shape.with_states([0, state]))


def change_rule(rule: Rule) -> Edit:
    def edit(scene: Scene, _work: Work) -> Scene:
        return scene.with_state(replace(scene.state, pattern=converted(scene.state, rule), rule=rule))

    return edit
