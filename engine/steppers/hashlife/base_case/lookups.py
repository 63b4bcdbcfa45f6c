"""Computes the base case by look-ups, with one more level of HashLife's recursion.

A machine of many states, such as von Neumann's, meets each of its patches of 16x16 cells in ten or twenty nodes. So a
node goes in two rounds of up to four generations, from nine patches and then from four, and only new patches are looked
up. Meanwhile its blocks lie in a *grid* of 4x4 ids, of which the rounds leave the first 3x3 and then the first 2x2.
If the first round takes all the generations, the result is just the middle of the 3x3.
"""

from typing import Annotated

from engine.circuits.lookups import ByteWindow
from engine.native import inline, kernel
from engine.native.callbacks import Callback, stack_memory
from engine.native.machine import prefetch
from engine.native.pointers import Ids, Struct, Words, address, view
from engine.native.table import BATCH, intern_all, intern_batch
from engine.pattern.nodes import PLANE_WORDS, ROW_BITS
from engine.steppers.hashlife.base_case.blocks import (
    PATCH_GENERATIONS,
    SIDE_BY_SIDE,
    evolve_patches,
    join_blocks,
    join_middle,
    pack,
    split_leaf,
)
from engine.steppers.hashlife.base_case.layout import PATCH_KEY_WORDS, PATCH_WORDS, BaseCase, Patch, SplitLeaf
from engine.steppers.hashlife.base_case.memory import make_room

GRID_SIDE = 4
GRID_IDS = GRID_SIDE * GRID_SIDE
CORNERS = (0, 1, GRID_SIDE, GRID_SIDE + 1)  # from a place in a grid to the blocks of the patch that starts there
GROUP = BATCH // 9  # nodes that go through a round together, so that their waits for memory overlap
CACHE_ROWS_A_NODE = GRID_IDS + 9 + 4  # the most that it adds to a table
MOST_PLANES = 8
AWAITED = 0xFFFFFFFF  # stands for a centre that is queued to be looked up
WORK_A_NODE = 150  # roughly, in nanoseconds


class Scratch(Struct):
    window: Annotated[ByteWindow, 1]
    leaves: Annotated[Words, SIDE_BY_SIDE * MOST_PLANES * PLANE_WORDS]
    blocks: Annotated[Words, (BATCH + SIDE_BY_SIDE) * MOST_PLANES]
    grids: Annotated[Ids, GROUP * GRID_IDS]
    keys: Annotated[Ids, 4 * BATCH]
    patches: Annotated[Ids, BATCH]  # those of a round
    new_patches: Annotated[Ids, BATCH]  # those among them whose centres are unknown
    new_centres: Annotated[Ids, BATCH]


SCRATCH_BYTES = Scratch.SIZE


@inline
def split_of(case: BaseCase, scratch: Scratch, leaf: int) -> SplitLeaf:
    memory, planes = case.memory, case.kernel.planes
    split = memory.splits[leaf & memory.split_mask]
    if split.leaf != leaf:
        cells, words = case.leaves + (leaf & ROW_BITS) * planes * PLANE_WORDS, memory.blocks.table.key_words
        clear_padding(scratch.blocks, 4, words)
        split_leaf(cells, planes, scratch.blocks, words)
        intern_all(address(memory.blocks), address(scratch.blocks), 4, address(split.blocks))
        split.leaf = leaf
    return split


@inline
def clear_padding(blocks: Words, count: int, words: int) -> None:
    """Zeroes each block's last word. A key has an even number of words, which may be one more than there are planes."""
    for i in range(count):
        blocks[(i + 1) * words - 1] = 0


@inline
def fill_grid(case: BaseCase, scratch: Scratch, leaves: Ids, grid: Ids) -> None:
    for quadrant in range(4):
        blocks = split_of(case, scratch, leaves[quadrant]).blocks
        for corner in range(4):
            grid[2 * CORNERS[quadrant] + CORNERS[corner]] = blocks[corner]


@inline
def key_patch(start: Ids, key: Ids) -> None:
    view(Words, key)[0], view(Words, key)[1] = view(Words, start)[0], view(Words, start + GRID_SIDE)[0]


@inline
def patch_of(case: BaseCase, number: int) -> Patch:
    return view(Patch, case.memory.patches.table.rows)[number]


@inline
def memo_for(case: BaseCase, generations: int) -> int:
    """Returns where a patch keeps its centre after one to four generations.

    Only `streams` asks for three, and it runs no rule that alternates. So the step from an odd generation goes there.
    """
    return generations - 1 + 2 * case.parity


@kernel
def learn_centres(case_address: int, scratch_address: int, count: int, generations: int) -> None:
    """Looks up the centres of the new patches, and stores them in the patches' memos."""
    case, scratch = view(BaseCase, case_address), view(Scratch, scratch_address)
    blocks, planes, memo = case.memory.blocks, case.kernel.planes, memo_for(case, generations)
    words = blocks.table.key_words
    clear_padding(scratch.blocks, count, words)
    for first in range(0, count, SIDE_BY_SIDE):
        together = min(count - first, SIDE_BY_SIDE)
        for i in range(together):
            patch = patch_of(case, scratch.new_patches[first + i])
            join_blocks(blocks.table, patch.blocks, planes, scratch.leaves + i * planes * PLANE_WORDS)
        cells = evolve_patches(scratch.window, case, scratch.leaves, together, generations)
        pack(cells, planes, scratch.blocks + first * words, words)
    intern_all(address(blocks), address(scratch.blocks), count, address(scratch.new_centres))
    for i in range(count):
        patch_of(case, scratch.new_patches[i]).centres[memo] = scratch.new_centres[i] + 1


@inline
def know_centres(case: BaseCase, scratch: Scratch, count: int, generations: int) -> None:
    """Turns the keys into the ids of their centres after one to four generations, in `patches`."""
    patches, memo, new = scratch.patches, memo_for(case, generations), 0
    intern_batch(case.memory.patches, view(Words, scratch.keys), count, patches, PATCH_KEY_WORDS, PATCH_WORDS)
    for i in range(count):
        centres = patch_of(case, patches[i]).centres
        if not centres[memo]:
            centres[memo], scratch.new_patches[new] = AWAITED, patches[i]
            new += 1
    if new:
        learn_centres(address(case), address(scratch), new, generations)
    for i in range(count):
        patches[i] = patch_of(case, patches[i]).centres[memo] - 1


@inline
def take_round(case: BaseCase, scratch: Scratch, nodes: int, side: int, generations: int) -> None:
    """Replaces the first `side` rows and columns of each grid with the centres of the patches that start there."""
    for node in range(nodes):
        for row in range(side):
            for column in range(side):
                key = scratch.keys + 4 * ((node * side + row) * side + column)
                key_patch(scratch.grids + (node * GRID_IDS + row * GRID_SIDE + column), key)
    know_centres(case, scratch, nodes * side * side, generations)
    for node in range(nodes):
        for row in range(side):
            for column in range(side):
                centre = scratch.patches[(node * side + row) * side + column]
                scratch.grids[node * GRID_IDS + row * GRID_SIDE + column] = centre


@inline
def take_group(case: BaseCase, scratch: Scratch, first: int, nodes: int, generations: int) -> None:
    planes, first_half = case.kernel.planes, min(generations, PATCH_GENERATIONS // case.kernel.reach)
    make_room(address(case.memory), nodes * CACHE_ROWS_A_NODE)
    for i in range(4 * first, 4 * (first + nodes)):
        prefetch(case.memory.splits[case.keys[i] & case.memory.split_mask])
    for node in range(nodes):
        fill_grid(case, scratch, case.keys + 4 * (first + node), scratch.grids + node * GRID_IDS)
    take_round(case, scratch, nodes, 3, first_half)
    if generations > first_half:
        take_round(case, scratch, nodes, 2, generations - first_half)
    for node in range(nodes):
        grid, result = scratch.grids + node * GRID_IDS, case.bitmaps + (first + node) * planes * PLANE_WORDS
        if generations > first_half:
            key_patch(grid, scratch.keys)
            join_blocks(case.memory.blocks.table, scratch.keys, planes, result)
        else:
            join_middle(case.memory.blocks.table, grid, GRID_SIDE, planes, result)


@Callback
def look_up_base_cases(case_address: int, generations: int) -> int:
    case, scratch = view(BaseCase, case_address), view(Scratch, stack_memory(SCRATCH_BYTES))
    scratch.window.work = WORK_A_NODE * case.count
    for first in range(0, case.count, GROUP):
        take_group(case, scratch, first, min(case.count - first, GROUP), generations)
    case.kernel.work += scratch.window.work
    return 0
