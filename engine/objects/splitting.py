"""Takes a scene apart into periodic objects and what is still active. Whatever tells objects apart comes here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from engine.geometry import Cell, Rect
from engine.objects import edges
from engine.objects.body import Body, cells_of
from engine.objects.cells import Cells, Clump, partition, require_room
from engine.objects.kernels import ROW
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.objects.tracing import EDGE_MARGIN, SHIP_LOOK, SHORTEST_LOOK, Finding, Tracer, apart
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.system.work import Work

CENSUS_EFFORT = 6_000_000  # cells, summed over the generations
AREA_SHIFT = 2  # active cells form one area if the 4x4 squares that they are in touch
CLUSTER_DISTANCES = (64, 512, 2048)  # each is tried in turn, until the cluster fits
WIDEST_INNER_GAP = 8  # touch distances; few objects have parts that are farther apart


@dataclass
class Split:
    """`active` has one clump for each busy area. A reaction is active cells with all that they go on to hit.

    `ships` has also those that are only a part of some body, as the gliders in a loop of reflectors are.
    """

    bodies: list[Body] = field(default_factory=list)
    ships: list[Body] = field(default_factory=list)
    active: list[Clump] = field(default_factory=list)
    reactions: list[Clump] = field(default_factory=list)


def split(sparse: SparseRule, clumps: Sequence[Clump], generation: int, effort: int, work: Work) -> Split:
    """Looks ahead until all is explained, or until it has run about `effort` cells."""
    found, population, topology = Split(), sum(len(clump.cells) for clump in clumps), sparse.rule.topology
    for cells, x, y in (clump for clump in clumps if clump.cells):
        share = effort * len(cells) // population
        scene, sources = edges.unrolled(topology, cells, EDGE_MARGIN) if topology.bounded else (cells, None)
        require_room(len(scene), len(found.bodies), work)
        tracer = Tracer(sparse, scene, generation, work)
        tracer.run(share)
        findings, is_free = tracer.largest_first(), np.ones(len(cells), np.bool_)
        if sources is not None:  # what reaches all the way round holds two images of one cell
            on_grid = (Finding(sources[members], body) for members, body in findings)
            findings = [each for each in on_grid if len(np.unique(each.members)) == len(each.members)]
        for members, body in apart(findings, len(cells)):
            is_free[members] = False
            found.bodies.append(body.moved(x, y))
        found.ships += [ship.moved(x, y) for _, ship in apart((f for f in findings if f.body.is_ship), len(cells))]
        if is_free.any():
            areas = _areas(cells[is_free])
            require_room(population, len(found.bodies) + 2 * (len(found.active) + len(areas)), work)
            if topology.bounded:
                orbits, areas = _held_by_edges(sparse, areas, generation, share, work)
                found.bodies += [Body(orbit, x, y) for orbit in orbits]
            found.active += [Clump(area, x, y) for area in areas]
            found.reactions += [Clump(reaction, x, y) for reaction in tracer.reactions(Cells.union(areas))]
    return found


def split_before_contact(
    sparse: SparseRule, clumps: Sequence[Clump], generation: int, effort: int, work: Work
) -> Split:
    """Splits a scene on an endless grid, and also finds the objects that are hit before they have come back once.

    The cells of all its reactions are split again without the ships, and then in ever smaller clusters.
    """

    @cache  # a cluster is often the same at the next gap
    def split_alone(clump: Clump) -> Split:
        share = min(effort // population, SHIP_LOOK * sparse.cost) * len(clump.cells)
        return split(sparse, [clump], generation, share, work)

    def each_alone(cells: Cells, x: int, y: int, gaps: Sequence[int]) -> Iterator[Split]:
        for cluster in cells.clusters(gaps[0]):
            alone = split_alone(Clump(cluster, x, y))
            yield from each_alone(cluster, x, y, gaps[1:]) if alone.active and gaps[1:] else [alone]

    found, population = Split(), sum(len(clump.cells) for clump in clumps)
    for cells, x, y in clumps:
        whole = split(sparse, [Clump(cells)], generation, effort * len(cells) // population, work)
        rest = Cells.union(reaction.cells for reaction in whole.reactions)
        rest -= cells_of(body for body in whole.bodies if rest and body.is_ship)
        found.bodies += [body.moved(x, y) for body in whole.bodies if not (rest and rest.holds(body.at()))]
        found.ships += [ship.moved(x, y) for ship in whole.ships if not (rest and rest.holds(ship.at()))]
        for part in each_alone(rest, x, y, (WIDEST_INNER_GAP * sparse.touch_distance, sparse.touch_distance, 1)):
            found.bodies += part.bodies
            found.ships += part.ships
            found.active += part.active
    return found


def cluster_at(pattern: Pattern, cell: Cell) -> Pattern:
    """Returns the cells, in any rule, that can be reached from a live one over gaps of up to two cells."""
    for distance in CLUSTER_DISTANCES:
        window = Rect(*cell, 1, 1).grown(distance)
        cells = Cells.from_pattern(pattern.cropped(window).translated(-cell[0], -cell[1]))
        groups = cells.groups(3)
        cluster = Clump(cells[groups == groups[cells.keys == 0]], *cell)
        if window.union(cluster.bounds.grown(3)) == window:
            break
    return cluster.to_pattern()


def load_kernels() -> None:
    """Compiles or loads all the code that runs lists of cells."""
    sparse, block = sparse_rule_of(LIFE), Cells.filling(np.array([0, 1, ROW, ROW + 1]))
    [body] = split(sparse, [Clump(block)], 0, 0, Work.alone()).bodies
    _ = body.orbit.code, sparse.interact(block, block | block, 0), next(block.offsets_of(block))


def _areas(cells: Cells) -> list[Cells]:
    squares, square_of = np.unique((cells.ys >> AREA_SHIFT) * ROW + (cells.xs >> AREA_SHIFT), return_inverse=True)
    return [cells[members] for members in partition(Cells.filling(squares).groups()[square_of])]


def _held_by_edges(
    sparse: SparseRule, areas: list[Cells], generation: int, effort: int, work: Work
) -> tuple[list[Orbit], list[Cells]]:
    """Sorts out the areas that repeat only on this grid: those that lean on a wall, or reach all the way round."""
    orbits, rest = [], []
    for area in areas:
        at_edge = not edges.within(sparse.rule.topology, area.xs, area.ys, -SHORTEST_LOOK // 2).all()
        orbit = find_orbit(sparse, area, generation, SHORTEST_LOOK, effort, work) if at_edge else None
        if orbit:
            orbits.append(orbit)
        else:
            rest.append(area)
    if rest and (orbit := find_orbit(sparse, Cells.union(rest), generation, 4 * SHORTEST_LOOK, effort, work)):
        return [*orbits, orbit], []
    return orbits, rest
