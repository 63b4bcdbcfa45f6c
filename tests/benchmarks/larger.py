"""Larger than Life's speed by neighbourhood and range, on soups that never rest: python -m tests.benchmarks.larger"""

import argparse
import time
from contextlib import closing

from engine.rules.larger import Shape, parse_larger
from engine.state import State
from engine.steppers.larger.stepper import LargerStepper
from engine.system.work import Resources
from tests.benchmarks.gpu import soup

SHAPES = {"M": "square", "N": "diamond", "H": "hexagon", "L": "triangular", "*": "star", "C": "circle"}
RANGES = (2, 5, 20, 100, 250)
SECONDS = 0.3


def restless_rule(letter, range_, side):
    """Every cell changes in every generation, so nothing sleeps."""
    return parse_larger(f"R{range_},C0,S,B1-{Shape(letter, range_).total_weight},N{letter}:T{side}")


def cells_a_second(state, side, threads):
    with closing(LargerStepper(state, Resources(threads=threads))) as stepper:
        stepper.advance(1)
        started = time.perf_counter()
        generations = stepper.advance(1 << 30, seconds=SECONDS) + stepper.advance(1)
        return side * side * generations / (time.perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=2048, help="of the torus, a multiple of 32")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    pattern = soup(options.side)
    print("Billions of cells a second.\n")
    print(f"| range | {' | '.join(map(str, RANGES))} |\n{'|---' * (len(RANGES) + 1)}|")
    for letter, name in SHAPES.items():
        states = (State(pattern, restless_rule(letter, range_, options.side)) for range_ in RANGES)
        rates = (cells_a_second(state, options.side, options.threads) for state in states)
        print(f"| {name} | {' | '.join(f'{rate / 1e9:.2f}' for rate in rates)} |")


if __name__ == "__main__":
    main()
