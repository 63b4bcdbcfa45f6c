"""How long the smallest jobs take in a new process: python -m tests.benchmarks.first_generation"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.workloads import OUR_COMMAND

RULES = ("B36/S23", "B2n3/S23-q", "B013/S1", "2/13/21", "LifeHistory")
RUNS = 3  # whose median counts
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


def measure(folder):
    times = json.loads(printed([sys.executable, "-c", IN_ONE_PROCESS], folder))
    started = time.perf_counter()
    printed([*OUR_COMMAND, "run", "glider.rle", "-g", 100], folder)
    return times | {"glidery run on a glider": time.perf_counter() - started}


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "glider.rle").write_text(GLIDER)
        runs = [measure(folder) for _ in range(RUNS)]
    for job in runs[0]:
        print(f"{job:26} {1000 * statistics.median(times[job] for times in runs):7.3f} ms")


if __name__ == "__main__":
    main()
