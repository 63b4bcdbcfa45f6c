"""Random work in the real window, beside a model that is only sets of cells."""

import random
from collections import Counter
from dataclasses import dataclass, replace

import pytest

from app.model.scene import Selection
from engine.geometry import Rect
from engine.rules import parse_rule
from tests.app.driver import GLIDER, RIGHT, cells_of

BIRTHS = {"B3/S23": {3}, "B36/S23": {3, 6}, "B37/S23": {3, 7}}


@dataclass(frozen=True)
class World:
    cells: frozenset = frozenset()
    generation: int = 0
    rule: str = "B3/S23"

    def next(self):
        counts = Counter((x + dx, y + dy) for x, y in self.cells for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
        alive = (cell for cell, n in counts.items() if n in ({2, 3} if cell in self.cells else BIRTHS[self.rule]))
        return replace(self, cells=frozenset(alive), generation=self.generation + 1)


def inside(rect):
    return {(x, y) for x in range(rect.x, rect.right) for y in range(rect.y, rect.bottom)}


def random_edit(app, rng, cells, origin):
    """Does one edit in the window, and returns what the cells should then be."""
    x, y, side = origin + rng.randint(-12, 8), origin + rng.randint(-12, 8), rng.randint(2, 8)
    rect = Rect(x, y, side, side)
    area, kind = inside(rect), rng.randrange(10)
    chosen, others = cells & area, cells - area
    app.document.select(Selection(rect))
    if kind <= 1:
        row, erases = {(x + step, y) for step in range(side)}, kind == 1
        app.drag((x, y), (x + side - 1, y), **({"button": RIGHT} if erases else {}))
        return cells - row if erases or (x, y) in cells else cells | row
    if kind == 2:
        mode, glider = rng.choice(["or", "copy", "xor", "and"]), cells_of(GLIDER, x, y)
        app.paste(GLIDER)
        app.command(f"paste.{mode}")
        app.click((x, y))
        beyond = cells - inside(Rect(x, y, 3, 3))
        return {"or": cells | glider, "copy": beyond | glider, "xor": cells ^ glider, "and": beyond | cells & glider}[
            mode
        ]
    command, expected = [
        ("invert", cells ^ area),
        ("invert", cells ^ area),
        ("delete", others),
        ("flip_across", others | {(2 * x + side - 1 - cx, cy) for cx, cy in chosen}),
        ("rotate_right", others | {(x + side - 1 - (cy - y), y + cx - x) for cx, cy in chosen}),
        ("down", others | {(cx, cy + 1) for cx, cy in chosen}),
        ("clear_outside", chosen),
    ][kind - 3]
    app.command(f"select.{command}")
    return expected


@pytest.mark.parametrize(("seed", "origin"), [(1, 0), (2, 2**64), (3, -(2**100))])
def test_the_window_always_matches_a_set_of_cells(app, seed, origin):
    rng = random.Random(seed)
    app.look_at((origin, origin))
    world, past, future = World(), [], []
    for _ in range(90):
        kind, before = rng.choice(["edit"] * 5 + ["run", "run", "undo", "undo", "redo", "rule"]), world
        if kind == "edit":
            world = replace(world, cells=frozenset(random_edit(app, rng, world.cells, origin)))
        elif kind == "run":
            generations = rng.randint(1, 6)
            app.document.step(generations)
            for _ in range(generations):
                world = world.next()
        elif kind == "rule":
            world = replace(world, rule=rng.choice(["B3/S23", "B36/S23"]))
            app.document.change_rule(parse_rule(world.rule))
        else:
            source, target = (past, future) if kind == "undo" else (future, past)
            app.press("Ctrl+Z" if kind == "undo" else "Ctrl+Y")
            if source:
                target.append(world)
                world = source.pop()
        if kind not in ("undo", "redo") and world != before:
            past.append(before)
            future.clear()
        assert World(frozenset(app.cells()), app.frame.generation, str(app.frame.rule)) == world
