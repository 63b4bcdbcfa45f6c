"""The engines beside their peers and beside each other.

python -m tests.benchmarks.engines PART ... [--only NAME ...] [--runs N]
"""

import subprocess
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

from engine.formats import read_file, write_file
from engine.steppers.factory import prepare
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work
from tests.benchmarks.race import parser_for
from tests.benchmarks.workloads import (
    FOR_AUTO,
    MEMORY,
    WORKLOADS,
    Run,
    Workload,
    best_in_turn,
    median_in_turn,
    run_glidery,
    run_golly,
    run_lifelib,
    soup,
)
from tests.engine.alone import make_stepper

MB = 1 << 20
EVERY_WORKLOAD = WORKLOADS | FOR_AUTO
NEVER_SETTLES = "B34/S34"  # a soup in Life turns to ash before it fills the memory


class Bench:
    def __init__(self, folder, options):
        self.folder, self._only = folder, options.only
        self.best, self.median = partial(best_in_turn, options.runs), partial(median_in_turn, options.runs)
        self.glider = folder / "glider.rle"
        self.glider.write_text("bo$2bo$3o!")

    def rows(self, *names, among=WORKLOADS):
        for name, work in among.items():
            if name in (self._only or names or among) and work.is_available:
                yield name, work, work.file(self.folder)

    def interpreter_peak(self, engine):
        return run_glidery(Workload(engine, self.glider, 1), self.glider).peak


def golly(bench):
    base = bench.interpreter_peak("hashlife")
    for name, work, path in bench.rows(among=EVERY_WORKLOAD):
        engine = "auto" if name in FOR_AUTO else work.engine
        theirs, ours = bench.best(partial(run_golly, work, path), partial(run_glidery, work, path, engine))
        times = f"Golly {theirs.seconds:.2f} s, Glidery {ours.seconds:.3f} s: {theirs.seconds / ours.seconds:.1f}x"
        yield f"{name:14} {times}; peak {theirs.peak // MB} MB and {max(ours.peak - base, 0) // MB} MB"


def lifelib(bench):
    for name, work, path in bench.rows():
        if work.rule == "B3/S23":
            plain = bench.folder / "plain.mc"
            write_file(read_file(path, Work.alone()).state, plain, Work.alone())
            ours = (partial(run_glidery, work, path, engine) for engine in ("hashlife", "auto"))
            theirs, hashed, chosen = (run.seconds for run in bench.best(partial(run_lifelib, work, plain), *ours))
            yield f"{name:14} lifelib {theirs:.3f} s: hashlife {theirs / hashed:.1f}x, auto {theirs / chosen:.1f}x"


def auto(bench):
    """Medians, since auto must do well in an ordinary run."""

    def attempt(*arguments, **way):
        try:
            return run_glidery(*arguments, **way)
        except subprocess.CalledProcessError:  # it cannot run this, or takes too long
            return Run(float("inf"), 0)

    for name, work, path in bench.rows(among=EVERY_WORKLOAD):
        work = work if name in FOR_AUTO else work._replace(step=None)
        named, chosen = bench.median(partial(run_glidery, work, path), partial(run_glidery, work, path, "auto"))
        other = "tiles" if work.engine == "hashlife" else "hashlife"
        better = min(named, attempt(work, path, other, timeout=2 + named.seconds)).seconds
        verdict = "within" if chosen.seconds <= 1.3 * better + 0.1 else "OUTSIDE"
        times = f"better engine {better:.3f} s, auto {chosen.seconds:.3f} s"
        yield f"{name:14} {times}, on {chosen.engine}: {verdict} 1.3x + 0.1 s"


def far_future(bench):
    start = soup(2048)
    prepare(start, 1 << 20)
    stepper, started, engines = make_stepper(start, "auto", Resources(threads=1)), time.perf_counter(), []
    while left := 10**9 - stepper.generation:
        if stepper.name not in engines[-1:]:
            engines.append(stepper.name)
        stepper.advance(left, seconds=0.02)
    yield f"2048x2048 soup to 10^9 in {time.perf_counter() - started:.2f} s, on {', then '.join(engines)}"


def threads(bench):
    for name, work, path in bench.rows("hot-soup", "small-soup", "lidka"):
        one, two = bench.best(*(partial(run_glidery, work, path, threads=count) for count in (1, 2)))
        yield f"{name:14} one thread {one.seconds:.3f} s, two {two.seconds:.3f} s: {one.seconds / two.seconds:.2f}x"


def small_memory(bench):
    base = bench.interpreter_peak("hashlife")
    for name, work, path in bench.rows("caterpillar", "gemini", "pi"):
        ours = run_glidery(work, path, memory=100)
        try:
            theirs = f"{run_golly(work, path, 100, timeout=4 * ours.seconds).seconds:.1f} s"
        except subprocess.CalledProcessError:
            theirs = f"over {4 * ours.seconds:.0f} s"
        peak = (ours.peak - base) // MB
        yield f"{name:14} in 100 MB: Golly {theirs}, Glidery {ours.seconds:.1f} s with a peak of {peak} MB"


def interruption(bench):
    """Interrupts HashLife twenty times a second while it fills its memory and collects."""
    start, interrupt, asked, waits = soup(2048, NEVER_SETTLES), Interrupt(), [], []
    prepare(start, 1 << 20)
    stepper = make_stepper(start, "hashlife", Resources(MEMORY * MB))
    while stepper._store.collections < 3 and len(waits) < 4000:
        interrupt.acknowledge()
        timer = threading.Timer(0.05, lambda: (asked.append(time.perf_counter()), interrupt.request()))
        timer.start()
        stepper.advance(2**20, interrupt)
        stopped = time.perf_counter()
        timer.join()
        waits.append(stopped - asked[-1])
    reached = f"{stepper._store.arena().nbytes // MB} MB and {stepper._store.collections} collections"
    yield f"{len(waits)} interruptions, up to {reached}: the longest took {1000 * max(waits):.0f} ms"


def growth(bench):
    for engine, side, generations in (("tiles", 2048, 500), ("hashlife", 1024, 128)):
        base, runs = bench.interpreter_peak(engine), []
        for work in (Workload(engine, side, generations), Workload(engine, round(side * 10**0.5), generations)):
            runs += bench.best(partial(run_glidery, work, work.file(bench.folder)))
        small, large = runs
        seconds, memory = large.seconds / small.seconds, (large.peak - base) / (small.peak - base)
        yield f"{engine}: ten times the area takes {seconds:.1f}x the time and {memory:.1f}x the memory"
    stepper, sizes = make_stepper(read_file(bench.glider, Work.alone()).state, "tiles"), []
    for generation in (10**3, 10**7):
        stepper.advance(generation - stepper.generation)
        storage = stepper._storage
        sizes.append(sum(array.size(storage.field.limit) for array in storage._arrays) // 1024)
    yield f"a glider on tiles holds {sizes[0]} kB after 10^3 generations and {sizes[1]} kB after 10^7"


PARTS = {
    part.__name__: part for part in (golly, lifelib, auto, far_future, threads, small_memory, interruption, growth)
}


def main():
    options = parser_for(__doc__, PARTS, EVERY_WORKLOAD).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in options.parts:
            for line in PARTS[name](Bench(Path(folder), options)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
