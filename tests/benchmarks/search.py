"""The soup search's speed, its gain from more workers, and its memory: python -m tests.benchmarks.search"""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import glidery
from engine.rules import LIFE
from engine.soups.catagolue import soup_cells
from tests.benchmarks.reading import write_soup

GLIDERY = [sys.executable, "-m", "app.cli.main"]
SEED = "glidery_b"
PLAIN_SOUPS = 100
OTHER_RULES = [
    ("B3/S23", "C1"),
    ("B3/S23", "D4_+2"),
    ("B3/S23", "C2_4"),
    ("B38/S23", "C1"),
    ("B3678/S34678", "C1"),
    ("B3/S2-i34q", "C1"),
    ("B2/S34H", "C1"),
    ("B36/S23", "C1"),
]
SLOWER_RULES = [("23/3/3", "C1", 2000), ("Bosco", "iC1", 200)]  # with the number of soups


def search_command(soups, workers=1, rule="B3/S23", symmetry="C1"):
    words = ["-n", soups, "--workers", workers, "--rule", rule, "--symmetry", symmetry, "--seed", SEED, "--json"]
    return [*GLIDERY, "search", *map(str, words)]


def seconds_of(command):
    return json.loads(subprocess.check_output(command))["seconds"]


def plain_rate():
    """Of a loop over `advance` and `census`, which does not even find out when a soup has settled."""
    soups = [glidery.from_array(soup_cells("C1", f"{SEED}{number}", LIFE)) for number in range(PLAIN_SOUPS + 1)]
    glidery.census(soups.pop().advance(6000, "tiles"))
    started = time.perf_counter()
    for soup in soups:
        glidery.census(soup.advance(6000, "tiles"))
    return PLAIN_SOUPS / (time.perf_counter() - started)


def speed(options):
    with tempfile.TemporaryDirectory() as folder:
        path = write_soup(Path(folder, "hot-soup.rle"), 4096)
        hot_soup = [*GLIDERY, "run", path, "-g", "1000", "--engine", "tiles", "--threads", "1", "--json"]
        commands = hot_soup, search_command(20_000), search_command(100_000), search_command(200_000, workers=2)
        runs = [[seconds_of(command) for command in commands] for _ in range(options.runs)]
    yardstick, short, long, shared = map(min, zip(*runs, strict=True))
    print(f"hot-soup: {yardstick:.3f} s. A plain loop: {plain_rate():.0f} soups a second.")
    for soups, workers, seconds in ((20_000, 1, short), (100_000, 1, long), (200_000, 2, shared)):
        rate = soups / seconds
        print(f"{soups:,} soups, workers {workers}: {rate:,.0f} a second, {rate * yardstick:,.0f} in hot-soup's time")
    print(f"Two workers: {2 * long / shared:.2f} times one.")


def rules(_):
    for rule, symmetry, soups in [*((*each, 50_000) for each in OTHER_RULES), *SLOWER_RULES]:
        print(f"{rule} {symmetry}: {soups / seconds_of(search_command(soups, 1, rule, symmetry)):,.0f} a second")


def memory(_):
    """Of the command and its worker together, by the end of each tenth of the time that a million soups take."""
    sizes = []
    with tempfile.TemporaryFile() as report, psutil.Popen(search_command(1_000_000), stdout=report) as search:
        while search.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                if workers := search.children():
                    sizes.append(sum(process.memory_info().rss for process in (search, *workers)) >> 20)
            time.sleep(0.2)
        report.seek(0)
        rate = 1_000_000 / json.load(report)["seconds"]
    print(f"{rate:,.0f} a second. MB:", *(max(sizes[: len(sizes) * tenth // 10]) for tenth in range(1, 11)))


def main():
    parts = {part.__name__: part for part in (speed, rules, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="speed")
    parser.add_argument("--runs", type=int, default=3, help="the best of which counts")
    options = parser.parse_args()
    parts[options.part](options)


if __name__ == "__main__":
    main()
