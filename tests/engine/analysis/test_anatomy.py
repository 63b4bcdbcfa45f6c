from dataclasses import replace

import pytest

import glidery
from engine.analysis.anatomy import ROTOR, STATOR, dissect
from engine.rules import Rule, hensel, parse_rule
from engine.rules.neighbourhood import CENTRE, entries_with_count
from engine.steppers.reference import ReferenceStepper
from engine.system.work import Work
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, scene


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
    assert (found.count(ROTOR), found.count(STATOR)) == (ever - always, always)
    assert found.identity.volatility == pytest.approx((ever - always) / ever)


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
