"""Writes a Model as clauses. A literal is a variable, which says that it is alive, or its negative."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from engine.finders.spacetime.frame import Integers
from engine.finders.spacetime.model import Model
from engine.finders.spacetime.tables import ALIVE, DEAD, PLACES, UNKNOWN, Mask, Table, possible_codes

_FIRST_PLACE = ALIVE + 1  # in a step's shape, this plus i stands for the variable that is first met in place i


def step_clauses(model: Model) -> Iterator[Integers]:
    """Yields blocks of clauses, with a row for each, in which 0 is no literal.

    Steps have one *shape* if they agree in their table, their known cells, and which of their places are equal.
    """
    steps = model.steps
    first_places = (steps[:, :, None] == steps[:, None, :]).argmax(axis=2)
    shapes = np.column_stack((model.kinds, np.where(steps > ALIVE, first_places + _FIRST_PLACE, steps)))
    keys = shapes @ (16 ** np.arange(PLACES, -1, -1))
    order = np.argsort(keys, kind="stable")
    for alike in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(steps) else ():
        kind, *shape = shapes[alike[0]].tolist()
        places, signs = _clauses_of_shape(model.tables[kind], tuple(shape))
        yield (steps[alike][:, None, places] * signs).reshape(len(alike) * len(signs), len(places))


def difference_clauses(model: Model) -> tuple[list[list[int]], int]:
    """Returns the clauses of the differences and the known variables, and the count of variables with those it adds."""
    clauses, variables = [[-DEAD], [ALIVE]], model.variables
    for pairs in model.differences:
        some_pair = []
        for first, second in pairs.tolist():
            if second in (DEAD, ALIVE):
                some_pair.append(first if second == DEAD else -first)
            else:
                clauses += [-variables, first, second], [-variables, -first, -second]
                some_pair.append(variables)
                variables += 1
        clauses.append(some_pair)
    return clauses, variables


@lru_cache(maxsize=4096)
def _clauses_of_shape(table: Table, shape: tuple[int, ...]) -> tuple[list[int], Integers]:
    """Returns the places of a shape's distinct variables, and the sign that each has in each clause."""
    places = sorted({item - _FIRST_PLACE for item in shape if item >= _FIRST_PLACE})
    values = np.arange(1 << len(places))
    cases = np.zeros_like(values)
    for place, item in enumerate(shape):
        is_alive = (values >> places.index(item - _FIRST_PLACE)) & 1 if item >= _FIRST_PLACE else item - DEAD
        cases |= is_alive << place
    digits = _cover(np.frombuffer(table, np.bool_)[cases], len(places))
    return places, (digits == DEAD).astype(np.int64) - (digits == ALIVE)


def _cover(allowed: Mask, count: int) -> Integers:
    """Returns the digits of a few codes, each as short as it can be, that between them have every forbidden case."""
    possible = possible_codes(allowed)
    is_prime, powers = ~possible, 3 ** np.arange(count)
    for power in powers:
        is_prime.reshape(-1, 3, power)[:, DEAD:] &= possible.reshape(-1, 3, power)[:, :DEAD]
    digits: Integers = (np.flatnonzero(is_prime)[:, None] // powers) % 3
    bits = 1 << np.arange(count)
    known, alive = (digits != UNKNOWN) @ bits, (digits == ALIVE) @ bits
    covers = (np.flatnonzero(~allowed)[:, None] & known) == alive  # a row for each forbidden case
    gains, is_left, chosen = covers.sum(axis=0), np.ones(len(covers), np.bool_), []
    while is_left.any():
        chosen.append(best := gains.argmax())
        newly = is_left & covers[:, best]
        gains -= covers[newly].sum(axis=0)
        is_left &= ~newly
    return digits[np.array(chosen, np.int64)]
