"""Several ways of running the same workloads, each beside the first."""

import argparse
import statistics
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.workloads import in_turn, run_glidery


def race(options, rows, contestants):
    """A contestant is the keywords for `run_glidery`. A busy host only ever adds time, so the best run counts."""
    ratios = {label: [] for label in contestants}
    for name, work in rows.items():
        if not work.is_available or name not in (options.only or rows):
            continue
        with tempfile.TemporaryDirectory() as folder:
            path = work.file(Path(folder))
            results = in_turn(options.runs, *(partial(run_glidery, work, path, **way) for way in contestants.values()))
        if len({run.population for runs in results for run in runs}) > 1:
            raise SystemExit(f"{name}: the populations differ")
        figures = []
        for label, runs in zip(contestants, results, strict=True):
            best, median = min(runs).seconds, statistics.median(run.seconds for run in runs)
            ratios[label].append(min(results[0]).seconds / best)
            figures.append(f"{label} {best:.3f} s (median {median:.3f}) {ratios[label][-1]:.2f}x")
        print(f"{name:14}", ", ".join(figures), flush=True)
    means = (f"{label} {statistics.geometric_mean(each):.2f}x" for label, each in ratios.items() if each)
    print("geometric mean", ", ".join(means))


def parser_for(description, parts, rows):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--only", nargs="+", choices=rows, metavar="NAME")
    parser.add_argument("--runs", type=int, default=3)
    return parser
