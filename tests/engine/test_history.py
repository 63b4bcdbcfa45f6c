import gc
import itertools
import random

import pytest

from engine.history import History, Keyframe, Playhead, Store, Timeline, playhead
from engine.history.store import MAX_CHECKPOINTS
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from tests.engine.alone import advance, make_stepper
from tests.engine.formats.helpers import read

ROOMY = 1 << 30
GLIDER = Pattern.from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
BLOCK = Pattern.from_cells([(0, 0), (1, 0), (0, 1), (1, 1)])


def soup(rng, side=24):
    return Pattern.from_cells((x, y) for x in range(side) for y in range(side) if rng.random() < 0.4)


def opened(pattern, rule=LIFE, budget=ROOMY, folder=None, engine="auto"):
    history = History(State(pattern, rule), Store(budget, folder))
    return history, Playhead(history, lambda state: make_stepper(state, engine, Resources(threads=1)))


def arrive(head):
    head.follow()
    head.catch_up()
    return head.state()


def add(head, pattern, gesture=None):
    state = arrive(head)
    edited = State(state.pattern | pattern, state.rule, state.generation)
    head.edit("add", edited, gesture, [(Pattern.empty(), pattern)])
    return edited


@pytest.mark.parametrize(
    ("seed", "rule", "budget"),
    [
        (1, "B3/S23", ROOMY),
        (2, "B36/S23:T40,40", ROOMY),
        (3, "345/2/4:T32,32", 100_000),
        (4, "B3/S23", 1),
        (5, "B013/S012:T30,30", ROOMY),
        (6, "R2,C3,M1,S6..11,B6..8,NM:T30,30", 1),
    ],
)
def test_any_generation_of_the_timeline_equals_a_fresh_run(seed, rule, budget, monkeypatch, tmp_path):
    monkeypatch.setattr(playhead, "CHECKPOINT_SECONDS", 1e-4)
    monkeypatch.setattr(playhead, "RECORDING_SHARE", 1)
    rng = random.Random(seed)
    history, head = opened(soup(rng, 14), parse_rule(rule), budget, tmp_path)
    edits, undone, fresh_runs = [head.state()], [], {}
    for _ in range(40):
        before = (list(edits), history.generation)
        choice = rng.choice(["play", "seek", "seek", "back", "back", "edit", "undo"])
        if choice == "undo" and undone:
            history.undo()
            edits, generation = undone.pop()
            assert history.generation == generation
        elif choice == "play":
            edits = [state for state in edits if state.generation <= history.generation]
            history.play("run", rng.randint(1, 25))
        elif choice == "edit":
            edits = [state for state in edits if state.generation < history.generation]
            edits.append(add(head, soup(rng, 4).translated(rng.randint(-10, 10), rng.randint(-10, 10))))
        else:
            history.move_to("seek", history.generation - 1 if choice == "back" else rng.randint(0, history.end))
        if len(history.undo_names(1000)) > len(undone):
            undone.append(before)
        source = [state for state in edits if state.generation <= history.generation][-1]
        run = fresh_runs.setdefault(id(source), [source])
        while run[-1].generation < history.generation:
            run.append(advance(run[-1], 1, "reference"))
        assert arrive(head) == run[history.generation - source.generation]


def test_the_timeline_is_exact_far_beyond_64_bits():
    history, head = opened(GLIDER)
    history.play("run", 2**80)
    add(head, BLOCK)
    history.play("run", 2**90)
    arrive(head)
    for generation, extra in ((2**85 + 4, BLOCK), (2**80, BLOCK), (2**80 - 4, Pattern.empty()), (2**89, BLOCK)):
        history.move_to("seek", generation)
        assert arrive(head).pattern == GLIDER.translated(generation // 4, generation // 4) | extra


def test_editing_the_past_starts_a_new_future_and_undo_brings_the_old_one_back():
    history, head = opened(GLIDER)
    history.play("run", 40)
    old_future = add(head, BLOCK.translated(-30, 0))
    history.move_to("seek", 8)
    add(head, BLOCK.translated(30, 0))
    assert ([keyframe.generation for keyframe in history.timeline.keyframes], history.end) == ([0, 8], 8)

    history.undo()
    history.move_to("seek", history.end)
    assert arrive(head) == old_future


def test_a_gesture_is_one_named_entry_and_runs_leave_the_revision_alone():
    history, head = opened(GLIDER)
    for x in (10, 20, 30):
        add(head, BLOCK.translated(x, -20), gesture="stroke")
    revision = history.revision
    history.play("run", 5)
    assert (history.undo_names(9), history.revision) == (("run", "add"), revision)

    history.undo()
    history.undo()
    assert (arrive(head).pattern, history.revision, history.redo_names(9)) == (GLIDER, 0, ("add", "run"))


def test_comments_outlive_a_reset():
    history, head = opened(GLIDER)
    history.play("run", 4)
    history.annotate("comment", ("a glider",))
    history.move_to("reset", 0)
    assert arrive(head) == State(GLIDER, LIFE, 0, ("a glider",))


def test_an_interrupted_run_stops_at_a_true_generation():
    history, head = opened(soup(random.Random(5)))
    start, interrupt = head.state(), Interrupt()
    history.play("run", 2**70)
    interrupt.request()
    head.catch_up(interrupt)
    head.stop()
    assert history.generation < 2**70
    assert head.state() == advance(start, history.generation)


def test_checkpoints_are_thinned_with_age():
    store = Store(ROOMY)
    store.add_keyframes([keyframe := Keyframe(State(GLIDER, LIFE))])
    for generation in range(1, 5001):
        store.add_checkpoint(keyframe, State(GLIDER, LIFE, generation))
    known = [0, *sorted(keyframe.checkpoints)]
    assert len(known) <= MAX_CHECKPOINTS + 1
    assert known[-20:] == list(range(4981, 5001))
    assert all(after - before <= 1 + (5000 - before) / 10 for before, after in itertools.pairwise(known))


def test_old_keyframes_go_to_disk_within_the_budget_and_come_back(tmp_path):
    rng = random.Random(6)
    patterns = [soup(rng, 40).translated(-(2**70), 3) for _ in range(12)]
    budget = 6 * patterns[0].nbytes
    history, head = opened(patterns[0], budget=budget, folder=tmp_path)
    for pattern in patterns[1:]:
        head.edit("replace", State(pattern, LIFE))
        assert history.store.nbytes <= budget
    assert len(list(tmp_path.rglob("*.pattern"))) >= 8
    for pattern in reversed(patterns[:-1]):
        history.undo()
        assert arrive(head).pattern == pattern

    store = history.store
    del history, head
    gc.collect()
    assert (list(tmp_path.rglob("*.pattern")), store.nbytes) == ([], 0)


def test_a_table_outlives_its_file_in_the_timeline_in_undo_and_on_disk(tmp_path):
    table = "@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n1,0,0,0,0,2\n"
    (tmp_path / "Creep.rule").write_text(table)
    start = read("x = 1, y = 1, rule = Creep\nA!", rule_folders=[tmp_path]).state
    (tmp_path / "Creep.rule").unlink()
    history, head = opened(start.pattern, start.rule, budget=1, folder=tmp_path)
    history.play("run", 9)
    edited = add(head, BLOCK.translated(0, 5))
    head.edit("change the rule", State(GLIDER, LIFE, 9))
    assert list(tmp_path.rglob("*.pattern"))

    history.undo()
    assert arrive(head) == edited and edited.pattern.max_state == 2
    history.move_to("back", 8)
    assert arrive(head) == advance(start, 8, "reference")


def test_a_resumed_history_is_at_revision_0_which_names_its_last_edit():
    history, head = opened(GLIDER, budget=1)
    present = advance(head.state(), 4)
    history.resume(Timeline((Keyframe(head.state()), Keyframe(State(BLOCK, LIFE, 60)))), present)
    assert (arrive(head), history.revision) == (present, 0) and history.present_revision
    at_present = history.present_revision
    history.move_to("reset", 0)
    assert history.present_revision == at_present
    history.play("run", 1)
    assert (history.dropped.count, history.dropped.first_generation) == (1, 60)


def test_keyframes_stay_in_memory_when_the_disk_refuses_them(tmp_path):
    (tmp_path / "file").touch()
    history, head = opened(GLIDER, budget=1, folder=tmp_path / "file" / "folder")
    head.edit("replace", State(BLOCK, LIFE))
    history.undo()
    assert arrive(head).pattern == GLIDER
