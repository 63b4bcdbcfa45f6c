"""Finds a reaction's place in a larger scene: what is still round it, and what else is going on there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.building.plane import listed
from engine.errors import Message, PatternError
from engine.finders.catalysts.problem import LARGEST_START, Limits, Problem
from engine.finders.catalysts.shapes import code_rule
from engine.finders.catalysts.watching import watch
from engine.geometry import Rect
from engine.objects import splitting
from engine.objects.cells import Cells, Clump
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.system.work import Work

REACH = 48  # cells from a reaction, within which the scene is looked at
RIM = 16  # cells more, so that what lies across the edge of that is seen whole
APART = 3  # cells; from this far, two sets of cells share no neighbour
MOST_WATCHED = 48  # still lifes, the nearest first
BUSY_EFFORT = 100_000  # cells, summed over the generations


@dataclass(frozen=True)
class Scenery:
    """Holds live cells, all in state 1."""

    start: State  # the reaction with the still lifes
    reaction: Pattern
    still_lifes: tuple[Pattern, ...]  # the nearest first
    others: Pattern  # that change, but are no part of the reaction

    def limits_for(self, limits: Limits, work: Work) -> Limits:
        """Returns limits that count from the last contact of a still life, as a conduit's next catalyst needs."""
        if not self.still_lifes:
            return limits
        contacts = watch(self.start, self.still_lifes[:MOST_WATCHED], limits, work).contacts
        delay = max(filter(None, contacts), default=0)
        return limits._replace(contact=limits.contact + delay, generations=limits.generations + delay)

    def is_busy(self, work: Work) -> bool:
        """Returns whether there is more going on than oscillators, and ships that hit nothing."""
        rule, box = code_rule(self.start.rule), self.reaction.bounds
        if box is None:
            return False
        clump = Clump(listed(self.start.pattern, box[:2]), box.x, box.y)
        sparse = sparse_rule_of(Rule(rule.base))
        return bool(splitting.split(sparse, [clump], self.start.generation, BUSY_EFFORT, work).active)

    def kept_clear(self, problem: Problem) -> Problem:
        """Returns the problem with the cells beside the `others` forbidden too."""
        steps = range(1 - APART, APART)
        beside = Pattern.union([self.others.translated(dx, dy) for dx in steps for dy in steps])
        return replace(problem, forbidden=problem.forbidden | beside)


def scenery_of(scene: State, box: Rect, selected: Pattern | None, work: Work) -> Scenery:
    """Looks round a box. The reaction is what changes among the `selected` cells, or by default among all."""
    rule, spare = code_rule(scene.rule), (LARGEST_START - max(box.width, box.height)) // 2
    if spare < 0:
        raise PatternError(
            Message("catalysts are found for a reaction up to {count} cells across", count=LARGEST_START)
        )
    near, origin = box.grown(max(0, min(REACH, spare - RIM))), box.middle
    seen = listed(rule.live_cells(scene.pattern.cropped(box.grown(min(REACH + RIM, spare)))), origin)
    clusters = (Clump(each, *origin) for each in seen.clusters(APART - 1)) if seen else ()
    nearby = [each.cells for each in clusters if each.bounds.intersection(near)]
    sparse = sparse_rule_of(Rule(rule.base))
    still = sorted((each for cluster in nearby for each in _still_parts(cluster, sparse, work)), key=_remoteness)
    still_lifes = tuple(Clump(each, *origin).to_pattern() for each in still)
    changing = Clump(Cells.union(nearby) - Cells.union(still), *origin).to_pattern()
    reaction = changing if selected is None else changing & selected
    start = State(Pattern.union([reaction, *still_lifes]), scene.rule, scene.generation)
    return Scenery(start, reaction, still_lifes, changing - reaction)


def _still_parts(cluster: Cells, sparse: SparseRule, work: Work) -> Iterator[Cells]:
    """Yields each part that is a still life by itself, and then the rest if that is one."""

    def is_still(cells: Cells) -> bool:
        work.check()
        return all(sparse.step(cells, parity) == cells for parity in range(sparse.beat))

    parts = [part for part in cluster.clusters(1) if is_still(part)]
    rest = cluster - Cells.union(parts)
    if rest and is_still(rest):
        yield from (*parts, rest)
    else:
        yield from [cluster] if rest and is_still(cluster) else parts


def _remoteness(cells: Cells) -> int:
    return max(map(abs, cells.bounds.middle))
