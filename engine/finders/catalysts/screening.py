"""Tries the candidates for the last catalyst, 256 at a time, for just long enough to see most of them fail.

The trials begin from a frame of the members' run, and step only the cells that can still reach what is watched.
"""

from engine.finders.catalysts.geometry import Box, box_of, grown, hull, no_box, overlap, shape_of, zone_box
from engine.finders.catalysts.judging import DISTURBED, add_to_pool, always_disturbed, history_at
from engine.finders.catalysts.layout import NEVER, TRIALS, WORDS_A_CELL, Candidate, Space
from engine.finders.catalysts.planes import (
    BODIES,
    NEXT_SCENE,
    SCENE,
    ZONES,
    cell_at,
    clear,
    differing,
    draw_catalyst,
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
LAG = 2  # generations after it first makes a difference, by which a catalyst is nearly always disturbed


@inline
def _zones_box(space: Space, batch: Candidate, size: int) -> Box:
    box = no_box()
    for trial in range(size):
        box = hull(box, zone_box(space, batch[trial].placement))
    return box


@kernel
def _draw_batch(space: Space, batch: Candidate, size: int, watched: Box, last: int) -> Box:
    """Draws the frame in which the first candidate makes a difference, with the candidates. Returns its box."""
    frame, scene = space.frames[batch.time], plane(space, SCENE)
    whole = hull(hull(box_of(frame), watched), _zones_box(space, batch, size))
    box = overlap(whole, grown(watched, last - batch.time))
    draw_frame(space, scene, frame, box)
    for trial in range(size):
        draw_catalyst(space, scene, batch[trial].placement, trial, False)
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
        trials &= load(corner + shape.plane_cells[i] * WORDS_A_CELL)
    for i in range(shape.body_size, shape.zone_size):
        trials &= ~load(corner + shape.plane_cells[i] * WORDS_A_CELL)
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
    watched, trials, first = _zones_box(space, batch, size), first_trials(size), batch.time
    # To be doomed after this generation proves nothing, since all may have recovered by then.
    latest_hit = min(first + space.quiet - 1, batch[size - 1].time + LAG)
    last = min(latest_hit + space.recovery + 1, space.generations)
    scene, following, bodies, zones = (
        plane(space, SCENE),
        plane(space, NEXT_SCENE),
        plane(space, BODIES),
        plane(space, ZONES),
    )
    clear(space, bodies, watched)
    clear(space, zones, watched)
    for trial in range(size):
        draw_catalyst(space, bodies, batch[trial].placement, trial, False)
        draw_catalyst(space, zones, batch[trial].placement, trial, True)
    known = _draw_batch(space, batch, size, watched, last)
    for generation in range(first + 1, last + 1):
        box = _box_to_make(space, scene, known, trials, watched, last - generation)
        step(space, scene, known, following, box, generation - 1)
        scene, following, known = following, scene, box
        store(history_at(space, 0, DISTURBED, generation), differing(space, scene, bodies, zones, watched))
        if generation - space.recovery > first:
            trials &= ~always_disturbed(space, 0, generation - space.recovery, generation)
        if must_stop(space) or not has_any(trials):
            break
    return trials


@inline
def _must_rescue(space: Space, candidate: Candidate) -> bool:
    return space.doomed >= 0 and candidate.time + space.quiet > space.doomed_from


@inline
def _batch_size(space: Space, batch: Candidate, most: int) -> int:
    """Returns how many candidates, from this one on, can be tried together."""
    if _must_rescue(space, batch):
        return most
    size, span = 1, max(0, space.quiet - 1 - LAG)
    while size < most and batch[size].time <= batch.time + span and not _must_rescue(space, batch[size]):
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
                add_to_pool(space, batch[64 * index + lowest_bit(word)].placement)
                word &= word - 1
        first += size
