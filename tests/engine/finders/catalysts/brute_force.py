"""Tries every set of placements against the definition, on a plain array. It shares no code with the search."""

import dataclasses
import itertools
import random

import numba
import numpy as np

from engine.finders.catalysts.problem import Catalyst, Limits, Problem
from engine.geometry import Rect
from engine.lattice import HEXAGONS
from engine.pattern import Pattern
from engine.rules import LIFE, Rule, parse_rule
from engine.rules.life_like import LifeLike
from engine.state import State

NINE = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
MIDDLE = 32  # of the array, where the cell (0, 0) is
AREA = Rect(-6, -6, 12, 12)
OUTSIDE = Pattern.rectangle(AREA.grown(60)).cleared(AREA)


def tables_of(rule, generation):
    def outcome(index, now):
        cells = {cell: (index >> bit) & 1 for bit, cell in enumerate(NINE)}
        return rule.transition.next_state(cells[0, 0], [cells[each] for each in rule.transition.neighbours], now)

    return np.array([[outcome(index, generation + i) for index in range(512)] for i in (0, 1)], np.uint8)


@numba.njit
def step(cells, table, reach):
    later = np.zeros_like(cells)
    for y in range(MIDDLE - reach, MIDDLE + reach + 1):
        for x in range(MIDDLE - reach, MIDDLE + reach + 1):
            index = 0
            for bit in range(9):
                index |= cells[y - 1 + bit // 3, x - 1 + bit % 3] << bit
            later[y, x] = table[index]
    return later


def array_of(cells):
    array = np.zeros((2 * MIDDLE, 2 * MIDDLE), np.uint8)
    for x, y in cells:
        array[MIDDLE + y, MIDDLE + x] = 1
    return array


def cells_of(pattern):
    return frozenset((x, y) for x, y, _ in pattern.cells())


class Judge:
    def __init__(self, problem, reach):
        """`reach` is how far from (0, 0) the start and the catalysts can lie."""
        self.limits, self.reach, rule = problem.limits, reach, problem.start.rule
        self.tables = tables_of(rule, problem.start.generation)
        self.start = array_of(cells_of(problem.start.pattern))
        self.touching = [each for each in NINE if rule.transition.lattice != HEXAGONS or each[0] * each[1] >= 0]

    def zone(self, body):
        return {(x + dx, y + dy) for x, y in body for dx, dy in self.touching}

    def is_still(self, array):
        return all(step(array, table, self.reach + 1).tobytes() == array.tobytes() for table in self.tables)

    def times(self, bodies, zones, optional=()):
        """Returns the first contact and the generation of recovery, or None if the catalysts are no solution."""
        limits, together = self.limits, sum(bodies)
        if not self.is_still(together):
            return None
        scene, contacts, away, calm = self.start | together, {}, [0] * len(bodies), [0] * len(bodies)
        for generation in range(limits.generations):
            table, reach = self.tables[generation % 2], self.reach + generation + 1
            following = step(scene, table, reach)
            for i, (body, zone) in enumerate(zip(bodies, zones, strict=True)):
                if i not in contacts and following.tobytes() != (step(scene & ~body, table, reach) | body).tobytes():
                    contacts[i] = generation
                is_intact = (following & zone).tobytes() == body.tobytes()
                away[i], calm[i] = (0, calm[i] + (i in contacts or i in optional)) if is_intact else (away[i] + 1, 0)
            if max(away) > limits.recovery or (generation >= limits.contact and not contacts):
                return None
            if min(calm) >= limits.quiet:
                return min(contacts.values()), generation + 1
            scene = following
        return None

    def never_hit(self, bodies):
        scene, unhit = self.start | sum(bodies), set(range(len(bodies)))
        for generation in range(self.limits.generations):
            table, reach = self.tables[generation % 2], self.reach + generation + 1
            following = step(scene, table, reach)
            unhit = {i for i in unhit if (following == step(scene & ~bodies[i], table, reach) | bodies[i]).all()}
            scene = following
        return unhit


def placements(problem, judge):
    lattice, found = problem.start.rule.transition.lattice, set()
    taken = judge.zone(cells_of(Pattern.union([problem.start.pattern, *problem.kept]))) | cells_of(
        problem.forbidden.cropped(AREA)
    )
    for catalyst, symmetry in itertools.product(problem.catalysts, lattice.symmetries):
        image = [lattice.image(symmetry, x, y) for x, y in cells_of(catalyst.cells)]
        image = [(x - image[0][0], y - image[0][1]) for x, y in image]
        if judge.is_still(array_of(image)):
            for left, top in itertools.product(range(AREA.x, AREA.right), range(AREA.y, AREA.bottom)):
                body = frozenset((left + x, top + y) for x, y in image)
                if all(AREA.contains(*cell) for cell in body) and not body & taken:
                    found.add(body)
    return sorted(found, key=sorted)


def solutions(problem):
    """Returns the times of each solution that lies in AREA, and the solutions that prop each other."""
    judge = Judge(problem, AREA.right)
    kept, possible = [cells_of(each) for each in problem.kept], placements(problem, judge)
    zones = {body: judge.zone(body) for body in (*kept, *possible)}
    arrays = {body: (array_of(body), array_of(zone)) for body, zone in zones.items()}
    optional = judge.never_hit([arrays[body][0] for body in kept]) if kept else ()
    found, propped = {}, set()
    for chosen in itertools.combinations(possible, problem.count):
        if any(one & zones[other] for one, other in itertools.combinations(chosen, 2)):
            continue
        bodies, their_zones = zip(*(arrays[body] for body in (*kept, *chosen)), strict=True)
        if times := judge.times(bodies, their_zones, optional):
            found[frozenset(chosen)] = times
            if not all(judge.is_still(sum(bodies) - body) for body in bodies):
                propped.add(frozenset(chosen))
    return found, propped


def random_rule(chance):
    def counts(digits, share):
        return "".join(digit for digit in digits if chance.random() < share)

    def totalistic():
        return f"B3{counts('45678', 0.3)}/S{counts('01', 0.4)}2{counts('3', 0.8)}{counts('45678', 0.25)}"

    kind = chance.randrange(8)
    if kind < 2:  # Life with some of its cases changed, so that it has no symmetry
        changed = sum(1 << index for index in range(512) if index.bit_count() > 1 and chance.random() < 0.08)
        return Rule(LifeLike(LIFE.transition.table ^ changed ^ (chance.randrange(2) << 16), is_map=True))
    spellings = (
        totalistic(),
        totalistic(),
        f"B2{chance.choice(('a', 'ce', 'ik', 'cn'))}3{counts('4', 0.3)}/S{counts('01234', 0.6)}",
        f"B{counts('2', 0.5)}3{counts('456', 0.3)}/S{counts('01234', 0.6)}H",
        f"{totalistic()}|{totalistic()}",
        chance.choice(("B3/S23", "B2/S013V", "B0123478/S01234678", "B01245/S0123457")),
    )
    return parse_rule(spellings[kind - 2])


def random_problem(seed, count, most_placements):
    """Returns a Problem whose catalysts must lie in AREA, with holes in that until only so many placements are left.

    Most random problems have no solution, so it takes one in which a few catalysts survive by themselves.
    """
    chance = random.Random(seed)
    while True:
        rule, generation = random_rule(chance), chance.randrange(2)
        judge = Judge(Problem(State(Pattern.empty(), rule, generation), ()), 4)
        shapes = (chance.sample(NINE, chance.randint(1, 5)) for _ in range(100))
        still = [shape for shape in shapes if is_joined(shape, judge) and judge.is_still(array_of(shape))]
        catalysts = tuple(Catalyst(str(shape), Pattern.from_cells(shape)) for shape in still[:2])
        for _ in range(6 if still else 0):
            start = Pattern.from_cells(chance.sample([(x, y) for x in range(-2, 2) for y in range(-2, 2)], 7))
            limits = Limits(chance.randint(0, 9), chance.randint(1, 7), chance.randint(8, 16), chance.randint(1, 4))
            problem = Problem(State(start, rule, generation), catalysts, 1, limits, OUTSIDE)
            if len(singles := solutions(problem)[0]) >= 2 * count:
                spared = set().union(*(body for [body] in chance.sample(sorted(singles, key=str), 2 * count)))
                return thinned(dataclasses.replace(problem, count=count), spared, most_placements, chance)


def thinned(problem, spared, most_placements, chance):
    possible, holes = placements(problem, Judge(problem, 8)), []
    cells = sorted(set().union(*possible) - spared)
    chance.shuffle(cells)
    while cells and len(possible) > most_placements:
        holes.append(cells.pop())
        possible = [body for body in possible if holes[-1] not in body]
    return dataclasses.replace(problem, forbidden=OUTSIDE | Pattern.from_cells(holes))


def is_joined(cells, judge):
    reached = {cells[0]}
    for _ in cells:
        reached = judge.zone(reached) & set(cells)
    return len(reached) == len(cells)
