"""Ways to put circuits together in these tests."""

from dataclasses import replace
from functools import cache

from engine.building.parts import component_of
from engine.building.plane import listed, plane_of
from engine.building.snapping import Hold, snap
from engine.building.streams import circuit_in, streams_in
from engine.geometry import Rect
from engine.objects.cells import Clump
from engine.objects.splitting import split_before_contact
from engine.rules import LIFE
from engine.state import State
from engine.system.work import Work
from tests.engine.alone import advance
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, cells, scene

WORK, PLANE = Work.alone(), plane_of(LIFE)


def ships_among(scene):
    return split_before_contact(PLANE, [Clump(scene)], 0, 0, WORK).ships


GLIDER = ships_among(listed(cells(SOUTH_EAST_GLIDER)))[0].orbit


@cache
def part(name):
    return component_of(scene(name), WORK)


def ships_at(starts, ship=SOUTH_EAST_GLIDER):
    """Each passes the origin at its start."""
    first = ships_among(listed(cells(ship)))[0]
    ships = cells("!")
    for start in starts:
        ships |= first.clump_at(-start).to_pattern()
    return State(ships, LIFE)


def stream(gap, count, ship=SOUTH_EAST_GLIDER):
    return ships_at(range(0, gap * count, gap), ship)


def streams_round(state, place, others=()):
    return streams_in(state, Rect(*place, 0, 0).grown(200), WORK, others)


def circuit_of(state, others=()):
    return circuit_in(state, Rect(0, 0, 0, 0).grown(200), WORK, others)


def snapped(component, state, place, *, streams=None, **how):
    """Holds the part with its input at a place."""
    x, y = component.inlets[0].mouth if component.inlets else component.machine.start.bounds.middle
    hold = Hold((place[0] - x, place[1] - y), 8, **how)
    return snap(component, streams or streams_round(state, place), hold, WORK)


def with_part(state, found):
    return replace(state, pattern=(state.pattern - found.cleared) | found.pattern)


def has_period(state, period):
    """It must not be back sooner either."""
    state = advance(state, period)
    sooner = (period // prime for prime in range(2, period + 1) if period % prime == 0)
    is_back = advance(state, period).pattern == state.pattern
    return is_back and all(advance(state, each).pattern != state.pattern for each in sooner)


def heading_out(found):
    return found.stage.outlets[0].track.move


def past(outlet, laps=0):
    (x, y), (dx, dy) = outlet.place, outlet.track.move
    return x + laps * dx, y + laps * dy


def open_end(state, laps=0):
    """Returns a place on the way out of the last part."""
    return past(circuit_of(state).wiring.open_outlets[-1], laps)


@cache
def built(first, *others, leg=40):
    """Returns the parts, each snapped to the one before it."""
    if not others:
        return scene(first)
    state = built(first, *others[:-1], leg=leg)
    return with_part(state, snapped(part(others[-1]), state, open_end(state, leg)))
