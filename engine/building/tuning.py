"""Gives a loop a chosen period, by pulling one of its slides."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from math import dist

from engine.building.slides import Pull, Slide, slide_of, slides_round
from engine.building.streams import Streams
from engine.building.verdicts import Periods
from engine.errors import Message, PatternError
from engine.pattern import Pattern
from engine.system.work import Work

MOST_TRIED = 16  # periods, on each side of the one that is wanted
MOST_SLIDES = 4


@dataclass(frozen=True, eq=False)
class Tuner:
    slides: tuple[Slide, ...]
    periods: Periods

    def pull_for(self, period: int, work: Work) -> tuple[Slide, Pull] | None:
        """Returns the pull that runs cleanly and gives the period, or else the nearest to it."""
        reachable, nearest = self.periods.reachable, self.periods.nearest(period)[0]
        steps = sorted(
            range(-MOST_TRIED, MOST_TRIED + 1), key=lambda steps: abs(nearest + steps * reachable.step - period)
        )
        for tried in (nearest + each * reachable.step for each in steps):
            for slide in self.slides:
                laps = (tried - self.periods.present) // slide.gain
                if tried in reachable and laps in slide.laps and (pull := _clean_pull(slide, laps, work)):
                    return slide, pull
        return None


def tuner_for(circuit: Streams, selected: Pattern | None, work: Work) -> Tuner:
    """Takes the selected slide, or else the slides of the loop that is nearest to the circuit's origin."""
    chosen = slide_of(circuit, selected) if selected else None
    slides = [chosen] if chosen and chosen.loop else _slides_of_nearest_loop(circuit)
    slides = [slide for slide in slides if slide.gain == slides[0].gain][:MOST_SLIDES]
    present, step = slides[0].period or 0, slides[0].gain * slides[0].step
    longest = min(slides, key=lambda slide: slide.laps[0])
    least = present + longest.gain * _shortest(longest, work)
    return Tuner(tuple(slides), Periods(present, range(least, present + slides[0].gain * slides[0].laps[-1] + 1, step)))


def _slides_of_nearest_loop(circuit: Streams) -> list[Slide]:
    stages = sorted(circuit.wiring.stages, key=lambda stage: dist(stage.mouth, (0, 0)))
    loop = next(filter(None, map(circuit.wiring.loop_through, stages)), None)
    if loop is None:
        raise PatternError(Message("no closed loop of parts was found here"))
    if not (slides := slides_round(loop, circuit)):
        raise PatternError(Message("this loop has no reflectors that send a ship back the way it came"))
    return slides


def _shortest(slide: Slide, work: Work) -> int:
    """Returns the laps by which it can be pushed in before it comes to harm, as a number that is not above 0."""
    inwards = range(slide.laps[0], 0, slide.step)
    first = bisect_left(inwards, True, key=lambda laps: _clean_pull(slide, laps, work) is not None)
    return inwards[first] if first < len(inwards) else 0


def _clean_pull(slide: Slide, laps: int, work: Work) -> Pull | None:
    pull = slide.pulled(laps, work)
    return None if pull.lost or slide.judge(pull, work).hazard else pull
