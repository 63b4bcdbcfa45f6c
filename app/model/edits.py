"""Holds edits of a whole document. None of them is for the GUI thread."""

from collections.abc import Mapping
from dataclasses import replace

from app.model.scene import Edit, Scene
from engine.geometry import Cell
from engine.pattern import Pattern
from engine.rules import LIFE, Rule
from engine.rules.conversion import state_mapping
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


def converted(state: State, rule: Rule) -> Pattern:
    """Returns the cells as another rule has them. A family keeps its states, and another only who is alive."""
    mapping = state_mapping(state.rule, rule)[: state.pattern.max_state + 1]
    return state.pattern if mapping == list(range(len(mapping))) else state.pattern.with_states(mapping)
