"""BBM as a Margolus rule beside Golly's table for it, and the pace of each of LifeViewer's families.

python -m tests.benchmarks.parities golly|families ... [--runs N]

All run on the default engine and one thread. The exit status is 1 if BBM is not 10 times as fast as in Golly.
"""

import argparse
import subprocess
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from engine.formats import read_file, write_file
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.rules.files.sources import RuleFolder
from engine.rules.partitioned import Partitioned
from engine.state import State
from engine.steppers import factory
from engine.system.work import Resources, Work
from tests.benchmarks.workloads import GOLLY, MEMORY, Workload, best_in_turn, run_glidery, run_golly, soup

SIDE, GENERATIONS, LEAST_RATIO = 1024, 256, 10
TORUS = f":T{SIDE},{SIDE}"
RULES, TABLE = GOLLY.parent / "Rules", "BBM-Margolus-emulated"
FAMILIES = {
    "Life": "Life",
    "Margolus": "BBM",
    "Margolus, flashing": "Critters",
    "PCA": "PCA_4",
    "triangular": "B35/S2345L",
    "triangular Generations": "34/25/5L",
    "tripod": "B1/S2HT",
    "alternating": "Life|HighLife",
    "alternating History": "LifeHistory|B36/S23History",
    "alternating Super": "LifeSuper|B36/S23Super",
    "alternating HROT": "R2,C0,S5-9,B7-8|R2,C0,S6-9,B7-9",
    "History with B0": "B013/S23History",
}
FAMILY_GENERATIONS = 1000


def emulated(state):
    """The same cells in Golly's table: 3 or 4 if alive and 1 or 2 if not, odd at a block's corner. 0 is a wall."""
    grid = state.rule.topology
    area = state.pattern.bounds.grown(0 if grid.bounded else GENERATIONS + 2)
    cells = 2 + 2 * state.pattern.to_array(area)
    cells[::2, ::2] -= 1
    rule = parse_rule(f"{TABLE}{grid}", [RuleFolder(RULES)])
    return State(Pattern.from_array(cells, area.x, area.y), rule)


def array_of(pattern):
    return pattern.to_array(pattern.bounds)


def check_agreement(ours, theirs, work, folder):
    """Makes sure that the two programs do the same work."""
    command = ["bgolly", "-a", work.algorithm, "-M", MEMORY, "-s", f"{RULES}/", "-q", "-q", "-m", GENERATIONS]
    subprocess.run(list(map(str, [*command, "-o", folder / "end.mc", theirs])), check=True, capture_output=True)
    pattern = read_file(folder / "end.mc", Work.alone(), rule_folders=[RULES]).state.pattern
    in_golly = Pattern.from_array((array_of(pattern) > 2).astype(np.uint8))
    in_glidery = factory.advance(ours, GENERATIONS, Work.alone()).pattern
    if not np.array_equal(array_of(in_golly), array_of(in_glidery)):
        raise SystemExit("Golly's table gives other cells")


def golly(options):
    ratios = []
    for name, grid in (("plane", ""), ("torus", TORUS)):
        with tempfile.TemporaryDirectory() as temporary:
            folder, start = Path(temporary), soup(SIDE, f"BBM{grid}")
            ours, theirs = folder / "margolus.rle", folder / "table.rle"
            write_file(start, ours, Work.alone())
            write_file(emulated(start), theirs, Work.alone())
            work = Workload("auto", SIDE, GENERATIONS, f"BBM{grid}", algorithm="RuleLoader")
            check_agreement(start, theirs, work, folder)
            steps = [None] if grid else [1, 8, GENERATIONS]  # Golly has the best of these
            in_golly = [partial(run_golly, work._replace(step=step), theirs) for step in steps]
            mine, *others = best_in_turn(options.runs, partial(run_glidery, work, ours), *in_golly)
        ratios.append(min(others).seconds / mine.seconds)
        print(f"{name}: {mine.seconds:.3f} s on {mine.engine}, Golly {min(others).seconds:.2f} s: {ratios[-1]:.0f}x")
    if min(ratios) < LEAST_RATIO:
        raise SystemExit(1)


def soup_in(rule):
    """A soup of state 1 or, in a PCA, of all the states."""
    if not isinstance(rule.transition, Partitioned):
        return soup(SIDE, str(rule))
    cells = np.random.default_rng(1).integers(rule.states, size=(SIDE, SIDE), dtype=np.uint8)
    return State(Pattern.from_array(cells, -SIDE // 2, -SIDE // 2), rule)


def processor_seconds(state):
    with closing(factory.make_stepper(state, Resources(threads=1))) as stepper:
        started = time.process_time()
        stepper.advance(FAMILY_GENERATIONS)
        return time.process_time() - started


def families(options):
    print("Billions of cells a second of processor time, on a torus.\n\n| Family | Rule | Pace |\n|---|---|---|")
    for name, text in FAMILIES.items():
        state = soup_in(parse_rule(text + TORUS))
        factory.prepare(state, FAMILY_GENERATIONS)
        [seconds] = best_in_turn(options.runs, partial(processor_seconds, state))
        print(f"| {name} | {text} | {SIDE * SIDE * FAMILY_GENERATIONS / seconds / 1e9:.1f} |", flush=True)


PARTS = {part.__name__: part for part in (golly, families)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    for part in options.parts:
        PARTS[part](options)


if __name__ == "__main__":
    main()
