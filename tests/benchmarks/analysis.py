"""How long the analysis takes, without compiling.

    python -m tests.benchmarks.analysis [SECTION ...]

The section "published" runs only when it is named, and reads ../shared/patterns and Debian's golly package. The exit
status is 1 if a target is missed.
"""

import math
import statistics
import sys
import time
from pathlib import Path

from engine import warmup
from engine.analysis.anatomy import dissect
from engine.appearance import Appearance
from engine.export.encoding import encode
from engine.export.options import Medium, Options
from engine.export.planning import make_plan
from engine.library.catalogue import built_in
from engine.rules import LIFE
from engine.system.work import Work
from tests.benchmarks.workloads import LARGE
from tests.engine.alone import advance, census, identify, object_at, settle
from tests.engine.analysis.scenes import scene, soup
from tests.engine.formats.helpers import read

GOLLY = Path("/usr/share/golly/Patterns/Life")
IDENTIFY_TARGET_SECONDS = {"gun-p911.rle": 10, "caterloopillar-c17.mc.gz": 10, "demonoid.mc.gz": 60}
OTHER_SHIPS = "waterbear.mc.gz", "caterpillar.mc.gz", "half-baked-knightship.mc.gz", "10hd-demonoid-c12700.mc.gz"
CENSUS_TARGET_SECONDS = 2
missed = []


def timed(work, *arguments):
    started = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - started, result


def report(what, seconds, remark=""):
    print(f"{what:52}{seconds:8.3f} s   {remark}", flush=True)


def report_many(what, times):
    report(f"{what}, median of {len(times)}", statistics.median(times), f"slowest {max(times):.3f} s")


def ashes():
    for seed in (1, 2, 3):
        ash = advance(soup(1024, seed, density=0.5), 30_000)
        seconds, found = timed(census, ash)
        counts = found.counts()
        remark = f"{sum(counts.values()):,} objects, {counts.get('active', 0)} active; target {CENSUS_TARGET_SECONDS} s"
        report(f"census of the ash of a 1024x1024 soup, seed {seed}", seconds, remark)
        missed.extend([seed] * (seconds > CENSUS_TARGET_SECONDS))
    places = [cell[:2] for cell in ash.pattern.cells()][::1000]
    report_many("the object under the pointer", [timed(object_at, ash, *place)[0] for place in places])
    report("census of a fresh 1024x1024 soup", timed(census, soup(1024, 1, density=0.5))[0])


def library():
    for kind in ("still life", "oscillator", "spaceship", "gun", "puffer"):
        names = [entry.name for entry in built_in().entries if entry.kind == kind]
        report_many(f"identify each {kind}", [timed(identify, scene(name))[0] for name in names])
    for name in ("wickstretcher", "spacefiller", "R-pentomino", "Lidka"):
        report(f"identify {name}", *timed(identify, scene(name)))


def settling():
    starts = {name: scene(name) for name in ("R-pentomino", "acorn", "Lidka")}
    for name, start in {**starts, "a 1024x1024 soup": soup(1024, 1, density=0.5)}.items():
        seconds, outcome = timed(settle, start)
        report(f"settle {name}", seconds, f"generation {outcome.state.generation:,}")


def pictures():
    def export(state, medium):
        plan = make_plan(state, Options(medium, Appearance.of(LIFE)), Work.alone())
        return f"{plan.size[0]}x{plan.size[1]}, {plan.frames} frames, {len(encode(plan, Work.alone())):,} bytes"

    report("GIF of Gosper's gun", *timed(export, scene("Gosper glider gun"), Medium.GIF))
    report("PNG of a 1024x1024 soup", *timed(export, soup(1024, 1), Medium.PNG))


def published():
    for name in (*IDENTIFY_TARGET_SECONDS, *OTHER_SHIPS):
        seconds, found = timed(dissect, read(LARGE / name).state, Work.alone())
        report(f"identify {name}", seconds, found.identity)
        missed.extend([name] * (seconds > IDENTIFY_TARGET_SECONDS.get(name, math.inf) or not found.identity.period))
    paths = [path for folder in ("Guns", "Puffers", "Rakes", "Breeders") for path in sorted((GOLLY / folder).glob("*"))]
    times = []
    for path in paths:
        seconds, found = timed(identify, read(path).state)
        report(f"identify {path.name}", seconds, found)
        times.extend([seconds] * (found.growth is not None))
    if times:
        report_many(f"answers for Golly's {len(paths)}", times)


if __name__ == "__main__":
    sections = {section.__name__: section for section in (ashes, library, settling, pictures, published)}
    warmup.warm()
    for name in sys.argv[1:] or list(sections)[:-1]:
        sections[name]()
    sys.exit(bool(missed))
