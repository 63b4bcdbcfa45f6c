"""Says what a whole pattern is. Every answer has been seen to happen; what has not is "unknown"."""

from collections.abc import Callable
from contextlib import closing
from math import lcm

from engine.analysis.naming import describe_orbit, name_of_growth, name_of_shape
from engine.geometry import Raster, Rect, Viewport
from engine.objects.cells import Cells, Clump, clumps_of
from engine.objects.growth import SPLIT_EFFORT
from engine.objects.identity import Identity, Kind
from engine.objects.orbit import Orbit, find_orbit
from engine.objects.settling import Outcome, settle
from engine.objects.sparse_rule import SparseRule, sparse_rule_of
from engine.objects.splitting import split
from engine.pattern import Pattern
from engine.rules import Rule
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.system.work import Work

DEFAULT_LIMIT = 50_000
QUICK_LIMIT = 1024  # periods up to this are sought first, in a pattern of any size
ORBIT_EFFORT = 20_000_000
MAX_LISTED_CELLS = ORBIT_EFFORT // QUICK_LIMIT
MAX_SETTLING_CELLS = 500_000
GLANCE_SIDE = 512
MOST_GROWTH = 16  # a large pattern that has grown so many times over is taken not to be coming back


def identify(state: State, work: Work, limit: int = DEFAULT_LIMIT) -> Identity:
    """Looks about `limit` generations ahead, or fewer if the pattern is or becomes very large."""
    sparse = sparse_rule_of(state.rule)
    if not sparse.essential(state.pattern):
        return Identity(Kind.EMPTY)
    if found := find_cycle(state, work, min(limit, QUICK_LIMIT)):
        return found
    if sparse.refusal:
        return Identity(Kind.UNKNOWN, generations=min(limit, QUICK_LIMIT))
    listed = _listed(sparse, state, work)
    outcome = settle(
        state, work, limit, MAX_SETTLING_CELLS, lambda now: work.progress(min(now - state.generation, limit) / limit)
    )
    elapsed = outcome.state.generation - state.generation
    may_repeat = not elapsed if outcome.settled else outcome.growth is None
    if listed and may_repeat and _keeps_together(outcome):
        orbit = find_orbit(sparse, listed.cells, state.generation, limit, ORBIT_EFFORT, work)
        if orbit:
            return describe_orbit(orbit)
    name = name_of_shape(sparse, listed.cells) if listed else None
    if growth := outcome.growth:
        if listed and elapsed and _is_under_way(state, listed, outcome, work):
            elapsed = 0
        name = name or (name_of_growth(growth, work) if not elapsed else None)
        return growth.identity(name, elapsed or None)
    if not outcome.settled:
        return Identity(Kind.UNKNOWN, name=name, generations=elapsed or min(limit, QUICK_LIMIT))
    if not elapsed and not state.rule.topology.bounded and _keeps_together(outcome):
        return _in_step(outcome)
    kind = Kind.SETTLES if sparse.essential(outcome.state.pattern) else Kind.DIES_OUT
    return Identity(kind, name=name, generations=elapsed)


def find_cycle(state: State, work: Work, limit: int = QUICK_LIMIT) -> Identity | None:
    """The quick part of `identify`: only a still life, an oscillator or a spaceship."""
    sparse = sparse_rule_of(state.rule)
    if listed := _listed(sparse, state, work):
        orbit = _orbit(sparse, listed, state.generation, limit, work)
        return describe_orbit(orbit) if orbit else None
    return _repeat_at_scale(sparse, state, limit, work)


def orbit_of(state: State, work: Work, limit: int) -> Orbit | None:
    """The cycle of a whole pattern, if it has one and its cells can be listed."""
    sparse = sparse_rule_of(state.rule)
    listed = _listed(sparse, state, work)
    return _orbit(sparse, listed, state.generation, limit, work) if listed else None


def _listed(sparse: SparseRule, state: State, work: Work) -> Clump | None:
    if sparse.refusal:
        return None
    pattern = sparse.essential(state.pattern)
    clumps = clumps_of(pattern, state.rule, work) if pattern.population <= MAX_LISTED_CELLS else []
    return clumps[0] if len(clumps) == 1 else None


def _orbit(sparse: SparseRule, clump: Clump, generation: int, limit: int, work: Work) -> Orbit | None:
    if sparse.rule.topology.bounded:
        # A glider on a torus is a glider, even astride an edge, and not an oscillator whose period is a lap.
        scene = split(sparse, [Clump(clump.cells)], generation, 10 * SPLIT_EFFORT, work)
        orbits = {body.orbit for body in scene.bodies}
        is_free = not scene.active and not any(orbit.sparse.rule.topology.bounded for orbit in orbits)
        if is_free and len({orbit.velocity for orbit in orbits}) == 1:
            unrolled = Cells.union(body.at() for body in scene.bodies)
            period = lcm(*(orbit.period for orbit in orbits))
            if orbit := find_orbit(sparse.unbounded, unrolled, generation, min(period, limit), ORBIT_EFFORT, work):
                return orbit
    return find_orbit(sparse, clump.cells, generation, limit, ORBIT_EFFORT, work)


def _repeat_at_scale(sparse: SparseRule, start: State, limit: int, work: Work) -> Identity | None:
    """The plain search for a period, on a stepper, for a pattern or a rule that lists of cells cannot serve."""
    wanted = sparse.essential(start.pattern)
    has_trails, most_cells = wanted is not start.pattern, MAX_SETTLING_CELLS + MOST_GROWTH * wanted.population
    glance = _glance(wanted.bounds, wanted.rasterise)
    with closing(make_stepper(start, work.resources)) as stepper:
        for period in range(1, limit + 1):
            while not stepper.advance(1, work.interrupt):
                work.check()
            work.check()
            population = stepper.population()
            if not population or (population > most_cells and not has_trails):
                break
            # A glance costs far less than a snapshot, which would be taken each time where wires keep the population.
            if period % sparse.beat == 0 and (
                has_trails
                or (population == wanted.population and _glance(stepper.bounds(), stepper.rasterise) == glance)
            ):
                move = _move_between(wanted, sparse.essential(stepper.snapshot().pattern), start.rule)
                if move is not None:
                    return Identity(Kind.of(period, move), period, move)
    return None


def _glance(box: Rect | None, rasterise: Callable[[Viewport], Raster]) -> bytes:
    """The cells in the middle of a bounding box. It is the same for cells that differ only in where they are."""
    if box is None:
        return b""
    width, height = min(box.width, GLANCE_SIDE), min(box.height, GLANCE_SIDE)
    middle = Viewport(box.x + (box.width - width) // 2, box.y + (box.height - height) // 2, width, height)
    return rasterise(middle).pixels.tobytes()


def _move_between(earlier: Pattern, later: Pattern, rule: Rule) -> tuple[int, int] | None:
    """The displacement, if the later cells are the earlier ones moved, and are sure to go on as those did."""
    if not earlier.bounds or not later.bounds:
        return None
    dx, dy = later.bounds.x - earlier.bounds.x, later.bounds.y - earlier.bounds.y
    meets_edge = rule.topology.bounded and (dx, dy) != (0, 0)
    upsets_lattice = not rule.transition.lattice.is_unchanged_by(dx, dy)
    return (dx, dy) if not (meets_edge or upsets_lattice) and later == earlier.translated(dx, dy) else None


def _keeps_together(outcome: Outcome) -> bool:
    return outcome.state.rule.topology.bounded or len({body.orbit.velocity for body in outcome.bodies}) <= 1


def _in_step(outcome: Outcome) -> Identity:
    """Separate objects with one velocity, whose joint period is too long to run through."""
    period = lcm(*(body.orbit.period for body in outcome.bodies))
    vx, vy = outcome.bodies[0].orbit.velocity
    displacement = int(vx * period), int(vy * period)
    return Identity(Kind.of(period, displacement), period, displacement)


def _is_under_way(start: State, listed: Clump, outcome: Outcome, work: Work) -> bool:
    """Whether the start is the gun or puffer that it was later seen to be, and only lacks some sparks."""
    growth, box = outcome.growth, sparse_rule_of(start.rule).essential(outcome.state.pattern).bounds
    assert growth and box
    engine = Clump(growth.as_at(start.generation, work), box.x, box.y)  # a clump starts at its bounds' corner
    return not listed.to_pattern() - engine.to_pattern()
