"""Holds the learning solver's main loop, and its schedule of restarts.

It is by turns *restless*, when it restarts as soon as its clauses get worse, which suits proofs, and *steady*, when it
seldom restarts and steers towards the longest trail that it has seen, which suits finding an answer.
"""

from engine.finders.spacetime.learning.choosing import NO_VARIABLE, age_activities, back_to, most_active, offer
from engine.finders.spacetime.learning.clause_store import clear_out, store, store_simplified
from engine.finders.spacetime.learning.deducing import deduce, obey
from engine.finders.spacetime.learning.explaining import blame_assumptions, learn
from engine.finders.spacetime.learning.layout import (
    ASSUMED,
    NO_CLAUSE,
    NO_CODE,
    Learner,
    has_room,
    is_false,
    is_true,
    make_true,
)
from engine.finders.spacetime.tables import ALIVE, DEAD, UNKNOWN
from engine.native import inline, kernel
from engine.native.pointers import Ids, view

PAUSED, SATISFIED, REFUTED = range(3)
WORK_A_CALL = 200_000  # about a look-up each, so a millisecond or two
GLUE_UNIT = 1 << 16  # the averages of glue are in these parts
RECENT, USUAL = 32, 8192  # conflicts, over which they are taken
STEADY_DECAY, RESTLESS_DECAY = 20, 12
# These count conflicts. Each wait but those for a restart grows with the number of times that it has passed.
STEADY_RESTART, RESTLESS_RESTART = 512, 5
SWITCH_WAIT, REPHASE_WAIT, CLEARING_WAIT = 2000, 1000, 2000


@kernel
def begin(address: int, first_new: int, given: int, words: int, assumptions: int) -> None:
    """Takes in new variables and clauses, each of which is its size and its literals, and starts on new assumptions."""
    learner, clauses, word = view(Learner, address), view(Ids, given), 0
    back_to(learner, 0)
    if not first_new:
        learner.next_switch, learner.next_rephase, learner.next_clearing = SWITCH_WAIT // 2, REPHASE_WAIT, CLEARING_WAIT
        for step in range(learner.network.step_count):
            learner.is_refuted |= not obey(learner, step, learner.network.codes[step])
    for variable in range(max(first_new, ALIVE + 1), learner.variable_count):
        learner.variables[variable].saved = DEAD
        offer(learner, variable)
    while word < words:
        store_simplified(learner, clauses + (word + 1), clauses[word], 0, 0)
        word += clauses[word] + 1
    learner.assumption_count, learner.target_size, learner.best_size = assumptions, 0, 0


@inline
def _note_trail(learner: Learner) -> None:
    """Remembers the values before this level, which led to no conflict, if they are the most so far."""
    network, size = learner.network, learner.level_starts[learner.level]
    if learner.is_steady and size > learner.target_size:
        is_best, learner.target_size = size > learner.best_size, size
        learner.best_size = max(learner.best_size, size)
        for index in range(size):
            variable = learner.variables + network.trail[index]
            variable.target = network.values[network.trail[index]]
            variable.best = variable.target if is_best else variable.best


@inline
def _recover(learner: Learner) -> None:
    """Learns from the conflict, and goes back to where the new clause has a consequence."""
    _note_trail(learner)
    glue, learnt, size = learn(learner), learner.learnt, learner.learnt_size
    back_to(learner, learner.variables[learnt[1] >> 1].level if size > 1 else 0)
    make_true(learner, learnt[0], store(learner, learnt, size, glue, 1) if size > 1 else NO_CLAUSE, NO_CODE)
    age_activities(learner, STEADY_DECAY if learner.is_steady else RESTLESS_DECAY)
    learner.conflicts += 1
    learner.recent_glue += (glue * GLUE_UNIT - learner.recent_glue) // min(learner.conflicts, RECENT)
    learner.usual_glue += (glue * GLUE_UNIT - learner.usual_glue) // min(learner.conflicts, USUAL)


@inline
def _wants_restart(learner: Learner) -> bool:
    waited = learner.conflicts - learner.last_restart
    if learner.is_steady:
        count = learner.restarts + 1
        return waited >= STEADY_RESTART * (count & -count)  # 1, 2, 1, 4, 1, 2, 1, 8 and so on
    return waited >= RESTLESS_RESTART and 10 * learner.recent_glue > 11 * learner.usual_glue


@inline
def _rephase(learner: Learner) -> None:
    """Starts again from the best values, or every other time from dead cells."""
    learner.rephases += 1
    learner.next_rephase = learner.conflicts + REPHASE_WAIT * learner.rephases
    learner.target_size = learner.best_size = 0
    for index in range(learner.variable_count):
        variable = learner.variables + index
        variable.saved = variable.best if variable.best != UNKNOWN and learner.rephases % 2 == 0 else DEAD
        variable.target = UNKNOWN


@inline
def _keep_schedule(learner: Learner, address: int) -> bool:
    """Restarts, and does what else is due. It returns whether it did."""
    if learner.conflicts >= learner.next_clearing:
        back_to(learner, 0)
        clear_out(address)
        learner.clearings += 1
        learner.next_clearing = learner.conflicts + CLEARING_WAIT + (CLEARING_WAIT // 10) * learner.clearings
        return True
    if not _wants_restart(learner):
        return False
    back_to(learner, ASSUMED)
    learner.last_restart, learner.restarts = learner.conflicts, learner.restarts + learner.is_steady
    if learner.conflicts >= learner.next_switch:
        learner.is_steady, learner.switches = not learner.is_steady, learner.switches + 1
        learner.next_switch = learner.conflicts + SWITCH_WAIT * (learner.switches // 2 + 1)
    if learner.is_steady and learner.conflicts >= learner.next_rephase:
        _rephase(learner)
    return True


@inline
def _open_level(learner: Learner) -> None:
    learner.level += 1
    learner.level_starts[learner.level] = learner.network.assigned


@inline
def _choose(learner: Learner, variable: int) -> None:
    memory = learner.variables + variable
    value = memory.target if learner.is_steady and memory.target != UNKNOWN else memory.saved
    _open_level(learner)
    make_true(learner, 2 * variable + (value - DEAD), NO_CLAUSE, NO_CODE)


@inline
def _assume_next(learner: Learner) -> bool:
    """Makes the next assumption true. If it is false already, it writes the core and returns False."""
    literal = learner.assumptions[learner.assumed]
    learner.assumed += 1
    if is_false(learner.network, literal):
        blame_assumptions(learner, literal >> 1)
        learner.learnt[learner.learnt_size] = literal ^ 1
        learner.learnt_size += 1
        return False
    if not is_true(learner.network, literal):
        make_true(learner, literal, NO_CLAUSE, NO_CODE)
    return True


@kernel
def search_on(address: int) -> int:
    """Goes on for a few milliseconds, or until it needs more room. It returns PAUSED, SATISFIED or REFUTED."""
    learner = view(Learner, address)
    learner.work = 0
    while learner.work < WORK_A_CALL and has_room(learner):
        if learner.is_refuted:
            learner.learnt_size = 0
            return REFUTED
        if not deduce(learner):
            if learner.level > ASSUMED:
                _recover(learner)
            elif learner.level:
                blame_assumptions(learner, NO_VARIABLE)
                return REFUTED
            else:
                learner.is_refuted = True
        elif not has_room(learner):
            break
        elif not learner.level:
            _open_level(learner)
            learner.assumed = 0
        elif learner.assumed < learner.assumption_count:
            if not _assume_next(learner):
                return REFUTED
        elif not _keep_schedule(learner, address):
            variable = most_active(learner)
            if variable == NO_VARIABLE:
                return SATISFIED
            _choose(learner, variable)
    return PAUSED
