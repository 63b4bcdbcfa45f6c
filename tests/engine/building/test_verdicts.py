"""Each verdict on a snapped part is compared with a plain run, which knows nothing of parts."""

import random
from dataclasses import replace

import pytest

from engine.building.hazards import judge
from engine.building.parts import component_of
from engine.building.plane import listed
from engine.building.signals import PARTING_AGE
from engine.building.verdicts import Hazard, Verdict
from engine.formats import read_text
from engine.objects.body import cells_of
from engine.objects.cells import Cells, Clump
from engine.symmetry import SQUARE_SYMMETRIES
from tests.engine.alone import advance
from tests.engine.analysis.scenes import cells, scene, turned
from tests.engine.building.workshop import (
    PLANE,
    WORK,
    built,
    circuit_of,
    open_end,
    part,
    past,
    ships_among,
    ships_at,
    snapped,
    streams_round,
    with_part,
)

NAMES = ["Snark", "eater1", "buckaroo", "p5 bumper", "p8 bouncer", "boojum reflector", "sidesnagger", "splitter"]
LONG_AFTER = 6000  # generations, which is a multiple of each part's period
SEEDS = 8


def any_hand_of(name, chance):
    return component_of(turned(scene(name), chance.choice(SQUARE_SYMMETRIES)), WORK)


def obstacle_by(found, chance):
    """Returns a block near the part or on the lane of its output, which is not so near as to change its cells."""
    while True:
        box = found.pattern.bounds.grown(7)
        x, y = chance.randrange(box.x, box.right), chance.randrange(box.y, box.bottom)
        if found.stage.outlets and chance.random() < 0.3:
            x, y = found.streams.on_grid(past(found.stage.outlets[-1], 30))
            x += chance.randrange(-12, 12)
        block = cells(chance.choice(["block", "eater1"]), x, y)
        if not (found.pattern | found.streams.state.pattern).cropped(block.bounds.grown(3)):
            return block


def stays_whole(state, still, box):
    """Returns whether, long after, there is a moment at which the box holds just the still cells and gliders."""
    wanted, late = listed(still), listed(advance(state, LONG_AFTER).pattern.cropped(box))
    rests = (later - wanted for later in PLANE.run(late, 0, 900, WORK) if later.holds(wanted))
    return any(not rest or cells_of(ships_among(rest)) == rest for rest in list(rests)[::37])


@pytest.mark.parametrize("seed", range(SEEDS))
def test_on_a_salvo_with_obstacles_and_crossing_ships(seed):
    chance = random.Random(seed)
    component = any_hand_of(NAMES[seed % len(NAMES)], chance)
    period, starts = component.machine.period, [0]
    for _ in range(chance.randrange(14)):
        gap = chance.choice([240] * 14 + [chance.randrange(20, 240), period * chance.randrange(20 // period + 1, 90)])
        starts.append(starts[-1] + gap)
    salvo = ships_at(starts)
    alone = snapped(component, salvo, (60, 60))
    block = obstacle_by(alone, chance) if chance.random() < 0.5 else cells("!")
    crossing = cells("!")
    if chance.random() < 0.4:
        ships = ships_at([chance.randrange(3000)]).pattern
        crossing = ships.transformed(-1, 0, 0, 1).translated(120 + chance.randrange(-25, 25), 0)
    state = replace(salvo, pattern=salvo.pattern | block | crossing)
    untouched = advance(salvo, LONG_AFTER).pattern | block
    untouched |= advance(replace(salvo, pattern=crossing), LONG_AFTER).pattern
    if advance(state, LONG_AFTER).pattern != untouched:  # it is a wreck with no part at all, so try it without those
        state, block, crossing = salvo, cells("!"), cells("!")
    found = replace(alone, streams=streams_round(state, (60, 60)))
    verdict = judge(found, WORK)
    inlet, stage = found.inlet, found.stage
    outputs = inlet.leaving([found.starts[0] + start for start in starts])
    out = (found.on_grid(stage.in_scene(each.signal.at(LONG_AFTER))) for each in outputs)
    expected = found.pattern | block | advance(replace(state, pattern=crossing), LONG_AFTER).pattern
    for ship in out:
        expected |= ship
    result = advance(with_part(state, found), LONG_AFTER).pattern
    assert (result == expected) == (verdict.hazard is None and not verdict.is_obstructed), verdict
    if verdict.is_obstructed:
        assert not result - expected and not (found.pattern | block) - result


@pytest.mark.parametrize("seed", range(SEEDS))
def test_on_the_legs_of_a_loop(seed):
    chance = random.Random(seed)
    loop = built(*["Snark"] * 4)
    stages = circuit_of(loop).wiring.stages
    still = Clump(Cells.union(stage.machine_at() for stage in stages)).to_pattern()
    place = past(chance.choice(stages).outlets[0], chance.randrange(4, 36))
    found = snapped(any_hand_of(NAMES[seed % len(NAMES)], chance), loop, place)
    box = (loop.pattern | found.pattern).bounds.grown(40)
    verdict = judge(found, WORK)
    assert stays_whole(with_part(loop, found), still | found.pattern, box) == (verdict.hazard is None), verdict


@pytest.mark.parametrize("seed", range(SEEDS // 2))
def test_on_the_last_conduit_of_a_loop_with_an_obstacle(seed):
    chance, track = random.Random(seed), built("L112", "L112", "L112")
    alone = snapped(part("L112"), track, open_end(track))
    herschel = alone.on_grid(alone.stage.signal.at(PARTING_AGE))  # without its first glider

    def is_harmless_so_far(block):
        """What the first three conduits' gliders would hit anyway is not held against the fourth."""
        later = advance(replace(track, pattern=track.pattern | block), alone.starts[0] + PARTING_AGE)
        at_rest = advance(replace(later, pattern=later.pattern - herschel), LONG_AFTER)
        return not (herschel - later.pattern or block - at_rest.pattern)

    block = next(filter(is_harmless_so_far, iter(lambda: obstacle_by(alone, chance), None)))
    state = replace(track, pattern=track.pattern | block)
    verdict = judge(replace(alone, streams=streams_round(state, alone.streams.origin)), WORK)
    box, laps = with_part(state, alone).pattern.bounds.grown(8), 8 * 448
    clean, crowded = (advance(with_part(each, alone), laps).pattern.cropped(box) for each in (track, state))
    is_whole = not (block - crowded) and not (crowded - block - clean) and (clean - crowded).population % 5 == 0
    assert is_whole == (verdict.hazard is None), verdict


def test_a_stream_is_checked_to_its_end_and_a_crossing_for_its_whole_period():
    starts = [*range(0, 40 * 100, 100), 3930]
    assert judge(snapped(part("Snark"), ships_at(starts), (40, 40)), WORK)[:2] == (Hazard.TOO_FAST, 30)
    assert judge(snapped(part("Snark"), ships_at(starts[:-1]), (40, 40)), WORK) == Verdict()


@pytest.mark.parametrize("name", ["eater1", "Snark", "p4 bumper"])
def test_no_leg_of_the_published_loop_gives_a_false_warning(shared_folder, name):
    loop = read_text((shared_folder / "patterns/snark-loop-p1024.rle").read_text(), WORK).state
    streams = streams_round(loop, (75, 75))
    for stage in streams.wiring.stages:
        found = snapped(part(name), loop, streams.on_grid(past(stage.outlets[0], 26)), streams=streams)
        assert judge(found, WORK).hazard is None
