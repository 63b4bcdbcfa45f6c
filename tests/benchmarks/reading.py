"""How fast files load, beside Golly, and what a refusal costs. Run: python -m tests.benchmarks.reading [MODE]

Golly's time is that of `bgolly -m 0` less its time on a tiny file. Ours is `read_file` and the population, once the
compiled code is loaded. Each is the best of three, taken in turn.
"""

import argparse
import gzip
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
import zipfile
from functools import partial
from pathlib import Path

import numpy as np

from engine.formats import read_file, write_file
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work
from tests.benchmarks.workloads import LARGE

CATERPILLAR = LARGE / "caterpillar.mc.gz"
ALLOWED_RATIO = 1.5
ALLOWED_PEAK = 10**9
MEGABYTE = 1 << 20
ALLOWED_DEAFNESS = 0.2  # seconds
SAVING_MEMORY, LOADING_MEMORY = 40 * MEGABYTE, 400 * MEGABYTE


def seconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def load_with_golly(path):
    algorithm = "HashLife" if ".mc" in path.suffixes else "QuickLife"
    subprocess.run(["bgolly", "-a", algorithm, "-M", "4000", "-m", "0", path], check=True, capture_output=True)


def load(path):
    return read_file(path, Work.alone()).state.pattern.population


def write_soup(path, side):
    cells = np.random.default_rng(1).random((side, side), np.float32) < 0.37
    write_file(State(Pattern.from_array(cells), LIFE), path, Work.alone())
    return path


def compare_with_golly(folder):
    files = [write_soup(folder / "soup-small.rle", 2650), write_soup(folder / "soup.rle", 8400)]
    if CATERPILLAR.exists():
        files.append(CATERPILLAR)
        write_file(read_file(CATERPILLAR, Work.alone()).state, folder / "caterpillar.rle", Work.alone())
        files.append(folder / "caterpillar.rle")
    passed = True
    for path in files:
        tiny = write_soup(folder / f"tiny{''.join(path.suffixes)}", 40)
        load(tiny)
        runs = [(seconds(load_with_golly, tiny), seconds(load_with_golly, path), seconds(load, path)) for _ in range(3)]
        start_up, whole, ours = map(min, zip(*runs, strict=True))
        golly, size = whole - start_up, path.stat().st_size / 1e6
        print(f"{path.name:20}{size:6.1f} MB  Golly {golly:.3f} s  Glidery {ours:.3f} s  ratio {ours / golly:.2f}")
        passed &= ours <= ALLOWED_RATIO * golly
    return passed


def write_bombs(folder):
    def repeated(name, head, piece, megabytes):
        member = gzip.compress(piece * (MEGABYTE // len(piece)))
        (folder / name).write_bytes(gzip.compress(head) + member * megabytes)
        return folder / name

    yield repeated("text.rle.gz", b"x = 1, y = 1\n", b"b", 4000)
    yield repeated("utf-16.rle.gz", "x = 1, y = 1\n".encode("utf-16"), "b".encode("utf-16-le"), 4000)
    yield repeated("cells.rle.gz", b"x = 1, y = 1\n", b"ob", 500)
    yield repeated("cells.cells.gz", b"", b"O." * 31 + b"O\n", 500)
    yield repeated("lines.rle.gz", b"x = 1, y = 1\n", b"999999o16$", 1)
    yield repeated("nodes.mc.gz", b"[M2]\n", b"*$\n", 500)
    with zipfile.ZipFile(folder / "text.zip", "w") as archive:
        archive.write(folder / "text.rle.gz", "text.rle.gz")
    yield folder / "text.zip"


def measure_refusals(folder):
    # A child's peak starts from its parent's size when it is forked, so the child reads its own from /proc.
    code = (
        "import sys; from app.cli.main import main; status = main(['run', sys.argv[1], '-g', '0']);"
        "print(status, open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    passed = True
    for path in write_bombs(folder):
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True, check=True)
        status, kilobytes = map(int, done.stdout.split()[-2:])
        cause = done.stderr.strip().partition(f"{path.name}: ")[2]
        print(f"{path.name:16}{time.perf_counter() - started:5.1f} s {kilobytes // 1000:5} MB  {cause}")
        passed &= status == 1 and kilobytes * 1024 < ALLOWED_PEAK
    return passed


class TimedInterrupt(Interrupt):
    """Notes the longest time for which a request to stop would have gone unheard."""

    def __init__(self):
        super().__init__()
        self.last, self.longest = time.perf_counter(), 0.0

    def check(self):
        now = time.perf_counter()
        self.last, self.longest = now, max(self.longest, now - self.last)


def measure_one(title, memory, job):
    interrupt, started = TimedInterrupt(), time.perf_counter()
    tracemalloc.start()
    job(Work(interrupt, Resources(memory)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    interrupt.check()
    print(
        f"{title:18}{interrupt.last - started:5.1f} s, deaf for {interrupt.longest * 1000:3.0f} ms, "
        f"{peak // MEGABYTE:3} of {memory // MEGABYTE} MB"
    )
    return interrupt.longest < ALLOWED_DEAFNESS and peak <= memory


def measure_work(folder):
    """An 8192x8192 soup. Memory is what Python and numpy allocate, beyond the pattern that is being saved."""
    state = read_file(write_soup(folder / "soup.rle", 8192), Work.alone()).state
    load(write_soup(folder / "tiny.mc", 40))
    passed = True
    for name in ("soup.rle", "soup.mc", "soup.mc.gz", "soup.cells"):
        passed &= measure_one(f"save {name}", SAVING_MEMORY, partial(write_file, state, folder / name))
        passed &= measure_one(f"load {name}", LOADING_MEMORY, partial(read_file, folder / name))
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limits", action="store_true", help="measure the refusal of oversized files (Linux)")
    parser.add_argument("--work", action="store_true", help="measure memory, and how soon a load or a save can stop")
    options = parser.parse_args()
    measure = measure_refusals if options.limits else measure_work if options.work else compare_with_golly
    if measure is compare_with_golly and not shutil.which("bgolly"):
        return "needs bgolly: apt-get install golly"
    with tempfile.TemporaryDirectory() as folder:
        return 0 if measure(Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
