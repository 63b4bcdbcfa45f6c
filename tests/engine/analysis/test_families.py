"""Identify, the census and Learn against plain runs, in the families where places or generations differ."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.analysis.anatomy import dissections
from engine.analysis.census import ACTIVE, census, object_at
from engine.analysis.identify import identify
from engine.errors import UnsupportedRuleError
from engine.objects.identity import Kind
from engine.overlays.neighbours import fate_of, prospects
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.soup_search.recipe import SoupRecipe
from engine.steppers.reference import step
from engine.system.work import Work
from tests.engine.alone import advance
from tests.engine.families import FAMILIES, TRIANGULAR_HROT, from_corner, plain_run, scrap, state_of
from tests.engine.formats.helpers import read

SEEDS, LOOK = range(14), 60


def plain_cycle(state, look=LOOK):
    """The onset, the period and the displacement, or None if the cells are not back soon."""
    transition, seen, run = state.rule.transition, {}, []
    for time, cells in enumerate(plain_run(state, look, most_cells=80)):
        if not cells:
            return time, None, None
        run.append(cells)
        shape, (x, y) = from_corner(cells)
        for then, (left, top) in seen.setdefault(shape, []):
            if transition.is_unchanged_by(x - left, y - top, time - then):
                is_still = all(each == cells for each in run[then:]) and not transition.flashes
                return then, 1 if is_still else time - then, (x - left, y - top)
        seen[shape].append((time, (x, y)))
    return None


@pytest.mark.parametrize("rule", FAMILIES)
def test_identify_agrees_with_a_plain_run(rule):
    cycles = [(state, cycle) for seed in SEEDS if (cycle := plain_cycle(state := scrap(rule, seed)))]
    assert cycles
    for state, (onset, period, move) in cycles:
        found = identify(state, Work.alone(), limit=4 * LOOK)
        assert (found.generations or 0, found.period, found.displacement) == (onset, period, move), state
        assert found.kind == (Kind.DIES_OUT if not period else Kind.SETTLES if onset else Kind.of(period, move))
        if found.kind in Kind.CYCLIC:
            *_, anatomy = dissections(state, Work.alone(), found)
            counts = [len(cells) for cells in plain_run(state, period)]
            assert anatomy.identity.populations == (min(counts), max(counts))
            assert period % anatomy.identity.mod == 0


@pytest.mark.parametrize("rule", FAMILIES)
def test_the_census_finds_each_object_as_it_is_alone(rule):
    first, scene = scrap(rule, 0), Pattern.empty()
    for seed in SEEDS:
        start = replace(scrap(rule, seed), generation=1)
        if (cycle := plain_cycle(start)) and cycle[1]:
            *_, cells = plain_run(start, cycle[0] + cycle[0] % 2)
            scene |= state_of(cells, first.rule, 1).pattern.translated(400 * seed, 402 * seed**2)
    state = replace(first, pattern=scene, generation=1)
    objects = [found for tally in census(state, Work.alone()).tallies for found in tally.members]
    assert objects and Pattern.union([found.clump.to_pattern() for found in objects]) == scene
    for found in objects:
        assert found.code != ACTIVE
        alone = replace(state, pattern=found.clump.to_pattern())
        assert plain_cycle(alone) == (0, found.identity.period, found.identity.displacement)
        x, y, _ = next(iter(alone.pattern.cells()))
        assert object_at(state, x, y, 1, Work.alone()).identity == found.identity


@pytest.mark.parametrize(
    "name", ["Margolus/Slow-ships", "Partitioned/Two-cell-ship", "Triangular/Two-triangular-gliders"]
)
@pytest.mark.parametrize("generation", [0, 1, 3])
def test_ships_have_the_period_and_the_displacement_of_a_plain_run(name, generation):
    text = (Path(__file__).parents[3] / "resources" / "rules" / f"{name}.rle").read_text()
    state = advance(read(text).state, generation)
    for ship in (found for tally in census(state, Work.alone()).tallies for found in tally.members):
        alone = replace(state, pattern=ship.clump.to_pattern())
        found = identify(alone, Work.alone())
        assert found.kind == ship.identity.kind == Kind.SPACESHIP
        assert plain_cycle(alone, found.period) == (0, found.period, found.displacement)


@pytest.mark.parametrize("rule", ["BBM:T6,4", "Critters:T6,6", "MargSingRot:P6,6", "PCA_4:T3,3", "B4/S456L:T8,6"])
def test_on_a_bounded_grid_what_identify_says_comes_true(rule):
    for seed in range(6):
        loose = scrap(rule, seed)
        fold = loose.rule.topology.fold
        start = state_of(
            {fold(x % 4 - 1, y % 4 - 1) or (0, 0): s for x, y, s in loose.pattern.cells()}, loose.rule, seed
        )
        found = identify(start, Work.alone())
        onset, period, (dx, dy) = found.generations or 0, found.period or 0, found.displacement or (0, 0)
        run = list(plain_run(start, onset + period))
        assert run[-1] == {fold(x + dx, y + dy): state for (x, y), state in run[onset].items()}
        assert bool(run[-1]) == bool(period)


def test_the_census_counts_ships_of_any_heading_and_phase_as_one_sort():
    cells = {(0, 0): 1, (101, 0): 1, (0, 201): 1, (301, 301): 1}
    (tally,) = census(state_of(cells, parse_rule("BBM"), 1), Work.alone()).tallies
    assert {found.identity.displacement for found in tally.members} == {(1, 1), (1, -1), (-1, 1), (-1, -1)}


@pytest.mark.parametrize("rule", ["W45", "W131"])
def test_an_odd_wolfram_rule_is_not_said_to_repeat(rule):
    found = identify(state_of({(0, 0): 1}, parse_rule(rule), 1), Work.alone(), limit=200)
    assert found.kind in (Kind.GROWS, Kind.UNKNOWN)


@pytest.mark.parametrize("rule", [*(rule for rule in FAMILIES if rule != TRIANGULAR_HROT), "W45", "W131"])
def test_learn_foretells_the_next_generation(rule):
    for seed in range(4):
        state = scrap(rule, seed)
        cells = step({(x, y): each for x, y, each in state.pattern.cells()}, state.rule, state.generation)
        area, after = state.pattern.bounds.grown(2), state_of(cells, state.rule, 0).pattern
        seen = prospects(state.pattern.rasterise, area, state.rule, state.generation)
        assert (seen.next_states == after.to_array(area)).all()
        for x, y, _ in Pattern.rectangle(area).cells():
            assert fate_of(state.pattern.rasterise, (x, y), state.rule, state.generation).after == after.state_at(x, y)


@pytest.mark.parametrize("rule", ["BBM", "PCA_4", "B4/S456L", "B3/S23|B36/S23", "B03/S23History", "W45", "none"])
def test_a_soup_search_is_refused_with_a_reason(rule):
    with pytest.raises(UnsupportedRuleError, match="because"):
        SoupRecipe.checked(parse_rule(rule), "C1", "seed")
