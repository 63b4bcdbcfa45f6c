"""How long the builder's questions take. Run `python -m tests.benchmarks.building`.

It fails if a third glider's collisions with two others take over 0.5 s, or those with the B-heptomino over 10 s.
"""

import sys
import time
from dataclasses import replace

from engine.building.chains import chain_to
from engine.building.collisions import CollisionSearch
from engine.building.hazards import judge
from engine.building.parts import component_of
from engine.building.snapping import Hold, snap
from engine.building.streams import streams_in
from engine.building.tuning import tuner_for
from engine.geometry import Rect
from engine.objects.settling import load_field
from engine.system.work import Work
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, cells, scene
from tests.engine.building.workshop import built, circuit_of, open_end, snapped, streams_round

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


def circuits():
    conduit, _ = timed("L112's input and output", lambda: component_of(scene("L112"), WORK))
    track = built("L112", "L112", "L112")
    streams, _ = timed("the signals of three of them", lambda: streams_round(track, (0, 0)))
    place = open_end(track)
    last, _ = timed("closing their loop with a fourth", lambda: snapped(conduit, track, place, streams=streams))
    timed("checking it there", lambda: judge(last, WORK))
    timed("the chain's delay and repeat time", lambda: chain_to(last.stage, streams.wiring, WORK))
    loop = built(*["Snark"] * 4)
    tuner, _ = timed("the periods that a loop of Snarks can have", lambda: tuner_for(circuit_of(loop), None, WORK))
    timed("giving it period 2,000", lambda: tuner.pull_for(2000, WORK))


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
    fitted, _ = timed("snapping it to one", lambda: snap(snark, streams, Hold(place, 8), WORK))
    timed("checking it there", lambda: judge(fitted, WORK))
    bare = component_of(replace(gun, pattern=fitted.pattern), WORK)
    timed("the lane of a Snark that has no glider with it", lambda: bare.inlets_for(fitted.inlet.signal.orbit, WORK))
    circuits()
    if with_pair > THIRD_GLIDER_SECONDS or with_heptomino > HEPTOMINO_SECONDS:
        sys.exit("The collisions took too long.")


if __name__ == "__main__":
    main()
