"""The tiles beside the bare circuit: python -m tests.benchmarks.tiles"""

import ctypes
import time
from contextlib import closing

from engine.circuits.circuit import circuits_of
from engine.circuits.vectors import KernelBuilder, host_target
from engine.native.pointers import WORD
from engine.rules import LIFE
from engine.steppers.tiles import TilesStepper, stride_kernel
from engine.steppers.tiles.layout import HALO, SIDE
from engine.system.work import Resources
from tests.benchmarks.workloads import median_in_turn, soup

RUNS = 30
BARE_ROWS, BARE_CALLS = 120, 20_000  # two stacks of these rows fit in 16 kB
SOUP_TILES, SOUP_GENERATIONS = 20, 200  # a side. So young a soup is awake everywhere.


def bare_circuit():
    """A function that gives the cells a second of Life's circuit alone, on rows that stay in the first cache."""
    kernel = KernelBuilder(circuits_of(LIFE.transition, host_target().has_ternary), 64, BARE_ROWS + 2 * HALO)
    kernel.repeat(BARE_ROWS + 2 * HALO, lambda row: kernel.put(kernel.moved(kernel.before, row), 0, kernel.zero))

    def stride(_):
        kernel.store(kernel.job, 0, kernel.get(kernel.generations(WORD(HALO), 0, BARE_ROWS, HALO), 0))

    kernel.repeat(kernel.argument, stride)
    code, result = kernel.finish(), ctypes.create_string_buffer(64)
    rows = sum(BARE_ROWS + 2 * left for left in range(HALO))

    def cells_a_second():
        function = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_int64)(code.address)
        started = time.perf_counter()
        function(result, BARE_CALLS)
        return BARE_CALLS * rows * host_target().vector_bits / (time.perf_counter() - started)

    return cells_a_second


def main():
    """Only the cells of the soup count, and not those of the halos, which the tiles work out more than once."""
    side, bare = SOUP_TILES * SIDE, bare_circuit()
    start = soup(side)
    stride_kernel(LIFE.transition).compile()

    def on_tiles():
        with closing(TilesStepper(start, Resources(threads=1))) as stepper:
            stepper.advance(HALO)
            started = time.perf_counter()
            stepper.advance(SOUP_GENERATIONS)
            return side * side * SOUP_GENERATIONS / (time.perf_counter() - started)

    most, reached = median_in_turn(RUNS, bare, on_tiles)
    print(f"bare circuit {most / 1e9:.0f}, tiles {reached / 1e9:.0f} billion cells a second: {reached / most:.0%}")


if __name__ == "__main__":
    main()
