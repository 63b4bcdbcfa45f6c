"""The default engine beside Golly's better algorithm, on 24 published patterns. It gives the README's headline.

python -m tests.benchmarks.wide [--only NAME ...] [--runs N]
"""

import argparse
import statistics
from functools import partial

from tests.benchmarks.workloads import GOLLY, LARGE, Workload, best_in_turn, run_glidery, run_golly

# Each is a file, the power of two of its generations, and Golly's algorithm unless that is HashLife.
PATTERNS = [
    (LARGE / "0hd-demonoid-gun.mc.gz", 21),
    (LARGE / "10hd-demonoid-c12700.mc.gz", 14),
    (LARGE / "caterloopillar-c17.mc.gz", 14),
    (LARGE / "half-baked-knightship.mc.gz", 24),
    (LARGE / "hex-3digit-7seg.mc.gz", 17),
    (LARGE / "hydra.mc.gz", 12),
    (LARGE / "mersenne-82589933.mc.gz", 28),
    (LARGE / "osqrtlogt.mc.gz", 22),
    (LARGE / "stable-telegraph.mc.gz", 20),
    (LARGE / "waterbear.mc.gz", 13),
    (GOLLY / "Margolus/BBM.rle", 21, "RuleLoader"),
    (GOLLY / "Self-Rep/JvN/Hutton-replicator.rle", 15, "JvN"),
    (GOLLY / "Self-Rep/JvN/small-JvN-self-replicator.rle", 14, "JvN"),
    (GOLLY / "Self-Rep/JvN/sphinx-midpoint.mc.gz", 19, "JvN"),
    (GOLLY / "Life/Signal-Circuitry/constructor-memory-tape.rle", 15, "QuickLife"),
    (GOLLY / "HashLife/metacatacryst.mc", 27),
    (GOLLY / "Life/Guns/infinite-Corderships-gun.rle.gz", 28),
    (GOLLY / "Life/Oscillators/glider-stream-crystal.rle", 32),
    (GOLLY / "Life/Miscellaneous/twinprimes.rle", 18),
    (GOLLY / "Life/Breeders/one-cell-thick-quadratic-growth-2596x1.rle", 26),
    (GOLLY / "Other-Rules/b2ein-spaceships-and-rakes.rle", 17),
    (GOLLY / "Life/Methuselahs/rabbits-relation-17423.rle", 40),
    (GOLLY / "HashLife/gotts-dots.mc", 22),
    (GOLLY / "Turmites/Perfectionist.rle", 19, "RuleLoader"),
]


def workload(path, power, algorithm="HashLife"):
    return Workload("auto", path, 2**power, algorithm=algorithm)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", metavar="NAME", default=[""], help="the start of a file's name")
    parser.add_argument("--runs", type=int, default=2, help="the best of so many counts")
    options, ratios = parser.parse_args(), []
    for work in (workload(*each) for each in PATTERNS):
        if work.is_available and work.source.name.startswith(tuple(options.only)):
            ours = (partial(run_glidery, work, work.source, threads=threads) for threads in (1, 2))
            golly, one, two = best_in_turn(options.runs, partial(run_golly, work, work.source), *ours)
            ratios.append((golly.seconds / one.seconds, golly.seconds / two.seconds))
            times = f"Golly {golly.seconds:.2f} s, {one.engine} {one.seconds:.3f} s"
            print(
                f"{work.source.name:45} {times}: {ratios[-1][0]:.1f}x, on two threads {ratios[-1][1]:.1f}x", flush=True
            )
    for threads, each in zip(("one thread", "two threads"), zip(*ratios, strict=True), strict=True):
        print(f"{len(each)} patterns on {threads}: median {statistics.median(each):.1f}x, worst {min(each):.1f}x")


if __name__ == "__main__":
    main()
