"""Holds the kernels that Python calls, which each do the work of some nodes of the search.

A node is the catalysts placed so far, its *members*. Its candidates are placements of which each solution below it has
at least one. The child for a candidate has that as a member, and excludes the earlier ones, so no solution comes twice.
"""

from engine.finders.catalysts.geometry import placement_of
from engine.finders.catalysts.judging import judge_pool
from engine.finders.catalysts.layout import DONE, NEVER, Child, Space
from engine.finders.catalysts.placing import (
    exclude_touching,
    forget_candidates,
    list_candidates,
    set_excluded,
)
from engine.finders.catalysts.runs import run_alone
from engine.finders.catalysts.screening import screen
from engine.native import kernel
from engine.native.pointers import Words, view


@kernel
def prepare(space_address: int) -> None:
    """Runs the start alone, and excludes for good the placements that touch it."""
    space = view(Space, space_address)
    run_alone(space)
    if space.status == DONE:
        exclude_touching(space, space.alone[0])


@kernel
def set_all_excluded(space_address: int, placements_address: int, count: int, is_excluded: int) -> None:
    for i in range(count):
        set_excluded(view(Space, space_address), view(Words, placements_address)[i], is_excluded != 0)


@kernel
def branch(space_address: int) -> None:
    """Lists the candidates of the members' node, and turns each into a Child."""
    space = view(Space, space_address)
    list_candidates(space)
    forget_candidates(space)
    for i in range(space.candidate_count):
        view(Child, space.candidates)[i].placement = placement_of(space, space.candidates[i].bit)


@kernel
def complete(space_address: int, children_address: int, count: int) -> None:
    """Finds the solutions that have the members, one of some children, and one more. It leaves those excluded.

    With no children, it finds those that have just the members and one more.
    """
    space, children = view(Space, space_address), view(Child, children_address)
    is_unhit, is_root = space.is_unhit, space.placed == space.kept
    space.placed += count > 0
    for i in range(max(count, 1)):
        if count:
            space.members[space.placed - 1].placement = children[i].placement
            space.is_unhit = is_unhit & (children[i].time == NEVER)
            space.root_time = children[i].time if is_root else space.root_time
            set_excluded(space, children[i].placement, True)
        if space.status == DONE:
            list_candidates(space)
            screen(space)
            forget_candidates(space)
    judge_pool(space)
