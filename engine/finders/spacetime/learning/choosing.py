"""Keeps the variables in a heap by how much they took part in recent conflicts, and takes assignments back."""

from engine.finders.spacetime.learning.layout import Learner
from engine.finders.spacetime.propagation import undo
from engine.finders.spacetime.tables import UNKNOWN
from engine.native import inline

FIRST_BUMP, LARGEST_BUMP, RESCALING = 1 << 16, 1 << 54, 38
NO_VARIABLE = 0


@inline
def _put(learner: Learner, variable: int, place: int) -> None:
    learner.heap[place], learner.variables[variable].heap_place = variable, place


@inline
def _rise(learner: Learner, variable: int, place: int) -> None:
    variables, heap = learner.variables, learner.heap
    while place > 1 and variables[heap[place >> 1]].activity < variables[variable].activity:
        _put(learner, heap[place >> 1], place)
        place >>= 1
    _put(learner, variable, place)


@inline
def _remove_first(learner: Learner) -> None:
    variables, heap = learner.variables, learner.heap
    first, last, place = heap[1], heap[learner.heap_size], 1
    learner.heap_size -= 1
    while 2 * place <= learner.heap_size:
        child = 2 * place  # its sibling may be `last` itself, which is harmless
        child += variables[heap[child + 1]].activity > variables[heap[child]].activity
        if variables[heap[child]].activity <= variables[last].activity:
            break
        _put(learner, heap[child], place)
        place = child
    _put(learner, last, place)
    variables[first].heap_place = 0


@inline
def offer(learner: Learner, variable: int) -> None:
    if not learner.variables[variable].heap_place:
        learner.heap_size += 1
        _rise(learner, variable, learner.heap_size)


@inline
def most_active(learner: Learner) -> int:
    """Returns the most active variable that has no value, or NO_VARIABLE."""
    while learner.heap_size and learner.network.values[learner.heap[1]] != UNKNOWN:
        _remove_first(learner)
    return learner.heap[1] if learner.heap_size else NO_VARIABLE


@inline
def bump(learner: Learner, variable: int) -> None:
    learner.variables[variable].activity += learner.bump
    if learner.variables[variable].heap_place:
        _rise(learner, variable, learner.variables[variable].heap_place)


@inline
def age_activities(learner: Learner, decay: int) -> None:
    """Makes later conflicts count for more, by one part in `decay`."""
    learner.bump += learner.bump // decay
    if learner.bump > LARGEST_BUMP:
        learner.bump >>= RESCALING
        for variable in range(learner.variable_count):
            learner.variables[variable].activity >>= RESCALING


@inline
def back_to(learner: Learner, level: int) -> None:
    if level < learner.level:
        network, kept = learner.network, learner.level_starts[level + 1]
        for index in range(kept, network.assigned):
            variable = network.trail[index]
            learner.variables[variable].saved = network.values[variable]
            offer(learner, variable)
        undo(network, kept)
        learner.level = level
