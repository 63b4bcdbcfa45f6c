"""How long the smallest jobs take, beside an earlier release.

python -m tests.benchmarks.first_generation --release PATH_OF_ITS_GLIDERY [--runs N]

The release's Python must lie beside its command. The two take turns, and each figure is the median of its runs.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.workloads import OUR_COMMAND, in_turn

RULES = ("B36/S23", "B2n3/S23-q", "B013/S1", "2/13/21", "LifeHistory")
GLIDER = "bo$2bo$3o!"

# Each rule is new to a process that has run Life. The soup is too large for any shortcut round the steppers.
IN_ONE_PROCESS = f"""
import json, random, statistics, time, glidery

def seconds(universe, generations):
    started = time.perf_counter()
    universe.advance(generations)
    return time.perf_counter() - started

chance = random.Random(1)
soup = "$".join("".join(chance.choices("bo", k=100)) for _ in range(100)) + "!"
seconds(glidery.loads(soup), 1)
times = {{rule: seconds(glidery.loads(f"x = 0, y = 0, rule = {{rule}}\\n{{soup}}"), 1) for rule in {RULES}}}
glider = glidery.loads("{GLIDER}")
times["advance(4) on five cells"] = statistics.median(seconds(glider, 4) for _ in range(200))
print(json.dumps(times))
"""


def printed(command, folder):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True, cwd=folder).stdout


def measure(python, glidery, folder):
    times = json.loads(printed([python, "-c", IN_ONE_PROCESS], folder))
    started = time.perf_counter()
    printed([*glidery, "run", "glider.rle", "-g", 100], folder)
    return times | {"glidery run on a glider": time.perf_counter() - started}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--release", type=Path, required=True, help="the glidery command of an installed release")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    release = options.release.absolute()
    contestants = (release.with_name("python"), [release]), (sys.executable, OUR_COMMAND)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "glider.rle").write_text(GLIDER)
        results = in_turn(options.runs, *(partial(measure, python, command, folder) for python, command in contestants))
    for job in results[0][0]:
        theirs, ours = (statistics.median(times[job] for times in runs) for runs in results)
        print(f"{job:26} release {1000 * theirs:8.2f} ms, now {1000 * ours:7.3f} ms: {theirs / ours:.1f}x")


if __name__ == "__main__":
    main()
