"""Each GPU back end against tiles, on the same soup in one run: python -m tests.benchmarks.gpu"""

import argparse
import sys
import time
from contextlib import closing
from functools import partial

import numpy as np

from engine.errors import EngineError, MemoryLimitError
from engine.geometry import Viewport
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.steppers.factory import prepare
from engine.steppers.gpu.back_ends import CUDA, WEBGPU
from engine.steppers.gpu.cards import CardSearch
from engine.steppers.tiles import TilesStepper
from engine.system.work import Resources

WARM_UP_GENERATIONS = 64
BACK_ENDS = {"cuda": CUDA, "webgpu": WEBGPU}
COLUMNS = ("engine", "loading, s", "running, s", "billion cells a second", "1920x1080 frame, ms", "population")


def soup(side):
    leaves = side // 16
    rows, columns = np.divmod(np.arange(leaves * leaves), leaves)
    bitmaps = np.random.default_rng(1).integers(0, 1 << 16, (len(rows), 1, 16), np.uint16)
    return Pattern.from_leaves(columns, rows, bitmaps).translated(-side // 2, -side // 2)


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def loader(engine, state, resources):
    """Compiles, and gives a function that makes the stepper."""
    on_tiles = partial(TilesStepper, resources=resources)
    if engine == "tiles":
        prepare(state, 1 << 20, "tiles")
        return partial(on_tiles, state)
    card = CardSearch(state.rule, [BACK_ENDS[engine]], accepts_software=True).wait()
    return partial(card.stepper, state, resources, on_tiles)


def measure(load, side, generations):
    """Prints the engine's row, and returns its last pattern and its seconds."""
    stepper, loading = timed(load)
    with closing(stepper):
        shrink = max(0, side.bit_length() - 11)
        viewport = Viewport(-960 << shrink, -540 << shrink, 1920, 1080, shrink)
        stepper.advance(WARM_UP_GENERATIONS)
        stepper.rasterise(viewport)
        _, running = timed(lambda: stepper.advance(generations))
        _, frame = timed(lambda: stepper.rasterise(viewport))
        rate = side * side * generations / running / 1e9
        figures = f"{loading:.2f} | {running:.3f} | {rate:,.1f} | {1000 * frame:.1f} | {stepper.population():,}"
        print(f"| {stepper.name} | {figures} |")
        return stepper.snapshot().pattern, running


def main():
    engines = [*BACK_ENDS, "tiles"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=16384, help="of the soup, a multiple of 32")
    parser.add_argument("--generations", type=int, default=1000)
    parser.add_argument("--rule", default="B3/S23")
    parser.add_argument("--threads", type=int, default=1, help="for tiles")
    parser.add_argument("--engines", nargs="+", choices=engines, default=engines)
    options = parser.parse_args()
    state, resources = State(soup(options.side), parse_rule(options.rule)), Resources(threads=options.threads)
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    patterns, seconds = [], {}
    for engine in options.engines:
        try:
            pattern, seconds[engine] = measure(loader(engine, state, resources), options.side, options.generations)
            patterns.append(pattern)
        except (EngineError, MemoryLimitError) as error:
            print(f"| {engine} | not run: {error} |")
    if any(pattern != patterns[0] for pattern in patterns[1:]):
        sys.exit("The engines disagree.")
    if len(patterns) > 1:
        *others, last = seconds
        ratios = ", ".join(f"{engine} {seconds[last] / seconds[engine]:.2f}" for engine in others)
        print(f"\nThe same cells. Speeds as multiples of {last}: {ratios}.")


if __name__ == "__main__":
    main()
