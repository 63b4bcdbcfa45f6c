"""All that tells objects apart, settles them or rewinds them agrees on each object of the library, in each phase."""

import json

import pytest

from engine.building.plane import listed
from engine.building.streams import streams_in
from engine.library.catalogue import built_in
from engine.objects.cells import Clump
from engine.objects.rewinding import moved_in_time
from engine.objects.settling import Settler, load_field
from engine.objects.ships import course_of, ships_in
from engine.objects.sparse_rule import sparse_rule_of
from engine.objects.splitting import CENSUS_EFFORT, split
from engine.rules import LIFE
from engine.system.work import Work
from tests.engine.alone import advance, census
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, scene
from tests.engine.formats.helpers import read

WORK, SPARSE = Work.alone(), sparse_rule_of(LIFE)
OBJECTS = [entry for entry in built_in().entries if entry.apgcode]
SHIPS = [entry for entry in OBJECTS if entry.kind == "spaceship"]


def phases_of(entry):
    """Yields each phase with the one before it."""
    before = scene(entry.name)
    for _ in range(entry.period):
        before, earlier = advance(before, 1), before
        yield before, earlier


def sorts(bodies):
    return sorted((body.orbit.period, body.orbit.displacement) for body in bodies)


@pytest.mark.parametrize("part", range(4))
def test_each_is_split_settled_and_rewound_alike_in_each_phase(part):
    load_field()
    settler, faults = Settler(SPARSE, 0, WORK), set()
    for entry in OBJECTS[part::4]:
        wanted = sorts(split(SPARSE, [Clump(listed(scene(entry.name).pattern))], 0, CENSUS_EFFORT, WORK).bodies)
        for now, before in phases_of(entry):
            cells = listed(now.pattern)
            found = split(SPARSE, [Clump(cells)], 0, CENSUS_EFFORT, WORK)
            ash = settler.settle(cells, 0, 4096)
            checks = {
                "split": not found.active and sorts(found.bodies) == wanted,
                "settled": (ash.settled, ash.time, sorts(ash.bodies)) == (True, 0, wanted),
                "rewound": moved_in_time(now, -1, WORK) == before.pattern,
            }
            faults |= {(entry.name, check) for check, is_right in checks.items() if not is_right}
    assert faults == set()


@pytest.mark.parametrize("entry", SHIPS, ids=lambda entry: entry.name)
def test_the_builders_tools_see_a_ship_whole_in_each_phase(entry):
    lanes = set()
    for now, _ in phases_of(entry):
        [ship] = ships_in(now, now.pattern.bounds, WORK)
        assert ship.clump_at().to_pattern() == now.pattern
        lanes |= {ship.course().lane, course_of(now, WORK).lane}
    assert len(lanes) == 1
    [stream] = streams_in(now, now.pattern.bounds.grown(64), WORK).streams
    [passage] = stream.passages
    assert (passage.first, len(passage.signal.at(0))) == (0, now.pattern.population)


def test_two_gliders_on_different_courses_are_rewound():
    start = scene(SOUTH_EAST_GLIDER, ("3o$o$bo!", 30, 0))
    assert moved_in_time(advance(start, 1), -1, WORK) == start.pattern


@pytest.mark.parametrize("file", ["cases/field/census-glider-loop.rle", "patterns/snark-loop-p1024.rle"])
def test_a_loop_of_snarks_is_one_oscillator_in_any_phase(shared_folder, file):
    start = read((shared_folder / file).read_text()).state
    [counts] = {json.dumps(census(advance(start, phase)).counts()) for phase in range(0, 500, 71)}
    assert list(json.loads(counts).values()) == [1]


@pytest.mark.parametrize(("distance", "generations"), [(1, 0), (1, 100), (14, 0), (14, 400)])
def test_a_glider_between_two_pentadecathlons_is_one_oscillator_with_them(distance, generations):
    far = ("pentadecathlon", 25 + 15 * distance, -15 * distance)
    relay = advance(scene(("pentadecathlon", 0, 4), ("2o$b2o$o!", 16, 1), far), generations)
    assert [tally.identity.period for tally in census(relay).tallies] == [60 + 120 * distance]
