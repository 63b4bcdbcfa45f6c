"""Runs whole sets of catalysts from the start, 256 at a time, and keeps those that meet the definition.

Every solution passes through here. All the rest of the search only spares it the sets that cannot.
"""

from engine.finders.catalysts.geometry import Box, box_of, grown, hull, no_box, zone_box
from engine.finders.catalysts.layout import LISTS_OUTGROWN, TRIALS, WORDS_A_CELL, Space
from engine.finders.catalysts.planes import (
    BODIES,
    NEXT_SCENE,
    NEXT_SPARE,
    SCENE,
    SPARE,
    ZONES,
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

DISTURBED, TOUCHED = range(2)  # what the history has for each member and generation


@inline
def history_at(space: Space, member: int, fact: int, generation: int) -> Words:
    """Returns the trials in which a member is not intact in a generation, or has had its contact before it."""
    return space.history + ((2 * member + fact) * (space.generations + 1) + generation) * WORDS_A_CELL


@inline
def always_disturbed(space: Space, member: int, first: int, last: int) -> Trials:
    trials = repeated(-1)
    for generation in range(first, last + 1):
        trials &= load(history_at(space, member, DISTURBED, generation))
    return trials


@inline
def never_disturbed(space: Space, member: int, first: int, last: int) -> Trials:
    trials = repeated(-1)
    for generation in range(first, last + 1):
        trials &= ~load(history_at(space, member, DISTURBED, generation))
    return trials


@inline
def _is_quiet(space: Space, member: int, generation: int) -> Trials:
    """Returns the trials in which a member has had its contact, and has then been intact for long enough."""
    first = generation - space.quiet + 1
    has_met = repeated(-1) if space.members[member].is_optional else load(history_at(space, member, TOUCHED, first))
    return has_met & never_disturbed(space, member, first, generation)


@inline
def _placement(space: Space, trial: int, member: int) -> int:
    new = space.count - space.kept
    return space.members[member].placement if member < space.kept else space.pool[trial * new + member - space.kept]


@inline
def _zones_box(space: Space, member: int) -> Box:
    box = no_box()
    for trial in range(space.pool_size):
        box = hull(box, zone_box(space, _placement(space, trial, member)))
    return box


@inline
def _keep_box(boxes: Words, member: int, box: Box) -> None:
    boxes[4 * member], boxes[4 * member + 1], boxes[4 * member + 2], boxes[4 * member + 3] = box


@inline
def _kept_box(boxes: Words, member: int) -> Box:
    return Box(boxes[4 * member], boxes[4 * member + 1], boxes[4 * member + 2], boxes[4 * member + 3])


@inline
def _draw_pool(space: Space) -> Box:
    """Draws the start and each trial's catalysts, and returns the box of the catalysts."""
    zones, scene, bodies = no_box(), plane(space, SCENE), plane(space, BODIES)
    for member in range(space.count):
        _keep_box(space.zone_boxes, member, _zones_box(space, member))
        zones = hull(zones, _kept_box(space.zone_boxes, member))
    draw_frame(space, scene, space.alone[0], hull(zones, box_of(space.alone[0])))
    clear(space, bodies, grown(zones, 1))
    for member in range(space.count):
        zone = plane(space, ZONES + member)
        clear(space, zone, grown(_kept_box(space.zone_boxes, member), 1))
        for trial in range(space.pool_size):
            placement = _placement(space, trial, member)
            draw_catalyst(space, scene, placement, trial, False)
            draw_catalyst(space, bodies, placement, trial, False)
            draw_catalyst(space, zone, placement, trial, True)
    return zones


@inline
def _misfits(space: Space, zones: Box) -> Trials:
    """Returns the trials whose catalysts are not stable together, or touch something."""
    found, bodies, later = repeated(0), plane(space, BODIES), plane(space, SPARE)
    for parity in range(2):
        step(space, bodies, zones, later, zones, parity)
        for member in range(space.count):
            zone, box = plane(space, ZONES + member), _kept_box(space.zone_boxes, member)
            found |= differing(space, later, bodies, zone, box)
            found |= differing(space, plane(space, SCENE), bodies, zone, box)
    return found


@inline
def _in_contact(space: Space, member: int, scene: Words, following: Words, generation: int) -> Trials:
    """Returns the trials whose next generation would differ with a member left out and put back."""
    zone, bodies, box = plane(space, ZONES + member), plane(space, BODIES), _kept_box(space.zone_boxes, member)
    without, later, around, found = plane(space, SPARE), plane(space, NEXT_SPARE), grown(box, 1), repeated(0)
    for y in range(around.top, around.bottom):
        for x in range(around.left, around.right):
            at = (y * space.stride + x) * WORDS_A_CELL
            store(without + at, load(scene + at) & ~(load(bodies + at) & load(zone + at)))
    step(space, without, around, later, box, generation)
    for y in range(box.top, box.bottom):
        for x in range(box.left, box.right):
            at = (y * space.stride + x) * WORDS_A_CELL
            found |= ((load(later + at) | load(bodies + at)) ^ load(following + at)) & load(zone + at)
    return found


@inline
def _note_time(times: Words, trials: Trials, generation: int) -> None:
    for index in range(WORDS_A_CELL):
        word = word_of(trials, index)
        while word:
            times[64 * index + lowest_bit(word)], word = generation, word & (word - 1)


@inline
def _run_pool(space: Space) -> None:
    """Notes when each trial has recovered, if it is a solution, and its first contact."""
    zones, scene, following = _draw_pool(space), plane(space, SCENE), plane(space, NEXT_SCENE)
    known, touched = hull(zones, box_of(space.alone[0])), repeated(0)
    running = first_trials(space.pool_size) & ~_misfits(space, zones)
    for member in range(space.count):
        store(history_at(space, member, TOUCHED, 0), repeated(0))
    for generation in range(1, space.generations + 1):
        if not has_any(running) or must_stop(space):
            return
        box = hull(grown(trimmed(space, scene, known, running), 1), zones)
        step(space, scene, known, following, box, generation - 1)
        recovered = repeated(-1 if generation >= space.quiet else 0)
        for member in range(space.count):
            has_met = load(history_at(space, member, TOUCHED, generation - 1))
            if has_any(running & ~has_met):
                has_met |= _in_contact(space, member, scene, following, generation - 1)
            zone, zone_box = plane(space, ZONES + member), _kept_box(space.zone_boxes, member)
            disturbed = differing(space, following, plane(space, BODIES), zone, zone_box)
            store(history_at(space, member, TOUCHED, generation), has_met)
            store(history_at(space, member, DISTURBED, generation), disturbed)
            _note_time(space.first_contacts, has_met & ~touched, generation - 1)
            touched |= has_met
            if generation > space.recovery:
                running &= ~always_disturbed(space, member, generation - space.recovery, generation)
            if has_any(recovered):
                recovered &= _is_quiet(space, member, generation)
        if generation > space.contact:
            running &= touched
        _note_time(space.recoveries, running & recovered, generation)
        running &= ~recovered
        scene, following, known = following, scene, box


@kernel
def judge_pool(space: Space) -> None:
    """Moves the solutions among the pool's trials to the solutions, and empties it."""
    if space.solution_count + TRIALS > space.capacity:
        space.status = LISTS_OUTGROWN
    for trial in range(space.pool_size):
        space.recoveries[trial] = 0
    if space.pool_size and not must_stop(space):
        _run_pool(space)
    new = space.count - space.kept
    for trial in range(space.pool_size):
        if space.recoveries[trial]:
            solution = space.solutions + space.solution_count * (new + 2)
            for i in range(new):
                solution[i] = space.pool[trial * new + i]
            solution[new], solution[new + 1] = space.first_contacts[trial], space.recoveries[trial]
            space.solution_count += 1
    space.pool_size = 0


@inline
def add_to_pool(space: Space, placement: int) -> None:
    """Has the members judged, sooner or later, with one more."""
    new = space.count - space.kept
    trial = space.pool + space.pool_size * new
    for i in range(new - 1):
        trial[i] = space.members[space.kept + i].placement
    trial[new - 1] = placement
    space.pool_size += 1
    if space.pool_size == TRIALS:
        judge_pool(space)
