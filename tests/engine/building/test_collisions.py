import random
from collections import Counter
from dataclasses import replace
from itertools import islice, product

import pytest

from engine.building.collisions import CollisionSearch
from engine.building.plane import plane_of
from engine.errors import CancelledError, PatternError
from engine.rules import parse_rule
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES
from engine.system.work import Work
from tests.engine.alone import advance, census, settle
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, cells, scene, turned

GLIDER = cells(SOUTH_EAST_GLIDER)
CROSSING = GLIDER.transformed(-1, 0, 0, 1).translated(40, 0)
ONCOMING = GLIDER.transformed(-1, 0, 0, -1).translated(40, 40)
BUG = "4b4o$2b7o$b9o$b5o3b2o$5o5bo$5o5bo$b5o3b2o$b9o$2b7o$4b4o!"


def search(ship, target, **options):
    return CollisionSearch(ship, target, Work.alone(), **options)


def life(pattern):
    return State(pattern, parse_rule("B3/S23"))


def with_ship(target, collision):
    return replace(target, pattern=target.pattern | collision.ship)


def check_meeting(target, collision):
    """Until `meets_at` the two go their own ways, and then they do not."""
    essential, whole = plane_of(target.rule).essential, with_ship(target, collision)
    for time, is_apart in ((collision.meets_at - 1, True), (collision.meets_at, False)):
        apart = advance(target, time).pattern, advance(replace(target, pattern=collision.ship), time).pattern
        assert (essential(advance(whole, time).pattern) == essential(apart[0]) | essential(apart[1])) == is_apart


def check_against_a_plain_run(target, collision):
    check_meeting(target, collision)
    essential, whole = plane_of(target.rule).essential, with_ship(target, collision)
    end = advance(whole, collision.ends_at)
    assert collision.replay(2, Work.alone())[-1] == essential(end.pattern)
    if not collision.aftermath.settles:
        return
    assert settle(whole).state.generation == end.generation
    late = advance(end, 2000)
    found = Counter((each.code, each.identity.displacement) for tally in census(late).tallies for each in tally.members)
    assert found == {(each.code, each.displacement): each.count for each in collision.aftermath.products}
    if collision.aftermath.target_survives:
        assert not essential(advance(target, late.generation - target.generation).pattern) - essential(late.pattern)


def test_twelve_lanes_hit_a_block():
    target = scene(("block", 20, 20))
    found = list(search(GLIDER, target))
    ends = Counter(advance(with_ship(target, each), each.ends_at).pattern.population for each in found)
    assert ends == {0: 6, 4: 2, 24: 2, 55: 2}
    assert sorted(each.flight.lane for each in found) == list(range(-6, 6))
    assert sum(each.aftermath.matches("honey") for each in found) == 2
    assert sum(each.aftermath.matches("xs4_33, blinker") for each in found) == 2
    assert sum(each.aftermath.matches("xs4") for each in found) == 4
    assert len({each.aftermath for each in found}) == 4


def test_the_71_collisions_of_two_gliders_are_all_found_once():
    """There are 38 at right angles and 33 head-on. Mirror images are the same to that count, but not to ours."""

    def distinct(other):
        found, shapes = list(search(GLIDER, life(other))), set()
        for each in found:
            moment = advance(with_ship(life(other), each), each.meets_at - 1).pattern
            images = (moment.transformed(*symmetry) for symmetry in SQUARE_SYMMETRIES)
            shapes.add(min(tuple(sorted(one.translated(-one.bounds.x, -one.bounds.y).cells())) for one in images))
        return len(found), len(shapes)

    assert distinct(CROSSING) == (74, 38)
    assert distinct(ONCOMING) == (104, 33)


def test_no_lane_or_phase_that_hits_an_oscillator_is_missed():
    target = scene(("toad", 20, 20))
    hits = 0
    for shift, phase in product(range(-12, 13), range(2)):
        ship = advance(life(GLIDER.translated(shift, 0)), phase)
        both = advance(life(ship.pattern | target.pattern), 160).pattern
        hits += both != advance(ship, 160).pattern | target.pattern
    assert len(list(search(GLIDER, target))) == hits > 20


@pytest.mark.parametrize("seed", range(8))
def test_every_outcome_is_what_a_plain_run_gives(seed):
    chance = random.Random(seed)
    names = ["block", "eater1", "blinker", "beacon", "boat", "pentadecathlon", "LWSS", "glider", "B-heptomino"]
    pattern = cells("!")
    for number in range(chance.choice([1, 1, 2])):
        one = turned(scene(chance.choice(names)), chance.choice(SQUARE_SYMMETRIES), chance.randrange(4))
        pattern |= one.pattern.translated(30 * number + 10**30, 22 * number)
    rule = parse_rule(chance.choice(["B3/S23", "LifeHistory", "B38/S23"]))
    ship = turned(scene(chance.choice(["glider", "LWSS"])), chance.choice(SQUARE_SYMMETRIES), chance.randrange(4))
    target = State(pattern, rule, chance.randrange(1000))
    found = list(islice(search(ship.pattern.translated(10**30 - 40, -40), target, all_directions=True), 24))
    assert len(found) == 24
    for collision in chance.sample(found, 5):
        check_against_a_plain_run(target, collision)


@pytest.mark.parametrize(
    ("rule", "ship"),
    [("/2/3", "2A$2B!"), ("B026/S1", "bo$o2$o!"), ("B36/S23", SOUTH_EAST_GLIDER)],
)
def test_other_rules(rule, ship):
    ship = cells(ship)
    target = State(ship.transformed(0, -1, 1, 0).translated(30, 30), parse_rule(rule))
    found = list(islice(search(ship, target), 4))
    assert len(found) == 4
    for collision in found:
        check_against_a_plain_run(target, collision)


@pytest.mark.parametrize("generation", [0, 1])
def test_where_two_rules_take_turns(generation):
    target = scene(("blinker", 20, 20), rule="B3/S23|B36/S23", generation=generation)
    found = list(islice(search(GLIDER, target), 8))
    assert len(found) == 8
    for collision in found:
        check_against_a_plain_run(target, collision)


@pytest.mark.parametrize("rule", ["BBM", "B4/S456L"])
def test_ships_cannot_be_aimed_where_cells_are_not_all_alike(rule):
    with pytest.raises(PatternError, match="cannot be aimed"):
        search(cells("o!"), scene(("block", 20, 20), rule=rule))


def test_bugs_collide_in_larger_than_life():
    target = State(cells(BUG).transformed(-1, 0, 0, 1).translated(90, 0), parse_rule("R5,C0,M1,S34..58,B34..45,NM"))
    (collision,) = islice(search(cells(BUG), target), 1)
    check_meeting(target, collision)
    end = advance(with_ship(target, collision), collision.ends_at).pattern
    assert collision.aftermath.settles and collision.aftermath.leaves_nothing == (not end)


def test_an_eater_survives_on_one_lane_of_one_direction():
    found = list(search(GLIDER, scene(("eater1", 20, 20)), all_directions=True))
    (eaten,) = [each for each in found if each.aftermath.target_survives and each.aftermath.object_count == 1]
    check_against_a_plain_run(scene(("eater1", 20, 20)), eaten)
    assert {each.heading for each in found} == set(product((-1, 1), repeat=2))


def test_a_gun_that_survives_is_told_from_one_that_does_not():
    target = scene(("Gosper glider gun", 20, 30))
    found = list(islice(search(GLIDER, target), 12))
    for collision in found:
        late = advance(with_ship(target, collision), 1200).pattern
        assert collision.aftermath.target_survives == (not target.pattern - late)


@pytest.mark.parametrize(
    ("ship", "target", "cause"),
    [
        ("block", scene(("block", 20, 20)), "not a spaceship"),
        ("glider", scene(), "nothing for it to hit"),
        ("glider", scene(("block", 10**6, 0)), "apart"),
        ("glider", scene(*(("block", 4 * x, 20) for x in range(800))), "3,000 cells"),
    ],
)
def test_what_cannot_be_searched_is_refused(ship, target, cause):
    with pytest.raises(PatternError, match=cause):
        search(cells(ship), target)


def test_ships_that_keep_pace_never_meet_and_a_search_can_be_stopped():
    assert list(search(GLIDER, life(GLIDER.translated(20, 20)))) == []
    work = Work.alone()
    found = iter(CollisionSearch(GLIDER, life(CROSSING), work))
    next(found)
    work.interrupt.request()
    with pytest.raises(CancelledError):
        next(found)
