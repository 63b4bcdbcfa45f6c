"""Measures a card's speed, so that auto can weigh it against the processor. It runs in the child process."""

import math

from engine.rules import Rule
from engine.steppers.gpu import self_check
from engine.steppers.gpu.field import Field

TIMED_WIDTH, TIMED_HEIGHT = 16384, 8192  # enough to fill a large card
FIRST_GENERATIONS = 32
LONG_SECONDS = 0.1  # a shorter round mostly measures its round trips
LONG_ROUNDS = 3


def seconds_a_byte(field: Field, rule: Rule) -> float:
    """Returns what one generation takes, for each byte of a large field.

    The best round counts. An early one may pay for compiling, for new memory, or for waking the card.
    """
    layout = self_check.tube(rule, TIMED_WIDTH, TIMED_HEIGHT // rule.planes)
    self_check.start_soup(field, layout)
    generations, long_rounds, best = FIRST_GENERATIONS, 0, math.inf
    while long_rounds < LONG_ROUNDS:
        started = field.clock()
        self_check.advance(field, 0, generations)
        seconds = field.clock() - started
        best = min(best, seconds / generations)
        if seconds < LONG_SECONDS:  # so any long round before it was held up by something else
            generations, long_rounds = 2 * generations, 0
        else:
            long_rounds += 1
    field.release()
    return best / layout.nbytes
