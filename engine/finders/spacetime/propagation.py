"""Holds the compiled form of a Model, and draws the consequences of setting a variable.

Each step keeps its code, as `tables` defines it, plus the start of its table in `implied`. So one look-up says all
that follows from a step. A variable is first *assigned*, which puts it on the trail, and later *propagated*, which
adds it to the codes of the steps that use it.
"""

from typing import Any

import numpy as np

from engine.finders.spacetime.model import Model
from engine.finders.spacetime.tables import ALIVE, CODES, CONFLICT, DEAD, PLACES, POWERS, UNKNOWN, implications
from engine.native import inline
from engine.native.machine import lowest_bit
from engine.native.pointers import Bytes, Ids, Struct, UInt32, address_of


class Use(Struct):
    step: UInt32
    power: UInt32  # of three, for the variable's place in the step; their sum if it has several


class Network(Struct):
    values: Bytes  # UNKNOWN, DEAD or ALIVE for each variable
    first_uses: Ids  # where each variable's uses start, and so where those of the one before end
    uses: Use
    step_count: int
    steps: Ids  # PLACES variables for each
    codes: Ids
    implied: Ids
    trail: Ids  # the variables that are assigned, in order
    assigned: int
    propagated: int


class Arrays:
    """Keeps alive the arrays that a structure points to."""

    def __init__(self) -> None:
        self._arrays: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        return self._arrays[name]

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in self._arrays.values())

    def attach(self, structure: Any, **arrays: Any) -> None:
        self._arrays |= arrays
        for name, array in arrays.items():
            setattr(structure, name, address_of(array))

    def grow(self, structure: Any, **sizes: int) -> None:
        """Gives each array at least so many bytes, of which the new ones are zero."""
        for name, size in sizes.items():
            old = self._arrays.get(name, np.zeros(0)).ravel().view(np.uint8)
            if size > len(old):
                self.attach(structure, **{name: np.zeros(size, np.uint8)})
                self._arrays[name][: len(old)] = old


def ids(numbers: Any) -> Any:
    return np.ascontiguousarray(numbers, np.uint32)


def fill_network(network: Any, model: Model, arrays: Arrays) -> None:
    """Sets up a Network in which only DEAD and ALIVE have values."""
    steps, count, room = model.steps, len(model.steps), model.variables
    is_free = steps > ALIVE
    keys, places = np.unique((steps * count + np.arange(count)[:, None])[is_free], return_inverse=True)
    powers = np.bincount(places, np.broadcast_to(POWERS, steps.shape)[is_free], len(keys))
    variables, users = np.divmod(keys, max(count, 1))
    values = np.zeros(room, np.uint8)
    values[[DEAD, ALIVE]] = DEAD, ALIVE
    network.step_count = count
    arrays.attach(
        network,
        values=values,
        first_uses=ids(np.searchsorted(variables, np.arange(room + 1))),
        uses=ids(np.column_stack((users, powers))),
        steps=ids(steps),
        codes=ids(model.kinds * CODES + np.where(is_free, UNKNOWN, steps) @ POWERS),
        implied=ids(np.ravel([implications(table) for table in model.tables])),
        trail=np.zeros(room, np.uint32),
    )


@inline
def assign(network: Network, variable: int, value: int) -> None:
    network.values[variable] = value
    network.trail[network.assigned] = variable
    network.assigned += 1


@inline
def obey(network: Network, step: int, implied: int) -> bool:
    """Assigns what a step implies, and returns False on a conflict."""
    if implied & CONFLICT:
        return False
    while implied:
        bit = lowest_bit(implied)
        variable, value = network.steps[PLACES * step + (bit >> 1)], DEAD + (bit & 1)
        if network.values[variable] == UNKNOWN:
            assign(network, variable, value)
        elif network.values[variable] != value:
            return False
        implied &= implied - 1
    return True


@inline
def propagate(network: Network) -> bool:
    """Propagates all that is assigned, and returns False on a conflict."""
    codes, table, uses = network.codes, network.implied, network.uses
    is_consistent = True
    while is_consistent and network.propagated < network.assigned:
        variable = network.trail[network.propagated]
        network.propagated += 1
        value = network.values[variable]
        for index in range(network.first_uses[variable], network.first_uses[variable + 1]):
            step = uses[index].step
            code = codes[step] + value * uses[index].power
            codes[step] = code
            if table[code] and is_consistent:
                is_consistent = obey(network, step, table[code])
    return is_consistent


@inline
def retract(network: Network, variable: int) -> None:
    """Takes a variable that was propagated out of the codes."""
    codes, uses, value = network.codes, network.uses, network.values[variable]
    for index in range(network.first_uses[variable], network.first_uses[variable + 1]):
        codes[uses[index].step] -= value * uses[index].power


@inline
def undo(network: Network, kept: int) -> None:
    """Forgets all but the first so many variables of the trail, which must have been propagated."""
    for index in range(kept, network.assigned):
        if index < network.propagated:
            retract(network, network.trail[index])
        network.values[network.trail[index]] = UNKNOWN
    network.assigned = network.propagated = kept
