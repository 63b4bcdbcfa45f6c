"""How long the finders take, and how soon they stop. Run `python -m tests.benchmarks.finders`.

A search has one thread, and its time is that of the processor, with its children's. It fails if one takes over a
minute, or if the middle one of a problem's five stops takes over 100 ms by the clock.
"""

import os
import random
import statistics
import subprocess
import sys
import threading
import time

from engine.errors import CancelledError
from engine.finders.catalysts.problem import USUAL_NAMES, Problem
from engine.finders.catalysts.search import CatalystSearch
from engine.finders.spacetime import searching, welding
from engine.finders.spacetime.problems import ParentProblem, PeriodicProblem
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import LIFE, parse_rule
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work
from tests.engine.analysis.scenes import scene
from tests.engine.finders.catalysts.ready import ready_catalysts
from tests.engine.finders.spacetime.test_welding import drawn, two_eaters

LONGEST_SEARCH, LONGEST_STOP = 60, 0.1
STOPS_AFTER = (0.05, 0.2, 0.5, 1.5, 4)  # seconds
DAY_AND_NIGHT = parse_rule("B3678/S34678")
CAT = "3o2bo2b3o$o3bobo2bo$o3b3o2bo$o3bobo2bo$3obobo2bo!"
FIRST_CALL = """
import time, glidery
herschel, block = glidery.loads("o$obo$3o$2bo!"), glidery.loads("2o$2o!")
started = time.process_time()
{call}
print(time.process_time() - started)
"""
FIRST_CALLS = {
    "a still life": "glidery.find_periodic(herschel, (-4, -4, 12, 12), least=True)",
    "one catalyst": "list(glidery.find_catalysts(herschel, [block]))",
}


def soup(side, density, margin):
    chance, places = random.Random(side), range(margin, margin + side)
    return Pattern.from_cells((x, y) for x in places for y in places if chance.random() < density)


def cycle(width, height, period, rule=LIFE, **options):
    return PeriodicProblem(rule, Rect(0, 0, width, height), period=period, **options)


def parent(target, generations, margin=2, **options):
    return ParentProblem(LIFE, target.bounds.grown(margin), target, generations=generations, **options)


def catalysts(name, count):
    return Problem(scene(name), ready_catalysts(USUAL_NAMES), count)


def solved(problem, work):
    if isinstance(problem, Problem):
        return f"{sum(map(len, CatalystSearch(problem, work).batches())):,} solutions"
    answer = searching.solve(problem, work)
    return f"{answer.pattern.population} cells" if answer else "none"


def timed_problems():
    return {
        "weld two eaters": welding.weld(State(two_eaters(), LIFE), two_eaters(), Work.alone()).problem,
        "the least still life round a row of 12": cycle(22, 11, 1, on=drawn("12o!", 5, 5), least=True),
        "period 3 in 16x16": cycle(16, 16, 3),
        "period 4 in 12x12": cycle(12, 12, 4),
        "period 5 in 9x9": cycle(9, 9, 5),
        "period 3 in 8x8, in Day & Night": cycle(8, 8, 3, DAY_AND_NIGHT),
        "a c/3 ship in 20x20": cycle(20, 20, 3, displacement=(0, -1)),
        "a c/4 ship in 8x14": cycle(8, 14, 4, displacement=(0, -1)),
        "the least parent of CAT": parent(drawn(CAT), 1, least=True),
        "a grandparent of CAT": parent(drawn(CAT), 2),
        "a parent of a 24x24 soup": parent(soup(24, 0.3, 0), 1),
        "one catalyst for a Herschel": catalysts("Herschel", 1),
        "two for a Herschel": catalysts("Herschel", 2),
        "two for the B-heptomino": catalysts("B-heptomino", 2),
        "two for the R-pentomino": catalysts("R-pentomino", 2),
    }


def endless_problems():
    return {
        "a (2,1)c/7 ship": cycle(12, 12, 7, displacement=(2, 1)),
        "period 19 in 110x110": cycle(110, 110, 19),
        "a parent of a 480x480 soup": parent(soup(480, 0.25, 0), 1),
        "four catalysts": catalysts("Herschel", 4),
    }


def processor_seconds():
    spent = os.times()
    return time.process_time() + spent.children_user + spent.children_system


def seconds_to_stop(problem, wait):
    work, due = Work.alone(), time.perf_counter() + wait
    threading.Timer(wait, work.interrupt.request).start()
    try:
        solved(problem, work)
    except CancelledError:
        seconds = time.perf_counter() - due
    else:
        sys.exit("A problem that was to be stopped was solved.")
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()
    return seconds


def main():
    problems, is_slow = timed_problems(), False
    for problem in (cycle(4, 4, 2), catalysts("Herschel", 1)):  # these load the compiled code
        solved(problem, Work.alone())
    for title, problem in problems.items():
        started = processor_seconds()
        result = solved(problem, Work(Interrupt(), Resources(threads=1)))
        seconds = processor_seconds() - started
        is_slow |= seconds > LONGEST_SEARCH
        print(f"{title:48}{seconds:8.3f} s  {result}", flush=True)
    for title, call in FIRST_CALLS.items():
        seconds = float(subprocess.check_output([sys.executable, "-c", FIRST_CALL.format(call=call)]))
        print(f"{'the first call, for ' + title:48}{seconds:8.3f} s", flush=True)
    for title, problem in endless_problems().items():
        stops = [seconds_to_stop(problem, wait) for wait in STOPS_AFTER]
        is_slow |= statistics.median(stops) > LONGEST_STOP
        print(f"{'stopping ' + title:48}{statistics.median(stops):8.3f} s, and at most {max(stops):.3f} s", flush=True)
    if is_slow:
        sys.exit("The finders took too long.")


if __name__ == "__main__":
    main()
