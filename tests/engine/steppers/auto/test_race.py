"""The race, with make-believe engines and a clock that only they move."""

import gc
import math
import weakref
from dataclasses import replace

import pytest

from engine.errors import MemoryLimitError
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.steppers.auto import race as race_module
from engine.steppers.auto.entrants import LIKELY_LEARNER, OUTSIDER, STEADY, Entrant
from engine.steppers.auto.form import Form
from engine.steppers.auto.race import Race
from engine.steppers.auto.stepper import AutoStepper
from engine.steppers.processor_engines import Engine
from engine.system.interrupt import Interrupt
from engine.system.work import Resources

START = State(Pattern.empty(), LIFE)
MOVING = 0.002
BUDGET = 1000


class World:
    def __init__(self):
        self.now, self.made, self.open, self.most_held = 0.0, [], set(), 0

    def auto(self, *models):
        entrants = [Model(self, **model) for model in models]
        return AutoStepper(Race(START, entrants, Resources(BUDGET), lambda: self.now))


class Model(Entrant):
    """`pace(generation, learnt, step)` is in seconds, where `learnt` is how many generations this stepper has run.

    A learner shows no generation until its whole jump is done. `need(generation)` is the memory that it takes to go on.
    """

    def __init__(self, world, name, terms, pace, need=lambda _: 0):
        super().__init__(Engine(name, None), terms, learns=terms is not STEADY)
        self.world, self.pace, self.need = world, pace, need

    def seconds_to_move(self, size):
        return MOVING

    def make(self, state, resources):
        self.world.made.append(self.engine.name)
        return ModelStepper(self, state, resources)


class ModelStepper:
    def __init__(self, model, state, resources):
        self.model, self.name, self.resources, self.learnt, self.held = model, model.engine.name, resources, 0, 0
        self.reload(state)
        model.world.open.add(self)

    def reload(self, state):
        self.generation, self.jump, self.done = state.generation, 0, 0
        self.model.world.now += MOVING
        self.claim(self.generation - 1)

    def claim(self, generation):
        world, need = self.model.world, self.model.need(generation)
        if self.resources.claim(need) < need:
            raise MemoryLimitError(self.name)
        self.held = need
        world.most_held = max(world.most_held, sum(each.held for each in world.open | {self}))

    def advance(self, generations, interrupt, seconds):
        world, first = self.model.world, self.generation
        deadline = world.now + seconds
        self.jump, self.done = generations, self.done if generations == self.jump else 0
        while self.done < generations:
            self.claim(self.generation + self.done)
            pace = self.model.pace(self.generation + self.done, self.learnt, generations)
            stretch = min(generations - self.done, 1 + self.learnt // 16, 1 + int(5e-4 / pace))
            world.now, self.done, self.learnt = world.now + stretch * pace, self.done + stretch, self.learnt + stretch
            if world.now >= deadline:
                break
        if self.done == generations or not self.model.learns:
            self.generation, self.done = first + self.done, 0
        return self.generation - first

    def progress(self):
        return self.done

    def patch(self, erase, paint):
        self.done = 0

    def snapshot(self):
        return replace(START, generation=self.generation)

    def close(self):
        self.model.world.open.remove(self)


def tiles(pace=lambda *_: 1e-3, **more):
    return {"name": "tiles", "terms": STEADY, "pace": pace, **more}


def hashlife(pace, **more):
    return {"name": "hashlife", "terms": LIKELY_LEARNER, "pace": pace, **more}


def streams(pace, **more):
    return {"name": "streams", "terms": OUTSIDER, "pace": pace, **more}


def learning(generations, slow, quick):
    return lambda _, learnt, __: slow if learnt < generations else quick


def ever_faster(_, learnt, __):
    return 0.01 / (learnt + 1)


@pytest.fixture
def world(monkeypatch):
    monkeypatch.setattr(race_module, "SHORTEST_STEP", math.inf)  # make-believe cells have no period to seek
    return World()


def play(stepper, step, steps):
    for _ in range(steps):
        assert stepper.advance(step) == step


def test_a_short_run_stays_where_it_starts(world):
    assert world.auto(tiles(), hashlife(lambda *_: 1e-6)).advance(20) == 20
    assert world.made == ["tiles"]


def test_a_learner_takes_a_regular_pattern_to_the_far_future(world):
    stepper = world.auto(tiles(), hashlife(ever_faster))
    assert stepper.advance(2**100) == 2**100
    assert stepper.name == "hashlife" and world.now < 1.2 * 0.01 * math.log(2**100)


@pytest.mark.parametrize("generations", [10**3, 10**4, 10**5])
@pytest.mark.parametrize("slower", [1.5, 5, 1000])
def test_rivals_that_lose_take_a_small_share_of_the_run(world, generations, slower):
    def slow(*_):
        return 1e-3 * slower

    world.auto(tiles(), hashlife(slow), streams(slow)).advance(generations)
    assert world.now < 1.2 * generations * 1e-3 + 2 * 1e-3 * slower


@pytest.mark.parametrize("outsider", [False, True])
def test_a_learner_keeps_what_it_has_learnt_between_its_turns(world, outsider):
    learner = (streams if outsider else hashlife)(learning(200, slow=5e-3, quick=1e-6))
    world.auto(tiles(), learner).advance(10**6)
    assert world.made.count(learner["name"]) == 1
    assert world.now < 1.5 * (1 / learner["terms"].early_share + 2)  # the tiles alone would take 1,000 s


def test_a_learner_that_is_nearly_as_fast_is_left_to_learn(world):
    stepper = world.auto(tiles(), hashlife(learning(1000, slow=1.1e-3, quick=1e-4)))
    stepper.expect(4000)
    play(stepper, 16, 250)
    assert world.now < 2


def test_a_far_goal_leaves_most_of_the_time_to_the_favourite(world):
    stepper = world.auto(tiles(), hashlife(lambda *_: 0.01), streams(lambda *_: 0.01))
    stepper.advance(10**100, seconds=60)
    assert stepper.generation > 0.7 * 60 / 1e-3


@pytest.mark.parametrize(("settles_at", "tiles_pace_then"), [(100, 3e-4), (20_000, 3e-4), (20_000, 1e-3)])
def test_a_learner_goes_on_from_the_cells_of_a_soup_that_has_cooled(world, settles_at, tiles_pace_then):
    def pace(generation, learnt, step):
        return 0.02 if generation < settles_at else ever_faster(generation, learnt, step)

    steady = tiles(lambda generation, *_: 1e-3 if generation < settles_at else tiles_pace_then)
    world.auto(steady, hashlife(pace)).advance(10**12)
    assert world.now < 3 * settles_at * 1e-3 + 0.5


def test_the_tiles_take_over_when_a_pattern_turns_to_chaos(world):
    stepper = world.auto(tiles(), hashlife(lambda generation, *_: 1e-5 if generation < 500_000 else 0.05))
    play(stepper, 100, 5100)
    assert stepper.name == "tiles" and world.now < 1.3 * (5 + 10)


def test_the_choice_follows_the_size_of_the_step_in_play(world):
    stepper = world.auto(tiles(), hashlife(lambda _, __, step: 0.02 / step))
    for step, steps, best in [(1, 2000, "tiles"), (1024, 100, "hashlife"), (1, 5000, "tiles")]:
        started = world.now
        play(stepper, step, steps)
        assert stepper.name == best
        assert world.now - started < 1.5 * steps * min(step * 1e-3, 0.02) + 0.6


def test_no_rival_keeps_the_favourite_waiting_for_long(world):
    stepper = world.auto(tiles(), hashlife(lambda *_: 3e-3), streams(lambda *_: 3e-3))
    stepper.expect(10**9)
    for _ in range(5000):
        started = world.now
        stepper.advance(1)
        assert world.now - started < 0.05


def test_an_interrupt_ends_a_request_within_a_turn_and_asking_again_resumes_it(world):
    stepper, interrupt = world.auto(tiles(), hashlife(lambda *_: 1e-4)), Interrupt()
    interrupt.request()
    while left := 10**5 - stepper.generation:
        started = world.now
        stepper.advance(left, interrupt)
        assert world.now - started < 0.11
    assert world.now < 1.2 * 10


def test_an_edit_or_a_step_back_costs_a_learner_nothing_that_it_has_learnt(world):
    stepper = world.auto(tiles(), hashlife(learning(200, slow=5e-3, quick=1e-6)))
    stepper.advance(10**6)
    for change in (lambda: stepper.patch(START.pattern, START.pattern), lambda: stepper.reload(START)):
        change()
        started = world.now
        stepper.advance(10**5)
        assert world.now - started < 0.2
    assert stepper.generation == 10**5 and world.made.count("hashlife") == 1


def test_a_pattern_that_outgrows_one_engine_moves_to_another_and_then_stops(world):
    def until(last):
        return lambda generation: 0 if generation < last else 2 * BUDGET

    stepper = world.auto(tiles(need=until(5)), hashlife(lambda *_: 1e-3, need=until(20)))
    with pytest.raises(MemoryLimitError):
        play(stepper, 1, 100)
    assert stepper.snapshot().generation == 20


@pytest.mark.parametrize("slower", [0.2, 5])
def test_engines_share_the_budget_and_the_favourite_may_have_all_of_it(world, slower):
    def need(generation):
        return generation * BUDGET // 20_000

    stepper = world.auto(tiles(need=need), hashlife(lambda *_: 1e-3 * slower, need=need))
    play(stepper, 100, 200)
    assert 0.99 * BUDGET <= world.most_held <= BUDGET
    assert stepper.name == ("hashlife" if slower < 1 else "tiles")


def test_closing_or_dropping_a_race_frees_every_stepper(world):
    stepper = world.auto(tiles(), hashlife(ever_faster), streams(ever_faster))
    stepper.advance(2**200)
    steppers = weakref.WeakSet(world.open)
    assert len(steppers) == 3
    gc.disable()
    try:
        world.open.clear()
        del stepper
        assert not steppers
    finally:
        gc.enable()
    world.auto(tiles(), hashlife(ever_faster)).close()
    assert not world.open


@pytest.mark.parametrize("power", [0.25, 0.5, 1])
def test_a_forecast_follows_the_trend(power):
    form, seconds, generations = Form(learns=True), 0.0, 0
    while seconds < 0.5:
        more = generations // 4 + 1
        spent = 0.01 * (generations + more) ** power - seconds
        form.record(spent, more)
        form.end_turn()
        seconds, generations = seconds + spent, generations + more
    truth = 0.01 * (2 * generations) ** power - seconds
    assert form.forecast(0) == 0 and truth / 1.01 < form.forecast(generations) < 5 * truth
