"""Tries the candidates for the last catalyst, 256 at a time, for just long enough to see most of them fail.

The trials begin from a frame of the members' run, and step only the cells that can still reach what is watched.
"""

from engine.finders.catalysts.geometry import (
    Box,
    box_of,
    grown,
    hull,
    no_box,
    overlap,
    placement_of,
    shape_of,
    x_of,
    y_of,
    zone_box,
)
from engine.finders.catalysts.judging import DISTURBED, add_to_pool, always_disturbed, history_at, never_disturbed
from engine.finders.catalysts.layout import NEVER, TRIALS, WORDS_A_CELL, Candidate, Space
from engine.finders.catalysts.planes import (
    BODIES,
    NEXT_SCENE,
    SCENE,
    ZONES,
    cell_at,
    clear,
    differing,
    draw_candidates,
    draw_frame,
    plane,
    step,
    trimmed,
)
from engine.finders.catalysts.runs import must_stop
from engine.finders.catalysts.trial_bits import Trials, first_trials, has_any, load, repeated, store, word_of
from engine.native import inline, kernel
from engine.native.machine import lowest_bit
from engine.native.pointers import Words

FEWEST_WORTH_SCREENING = 8
LONGEST_SPAN = 12  # generations, between the candidates of a batch
LAG = 2  # generations after it first makes a difference, by which a catalyst is nearly always disturbed


@inline
def _zones_box(space: Space, batch: Candidate, size: int) -> Box:
    """Returns a box that holds the zones of some candidates."""
    corners = no_box()
    for trial in range(size):
        cell = batch[trial].bit >> space.shape_bits
        x, y = x_of(space, cell), y_of(space, cell)
        corners = hull(corners, Box(x, y, x, y))
    return Box(corners.left, corners.top, corners.right + space.side, corners.bottom + space.side)


@kernel
def _draw_batch(space: Space, batch: Candidate, size: int, watched: Box, last: int) -> Box:
    """Draws the frame in which the first candidate makes a difference, with the candidates. Returns its box."""
    frame, scene = space.frames[batch.time], plane(space, SCENE)
    whole = hull(hull(box_of(frame), watched), _zones_box(space, batch, size))
    box = overlap(whole, grown(watched, last - batch.time))
    draw_frame(space, scene, frame, box)
    draw_candidates(space, scene, batch, size, False)
    return box


@inline
def _box_to_make(space: Space, scene: Words, known: Box, trials: Trials, watched: Box, generations_left: int) -> Box:
    changing = grown(trimmed(space, scene, known, trials), 1)
    return overlap(hull(changing, watched), grown(watched, generations_left))


@inline
def _intact_in(space: Space, scene: Words, placement: int) -> Trials:
    box, shape, trials = zone_box(space, placement), shape_of(space, placement), repeated(-1)
    corner = cell_at(space, scene, box.left, box.top)
    for i in range(shape.body_size):
        trials &= load(corner + shape.plane_words[i])
    for i in range(shape.body_size, shape.zone_size):
        trials &= ~load(corner + shape.plane_words[i])
    return trials


@inline
def _rescuers(space: Space, batch: Candidate, size: int) -> Trials:
    """Returns the trials in which the doomed member is intact again in time."""
    doomed, trials, rescuers = space.members[space.doomed].placement, first_trials(size), repeated(0)
    watched, scene, following = zone_box(space, doomed), plane(space, SCENE), plane(space, NEXT_SCENE)
    known = _draw_batch(space, batch, size, watched, space.last)
    for generation in range(batch.time + 1, space.last + 1):
        box = _box_to_make(space, scene, known, trials, watched, space.last - generation)
        step(space, scene, known, following, box, generation - 1)
        if must_stop(space):
            break
        scene, following, known = following, scene, box
        if generation > space.doomed_from:
            rescuers |= _intact_in(space, scene, doomed)
    return rescuers & trials


@inline
def _survivors(space: Space, batch: Candidate, size: int) -> Trials:
    """Returns the trials whose candidates are not doomed soon after they are hit."""
    watched, first, hit = _zones_box(space, batch, size), batch.time, 0
    last = min(batch[size - 1].time + LAG + space.recovery + 1, space.generations)
    scene, following = plane(space, SCENE), plane(space, NEXT_SCENE)
    bodies, zones = plane(space, BODIES), plane(space, ZONES)
    clear(space, bodies, watched)
    clear(space, zones, watched)
    draw_candidates(space, bodies, batch, size, False)
    draw_candidates(space, zones, batch, size, True)
    known, undecided, recovered = _draw_batch(space, batch, size, watched, last), first_trials(size), repeated(0)
    for generation in range(first + 1, last + 1):
        box = _box_to_make(space, scene, known, undecided, watched, last - generation)
        step(space, scene, known, following, box, generation - 1)
        scene, following, known = following, scene, box
        disturbed = differing(space, scene, bodies, zones, watched)
        store(history_at(space, 0, DISTURBED, generation), disturbed)
        if generation - space.recovery > first:
            undecided &= ~always_disturbed(space, 0, generation - space.recovery, generation)
        if generation + space.quiet > space.generations:
            undecided &= ~disturbed
        while hit < size and batch[hit].time + space.quiet <= generation:
            hit += 1
        if hit:  # what happens to a catalyst after it has been quiet for long enough may not matter
            recovered |= (
                undecided & first_trials(hit) & never_disturbed(space, 0, generation - space.quiet + 1, generation)
            )
            undecided &= ~recovered
        if must_stop(space) or not has_any(undecided):
            break
    return undecided | recovered


@inline
def _must_rescue(space: Space, candidate: Candidate) -> bool:
    return space.doomed >= 0 and candidate.time + space.quiet > space.doomed_from


@inline
def _batch_size(space: Space, batch: Candidate, most: int) -> int:
    """Returns how many candidates, from this one on, can be tried together."""
    if _must_rescue(space, batch):
        return most
    size = 1
    while size < most and batch[size].time <= batch.time + LONGEST_SPAN and not _must_rescue(space, batch[size]):
        size += 1
    return size


@kernel
def screen(space: Space) -> None:
    """Has those of the candidates judged that may complete a solution."""
    first = space.first_candidate
    while first < space.candidate_count and not must_stop(space):
        batch, most = space.candidates[first], min(TRIALS, space.candidate_count - first)
        size = most if batch.time == NEVER else _batch_size(space, batch, most)
        if batch.time != NEVER and _must_rescue(space, batch):
            hopeful = _rescuers(space, batch, size)
        elif batch.time != NEVER and size >= FEWEST_WORTH_SCREENING:
            hopeful = _survivors(space, batch, size)
        else:
            hopeful = first_trials(size)
        for index in range(WORDS_A_CELL):
            word = word_of(hopeful, index)
            while word:
                add_to_pool(space, placement_of(space, batch[64 * index + lowest_bit(word)].bit))
                word &= word - 1
        first += size
