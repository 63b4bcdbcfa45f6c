"""The GPU against one thread of tiles, on the same soup in one run: python -m tests.benchmarks.gpu"""

import argparse
import sys
import time
from contextlib import closing

import numpy as np

from engine.errors import EngineError
from engine.geometry import Viewport
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.factory import make_stepper, prepare
from engine.steppers.protocol import Resources

WARM_UP_GENERATIONS = 64


def soup(side):
    leaves = side // 16
    rows, columns = np.divmod(np.arange(leaves * leaves), leaves)
    bitmaps = np.random.default_rng(1).integers(0, 1 << 16, (len(rows), 1, 16), np.uint16)
    return Pattern.from_leaves(columns, rows, bitmaps).translated(-side // 2, -side // 2)


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def measure(state, engine, side, generations):
    """Prints the engine's row, and returns its last state and its seconds."""
    prepare(state.rule, engine)
    stepper, loading = timed(lambda: make_stepper(state, engine, Resources(threads=1)))
    with closing(stepper):
        shrink = max(0, side.bit_length() - 11)
        viewport = Viewport(-960 << shrink, -540 << shrink, 1920, 1080, shrink)
        stepper.advance(WARM_UP_GENERATIONS)
        stepper.rasterise(viewport)
        _, running = timed(lambda: stepper.advance(generations))
        _, frame = timed(lambda: stepper.rasterise(viewport))
        rate = side * side * generations / running / 1e9
        print(f"| {stepper.name} | {loading:.2f} | {running:.2f} | {rate:.1f} | {1000 * frame:.1f} |")
        return stepper.snapshot(), running


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=16384, help="of the soup, a multiple of 32")
    parser.add_argument("--generations", type=int, default=1000)
    parser.add_argument("--rule", default="B3/S23")
    options = parser.parse_args()
    state = State(soup(options.side), parse_rule(options.rule))
    print("| engine | loading, s | running, s | billion cells a second | 1920x1080 frame, ms |\n|---|---|---|---|---|")
    try:
        (on_gpu, gpu), (on_tiles, tiles) = (
            measure(state, engine, options.side, options.generations) for engine in ("gpu", "tiles")
        )
    except EngineError as error:
        sys.exit(str(error))
    if on_gpu != on_tiles:
        sys.exit("The two engines disagree.")
    print(f"\nThe same cells. The GPU ran at {tiles / gpu:.2f} times the speed of one thread of tiles.")


if __name__ == "__main__":
    main()
