"""Counts the objects in a scene, and finds the one at a given place."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace

from engine.analysis.naming import describe_orbit, name_of_growth, name_of_shape
from engine.geometry import Rect
from engine.objects.cells import Cells, Clump, clumps_of, key_of
from engine.objects.growth import find_early_growth
from engine.objects.identity import Identity, Kind
from engine.objects.orbit import Orbit
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.objects.speed import motion_text
from engine.objects.splitting import CENSUS_EFFORT, Split, split
from engine.objects.tracing import SHORTEST_LOOK, USUAL_LOOK
from engine.rules import Rule
from engine.state import State
from engine.system.work import Work

ACTIVE = "active"
LONG_EFFORT = 100_000_000  # cells, summed over the generations
MOST_ACTIVE_SHARE = 1 / 5  # of the cells of a collection
POINTER_EFFORT = 1_000_000
POINTER_RANGES = (96, 384, 1536)
MAX_POINTER_CELLS = 30_000
MAX_ENGINES = 32  # in a scene with more reactions than this, none is tried as a gun or a puffer
MAX_LONG_ENGINES = 500  # the same for a long census
MAX_ENGINE_CELLS = 2000
MAX_TURNED_CELLS = 2000  # a larger area is like another only if it faces the same way


@dataclass(frozen=True)
class Found:
    """One object, or one active area, where it is now. `code` is its apgcode, or ACTIVE."""

    code: str
    identity: Identity
    clump: Clump
    sort: Hashable = ACTIVE  # see `Orbit.sort`


@dataclass(frozen=True)
class Tally:
    """All the objects of one sort. They may face different ways, so each has an identity of its own."""

    code: str
    members: list[Found] = field(default_factory=list)

    @property
    def identity(self) -> Identity:
        return self.members[0].identity

    @property
    def summary(self) -> str:
        """Says what they have in common, which leaves out a ship's heading."""
        one = self.identity
        return motion_text(one.kind, one.period, one.displacement) if one.period and one.displacement else one.summary

    @property
    def label(self) -> str:
        return f"{self.identity.name}: {self.summary}" if self.identity.name else self.summary


@dataclass(frozen=True)
class Census:
    """A scene's objects by sort. The most common come first, and what is still active last."""

    generation: int
    tallies: tuple[Tally, ...]
    rule: Rule
    untried: tuple[Clump, ...] = ()  # reactions that were too many to be tried as guns or puffers

    def counts(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for tally in self.tallies:
            counts[tally.code] = counts.get(tally.code, 0) + len(tally.members)
        return counts

    def by_shape(self, work: Work) -> tuple[Tally, ...]:
        """Returns the tallies, with the nameless guns, puffers and active areas told apart by their present cells."""
        sparse = sparse_rule_of(self.rule)

        def with_shape(found: Found) -> Found:
            work.check()
            if found.code != ACTIVE or found.identity.name:
                return found
            cells = found.clump.cells
            images = sparse.images(cells) if len(cells) <= MAX_TURNED_CELLS else [cells]
            return replace(found, sort=min(sparse.likeness(image, self.generation) for image in images))

        return _tallied(with_shape(found) for tally in self.tallies for found in tally.members)

    def is_worth_a_longer_look(self, work: Work) -> bool:
        """Returns whether the scene seems to be a collection, in which a census that `is_long` would find more."""
        return self._may_have_longer_periods() or self._has_untried_engines(work)

    def _may_have_longer_periods(self) -> bool:
        """Returns whether the scene is mostly periodic, and was too large to be followed for long."""
        sizes = [(found.identity.kind, len(found.clump.cells)) for tally in self.tallies for found in tally.members]
        cells, active = sum(size for _, size in sizes), sum(size for kind, size in sizes if kind == Kind.UNKNOWN)
        was_cut_short, can_go_on = cells * USUAL_LOOK > CENSUS_EFFORT, cells * 2 * SHORTEST_LOOK < LONG_EFFORT
        return 0 < active <= MOST_ACTIVE_SHARE * cells and was_cut_short and can_go_on

    def _has_untried_engines(self, work: Work) -> bool:
        """Tries three of the reactions, which tells a collection of guns or puffers from a soup."""
        if not 0 < len(self.untried) <= MAX_LONG_ENGINES:
            return False
        sparse = sparse_rule_of(self.rule).unbounded
        sample = (self.untried[len(self.untried) * quarter // 4] for quarter in (1, 2, 3))
        return any(_engine(sparse, reaction, self.generation, work) for reaction in sample)


def census(state: State, work: Work, is_long: bool = False) -> Census:
    """Counts the objects. One that `is_long` follows a large scene much further, and seeks many more guns in it."""
    sparse = sparse_rule_of(state.rule)
    sparse.check()
    clumps = clumps_of(sparse.essential(state.pattern), state.rule, work)
    scene = split(sparse, clumps, state.generation, LONG_EFFORT if is_long else CENSUS_EFFORT, work)
    are_few = len(scene.reactions) <= (MAX_LONG_ENGINES if is_long else MAX_ENGINES)
    objects = _list_objects(sparse, scene, scene.reactions if are_few else [], state.generation, work)
    return Census(state.generation, _tallied(objects), state.rule, () if are_few else tuple(scene.reactions))


def _tallied(objects: Iterable[Found]) -> tuple[Tally, ...]:
    tallies: dict[Hashable, Tally] = {}
    for found in objects:
        key = found.sort, found.identity.kind, found.identity.period, found.identity.name
        tallies.setdefault(key, Tally(found.code)).members.append(found)
    return tuple(sorted(tallies.values(), key=lambda tally: (tally.code == ACTIVE, -len(tally.members), tally.code)))


def object_at(state: State, x: int, y: int, reach: int, work: Work) -> Found | None:
    """Returns the object with the live cell nearest to (x, y), within `reach`. Only its surroundings are run."""
    sparse = sparse_rule_of(state.rule)
    sparse.check()
    pointer, topology = Rect(x, y, 1, 1), state.rule.topology
    near = sparse.essential(state.pattern.cropped(pointer.grown(min(reach, POINTER_RANGES[0] // 2))))
    if not near:
        return None
    x, y, _ = min(near.cells(), key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)
    found = None
    for distance in POINTER_RANGES:
        area = pointer.grown(distance)
        crosses_edge = topology.clip(area) != area and state.pattern.population <= MAX_POINTER_CELLS
        pattern = sparse.essential(state.pattern if crosses_edge else state.pattern.cropped(area))
        if found and pattern.population > MAX_POINTER_CELLS:
            break
        scene = split(sparse, clumps_of(pattern, state.rule, work), state.generation, POINTER_EFFORT, work)
        reactions = [reaction for reaction in scene.reactions if _has_cell(sparse, reaction, x, y)]
        objects = _list_objects(sparse, scene, reactions, state.generation, work)
        found = next((found for found in objects if _has_cell(sparse, found.clump, x, y)), None)
        # Only a reaction that comes near the cut can have been made by it.
        inner = area.grown(-distance // 4)
        if all(inner.union(reaction.bounds) == inner for reaction in reactions):
            break
    return found


def _has_cell(sparse: SparseRule, clump: Clump, x: int, y: int) -> bool:
    topology = sparse.rule.topology
    if topology.bounded:  # an object astride an edge is listed in one piece, partly beyond it
        return any(topology.fold(clump.x + dx, clump.y + dy) == (x, y) for dx, dy, _ in clump.cells)
    return clump.bounds.contains(x, y) and key_of(x - clump.x, y - clump.y) in clump.cells.keys


def _list_objects(sparse: SparseRule, scene: Split, reactions: list[Clump], generation: int, work: Work) -> list[Found]:
    """Lists everything in the scene once. The reactions that are guns or puffers take over their own parts."""
    identities: dict[Orbit, Identity] = {}
    objects = []
    for orbit, x, y, _ in scene.bodies:
        if orbit not in identities:
            identities[orbit] = describe_orbit(orbit)
        objects.append(Found(orbit.code, identities[orbit], Clump(orbit.start, x, y), orbit.sort))
    for area in scene.active:
        work.check()
        objects.append(Found(ACTIVE, Identity(Kind.UNKNOWN, name=name_of_shape(sparse, area.cells)), area))
    for reaction in reactions:
        if engine := _engine(sparse.unbounded, reaction, generation, work):
            objects = _take_over(engine, objects)
    return objects


def _engine(sparse: SparseRule, reaction: Clump, generation: int, work: Work) -> Found | None:
    is_small = len(reaction.cells) <= MAX_ENGINE_CELLS
    growth = find_early_growth(sparse, reaction.cells, generation, work) if is_small else None
    if growth is None:
        return None
    identity = growth.identity(name_of_growth(growth, work))
    move = tuple(sorted(map(abs, identity.displacement or ())))  # so that puffers of other speeds are other sorts
    return Found(ACTIVE, identity, reaction._replace(cells=growth.engine_at(generation, work)), move)


def _take_over(engine: Found, objects: list[Found]) -> list[Found]:
    """Replaces the objects that are parts of a gun or a puffer by the whole of it."""
    whole, box = engine.clump, engine.clump.bounds
    parts, others = [], []
    for found in objects:
        is_near = box.intersection(found.clump.bounds) and found.identity.kind not in (Kind.GUN, Kind.PUFFER)
        cells = found.clump.cells_from(whole.x, whole.y) if is_near else None
        if cells is not None and whole.cells.holds(cells):
            parts.append(cells)
        else:
            others.append(found)
    return [*others, replace(engine, clump=whole._replace(cells=Cells.union(parts)))] if parts else objects
