"""Whichever form a grid's cells are in, it agrees with a dictionary and the reference stepper."""

import random

import numpy as np
import pytest

from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.scripting.model import grid as grid_module
from engine.scripting.model.cell_lists import NO_CELLS
from engine.scripting.model.grid import CellStore, FrozenCells
from engine.state import State
from engine.steppers.cell_tables import small_stepper_for
from engine.system.work import Work
from tests.engine.alone import advance

AREA = Rect(-70, -70, 140, 140)


def later(cells, rule, generation, generations):
    start = State(Pattern.from_cells((*place, state) for place, state in cells.items()), rule, generation)
    return {(x, y): state for x, y, state in advance(start, generations, "reference").pattern.cells()}


def as_dictionary(table):
    rows = table.tolist()
    assert rows == sorted(rows, key=lambda row: (row[1], row[0]))
    return {(x, y): state for x, y, state in rows}


@pytest.mark.parametrize(
    "text", ["B3/S23", "B2-a/S12", "B2/S34H", "B2/S3V", "345/2/4", "LifeHistory", "LifeSuper", "WireWorld", "W110"]
)
def test_small_steps_follow_the_rule(text):
    rule, chance = parse_rule(text), random.Random(text)
    for generations in (1, 2, 7):
        cells = {(chance.randrange(-9, 4), chance.randrange(12)): chance.randrange(1, rule.states) for _ in range(70)}
        table = np.array([(*place, state) for place, state in cells.items()])
        result, done = small_stepper_for(rule).advance(table, generations)
        assert (done, as_dictionary(result)) == (generations, later(cells, rule, 0, generations))


def test_a_pattern_that_outgrows_small_steps_goes_on_in_a_stepper():
    grid = CellStore(FrozenCells(NO_CELLS, parse_rule("B3/S23")), Work.alone())
    grid.write(np.array([(1, 0, 1), (2, 0, 1), (0, 1, 1), (1, 1, 1), (1, 2, 1)]))
    grid.run(1103)
    assert (grid.population(), grid.bounds()[2:], grid.generation) == (116, (501, 525), 1103)
    grid.close()


@pytest.mark.parametrize(("text", "most_listed"), [("B3/S23", 8192), ("LifeHistory", 20), ("B3/S23:T140,140", 50)])
def test_any_order_of_edits_runs_and_reads(text, most_listed, monkeypatch):
    monkeypatch.setattr(grid_module, "MOST_LISTED", most_listed)
    monkeypatch.setattr(grid_module, "MOST_PAGES", 2)
    rule, chance, model = parse_rule(text), random.Random(1), {}
    grid = CellStore(FrozenCells(NO_CELLS, rule), Work.alone())

    def cell():
        return *(chance.choice((-66, -3, 61)) + chance.randrange(6) for _ in "xy"), chance.randrange(rule.states)

    for _ in range(300):
        (x, y, state), action = cell(), chance.randrange(7)
        if action == 0:
            grid.set_state(x, y, state)
            model[x, y] = state
        elif action == 1:
            cells = [cell() for _ in range(40)]
            grid.write(np.array(cells))
            model.update({(x, y): state for x, y, state in cells})
        elif action == 2:
            grid.erase(area := Rect(x, y, 3, 3))
            model = {place: state for place, state in model.items() if not area.contains(*place)}
        model = {place: state for place, state in model.items() if state}
        if action == 3 and chance.random() < 0.4:
            model = later(model, rule, grid.generation, 1)
            grid.run(1)
        elif action == 4:
            assert grid.state_at(x, y) == model.get((x, y), 0)
        elif action == 5:
            assert grid.population() == len(model)
        elif action == 6:
            assert as_dictionary(grid.read(AREA.grown(999 * (x & 1) + 99))) == model
    grid.close()
