"""Tests what the window shows of a search: what comes of each solution, and of a catalyst that is placed by hand."""

from collections import Counter

import pytest

import glidery
from engine.building.signals import sort_of
from engine.finders.catalysts import by_hand, outcomes, search
from engine.finders.catalysts.problem import USUAL_NAMES, Catalyst, Fate, Limits, Problem, Solution
from engine.objects.cells import Clump
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.system.work import Work
from engine.universe import Universe, state_of
from tests.engine.building.workshop import PLANE, part
from tests.engine.finders.catalysts.ready import ready_catalysts

HERSCHEL, GLIDER = map(glidery.loads, ("o$obo$3o$2bo!", "bo$2bo$3o!"))


def outcomes_of(problem):
    work = Work.alone()
    return list(map(outcomes.Outcomes(problem, work).of, search.CatalystSearch(problem, work)))


def scene_of(start, outcome):
    return start | Universe(State(Pattern.union([each.cells for each in outcome.solution.placed]), start.rule))


@pytest.fixture(scope="module")
def with_herschel():
    return outcomes_of(Problem(state_of(HERSCHEL), ready_catalysts(USUAL_NAMES)))


def test_an_eater_leaves_nothing_of_a_glider():
    found = outcomes_of(Problem(state_of(GLIDER), ready_catalysts(("eater1",))))
    eaten = [each for each in found if each.aftermath.leaves_nothing]
    assert eaten and all(each.aftermath.target_survives for each in eaten)
    assert len({id(each.aftermath) for each in eaten}) == 1
    pictures = eaten[0].replay(5, Work.alone())
    assert pictures[0] == state_of(scene_of(GLIDER, eaten[0])).pattern
    assert pictures[-1] == eaten[0].solution.placed[0].cells


def test_the_products_are_the_census_without_the_catalyst(with_herschel):
    lasting = [
        each for each in with_herschel if each.aftermath.target_survives and not each.aftermath.matches("herschel")
    ]
    assert 10 < len(lasting) < len(with_herschel)
    for outcome in lasting[::4]:
        end = scene_of(HERSCHEL, outcome).advance(outcome.ends_at)
        counts = Counter()
        for product in outcome.aftermath.products:
            counts[product.code] += product.count
        assert glidery.census(end - Universe(State(outcome.solution.placed[0].cells, end.rule))) == counts


def test_a_herschel_that_appears_cleanly_is_a_product():
    start = glidery.loads("ob2o$3o$bo!")
    found = outcomes_of(Problem(state_of(start), ready_catalysts(("block", "eater1")), 2, Limits(30, 15, 60)))
    conduits = [each for each in found if each.aftermath.matches("herschel")]
    assert 0 < len(conduits) < len(found) / 10
    ages = sort_of("Herschel", PLANE, Work.alone()).ages
    shapes = (image for age in outcomes.HERSCHEL_AGES for image in PLANE.images(ages[age]))
    herschels = [Universe(State(Clump(each).to_pattern(), LIFE)) for each in shapes]
    for outcome in conduits:
        end, catalysts = scene_of(start, outcome).advance(outcome.ends_at), scene_of(start - start, outcome)
        rests = (end - each for each in copies_within(end, herschels))
        lefts = (rest.advance(1000) for rest in rests)
        ships = outcome.aftermath.object_count - 1
        assert any(not (catalysts - left).population and (left - catalysts).population == 5 * ships for left in lefts)


def copies_within(scene, shapes):
    for shape in shapes:
        first_x, first_y, _ = min(shape.cells())
        copies = (shape.moved(x - first_x, y - first_y) for x, y, _ in scene.cells())
        yield from (copy for copy in copies if not (copy - scene).population)


@pytest.mark.parametrize("name", ["R64", "Fx77", "F116", "Fx119", "Bx125", "F171", "R190"])
def test_a_conduit_gives_a_herschel_even_while_its_sparks_are_dying(name):
    conduit = part(name)
    start = State(Clump(conduit.signals).to_pattern(), LIFE)
    whole = Catalyst(name, Clump(conduit.machine.start).to_pattern())
    solution = Solution((whole,), first_contact=1, recovered_at=conduit.inlets[0].delay + 5)
    found = outcomes.Outcomes(Problem(start, ready_catalysts(USUAL_NAMES)), Work.alone()).of(solution)
    assert found.aftermath.matches("herschel") and found.ends_at - conduit.inlets[0].delay in outcomes.HERSCHEL_AGES


def test_a_dragged_catalyst_survives_where_the_search_finds_it(with_herschel):
    start, work = state_of(HERSCHEL), Work.alone()
    blocks = [each.solution.placed[0].cells for each in with_herschel if each.solution.placed[0].name == "block"]
    held = blocks[0].translated(1, 0)
    moves = {(each.bounds.x - held.bounds.x, each.bounds.y - held.bounds.y) for each in blocks}
    prospects = by_hand.prospects(start, held, work)
    assert prospects.fate == Fate.DESTROYED
    assert set(prospects.better) == {move for move in moves if max(map(abs, move)) <= by_hand.NEARBY}
    assert prospects.better[0] == (-1, 0)
    assert by_hand.prospects(start, blocks[0], work).fate == Fate.SURVIVES
    assert by_hand.prospects(start, blocks[0], work, forbidden=blocks[0]).fate == Fate.FORBIDDEN
    assert by_hand.prospects(start, held.translated(2**40, 0), work) == (Fate.UNTOUCHED, (), None)
    assert by_hand.prospects(start, held.translated(3 - held.bounds.x, -held.bounds.y), work).fate == Fate.TOO_CLOSE
