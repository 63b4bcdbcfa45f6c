"""Draws the consequences of the trail from the steps and the clauses, and notes the reason for each."""

from engine.finders.spacetime.learning.layout import (
    NO_CODE,
    Learner,
    clause_at,
    false_literal,
    has_room,
    is_false,
    is_true,
    make_true,
    watch,
)
from engine.finders.spacetime.tables import ALIVE, CONFLICT, PLACES, UNKNOWN
from engine.native import inline
from engine.native.machine import lowest_bit


@inline
def _fail(learner: Learner, reason: int, code: int) -> bool:
    learner.conflict, learner.conflict_code = reason, code
    return False


@inline
def obey(learner: Learner, step: int, code: int) -> bool:
    """Assigns what a step implies, and returns False on a conflict."""
    network = learner.network
    implied = network.implied[code]
    if implied & CONFLICT:
        return _fail(learner, step, code)
    while implied:
        place, is_alive = lowest_bit(implied) >> 1, lowest_bit(implied) & 1
        variable, other = network.steps[PLACES * step + place], ALIVE - is_alive
        if network.values[variable] == UNKNOWN:
            make_true(learner, 2 * variable + is_alive, step, code + other * learner.powers[place])
        elif network.values[variable] == other:
            return _fail(learner, step, code + other * learner.powers[place])
        implied &= implied - 1
    return True


@inline
def _visit_steps(learner: Learner, variable: int) -> bool:
    network = learner.network
    codes, table, uses = network.codes, network.implied, network.uses
    value, is_consistent = network.values[variable], True
    for index in range(network.first_uses[variable], network.first_uses[variable + 1]):
        step = uses[index].step
        code = codes[step] + value * uses[index].power
        codes[step] = code
        if table[code] and is_consistent:
            is_consistent = obey(learner, step, code)
    return is_consistent


@inline
def _visit_clauses(learner: Learner, literal: int) -> bool:
    """Finds another literal to watch for each clause that watches this false one, or else obeys the clause."""
    network, run = learner.network, learner.runs + literal
    watches, kept, is_consistent = learner.pool + run.start, 0, True
    learner.work += run.size
    for index in range(run.size):
        blocker, word = watches[index].blocker, watches[index].clause
        if is_consistent and not is_true(network, blocker):
            clause = clause_at(learner, word)
            literals = clause.literals
            blocker = literals[0] ^ literals[1] ^ literal  # the other one that it watches
            if not is_true(network, blocker):
                spare, size = 2, clause.size
                while spare < size and is_false(network, literals[spare]):
                    spare += 1
                if spare < size and is_true(network, literals[spare]):
                    blocker = literals[spare]
                elif spare < size:
                    literals[0], literals[1], literals[spare] = blocker, literals[spare], literal
                    watch(learner, literals[1], blocker, word)
                    continue
                elif is_false(network, blocker):
                    is_consistent = _fail(learner, word, NO_CODE)
                else:
                    make_true(learner, blocker, word, NO_CODE)
        watches[kept].blocker, watches[kept].clause = blocker, word
        kept += 1
    run.size = kept
    return is_consistent


@inline
def deduce(learner: Learner) -> bool:
    """Propagates all that is assigned, for as long as there is room. It returns False on a conflict."""
    network = learner.network
    while network.propagated < network.assigned and has_room(learner):
        variable = network.trail[network.propagated]
        network.propagated += 1
        learner.work += PLACES
        if not (_visit_steps(learner, variable) and _visit_clauses(learner, false_literal(network, variable))):
            return False
    return True
