"""Finds every answer of a tiny problem by running every filling of its area, with nothing from the finders."""

import itertools

import numpy as np

from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.rules.life_like import LifeLike
from engine.rules.rule import Rule

IMAGES = {
    None: lambda x, y, w, h: [],
    "x": lambda x, y, w, h: [(w - 1 - x, y)],
    "y": lambda x, y, w, h: [(x, h - 1 - y)],
    "xy": lambda x, y, w, h: [(w - 1 - x, y), (x, h - 1 - y)],
    "diagonal": lambda x, y, w, h: [(y, x)],
    "half turn": lambda x, y, w, h: [(w - 1 - x, h - 1 - y)],
    "quarter turn": lambda x, y, w, h: [((w + h) // 2 - 1 - y, x + (h - w) // 2)],
}


def cells_of(pattern):
    return frozenset((x, y) for x, y, _ in pattern.cells())


def random_rule(chance):
    """Returns a rule of one of the families of two states and range 1, often one in which small things live."""

    def counts(choices, likelihood):
        return "".join(count for count in choices if chance.random() < likelihood)

    def totalistic(most="8"):
        digits = "012345678"[: int(most) + 1]
        return f"B{counts(digits[2:], 0.45)}/S{counts(digits, 0.45)}"

    family = chance.choice(["totalistic"] * 4 + ["isotropic", "map", "map", "hex", "B0", "turns", "blocks", "grid"])
    if family == "map":
        return Rule(LifeLike(sum((chance.random() < 0.3) << case for case in range(1, 512)), is_map=True))
    blocks = ",".join(map(str, [0, *chance.sample(range(1, 16), 15)]))
    spellings = {
        "totalistic": totalistic(),
        "isotropic": f"B2{chance.choice('aceikn')}3-{chance.choice('aceiknqjry')}/S1{chance.choice('ce')}23",
        "hex": totalistic("6") + "H",
        "B0": f"B0{counts('12345', 0.6)}/S{counts('012345678', 0.4)}",
        "turns": f"{totalistic()}|{totalistic()}",
        "blocks": f"M{blocks}",
        "grid": totalistic() + chance.choice([":T4,4", ":P4,5", ":K5*,4", ":T5+1,4", ":S4", ":C4,4"]),
    }
    return parse_rule(spellings[family])


class Fillings:
    """Runs all the fillings of an area at once. `phases[t][cell]` says, for each filling, whether the cell is alive."""

    def __init__(self, rule, area, generation, generations):
        self.area, self.cells = area, [cell for cell in _cells_in(area) if rule.topology.contains(*cell)]
        numbers = np.arange(1 << len(self.cells))
        self.dead = np.zeros(len(numbers), bool)
        self.phases = [{cell: (numbers >> bit) & 1 == 1 for bit, cell in enumerate(self.cells)}]
        self.populations = sum(self.phases[0].values(), self.dead.astype(int))
        self._tables = {}
        for time in range(generation, generation + generations):
            self.phases.append(self._step(self.phases[-1], rule, time))

    def _step(self, cells, rule, time):
        fold, later = rule.topology.fold, {}
        for x, y in {fold(*near) for cell in cells for near in _cells_in(Rect(*cell, 1, 1).grown(1))} - {None}:
            felt = [(x, y), *(fold(x + dx, y + dy) for dx, dy in rule.neighbours_of(x, y, time))]
            transition = rule.transition_of(x, y, time)
            if (key := (transition, time % 2)) not in self._tables:
                cases = itertools.product((0, 1), repeat=len(felt))
                self._tables[key] = np.array([transition.next_state(each[0], each[1:], time) for each in cases], bool)
            index = sum(cells.get(cell, self.dead).astype(np.int16) << bit for bit, cell in enumerate(felt[::-1]))
            later[x, y] = self._tables[key][index]
        return later

    def have(self, time, on, off):
        phase = self.phases[time]
        wrong = [~phase.get(cell, self.dead) for cell in on] + [phase.get(cell, self.dead) for cell in off]
        return ~np.any([self.dead, *wrong], axis=0)

    def repeat(self, time, period, dx, dy):
        moved = {(x + dx, y + dy): alive for (x, y), alive in self.phases[time].items()}
        later = self.phases[time + period]
        return ~np.any([moved.get(cell, self.dead) != later.get(cell, self.dead) for cell in {*moved, *later}], axis=0)

    def symmetric(self, symmetry):
        (left, top, width, height), start, agree = self.area, self.phases[0], ~self.dead
        for (x, y), alive in start.items():
            for u, v in IMAGES[symmetry](x - left, y - top, width, height):
                agree = agree & (alive == start.get((u + left, v + top), self.dead))
        return agree

    def filling(self, number, time=0):
        return frozenset(cell for cell, alive in self.phases[time].items() if alive[number])

    def listed(self, chosen):
        numbers = np.flatnonzero(chosen).tolist()
        return {frozenset(cell for bit, cell in enumerate(self.cells) if (number >> bit) & 1) for number in numbers}


def _cells_in(area):
    return [(x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right)]


def periodic_answers(problem):
    period, (dx, dy), rule = problem.period, problem.displacement, problem.rule
    cycles = 1 if rule.beat == 1 else 2
    runs = Fillings(rule, problem.area, problem.generation, cycles * period)

    def has_cycle(length, across, down):
        times = range(1 if cycles == 1 else cycles * period - length + 1)
        return np.all([runs.repeat(time, length, across, down) for time in times], axis=0)

    good = (runs.populations > 0) & has_cycle(period, dx, dy) & runs.symmetric(problem.symmetry)
    good &= runs.have(0, cells_of(problem.on), cells_of(problem.off or Pattern.empty()))
    for time in range(period):
        good &= runs.have(time, (), [cell for cell in runs.phases[time] if not problem.area.contains(*cell)])
    for shorter in range(1, period):
        is_whole = not (period % shorter or dx * shorter % period or dy * shorter % period)
        if is_whole and not (rule.transition.flashes and shorter % 2):
            good &= ~has_cycle(shorter, dx * shorter // period, dy * shorter // period)
    return runs.listed(good)


def parent_answers(problem):
    runs, on = (
        Fillings(problem.rule, problem.area, problem.parent_generation, problem.generations),
        cells_of(problem.on),
    )
    off = set(runs.phases[-1]) - on if problem.off is None else cells_of(problem.off)
    return runs.listed(runs.have(problem.generations, on, off))
