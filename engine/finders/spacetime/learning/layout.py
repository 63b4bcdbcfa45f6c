"""Lays out the learning solver's memory.

A literal is twice its variable, plus 1 if it says that the variable is alive. Clauses lie one after another in the
`arena`, each as a Clause and then its literals, and are known by the word at which they start. Word 0 is no clause.
Each literal has a run of the `pool` for the clauses that watch it, and moves to a new run when that is full.

A *reason* is a clause, or else a step together with a code of it that is a conflict. The reason for a variable's value
has the code that the other value would give. Level 0 holds what is certain, and level 1 all the assumptions.
"""

from typing import Annotated

from engine.finders.spacetime.propagation import Network, assign
from engine.finders.spacetime.tables import ALIVE, DEAD
from engine.native import inline
from engine.native.pointers import Ids, Struct, UInt16, UInt32, view

ASSUMED = 1  # the level
NO_CODE = NO_CLAUSE = 0
HEADER = 2  # words of a Clause
SHORTEST_RUN = 4
# The most of the pool that one change of the watches can take, for each clause. A clause has two watches. The runs that
# a literal outgrows come to 4 places for each, and a clearing begins by giving it 1.
POOL_A_CLAUSE = 2 * (4 + 1)


class Variable(Struct):
    activity: int
    level: UInt32
    position: UInt32  # on the trail
    reason: UInt32
    code: UInt32
    heap_place: UInt32  # 0 if it is not in the heap
    mark: UInt16
    saved: UInt16  # its last value
    target: UInt16  # its value on the longest trail without a conflict, lately
    best: UInt16  # the same, over a longer time


class Clause(Struct):
    size: UInt32
    glue: UInt16  # how many levels its literals had; 0 if it was given and not learnt
    lives: UInt16  # how many clearings it is sure to outlast
    literals: Annotated[Ids, 1]


class Watch(Struct):
    blocker: UInt32  # another literal of the clause: while that is true, the clause need not be read
    clause: UInt32


class Run(Struct):
    start: UInt32
    size: UInt32
    room: UInt32


class Learner(Struct):
    network: Annotated[Network, 1]
    variables: Variable
    variable_count: int
    powers: Ids
    level: int
    level_starts: Ids  # on the trail
    level_stamps: Ids
    stamp: int
    arena: Ids
    arena_used: int
    arena_room: int
    clause_count: int
    runs: Run
    pool: Watch
    pool_used: int
    pool_room: int
    heap: Ids  # from place 1, with the most active variable first
    heap_size: int
    bump: int
    assumptions: Ids
    assumption_count: int
    assumed: int
    conflict: int  # the reason that has just failed, with its code
    conflict_code: int
    causes: Ids
    learnt: Ids  # or the core, once the assumptions have failed
    learnt_size: int
    marked: Ids
    marked_size: int
    work: int
    is_refuted: int

    # The schedule, whose times count conflicts
    conflicts: int
    is_steady: int
    next_switch: int
    switches: int
    last_restart: int
    restarts: int
    recent_glue: int
    usual_glue: int
    next_clearing: int
    clearings: int
    next_rephase: int
    rephases: int
    target_size: int
    best_size: int


@inline
def clause_at(learner: Learner, word: int) -> Clause:
    return view(Clause, learner.arena + word)


@inline
def has_room(learner: Learner) -> bool:
    """Returns whether one more variable can be propagated, and a clause then learnt."""
    words = learner.arena_used + HEADER + learner.variable_count
    watches = learner.pool_used + POOL_A_CLAUSE * (learner.clause_count + 1)
    return words <= learner.arena_room and watches <= learner.pool_room


@inline
def is_true(network: Network, literal: int) -> bool:
    return network.values[literal >> 1] == DEAD + (literal & 1)


@inline
def is_false(network: Network, literal: int) -> bool:
    return network.values[literal >> 1] == ALIVE - (literal & 1)


@inline
def false_literal(network: Network, variable: int) -> int:
    return 2 * variable + (ALIVE - network.values[variable])


@inline
def make_true(learner: Learner, literal: int, reason: int, code: int) -> None:
    variable = learner.variables + (literal >> 1)
    variable.level, variable.position = learner.level, learner.network.assigned
    variable.reason, variable.code = reason, code
    assign(learner.network, literal >> 1, DEAD + (literal & 1))


@inline
def watch(learner: Learner, literal: int, blocker: int, clause: int) -> None:
    run, pool = learner.runs + literal, learner.pool
    if run.size == run.room:
        for index in range(run.size):
            old, new = pool + (run.start + index), pool + (learner.pool_used + index)
            new.blocker, new.clause = old.blocker, old.clause
        run.start, run.room = learner.pool_used, max(2 * run.room, SHORTEST_RUN)
        learner.pool_used += run.room
    entry = pool + (run.start + run.size)
    entry.blocker, entry.clause = blocker, clause
    run.size += 1
