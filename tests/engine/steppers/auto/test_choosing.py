"""The chooser, with make-believe engines and a clock that only they move."""

import math
from dataclasses import replace

import pytest

from engine.errors import MemoryLimitError
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.steppers.auto.candidates import Candidate, Size, TilesCandidate
from engine.steppers.auto.chooser import Chooser, Estimate, Move, Stint
from engine.steppers.auto.stepper import AutoStepper
from engine.steppers.processor_engines import Engine
from engine.system.work import Resources

START = State(Pattern.empty(), LIFE)
MOVING = 0.01


class World:
    def __init__(self):
        self.now, self.holders = 0.0, []

    def auto(self, *models):
        return AutoStepper(START, [Model(self, **model) for model in models], lambda: self.now)


class Model(Candidate):
    """`cost(generation, jump)` is in seconds. A steady engine goes a generation at a time, and one that memoises keeps
    the work of an unfinished jump."""

    def __init__(self, world, name, cost, last_generation=math.inf, **estimate):
        super().__init__(LIFE, Resources())
        self.engine, self.world, self.cost, self.last_generation = Engine(name, None), world, cost, last_generation
        self._estimate = Estimate(name, MOVING, **estimate)

    def estimate(self, size):
        return self._estimate

    def make(self, state):
        self.world.holders.append(self.engine.name)
        self.world.now += MOVING
        return ModelStepper(self, state.generation)


class ModelStepper:
    is_warming_up = False

    def __init__(self, model, generation):
        self.model, self.name, self.generation, self.jump, self.paid = model, model.engine.name, generation, 0, 0.0

    def advance(self, generations, interrupt, seconds):
        model, seconds = self.model, max(seconds, 1e-4)
        if self.generation >= model.last_generation:
            raise MemoryLimitError(self.name)
        if model.estimate(None).pace:
            generations = min(generations, 1 + int(seconds / model.cost(self.generation, 1)))
            model.world.now += generations * model.cost(self.generation, 1)
        else:
            self.jump, self.paid = generations, self.paid if generations == self.jump else 0.0
            owed = model.cost(self.generation, generations) - self.paid
            model.world.now += min(owed, seconds)
            self.paid, generations = (0.0, generations) if owed <= seconds else (self.paid + seconds, 0)
        self.generation += generations
        return generations

    def snapshot(self):
        return replace(START, generation=self.generation)

    def close(self):
        pass


def tiles(cost=lambda *_: 1e-3, **more):
    return {"name": "tiles", "cost": cost, "pace": 1e-3, **more}


def hashlife(cost, **more):
    return {"name": "hashlife", "cost": cost, "warming_up": 0.1, **more}


def card(seconds):
    return {"name": "card", "cost": lambda *_: seconds, "pace": 1e-5, "is_exact": True}


@pytest.fixture
def world():
    return World()


def test_a_short_run_stays_where_it_starts(world):
    assert world.auto(tiles(), hashlife(lambda *_: 1e-6)).advance(50) == 50
    assert world.holders == ["tiles"]


def test_an_engine_that_memoises_takes_a_regular_pattern_to_the_far_future(world):
    world.auto(tiles(), hashlife(lambda _, jump: 1e-3 * jump.bit_length())).advance(2**100)
    assert world.holders == ["tiles", "hashlife"] and world.now < 10


@pytest.mark.parametrize("generations", [10**3, 10**4, 10**5, 10**6])
@pytest.mark.parametrize("slower", [1.5, 5, 1000])
def test_failed_trials_take_a_small_share_of_the_run(world, generations, slower):
    world.auto(tiles(), hashlife(lambda _, jump: jump * 1e-3 * slower)).advance(generations)
    assert world.now < 1.3 * generations * 1e-3 + 0.1


def test_an_engine_that_is_nearly_as_fast_has_longer_to_learn(world):
    def cost(generation, jump):
        learning = min(max(1000 - generation, 0), jump)
        return learning * 1.4e-3 + (jump - learning) * 1e-4

    stepper = world.auto(tiles(), hashlife(cost))
    stepper.expect(4000)
    for _ in range(250):
        stepper.advance(16)
    assert world.holders == ["tiles", "hashlife"] and world.now < 2


def test_a_far_goal_does_not_keep_the_pattern_on_an_engine_that_is_stuck(world):
    stepper = world.auto(tiles(), hashlife(lambda *_: math.inf))
    stepper.advance(10**100, seconds=60)
    assert stepper.generation > 0.5 * 60 / 1e-3


def test_the_overhead_of_a_tiny_pattern_is_not_scaled_up_with_it():
    def stint_of(pace):
        stint = Stint(0)
        stint.record(1000 * pace, 1000)
        stint.close_sample()
        return stint

    chooser = Chooser()
    chooser.note_move(Estimate("tiles", MOVING, pace=1e-7), stint_of(2e-5), Move("hashlife", trial=0.1))
    grown = Estimate("tiles", MOVING, pace=1e-4)
    assert chooser.review(Estimate("hashlife", MOVING), stint_of(5e-3), [grown], 10**100) == Move("tiles")


def test_a_soup_that_is_still_settling_is_spared_a_trial(world):
    world.auto(tiles(lambda generation, _: 1e-4 * 300 / (300 + generation)), hashlife(lambda *_: math.inf)).advance(
        15_000
    )
    assert world.holders == ["tiles"]


def test_a_pattern_that_settles_gets_another_trial(world):
    def cost(generation, jump):
        return jump * 0.1 if generation < 20_000 else 1e-3

    world.auto(tiles(), hashlife(cost)).advance(10**12)
    assert world.holders[:3] == ["tiles", "hashlife", "tiles"] and world.now < 60


def test_a_hot_soup_cools_before_its_trial_however_far_the_goal(world):
    def cost(generation, jump):
        return jump * 0.1 if generation < 90 else 1e-3

    world.auto(tiles(), hashlife(cost)).advance(10**12)
    assert world.holders == ["tiles", "hashlife"] and world.now < 0.5


def test_a_far_goal_brings_the_second_trial_sooner(world):
    def cost(generation, jump):
        return jump * 0.1 if generation < 300 else 1e-3

    world.auto(tiles(), hashlife(cost)).advance(10**12)
    assert world.holders == ["tiles", "hashlife", "tiles", "hashlife"] and world.now < 2


def test_a_faster_card_keeps_the_pattern_until_the_processor_overtakes_it(world):
    world.auto(tiles(lambda generation, _: 1e-3 if generation < 10**5 else 1e-6), card(1e-4)).advance(10**7)
    assert world.holders[1] == "card" and world.holders[-1] == "tiles" and world.now < 40


def test_a_card_that_measures_slower_loses_the_pattern_for_good(world):
    world.auto(tiles(), card(5e-3)).advance(10**5)
    assert world.holders == ["tiles", "card", "tiles"]


def test_a_pattern_that_outgrows_one_engine_moves_to_another_and_then_stops(world):
    stepper = world.auto(tiles(last_generation=5), hashlife(lambda _, jump: jump * 1e-3, last_generation=20))
    with pytest.raises(MemoryLimitError):
        for _ in range(100):
            stepper.advance(1)
    assert stepper.generation == 20


def test_going_back_in_time_does_not_change_the_engine(world):
    stepper = world.auto(tiles(), hashlife(lambda *_: 0.02))
    stepper.advance(2**20)
    stepper.reload(START)
    for _ in range(1000):  # each far slower than the tiles
        stepper.advance(1)
    assert stepper.name == "hashlife" and stepper.generation == 1000


def test_the_tiles_are_not_thought_slower_for_a_trail_that_sleeps():
    def pace(squares, awake):
        return TilesCandidate(LIFE, Resources()).estimate(Size(20, 20, awake).recounted((squares, squares))).pace

    assert pace(2000, awake=2) == pace(20, awake=2)
    assert pace(2000, awake=20) > 90 * pace(20, awake=20)
