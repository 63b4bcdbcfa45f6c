import math

import pytest

from app.model.frames import Motion
from app.model.scene import Selection
from app.model.speed import SPEEDS, Speed
from app.runtime.requests import Timing
from app.runtime.session import LAST_GENERATION, Session
from engine.errors import PatternError
from engine.geometry import Rect
from engine.history import Keyframe, Rewrite, Timeline
from engine.rules import LIFE
from engine.state import State
from tests.app.runtime.simulated import DOT


@pytest.mark.parametrize(("speed", "generations"), [(Speed(1, 4), 8), (Speed(1, 60), 120), (Speed(30, 2), 120)])
def test_a_run_keeps_to_its_speed_and_measures_it(world, speed, generations):
    world.do(lambda session: session.set_speed(speed))
    world.play()
    world.run(1.999)
    assert world.frame.generation == generations
    assert world.frames[-1].rate == pytest.approx(generations / 2, rel=0.05)


def test_leaps_stop_growing_once_they_take_long(world):
    world.do(lambda session: session.set_speed(SPEEDS[-1]))
    world.play()
    world.run(12)
    goals = sorted({frame.goal for frame in world.frames})
    assert goals[-1] - goals[-2] == goals[-2] - goals[-3] == 128


def test_a_short_move_shows_only_its_end(world):
    world.go_to(20)
    world.run(1)
    assert [(frame.generation, frame.motion) for frame in world.frames] == [(20, Motion.PAUSED)]


def test_a_long_move_forward_shows_its_goal_and_can_be_stopped_on_the_way(world):
    world.go_to(10**100)
    world.run(1)
    assert all(frame.motion is Motion.TRAVELLING and frame.goal == 10**100 for frame in world.frames)
    assert world.frames[-1].journey == (0, 128, False)
    world.cancel()
    assert (world.frame.motion, world.frame.goal, world.cells) == (Motion.PAUSED, 128, {(128, 0)})


def test_a_move_back_never_shows_the_generations_on_its_way(forgetful):
    forgetful.do(Session.step_back)
    forgetful.run(3)
    *travelling, last = forgetful.frames
    assert {(frame.generation, frame.goal, frame.bounds.x) for frame in travelling} == {(256, 255, 256)}
    assert travelling[0].journey.reached < travelling[-1].journey.reached
    assert (last.generation, last.bounds.x, last.motion) == (255, 255, Motion.PAUSED)


def test_giving_up_a_move_back_leaves_all_as_it_was_but_for_what_was_typed_and_selected(forgetful):
    selection = Selection(Rect(0, 0, 2, 2))
    forgetful.do(Session.step_back)
    forgetful.run(0.5)
    forgetful.go_to(200)
    forgetful.do(lambda session: session.annotate("Comment", ("typed",)), Timing.ANY_TIME)
    forgetful.do(lambda session: session.select(selection), Timing.ANY_TIME)
    forgetful.cancel()
    frame = forgetful.frame
    assert (frame.motion, frame.goal, forgetful.cells) == (Motion.PAUSED, 256, {(256, 0)})
    assert (frame.undo_names, frame.comments, frame.selection) == (("Comment", "Go"), ("typed",), selection)


def test_giving_up_a_slow_undo_keeps_the_edit(forgetful):
    forgetful.draw(0, 5)
    revision = forgetful.frame.revision
    forgetful.do(Session.undo)
    forgetful.run(0.5)
    forgetful.cancel()
    frame = forgetful.frame
    assert (forgetful.cells, frame.revision, frame.redo_names) == ({(256, 0), (0, 5)}, revision, ())


def test_playing_backwards_shows_only_whole_steps(forgetful):
    forgetful.do(lambda session: session.set_speed(Speed(64)))
    forgetful.play(-1)
    forgetful.run(5)
    assert list(dict.fromkeys(frame.generation for frame in forgetful.frames)) == [256, 192, 128, 64, 0]
    assert forgetful.frame.motion is Motion.PAUSED


def test_steps_back_use_the_stepper_that_went_forward(world):
    world.arrive_at(256)
    for _ in range(10):
        world.do(Session.step_back)
        world.run(1)
    assert (world.cells, world.steppers_made) == ({(246, 0)}, 1)


def test_while_the_user_looks_the_next_steps_back_are_made_ready(world):
    world.arrive_at(256)
    for generation in range(255, 215, -1):
        world.do(Session.step_back)
        assert generation == 255 or world.frame.motion is Motion.PAUSED
        world.run(1)
        assert (world.cells, world.frames[-1].generation) == ({(generation, 0)}, generation)
    assert world.session.due == math.inf


def test_making_ready_ends_where_no_checkpoint_fits_and_gives_way_to_an_edit(forgetful):
    forgetful.do(Session.step_back)
    forgetful.run(3)
    assert forgetful.frame.motion is Motion.PAUSED and forgetful.session.due < forgetful.now
    forgetful.draw(0, 5)
    forgetful.arrive_at(265)
    forgetful.do(Session.step_back)
    forgetful.run(3)
    assert (forgetful.cells, forgetful.session.due) == ({(264, 0), (9, 5)}, math.inf)


def test_a_revision_names_the_later_edits_too_and_a_scenes_does_not(world):
    world.arrive_at(60)
    world.draw(0, 5)
    edited = world.frame.revision
    world.do(Session.reset)
    assert (world.frame.revision, world.session.scene().revision) == (edited, 0) and edited
    world.do(Session.step)
    assert world.frame.revision == 0


def test_a_run_from_the_past_tells_of_the_edits_that_it_drops_and_can_bring_them_back(world):
    for generation in (10, 20):
        world.arrive_at(generation)
        world.draw(0, generation)
    world.do(Session.reset)
    assert world.frame.dropped is None
    world.play()
    world.run(1)
    world.go_to(3)
    dropped = world.frame.dropped
    assert (dropped.count, dropped.first_generation, world.frame.keyframes) == (2, 10, (0,))
    world.do(lambda session: session.bring_back(dropped))
    assert (world.frame.dropped, world.frame.keyframes, world.frame.generation) == (None, (0, 10, 20), 0)


def test_rewrites_of_one_gesture_replace_each_other_and_are_one_undo_step(world):
    world.arrive_at(10)
    world.draw(0, 5)
    before = world.session.shown.history.timeline
    for generation in (50, 5, 30):
        present = State(DOT.translated(0, generation), LIFE, generation)
        new = Rewrite(before.with_edit(Keyframe(present)), present)
        world.do(lambda session, new=new: session.rewrite("Script", new, "gesture"))
        assert (bool(world.frame.dropped), world.frame.abandoned) == (generation < 10, generation < 10)
    assert (world.frame.keyframes, world.cells) == ((0, 10, 30), {(0, 30)})
    new = Rewrite(Timeline((Keyframe(State(DOT, LIFE, 7)), Keyframe(present))), present)
    world.do(lambda session: session.rewrite("Script", new, "gesture"))
    assert world.frame.keyframes == (7, 30)
    world.do(Session.undo)
    assert (world.frame.keyframes, world.cells) == ((0, 10), {(10, 0), (0, 5)})


def test_a_move_past_the_last_generation_is_refused(world):
    world.go_to(LAST_GENERATION + 1)
    assert isinstance(world.errors[0], PatternError)
    assert (world.frame.goal, world.frame.applied) == (0, 1)
