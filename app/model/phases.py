"""Some cells on their own, a little later or earlier, to be put back into their own generation."""

from dataclasses import replace

from app.text import translate
from engine.analysis import identify
from engine.edits import trails
from engine.errors import PatternError
from engine.geometry import Cell
from engine.pattern import Pattern
from engine.state import State
from engine.steppers import factory
from engine.system.work import Work

LARGEST_PERIODIC = 20_000  # cells; to look for the period of more would keep the hand waiting


def advanced(state: State, work: Work, generations: int = 1) -> Pattern:
    if state.rule.background(state.generation) != state.rule.background(state.generation + generations):
        raise PatternError(translate("Edits", "In this rule empty space changes too, so a part cannot advance alone."))
    return factory.advance(state, generations, work).pattern


def find_period(state: State, work: Work) -> tuple[int, Cell] | None:
    """After how many generations some cells come back, and how far moved, if they soon do."""
    cells = trails.solid(state.pattern, state.rule)
    is_small = cells and cells.population <= LARGEST_PERIODIC
    found = identify.find_cycle(replace(state, pattern=cells), work) if is_small else None
    return (found.period, found.displacement or (0, 0)) if found and found.period else None


def rewound(state: State, work: Work) -> Pattern:
    """A generation earlier. It leaves no trail, and its trails and marks stay where they are."""
    found = find_period(state, work)
    if found is None:
        raise PatternError(translate("Edits", "Only a still life, an oscillator or a spaceship can be rewound."))
    (period, (dx, dy)), rule = found, state.rule
    cells = trails.solid(state.pattern, rule)
    ground = state.pattern - cells
    if not (dx or dy):
        return ground | trails.without_trails(advanced(state, work, period - 1), rule)
    # A ship is run forwards and then moved back, and marks must not make that move with it.
    ground |= trails.restated(cells, rule, lambda each: trails.mark_under(rule, each))
    unmarked = trails.restated(cells, rule, lambda each: 1 if trails.mark_under(rule, each) else each)
    ship = trails.solid(advanced(replace(state, pattern=unmarked), work, period - 1), rule).translated(-dx, -dy)
    return ground | ship | trails.restated(ground & ship, rule, lambda each: trails.alive_on(rule, each))
