"""Traces a conflict back through the reasons, to a clause to learn or to the assumptions that caused it."""

from engine.finders.spacetime.learning.choosing import NO_VARIABLE, bump
from engine.finders.spacetime.learning.layout import NO_CLAUSE, NO_CODE, Learner, clause_at, false_literal
from engine.finders.spacetime.tables import ALL_PLACES, PLACES, SPARE_SHIFT
from engine.native import inline
from engine.native.machine import lowest_bit
from engine.native.pointers import Ids

PLACE_BITS, PLACE_MASK = 4, 15
GOOD_GLUE = 6  # a clause of no more levels outlasts two clearings after each use, and any other one


@inline
def _latest_place(learner: Learner, members: Ids, places: int) -> int:
    latest = 0
    while places:  # a place goes in the low bits of its position, so that no branch is needed
        place = lowest_bit(places)
        latest = max(latest, (learner.variables[members[place]].position << PLACE_BITS) | place)
        places &= places - 1
    return latest & PLACE_MASK


@inline
def _step_causes(learner: Learner, step: int, code: int, effect: int) -> int:
    """Leaves out places for as long as the code stays a conflict, the latest first, and lists those that remain."""
    network, variables = learner.network, learner.variables
    members, costly, count = network.steps + PLACES * step, 0, 0
    known = network.implied[code] & ALL_PLACES
    while known:
        variable = members[lowest_bit(known)]
        is_costly = (variable != effect) & (variables[variable].level > 0) & (variables[variable].mark == 0)
        costly |= is_costly << lowest_bit(known)
        known &= known - 1
    while (network.implied[code] >> SPARE_SHIFT) & costly:
        latest = _latest_place(learner, members, (network.implied[code] >> SPARE_SHIFT) & costly)
        code -= network.values[members[latest]] * learner.powers[latest]
    needed = network.implied[code] & costly
    while needed:
        learner.causes[count] = members[lowest_bit(needed)]
        count += 1
        needed &= needed - 1
    return count


@inline
def _new_causes(learner: Learner, reason: int, code: int, effect: int) -> int:
    """Lists in `causes` the variables of a reason that are neither marked nor certain, and returns how many."""
    if code != NO_CODE:
        return _step_causes(learner, reason, code, effect)
    clause, count = clause_at(learner, reason), 0
    for index in range(clause.size):
        variable = learner.variables + (clause.literals[index] >> 1)
        learner.causes[count] = clause.literals[index] >> 1
        count += (variable.level > 0) & (variable.mark == 0)
    return count


@inline
def _mark(learner: Learner, variable: int) -> None:
    learner.variables[variable].mark = True
    learner.marked[learner.marked_size] = variable
    learner.marked_size += 1


@inline
def _unmark_from(learner: Learner, kept: int) -> None:
    for index in range(kept, learner.marked_size):
        learner.variables[learner.marked[index]].mark = False
    learner.marked_size = kept


@inline
def _is_choice(learner: Learner, variable: int) -> bool:
    return learner.variables[variable].reason == NO_CLAUSE and learner.variables[variable].code == NO_CODE


@inline
def _add_literal(learner: Learner, variable: int) -> None:
    learner.learnt[learner.learnt_size] = false_literal(learner.network, variable)
    learner.learnt_size += 1


@inline
def _resolve(learner: Learner) -> None:
    """Replaces this level's variables by their causes until one is left, which becomes the first literal."""
    network, variables = learner.network, learner.variables
    reason, code, effect = learner.conflict, learner.conflict_code, NO_VARIABLE
    position, unresolved, learner.learnt_size = network.assigned, 0, 1
    while True:
        if code == NO_CODE:
            clause = clause_at(learner, reason)
            clause.lives = 1 + (clause.glue <= GOOD_GLUE)
        for index in range(_new_causes(learner, reason, code, effect)):
            cause = learner.causes[index]
            if not variables[cause].mark:
                _mark(learner, cause)
                bump(learner, cause)
                if variables[cause].level == learner.level:
                    unresolved += 1
                else:
                    _add_literal(learner, cause)
        position -= 1
        while not variables[network.trail[position]].mark:
            position -= 1
        effect, unresolved = network.trail[position], unresolved - 1
        if not unresolved:
            learner.learnt[0] = false_literal(network, effect)
            return
        reason, code = variables[effect].reason, variables[effect].code


@inline
def _stamp_levels(learner: Learner) -> int:
    """Stamps the levels of the learnt clause but for its first literal's, and returns how many they are."""
    learner.stamp, count = (learner.stamp + 1) & 0xFFFFFFFF, 0
    for index in range(1, learner.learnt_size):
        level = learner.variables[learner.learnt[index] >> 1].level
        count += learner.level_stamps[level] != learner.stamp
        learner.level_stamps[level] = learner.stamp
    return count


@inline
def _follows_from_marked(learner: Learner, variable: int) -> bool:
    """Returns whether the other marked variables imply this one. If so, those between them stay marked too."""
    variables, kept = learner.variables, learner.marked_size
    following = kept
    while not _is_choice(learner, variable):
        for index in range(_new_causes(learner, variables[variable].reason, variables[variable].code, variable)):
            cause = learner.causes[index]
            if learner.level_stamps[variables[cause].level] != learner.stamp or _is_choice(learner, cause):
                _unmark_from(learner, kept)
                return False
            if not variables[cause].mark:
                _mark(learner, cause)
        if following == learner.marked_size:
            return True
        variable, following = learner.marked[following], following + 1
    return False


@inline
def learn(learner: Learner) -> int:
    """Writes the clause that the conflict teaches, with its latest two literals first, and returns its glue."""
    _resolve(learner)
    _stamp_levels(learner)
    variables, learnt, size = learner.variables, learner.learnt, 1
    for index in range(1, learner.learnt_size):
        if not _follows_from_marked(learner, learnt[index] >> 1):
            learnt[size] = learnt[index]
            if variables[learnt[size] >> 1].level > variables[learnt[1] >> 1].level:
                learnt[1], learnt[size] = learnt[size], learnt[1]
            size += 1
    learner.learnt_size = size
    learner.work += PLACES * learner.marked_size
    _unmark_from(learner, 0)
    return max(_stamp_levels(learner), 1)


@inline
def blame_assumptions(learner: Learner, refuted: int) -> None:
    """Writes the negations of the assumptions behind a variable's value, or with NO_VARIABLE behind the conflict."""
    variables, following, learner.learnt_size = learner.variables, 0, 0
    reason, code, effect = learner.conflict, learner.conflict_code, NO_VARIABLE
    if refuted != NO_VARIABLE and variables[refuted].level:
        _mark(learner, refuted)
    is_explained = refuted != NO_VARIABLE
    while True:
        for index in range(0 if is_explained else _new_causes(learner, reason, code, effect)):
            if not variables[learner.causes[index]].mark:
                _mark(learner, learner.causes[index])
        if following == learner.marked_size:
            break
        effect, following = learner.marked[following], following + 1
        reason, code, is_explained = variables[effect].reason, variables[effect].code, _is_choice(learner, effect)
        if is_explained:
            _add_literal(learner, effect)
    _unmark_from(learner, 0)
