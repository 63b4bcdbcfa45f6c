"""Programs that fork at an awkward moment. test_forking.py runs each by its name, in a new process."""

import math
import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import numpy as np
from llvmlite.binding import ffi
from numba.core.compiler_lock import global_compiler_lock

import glidery
from engine.circuits import kernel
from engine.steppers import engines, tiles
from engine.steppers.factory import make_stepper
from engine.steppers.tiles import threads as tiles_threads
from engine.system import children, forking, lazy
from engine.system.work import Resources
from engine.universe import state_of

PATIENCE_SECONDS = 120  # only a failing test waits this long
ISOTROPIC, BUGS = "B2n3/S23-q", "R5,C0,S33-57,B34-45"

fork_has_begun = threading.Event()


def soup(side, rule=ISOTROPIC):
    return glidery.from_array(np.random.default_rng(1).random((side, side)) < 0.4, rule)


def in_a_child(task):
    """Forks, and returns what the task gives there."""
    context = multiprocessing.get_context("fork")
    answers, answer = context.Pipe(duplex=False)
    child = context.Process(target=lambda: answer.send(task()))
    child.start()
    answer.close()
    try:
        assert answers.poll(PATIENCE_SECONDS), "the child hangs"
        return answers.recv()
    finally:
        child.kill()
        child.join()


def in_a_child_while(hold, task):
    """Another thread calls `hold(pause)`, and stays in `pause()` until the fork has begun."""

    def pause():
        has_paused.set()
        fork_has_begun.wait()

    has_paused = threading.Event()
    fork_has_begun.clear()
    # Without a switch of threads, a fork that waits for nothing happens before the other thread goes on.
    sys.setswitchinterval(PATIENCE_SECONDS)
    thread = threading.Thread(target=hold, args=[pause], daemon=True)
    thread.start()
    has_paused.wait()
    try:
        return in_a_child(task)
    finally:
        thread.join()


def holding(lock):
    def hold(pause):
        with lock:
            pause()

    return hold


def just_after_a_first_advance():
    later = soup(500).advance(30)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        populations = pool.map_async(population_of_soup, [60, 90]).get(PATIENCE_SECONDS)
    assert populations == [later.advance(30).population, later.advance(60).population]


def population_of_soup(generations):
    return soup(500).advance(generations).population


def while_a_rule_compiles():
    def compile_and_run():
        rule_kernel.compile()
        return rule_kernel.is_compiled, start.advance(40, "tiles").dumps()

    def compile_slowly(pause):
        def circuits_of(*arguments):
            kernel.circuits_of = usual
            with ffi.lib._lock:
                pause()
            return usual(*arguments)

        usual, kernel.circuits_of = kernel.circuits_of, circuits_of
        rule_kernel.compile()

    start = soup(30)
    rule_kernel = tiles.stride_kernel(start.rule.transition)
    assert in_a_child_while(compile_slowly, compile_and_run) == (True, start.advance(40, "reference").dumps())


def while_numba_compiles():
    start = soup(30)
    in_child = in_a_child_while(holding(global_compiler_lock), lambda: start.advance(40, "hashlife").dumps())
    assert in_child == start.advance(40, "reference").dumps()


def while_a_pattern_is_edited():
    def edit():
        return sorted((pattern | pattern.translated(5, 0)).cells())

    pattern = state_of(soup(30)).pattern
    assert in_a_child_while(holding(pattern.storage.lock), edit) == edit()


def while_a_module_loads():
    def load(pause):
        sys.pause = pause
        return module.answer

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "slow_module.py").write_text("import sys; sys.pause(); answer = 42")
        sys.path.append(folder)
        module = lazy.lazy_module("slow_module")
        assert in_a_child_while(load, lambda: (module.answer, soup(9).advance(300, "tiles").generation)) == (42, 300)


def while_one_lock_is_held_and_the_next_is_needed():
    def hold_both(pause):
        with outer:
            pause()
            for _ in range(3):  # the fork takes some of these meanwhile
                with forking.fork_safe_lock(), inner:
                    pass

    locks = [forking.fork_safe_lock() for _ in range(2)]
    for outer, inner in (locks, reversed(locks)):  # noqa: B007
        assert in_a_child_while(hold_both, lambda: all(lock.acquire(blocking=False) for lock in locks))


def while_a_child_process_starts():
    def start_slowly(pause):
        def popen(*_, **__):
            pause()
            started.append(True)

        subprocess.Popen = popen
        children.start_child("engine.warmup")

    started = []
    assert in_a_child_while(start_slowly, lambda: started) == [True]


def with_steppers_whose_threads_have_worked():
    """A script keeps its stepper from one call to the next."""

    def advance_with_helpers():
        stepper.advance(16)
        assert any(thread.name.startswith(engine) for thread in threading.enumerate())
        return stepper.population()

    tiles_threads.LONG_WAIT = math.inf  # helpers that were late would otherwise rest for a while
    for engine, rule, side in (("tiles", "B3/S23", 1600), ("hashlife", "B3/S23", 600), ("larger", BUGS, 1200)):
        with closing(make_stepper(state_of(soup(side, rule)), Resources(threads=2), engine)) as stepper:
            advance_with_helpers()
            assert in_a_child(advance_with_helpers) == advance_with_helpers()


def never_in_the_middle_of_an_import():
    """A child would wait for ever for a module that another thread was importing, so a fork must wait instead."""

    class Watcher:
        @staticmethod
        def find_spec(name, *_):
            if not any(lock._is_owned() for lock in list(forking._locks)):
                unguarded.append(name)

    unguarded, glider = [], glidery.loads("bo$2bo$3o!")
    start = soup(200)  # whose own import of numpy's random numbers is not Glidery's
    sys.meta_path.insert(0, Watcher)
    for engine in ("auto", "tiles", "hashlife", "streams"):
        start.advance(64, engine)
    start.with_rule(BUGS).advance(1)
    glidery.identify(glider)
    glidery.census(glidery.loads(glider.rotated().dumps("macrocell")) | glider.moved(20, 0))
    glider._repr_png_()
    engines.engine_named("cuda").is_installed()
    assert not unguarded, unguarded


if __name__ == "__main__":
    os.register_at_fork(before=fork_has_begun.set)  # the last to be registered is called first
    globals()[sys.argv[1]]()
