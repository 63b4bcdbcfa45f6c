"""The patterns that the engines are timed on, and how each program is run on them."""

import json
import re
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.formats import write_file
from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State
from engine.system.work import Work

ROOT = Path(__file__).resolve().parents[2]
GOLLY, LARGE = Path("/usr/share/golly/Patterns"), ROOT.parent / "shared" / "patterns"
TURING = GOLLY / "Life/Signal-Circuitry/Turing-Machine-3-state.rle"
MEMORY = 4000
OUR_COMMAND = (sys.executable, "-c", "import sys; from app.cli.main import main; sys.exit(main())")


class Workload(NamedTuple):
    engine: str
    source: Path | int  # a file, or the side of a soup
    generations: int
    rule: str = "B3/S23"
    step: int | None = None
    algorithm: str | None = None  # Golly's, where the engine does not imply it

    @property
    def is_available(self):
        return isinstance(self.source, int) or self.source.exists()

    def file(self, folder):
        if not isinstance(self.source, int):
            return self.source
        write_file(soup(self.source, self.rule), folder / "soup.rle", Work.alone())
        return folder / "soup.rle"


WORKLOADS = {
    "hot-soup": Workload("tiles", 4096, 1000),
    "cooling-soup": Workload("tiles", 2048, 10_000),
    "small-soup": Workload("tiles", 512, 40_000),
    "lidka": Workload("tiles", GOLLY / "Life/Methuselahs/lidka-predecessor.rle", 200_000),
    "breeder": Workload("tiles", GOLLY / "Life/Breeders/breeder.lif", 10_000),
    "turing": Workload("tiles", TURING, 20_000),
    "highlife": Workload("tiles", 2048, 3000, "B36/S23"),
    "isotropic": Workload("tiles", 2048, 2000, "B2n3/S23-q"),
    "torus": Workload("tiles", 2048, 600, "B3/S23:T2048,2048"),
    "generations": Workload("tiles", 1024, 300, "345/2/4", algorithm="Generations"),
    "caterpillar": Workload("hashlife", LARGE / "caterpillar.mc.gz", 256),
    "gemini": Workload("hashlife", LARGE / "gemini.mc.gz", 2**17),
    "pi": Workload("hashlife", LARGE / "pi.mc.gz", 2**30),
    "metapixel-gun": Workload("hashlife", GOLLY / "HashLife/metapixel-p216-gun.mc.gz", 2**21),
    "metacatacryst": Workload("hashlife", GOLLY / "HashLife/metacatacryst.mc", 2**35),
    "hashed-soup": Workload("hashlife", 1024, 2**15),
    "turing-by-8": Workload("hashlife", TURING, 160_000, step=8),
}


def _table(engine, name, generations, step, algorithm="RuleLoader"):
    return Workload(engine, GOLLY / name, generations, step=step, algorithm=algorithm)


def _larger(rule, side, generations):
    return Workload("larger", side, generations, f"{rule}:T{side},{side}", algorithm="Larger than Life")


# These are timed on auto. Each names the engine that suits it.
FOR_AUTO = {
    "novelty": Workload("hashlife", GOLLY / "HashLife/unlimited-novelty.mc", 2**20),
    "demonoid": Workload("streams", LARGE / "demonoid.mc.gz", 2**18, algorithm="HashLife"),
    "wireworld": _table("hashlife", "WireWorld/primes.mc", 2**21, 4096),
    "evoloop": _table("tiles", "Loops/Evoloop.rle", 12_288, 64),
    "von-neumann": _table("hashlife", "Self-Rep/JvN/N-compressed-replicator.rle", 2**22, 4096, "JvN"),
    "devore": _table("hashlife", "Self-Rep/Devore/Devore-rep.rle", 2**22, 4096),
    "margolus": _table("tiles", "Margolus/DLA.rle", 2048, 8),
    "bosco": _larger("R5,C0,M1,S34..58,B34..45,NM", 1024, 2000),
    "range-20": _larger("R20,C0,M1,S430..830,B430..595,NM", 1024, 500),
    "circle-10": _larger("R10,C0,M1,S98..168,B98..130,NC", 512, 200),
}


def soup(side, rule="B3/S23"):
    cells = np.random.default_rng(1).random((side, side)) < 0.37
    return State(Pattern.from_array(cells, -(side // 2), -(side // 2)), parse_rule(rule))


class Run(NamedTuple):
    seconds: float
    peak: int  # bytes
    population: int | None = None
    engine: str = ""


# A child of a large process starts with its parent's peak, so a small one stands between.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)
"""


def measure(*command, timeout=None):
    """Its seconds, its peak memory, and what it printed."""
    words = [sys.executable, "-S", "-c", MEASURE, *([] if timeout is None else ["timeout", timeout]), *command]
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, errors="replace", check=True, cwd=ROOT)
    *printed, last = done.stdout.splitlines()
    return float(last.split()[0]), int(last.split()[1]), "\n".join(printed)


def run_golly(work, path, memory=MEMORY, timeout=None):
    algorithm = work.algorithm or ("HashLife" if work.engine == "hashlife" else "QuickLife")
    command = ["bgolly", "-a", algorithm, "-M", memory, "-s", f"{GOLLY.parent}/Rules/"]
    loading, _, printed = measure(*command, "-m", 0, path)
    start = int(re.findall(r"^([\d,]+): ", printed, re.M)[0].replace(",", ""))
    step = [] if ":" in work.rule else ["-i", work.step or work.generations]  # it takes a bounded grid step by step
    seconds, peak, _ = measure(*command, "-q", "-q", *step, "-m", start + work.generations, path, timeout=timeout)
    return Run(seconds - loading, peak)


def run_glidery(work, path, engine=None, threads=1, memory=MEMORY, timeout=None):
    options = ["-g", work.generations, "--engine", engine or work.engine, "--threads", threads, "--memory", memory]
    options += ["--step", work.step] if work.step else []
    _, peak, printed = measure(*OUR_COMMAND, "run", path, *options, "--json", timeout=timeout)
    result = json.loads(printed)
    return Run(result["seconds"], peak, result["population"], result["engine"])


LIFELIB = """
import sys, time, lifelib
pattern = lifelib.load_rules("b3s23").lifetree(n_layers=1, memory=int(sys.argv[4])).load(sys.argv[1])
generations, step = int(sys.argv[2]), int(sys.argv[3])
started = time.perf_counter()
for _ in range(generations // step):
    pattern = pattern[step]
print(time.perf_counter() - started, pattern.population)
"""


def run_lifelib(work, path):
    """`path` is an uncompressed macrocell file. lifelib gives its population modulo a prime."""
    _, peak, printed = measure(
        sys.executable, "-c", LIFELIB, path, work.generations, work.step or work.generations, MEMORY
    )
    seconds, population = printed.splitlines()[-1].split()
    return Run(float(seconds), peak, int(population))


def in_turn(runs, *contestants):
    """Each contestant's runs. They take turns, so that the machine's noise falls on all alike."""
    rounds = [[contestant() for contestant in contestants] for _ in range(runs)]
    return list(zip(*rounds, strict=True))


def best_in_turn(runs, *contestants):
    return [min(results) for results in in_turn(runs, *contestants)]


def median_in_turn(runs, *contestants):
    return [statistics.median_high(results) for results in in_turn(runs, *contestants)]
