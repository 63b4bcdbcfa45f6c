"""Says what a whole pattern is. Every answer has been seen to happen; what has not is "unknown"."""

from math import lcm

from engine.analysis.cells import Cells, Patch, patches_of
from engine.analysis.growth import SURVEY_WORK
from engine.analysis.identity import Identity, Kind
from engine.analysis.naming import describe_orbit, name_of_growth, name_of_shape
from engine.analysis.orbit import Orbit, find_orbit
from engine.analysis.physics import Physics, physics_of
from engine.analysis.settling import Outcome, settle
from engine.analysis.survey import survey
from engine.interrupt import Interrupt
from engine.state import State
from engine.steppers.factory import make_stepper
from engine.steppers.protocol import Resources

DEFAULT_LIMIT = 50_000
QUICK_LIMIT = 1024  # periods up to this are sought first, in a pattern of any size
ORBIT_WORK = 20_000_000
MAX_LISTED_CELLS = ORBIT_WORK // QUICK_LIMIT
MAX_SETTLING_CELLS = 500_000


def identify(
    state: State, interrupt: Interrupt | None = None, limit: int = DEFAULT_LIMIT, resources: Resources | None = None
) -> Identity:
    """Looks about `limit` generations ahead, or fewer if the pattern is or becomes very large."""
    interrupt, physics = interrupt or Interrupt(), physics_of(state.rule)
    if not physics.essential(state.pattern):
        return Identity(Kind.EMPTY)
    if found := find_cycle(state, interrupt, min(limit, QUICK_LIMIT), resources):
        return found
    listed = _listed(physics, state, interrupt)
    outcome = settle(state, interrupt, limit, MAX_SETTLING_CELLS, resources)
    elapsed = outcome.state.generation - state.generation
    may_repeat = not elapsed if outcome.settled else outcome.growth is None
    if listed and may_repeat and _keeps_together(outcome):
        orbit = find_orbit(physics, listed.cells, state.generation, limit, ORBIT_WORK, interrupt)
        if orbit:
            return describe_orbit(orbit)
    name = name_of_shape(physics, listed.cells) if listed else None
    if growth := outcome.growth:
        if listed and elapsed and _is_under_way(state, listed, outcome, interrupt):
            elapsed = 0
        name = name or (name_of_growth(growth, interrupt) if not elapsed else None)
        return growth.identity(name, elapsed or None)
    if not outcome.settled:
        return Identity(Kind.UNKNOWN, name=name, generations=elapsed or min(limit, QUICK_LIMIT))
    if not elapsed and not state.rule.topology.bounded and _keeps_together(outcome):
        return _in_step(outcome)
    kind = Kind.SETTLES if physics.essential(outcome.state.pattern) else Kind.DIES_OUT
    return Identity(kind, name=name, generations=elapsed)


def find_cycle(
    state: State, interrupt: Interrupt, limit: int = QUICK_LIMIT, resources: Resources | None = None
) -> Identity | None:
    """The quick part of `identify`: only a still life, an oscillator or a spaceship."""
    physics = physics_of(state.rule)
    if listed := _listed(physics, state, interrupt):
        orbit = _orbit(physics, listed, state.generation, limit, interrupt)
        return describe_orbit(orbit) if orbit else None
    return _repeat_at_scale(physics, state, limit, resources, interrupt)


def _listed(physics: Physics, state: State, interrupt: Interrupt) -> Patch | None:
    pattern = physics.essential(state.pattern)
    patches = patches_of(pattern, state.rule.topology, interrupt) if pattern.population <= MAX_LISTED_CELLS else []
    return patches[0] if len(patches) == 1 else None


def _orbit(physics: Physics, patch: Patch, generation: int, limit: int, interrupt: Interrupt) -> Orbit | None:
    if physics.rule.topology.bounded:
        # A glider on a torus is a glider, even astride an edge, and not an oscillator whose period is a lap.
        scene = survey(physics, [Patch(patch.cells)], generation, 10 * SURVEY_WORK, interrupt)
        orbits = {body.orbit for body in scene.bodies}
        is_free = not scene.active and not any(orbit.physics.rule.topology.bounded for orbit in orbits)
        if is_free and len({orbit.velocity for orbit in orbits}) == 1:
            unrolled = Cells.union(body.near_origin() for body in scene.bodies)
            period = lcm(*(orbit.period for orbit in orbits))
            if orbit := find_orbit(physics.unbounded, unrolled, generation, min(period, limit), ORBIT_WORK, interrupt):
                return orbit
    return find_orbit(physics, patch.cells, generation, limit, ORBIT_WORK, interrupt)


def _repeat_at_scale(
    physics: Physics, start: State, limit: int, resources: Resources | None, interrupt: Interrupt
) -> Identity | None:
    """The plain search for a period, on a stepper, for a pattern that is too large or too wide to list."""
    wanted, stepper = physics.essential(start.pattern), make_stepper(start, resources=resources)
    has_trails = wanted is not start.pattern
    try:
        while (period := stepper.generation - start.generation) <= limit:
            interrupt.check()
            if period and period % physics.beat == 0 and (has_trails or stepper.population() == wanted.population):
                later = physics.essential(stepper.snapshot().pattern)
                if later.bounds and wanted.bounds:
                    move = later.bounds.x - wanted.bounds.x, later.bounds.y - wanted.bounds.y
                    if not (any(move) and start.rule.topology.bounded) and later == wanted.translated(*move):
                        return Identity(Kind.of(period, move), period, move)
            stepper.advance(1, interrupt)
    finally:
        stepper.close()
    return None


def _keeps_together(outcome: Outcome) -> bool:
    return outcome.state.rule.topology.bounded or len({body.orbit.velocity for body in outcome.bodies}) <= 1


def _in_step(outcome: Outcome) -> Identity:
    """Separate objects with one velocity, whose joint period is too long to run through."""
    period = lcm(*(body.orbit.period for body in outcome.bodies))
    vx, vy = outcome.bodies[0].orbit.velocity
    displacement = int(vx * period), int(vy * period)
    return Identity(Kind.of(period, displacement), period, displacement)


def _is_under_way(start: State, listed: Patch, outcome: Outcome, interrupt: Interrupt) -> bool:
    """Whether the start is the gun or puffer that it was later seen to be, and only lacks some sparks."""
    growth, box = outcome.growth, physics_of(start.rule).essential(outcome.state.pattern).bounds
    assert growth and box
    engine = Patch(growth.as_at(start.generation, interrupt), box.x, box.y)  # a patch starts at its bounds' corner
    return not listed.to_pattern() - engine.to_pattern()
