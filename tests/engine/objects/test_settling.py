import pytest

from engine.errors import CancelledError
from engine.library.catalogue import built_in
from engine.system.work import Work
from tests.engine.alone import advance, identify, settle
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, scene, soup


@pytest.mark.parametrize(
    ("name", "generation", "population"), [("R-pentomino", 1103, 116), ("acorn", 5206, 633), ("diehard", 130, 0)]
)
def test_the_famous_methuselahs(name, generation, population):
    outcome = settle(scene(name))
    assert (outcome.settled, outcome.state.generation, outcome.state.pattern.population) == (
        True,
        generation,
        population,
    )


def test_every_lifespan_in_the_library():
    wanted = {entry.name: entry.lifespan for entry in built_in().entries if entry.lifespan}
    assert len(wanted) > 10
    nearly_settled = {name: advance(scene(name), lifespan - 20) for name, lifespan in wanted.items()}
    assert {name: settle(state).state.generation for name, state in nearly_settled.items()} == wanted


def test_what_is_settled_already_stays_where_it_is():
    start = scene("pulsar", ("LWSS", -20, 0), generation=2**70)
    assert settle(start).state == start


def test_it_waits_for_a_collision_however_far_off():
    def end(distance):
        state = settle(scene(SOUTH_EAST_GLIDER, ("block", distance, distance))).state
        return state.generation - 4 * distance, state.pattern.population

    assert end(10**12) == end(20)
    assert end(20)[1] != 9


def test_a_near_miss_is_no_collision():
    assert settle(scene(SOUTH_EAST_GLIDER, ("block", 500 + 7, 500))).state.generation == 0


def test_a_gun_never_settles():
    outcome = settle(scene("Gosper glider gun"))
    assert not outcome.settled
    assert (outcome.growth.kind, outcome.growth.period) == ("gun", 30)


def test_a_calm_scene_whose_glider_keeps_bouncing_is_no_endless_wait():
    # A glider between two pentadecathlons. Each 15 cells of distance add 120 generations to its round trip.
    relay = scene(("pentadecathlon", 0, 4), ("2o$b2o$o!", 16, 1), ("pentadecathlon", 25 + 15 * 14, -15 * 14))
    outcome = settle(relay)
    assert (outcome.settled, outcome.state.generation) == (True, 0)
    assert identify(relay).period == 60 + 120 * 14


def test_it_gives_up_at_its_limit():
    outcome = settle(scene("acorn"), limit=300)
    assert (outcome.settled, outcome.growth, outcome.state.generation) == (False, None, 300)


@pytest.mark.parametrize("grid", [":T20,20", ":K20*,20", ":P20,20", ":S20", ":C20,20"])
@pytest.mark.parametrize("seed", [1, 2])
def test_on_a_finite_grid_it_finds_the_first_generation_that_comes_again(grid, seed):
    start = soup(20, seed, f"B3/S23{grid}")
    first, seen, state = settle(start).state.generation, {}, start
    while (cells := frozenset(state.pattern.cells())) not in seen:
        seen[cells], state = state.generation, advance(state, 1, "tiles")
    assert first == seen[cells]


def test_ships_on_bounded_grids():
    assert settle(scene("glider", ("block", 16, -16), rule="B3/S23:T64,64")).state.generation == 0
    assert settle(scene("glider", ("block", 16, 0), rule="B3/S23:T0,64")).state.generation == 0
    wrecked = settle(scene("glider", rule="B3/S23:P0,64"))
    assert wrecked.state.generation > 120
    assert wrecked.state.pattern.population != 5


def test_it_can_be_cancelled_on_the_way():
    work = Work.alone()
    with pytest.raises(CancelledError):
        settle(
            scene("acorn", ("block", 5000, 0)),
            work,
            progress=lambda generation: generation > 100 and work.interrupt.request(),
        )
