from dataclasses import replace

import pytest

import glidery
from engine.analysis.anatomy import dissect, dissections
from engine.pattern import Pattern
from engine.rules import Rule, hensel, parse_rule
from engine.rules.neighbourhood import CENTRE, entries_with_count
from engine.steppers.reference import ReferenceStepper
from engine.system.work import Work
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, scene
from tests.engine.formats.helpers import allowing


def anatomy_of(*parts, **options):
    return dissect(scene(*parts, **options), Work.alone())


def phases(state, period):
    stepper = ReferenceStepper(state)
    return [stepper.advance(1) and stepper.snapshot().pattern for _ in range(period)]


@pytest.mark.parametrize(
    ("name", "size", "mod"),
    [("blinker", [3, 3], 1), ("beacon", [4, 4], 2), ("pulsar", [15, 15], 3), ("pentadecathlon", [9, 16], 15)],
)
def test_an_oscillators_box_mod_rotor_and_stator(name, size, mod):
    found = anatomy_of(name)
    every_phase = [set(phase.cells()) for phase in phases(scene(name), found.identity.period)]
    ever, always = len(set.union(*every_phase)), len(set.intersection(*every_phase))
    assert (sorted(found.size), found.identity.mod) == (size, mod)
    assert (len(found.periods.cells), found.periods.counts.get(1, 0)) == (ever, always)
    assert found.identity.volatility == pytest.approx((ever - always) / ever)


@pytest.mark.parametrize(
    "state",
    [
        scene("pulsar", ("beacon", 30, 0), ("pentadecathlon", 0, 30)),
        scene("queen bee shuttle"),
        scene("60P312"),
        scene(".BA6C$C8.C$.8C!", rule="WireWorld"),
    ],
    ids=["three", "p30", "p312", "wires"],
)
def test_each_cell_has_the_least_period_of_its_own_states(state):
    found = dissect(state, Work.alone())
    period, (left, top, _, _) = found.identity.period, state.pattern.bounds
    every_phase = [{(x, y): each for x, y, each in phase.cells()} for phase in phases(state, period)]
    expected = {}
    for x, y in set().union(*every_phase):
        life = [phase.get((x, y)) for phase in every_phase]
        expected[x - left, y - top] = next(n for n in range(1, period + 1) if life[n:] + life[:n] == life)
    cells = found.periods
    assert {(x, y): each for (x, y, _), each in zip(cells.cells, cells.periods, strict=True)} == expected
    assert found.identity.strict_volatility == list(expected.values()).count(period) / len(expected)
    assert found.identity.populations == (min(map(len, every_phase)), max(map(len, every_phase)))


def test_a_picture_that_is_zoomed_out_shows_the_longest_period_in_each_pixel():
    periods = anatomy_of("block", ("blinker", 3, 6), ("block", 998, 0)).periods
    assert periods.picture(10).pixels.tolist() == [[2, 0, 0, 0, 0, 0, 0, 0, 0, 1]]


def test_an_oscillator_of_many_cells_has_a_map_if_it_fits_and_its_populations_in_any_case():
    beacon = list(scene("beacon").pattern.cells())
    many = Pattern.from_cells((7 * x + dx, 7 * y + dy) for x in range(70) for y in range(70) for dx, dy, _ in beacon)
    found = dissect(replace(scene(), pattern=many), Work.alone())
    assert found.periods.counts == {1: 6 * 4900, 2: 2 * 4900}
    far_apart = anatomy_of("beacon", ("beacon", 2**70, 0))
    assert (far_apart.identity.populations, far_apart.periods) == ((12, 16), None)
    *_, cramped = dissections(replace(scene(), pattern=many), allowing(4 << 20), found.identity)
    assert cramped.periods is None


def test_a_pass_that_would_take_too_long_is_left_out():
    names = "Beluchenko's p37", "Merzenich's p11", "twin bees shuttle", "queen bee shuttle", "Kok's galaxy"
    found = anatomy_of(*((name, 100 * place, 0) for place, name in enumerate(names)))
    assert (found.identity.period, found.identity.populations) == (37 * 11 * 23 * 120, None)


def test_the_api_gives_the_four_facts_where_they_apply():
    def facts(text):
        found = glidery.identify(glidery.loads(text))
        return found.mod, found.volatility, found.min_rule, found.max_rule

    assert facts(SOUTH_EAST_GLIDER) == (2, None, "B3aijn/S2ae3jnr", "B2ikn34-r5-n678/S0234-k5678")
    assert facts("2o$2o!") == (1, 0, "B/S3a", "B1e2-a345678/S012345678")
    assert facts("b2o$2o$bo!") == (None, None, None, None)


@pytest.mark.parametrize(
    ("cells", "rule"),
    [
        ("LWSS", "B3/S23"),
        ("4o2$4o!", "B3/S23:T4,4"),
        ("2A$2B!", "/2/3"),
        ("o$bo!", "B2/S34H"),
        ("o!", "B0/S"),
    ],
)
def test_a_condition_is_free_just_where_changing_it_changes_nothing(cells, rule):
    state = scene((cells, -2, -1), rule=rule)
    found, own = dissect(state, Work.alone()).identity, state.rule.transition
    least, greatest = (parse_rule(each).transition.table for each in (found.min_rule, found.max_rule))
    expected, shape = phases(state, found.period), own.neighbourhood
    for count in range(1, shape.size):  # the two ends would change the background
        for births in hensel.arrangements(count, shape).values() or [entries_with_count(shape, count)]:
            for entries in (births, births << CENTRE):
                changed = Rule(replace(own, table=own.table ^ entries), state.rule.topology)
                is_free = bool((least ^ greatest) & entries)
                assert (phases(replace(state, rule=changed), found.period) == expected) == is_free


def test_other_families():
    marked = anatomy_of("3A$3B$3D!", rule="LifeHistory")
    assert (marked.size, marked.identity.min_rule) == ((3, 3), "B3i/S2i")
    larger = anatomy_of("3o!", rule="R2,C0,S2,B3,NW0000001110010100111000000").identity
    assert (larger.period, larger.volatility, larger.min_rule) == (2, 0.8, None)
    assert anatomy_of(SOUTH_EAST_GLIDER, rule="B3/S23:T16,16").identity.min_rule == "B3aijn/S2ae3jnr"


@pytest.mark.parametrize("corner", [(0, -1), (1, 0), (2**70, 1)])
def test_triangles_keep_their_way_up_wherever_they_lie(corner):
    shape = glidery.loads("x = 5, y = 4, rule = R1,C0,M0,S3..4,B4..6,NL\n2bo$5o$5o$2bo!")
    found = glidery.identify(shape.moved(*corner))
    assert (found.period, found.populations, found.heat, found.volatility) == (2, (12, 12), 24, 1)


def test_a_ship_that_reaches_round_a_tube_is_found():
    ring = [(x, y, x + 1) for x in range(2) for y in range(-5, 5)]
    found = glidery.identify(glidery.from_cells(ring, "B3/S/C3:T0,10"))
    assert (found.kind, found.period, found.displacement, found.populations) == ("spaceship", 1, (-1, 0), (20, 20))
