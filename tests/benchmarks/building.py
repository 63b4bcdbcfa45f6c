"""How long the builder's questions take. Run `python -m tests.benchmarks.building`.

It fails if a third glider's collisions with two others take over 0.5 s, or those with the B-heptomino over 10 s.
"""

import sys
import time
from dataclasses import replace

from engine.building.collisions import CollisionSearch
from engine.building.hazards import judge
from engine.building.parts import component_of
from engine.building.snapping import snap
from engine.building.streams import streams_in
from engine.geometry import Rect
from engine.objects.settling import load_field
from engine.system.work import Work
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, cells, scene

THIRD_GLIDER_SECONDS, HEPTOMINO_SECONDS = 0.5, 10
WORK = Work.alone()


def timed(title, work):
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    count = f"{len(result):6,} found" if isinstance(result, list) else ""
    print(f"{title:58}{seconds:8.3f} s {count}")
    return result, seconds


def collisions(ship, target, **options):
    return list(CollisionSearch(ship, target, WORK, **options))


def main():
    glider, block = cells(SOUTH_EAST_GLIDER), scene(("block", 20, 20))
    other = replace(block, pattern=glider.transformed(-1, 0, 0, 1).translated(40, 0))
    gun, area, place = scene("p60 gun"), Rect(-192, -192, 512, 512), (80, 63)
    load_field()
    collisions(glider, block)  # these load the compiled code
    streams_in(gun, area, WORK)

    timed("a glider against a block", lambda: collisions(glider, block))
    timed("a glider against a glider, in all directions", lambda: collisions(glider, other, all_directions=True))
    eater = next(each for each in collisions(glider, other) if each.aftermath.matches("eater"))
    pair, third = replace(other, pattern=other.pattern | eater.ship), glider.transformed(-1, 0, 0, -1)
    _, with_pair = timed(
        "a third glider against two that make an eater", lambda: collisions(third.translated(40, 40), pair)
    )
    heptomino = scene(("B-heptomino", 30, 30))
    _, with_heptomino = timed(
        "a glider against the B-heptomino, in all directions",
        lambda: collisions(glider, heptomino, all_directions=True),
    )
    snark, _ = timed("the Snark's lane and output", lambda: component_of(scene("Snark"), WORK))
    timed("its repeat time", lambda: snark.repeat_time(snark.inlets[0], WORK))
    streams, _ = timed("the streams around the p60 gun", lambda: streams_in(gun, area, WORK))
    snapped, _ = timed("snapping it to one", lambda: snap(snark, streams, place, place, 8, WORK))
    timed("checking it there", lambda: judge(snapped, WORK))
    bare = component_of(replace(gun, pattern=snapped.pattern), WORK)
    timed("the lane of a Snark that has no glider with it", lambda: bare.inlets_for(snapped.inlet.flight.orbit, WORK))
    if with_pair > THIRD_GLIDER_SECONDS or with_heptomino > HEPTOMINO_SECONDS:
        sys.exit("The collisions took too long.")


if __name__ == "__main__":
    main()
