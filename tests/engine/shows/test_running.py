from contextlib import closing

import pytest

import glidery
from engine.errors import EngineError
from engine.shows import running
from engine.shows.stepper import ScriptedStepper
from engine.steppers import factory
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from engine.universe import state_of

GLIDER, BLOCK = "bo$2bo$3o!", "2o$2o!"


def post(script, body="!", rule="B3/S23"):
    return glidery.loads(f"#C [[ {script} ]]\nx = 0, y = 0, rule = {rule}\n{body}")


def row(universe, width):
    return universe.to_array((0, 0, width, 1))[0].tolist()


@pytest.mark.parametrize("mode", range(16))
def test_a_mode_is_a_truth_table_but_dead_on_dead_stays_dead(mode):
    assert row(post(f"PASTEMODE {mode} PASTE 2b2o!", "bobo!"), 4) == [0, *map(int, f"{mode:04b}"[1:])]


@pytest.mark.parametrize(
    ("rule", "mode", "snippet", "body", "states"),
    [
        ("LifeHistory", "XOR", "AAC.", "ADBC", [2, 1, 1, 3]),
        ("LifeSuper", "XOR", "AAC.", "ADBC", [0, 1, 1, 3]),
        ("LifeHistory", "COPY", "D..E", "A.AC", [4, 2, 1, 5]),
        ("LifeSuper", "COPY", "D..E", "A.AC", [4, 0, 1, 5]),
        ("LifeInvestigator", "OR", "B.D.", "AC..", [2, 3, 4, 0]),
        ("PCA_4", "OR", "B.D.", "AC..", [3, 3, 4, 0]),
        ("PCA_4", "AND", "C.D.", "FC..", [2, 0, 0, 0]),
        ("345/2/3", "COPY", "B.X.", "AB.A", [2, 0, 1, 0]),
        ("none", "COPY", "BBBB", "A", [1, 0, 0, 0]),
    ],
)
def test_modes_with_more_states(rule, mode, snippet, body, states):
    assert row(post(f"PASTEMODE {mode} PASTE {snippet}!", body + "!", rule), 4) == states


def test_a_snippet_is_transformed_twice_and_then_run_in_place():
    pasted = post(f"RLE g {GLIDER} 5 0 RCW PASTE g[6] 1 2 FLIPX")
    assert set(pasted.cells()) == set(
        glidery.loads(GLIDER).rotated().moved(5, 0).flipped().moved(1, 2).advance(6).cells()
    )


@pytest.mark.parametrize("engine", ["auto", "tiles", "hashlife", "reference"])
def test_an_empty_universe_runs_on_for_its_pastes(engine):
    start = post(f"PASTET EVERY 10 5 25 PASTEDELTA 4 0 PASTE {BLOCK}")
    assert [start.advance(time, engine).population for time in (4, 5, 14, 15, 60)] == [0, 4, 4, 8, 12]
    assert start.advance(5).advance(20) == start.advance(25) and start.advance(25).bounds == (0, 0, 10, 2)


def test_far_times_and_long_recipes_cost_nothing():
    start = post(f"RECIPE r {'0 ' * 5001} PASTEMODE XOR PASTET {10**30} {'r ' * 5000} PASTE {BLOCK}")
    assert (start.advance(10**30 - 1).population, start.advance(10**40).population) == (0, 4)


def test_cells_outside_a_bounded_grid_are_dropped():
    assert post("PASTET 1 PASTE 9o! 2 0", rule="B3/S23:T10,10").advance(1).bounds == (2, 0, 3, 1)


@pytest.mark.parametrize("transform", ["IDENTITY", "FLIP", "FLIPX", "FLIPY", "SWAPXY"])
@pytest.mark.parametrize("rule", ["B3/S23", "LifeHistory"])
def test_a_glider_is_killed_once_it_leaves_the_box(transform, rule):
    start = post(f"KILLGLIDERS PASTE {BLOCK} -20 -10 PASTE {BLOCK} 20 10 PASTE {GLIDER} 0 0 {transform}", rule=rule)
    assert [sum(state % 2 for *_, state in start.advance(time).cells()) for time in (20, 60)] == [13, 8]


def test_no_glider_is_killed_that_the_reaction_would_catch():
    killed, plain = (post(script, "b2o$2o$bo!").advance(1400) for script in ("KILLGLIDERS", "ZOOM 4"))
    assert set(killed.cells()) < set(plain.cells()) and killed.population == 116 - 6 * 5


@pytest.mark.parametrize("behind", [0, 1, 4])
def test_gliders_that_leave_side_by_side_do_not_wait_for_each_other(behind):
    script = f"KILLGLIDERS PASTE {BLOCK} -20 -20 PASTE {GLIDER} PASTE {GLIDER} 10 {-behind} PASTE {GLIDER} {-behind} 10"
    assert post(script).advance(4).population == 4


def test_gliders_are_killed_on_a_very_long_edge_and_never_on_a_bounded_grid():
    assert post(f"KILLGLIDERS PASTE {BLOCK} -{10**9} -{10**9} PASTE {GLIDER}").advance(1).population == 4
    assert post("KILLGLIDERS", GLIDER, "B3/S23:T20,20").advance(9).population == 5


def test_a_seed_repeats_a_soup():
    script = "RANDOMIZE RANDWIDTH 30 RANDHEIGHT 20 RANDFILL 100"
    assert {state for *_, state in post(script, GLIDER, "345/2/4").cells()} == {1, 2, 3}
    assert (post(script, GLIDER).population, post(script + " RANDOMIZE2", rule="345/2/4").to_array().max()) == (600, 1)
    assert post("RANDOMIZE RANDSEED a") == post("RANDOMIZE RANDSEED a") != post("RANDOMIZE RANDSEED b")


def test_a_run_with_nothing_left_to_paste_is_not_wrapped():
    start = post(f"PASTET 5 PASTE {BLOCK}")
    for universe, is_wrapped in ((start, True), (start.advance(5), False), (post("ZOOM 4", BLOCK), False)):
        with closing(running.make_stepper(state_of(universe), Resources())) as stepper:
            assert isinstance(stepper, ScriptedStepper) == is_wrapped


def test_endless_pastes_give_way_to_the_clock():
    with closing(running.make_stepper(state_of(post("PASTET EVERY 1 PASTE o!")), Resources())) as stepper:
        assert stepper.advance(10**20, seconds=0) <= 1


def wrapped_with_patch(script, patch):
    def make(state):
        engine = factory.make_stepper(state, Resources(), "reference")
        plain, engine.patch = engine.patch, lambda *cells: patch(plain, *cells)
        return engine

    return running.scripted(state_of(post(script)), make, Resources())


def test_a_generation_of_many_pastes_that_is_stopped_is_not_half_made():
    interrupt = Interrupt()
    script = f"PASTET 3 PASTE {BLOCK} 0 0 XT {'4 0 ' * 29}"
    stepper = wrapped_with_patch(script, lambda plain, *cells: (plain(*cells), interrupt.request()))
    assert (stepper.advance(9, interrupt), stepper.population()) == (2, 0)
    assert (stepper.advance(7), stepper.population()) == (7, 120)


def test_an_engine_that_cannot_take_a_paste_is_made_again():
    def refuse(*_):
        raise EngineError("too far")

    stepper = wrapped_with_patch("PASTET 3 PASTE 3o!", refuse)
    assert (stepper.advance(4), stepper.bounds()) == (4, (1, -1, 1, 3))


@pytest.mark.parametrize(
    ("script", "body", "summary"),
    [
        ("PASTET 50 PASTE 3o! 9 9", BLOCK, "settles after 50 generations, period 2"),
        ("PASTET 50 PASTE o! 9 9", "o!", "dies out after 51 generations"),
        ("PASTET 7 PASTEMODE ZERO PASTE 2o$2o!", BLOCK, "dies out after 7 generations"),
        ("PASTET EVERY 50 50 PASTE o! 9 9", BLOCK, "still active"),
        ("KILLGLIDERS", GLIDER, "still active"),
        ("KILLGLIDERS PASTE o!", BLOCK, "still life"),
    ],
)
def test_identify_claims_nothing_that_the_script_makes_false(script, body, summary):
    assert glidery.identify(post(script, body)).summary == summary
