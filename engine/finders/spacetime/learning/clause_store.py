"""Adds clauses to the arena, and clears out the learnt ones that have been of least use."""

from engine.finders.spacetime.learning.layout import (
    HEADER,
    NO_CLAUSE,
    NO_CODE,
    Learner,
    clause_at,
    is_false,
    is_true,
    make_true,
    watch,
)
from engine.native import inline, kernel
from engine.native.callbacks import stack_memory
from engine.native.pointers import Ids, view

FIRST_WORD = 1
LASTING_GLUE = 2  # a clause of no more levels is never cleared out
DROPPED_PERCENT = 60
GLUES = 256  # a greater one counts as the last
TALLY_BYTES = GLUES * Ids.SIZE


@inline
def store(learner: Learner, literals: Ids, size: int, glue: int, lives: int) -> int:
    """Appends a clause that watches its first two literals, and returns its word."""
    word = learner.arena_used
    clause = clause_at(learner, word)
    for index in range(size):
        clause.literals[index] = literals[index]
    clause.size, clause.glue, clause.lives = size, min(glue, GLUES - 1), lives
    learner.arena_used += HEADER + size
    learner.clause_count += 1
    watch(learner, clause.literals[0], clause.literals[1], word)
    watch(learner, clause.literals[1], clause.literals[0], word)
    return word


@inline
def store_simplified(learner: Learner, literals: Ids, size: int, glue: int, lives: int) -> None:
    """Adds a clause at level 0, without its false literals. It may lie farther on in the arena itself."""
    network, kept = learner.network, 0
    for index in range(size):
        if is_true(network, literals[index]):
            return
        literals[kept] = literals[index]
        kept += not is_false(network, literals[index])
    if kept > 1:
        store(learner, literals, kept, glue, lives)
    elif kept:
        make_true(learner, literals[0], NO_CLAUSE, NO_CODE)
    else:
        learner.is_refuted = True


@kernel
def clear_out(address: int) -> None:
    """Drops the worse of the learnt clauses that have not been used lately. The level must be 0."""
    learner, tally = view(Learner, address), view(Ids, stack_memory(TALLY_BYTES))
    for glue in range(GLUES):
        tally[glue] = 0
    word, end, idle = FIRST_WORD, learner.arena_used, 0
    while word < end:
        clause = clause_at(learner, word)
        is_idle = clause.glue > LASTING_GLUE and not clause.lives
        tally[clause.glue] += is_idle
        idle, word = idle + is_idle, word + HEADER + clause.size
    to_drop = idle * DROPPED_PERCENT // 100
    for glue in range(GLUES - 1, -1, -1):  # it becomes how many to drop, of which the oldest go first
        tally[glue] = min(tally[glue], to_drop)
        to_drop -= tally[glue]
    pool_used = 0
    for literal in range(2 * learner.variable_count):
        run = learner.runs + literal
        run.start, run.room, run.size = pool_used, run.size, 0
        pool_used += run.room
    learner.pool_used, learner.clause_count = pool_used, 0
    word = learner.arena_used = FIRST_WORD
    while word < end:
        clause = clause_at(learner, word)
        word += HEADER + clause.size
        if not clause.lives and tally[clause.glue]:
            tally[clause.glue] -= 1
        else:
            store_simplified(learner, clause.literals, clause.size, clause.glue, max(clause.lives - 1, 0))
