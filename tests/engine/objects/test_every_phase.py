"""All that tells objects apart, settles them or rewinds them agrees on each object of the library, in each phase."""

from functools import cache

import pytest
from engine.building.ash import Burner

from app.model.phases import rewound
from engine.building.plane import listed, plane_of
from engine.building.streams import ships_in
from engine.library.catalogue import built_in
from engine.objects.rewinding import moved_in_time, periodic_objects
from engine.rules import LIFE
from engine.system.work import Work
from tests.engine.alone import advance, census, settle
from tests.engine.analysis.scenes import scene

WORK = Work.alone()
OBJECTS = [entry for entry in built_in().entries if entry.apgcode]


@cache
def phases_of(name):
    """Returns the generations from 0 to the period."""
    phases = [scene(name)]
    for _ in range(built_in().named(name).period):
        phases.append(advance(phases[-1], 1))
    return phases


def faults(is_right, entries=OBJECTS):
    """Returns the names of the objects for which `is_right(phase, the phase before)` ever fails."""
    phases = ((entry.name, phases_of(entry.name)) for entry in entries)
    return [name for name, each in phases if not all(map(is_right, each[1:], each))]


def test_the_census_is_the_same_in_each_phase():
    counts = cache(lambda state: census(state).counts())
    assert faults(lambda now, before: counts(now) == counts(before)) == []


@pytest.mark.xfail(strict=True, reason="the builder's tools tell ships apart by their gaps")
def test_the_builders_tools_see_each_ship_whole():
    def is_seen(now, _):
        return [ship.to_pattern() for ship in ships_in(now, now.pattern.bounds.grown(64), WORK)] == [now.pattern]

    assert faults(is_seen, [entry for entry in OBJECTS if entry.kind == "spaceship"]) == []


def test_each_has_settled_already():
    def has_settled(now, _):
        ash = Burner(plane_of(LIFE), 0, 1, WORK).burn(listed(now.pattern), 0, 4096, 10**8)
        return settle(now).state == now and ash.settled_at == 0

    assert faults(has_settled) == []


def test_each_is_rewound_to_the_phase_before():
    def is_rewound(now, before):
        return rewound(now, WORK) == moved_in_time(periodic_objects(now, WORK), -1, WORK) == before.pattern

    assert faults(is_rewound) == []
