import random
import re
from dataclasses import replace

import pytest

from engine.building.hazards import judge
from engine.building.parts import component_of
from engine.building.plane import listed
from engine.building.recognising import with_known_inlets
from engine.building.snapping import Hold, snap
from engine.building.verdicts import Hazard, Verdict
from engine.library.catalogue import built_in
from engine.objects.body import cells_of
from engine.objects.cells import Cells, Clump
from engine.rules import LIFE
from engine.state import State
from engine.symmetry import SQUARE_SYMMETRIES
from engine.symmetry import turned as turned_place
from tests.engine.alone import advance
from tests.engine.analysis.scenes import SOUTH_EAST_GLIDER, cells, scene, turned
from tests.engine.building.workshop import (
    GLIDER,
    PLANE,
    WORK,
    heading_out,
    part,
    ships_among,
    snapped,
    stream,
    streams_round,
    with_part,
)

TIMED = [entry for entry in built_in().entries if entry.repeat_time]
CONDUITS = [entry for entry in TIMED if re.fullmatch(r"[FLRB]x?\d+", entry.name)]
SNAPPING = [entry for entry in TIMED if entry not in CONDUITS]
# The Lexicon's figures for these allow for the glider of the Herschel in the next conduit, which is not run here.
HELD_UP_BY_THE_NEXT = {"Fx77", "Fx119", "L112", "R64"}


def test_the_library_has_the_usual_parts():
    assert len(SNAPPING) >= 35 and len(CONDUITS) >= 15
    assert built_in().named("Snark").repeat_time == 43


@pytest.mark.parametrize("entry", SNAPPING, ids=lambda entry: entry.name)
def test_a_parts_repeat_time_is_what_running_it_gives(entry):
    inlet = part(entry.name).inlets_for(GLIDER, WORK)[0]
    assert inlet.repeat_time(WORK) == entry.repeat_time


@pytest.mark.parametrize("name", ["Snark", "CC semi-Snark"])
def test_a_machine_without_its_glider_is_found_to_have_the_same_lane(name):
    whole = part(name)
    bare = component_of(State(Clump(whole.machine.start).to_pattern(), LIFE), WORK)
    ((given,), (found,)) = whole.inlets, bare.inlets_for(GLIDER, WORK)
    assert (found.shots, found.delay) == (given.shots, given.delay)
    assert list(found.signal.at(found.meets_at)) == list(given.signal.at(given.meets_at))


@pytest.mark.parametrize("entry", CONDUITS, ids=lambda entry: entry.name)
def test_a_conduit_takes_herschels_at_its_repeat_time(entry):
    whole, delay = listed(cells(entry.name)), int(re.search(r"\d+", entry.name)[0])
    herschel, marker = listed(cells("o$obo$3o$2bo!")), listed(cells("o$o$3o$2bo!"))

    def find(shape):
        return next(
            (symmetry, offset)
            for symmetry in SQUARE_SYMMETRIES
            for offset in whole.offsets_of(shape.transformed(symmetry))
            if len(whole.on(shape.transformed(symmetry).moved(offset).around(1))) == len(shape)
        )

    (turn_in, at_in), (turn_out, at_out) = find(herschel), find(marker)
    entering, leaving = herschel.transformed(turn_in).moved(at_in), herschel.transformed(turn_out).moved(at_out)
    machine = whole - entering - leaving

    def works(gap, stay):
        """The Herschel that comes out is taken away after `stay` generations, but not its glider."""
        taken, now = PLANE.advance(leaving, 0, stay, WORK), machine
        taken -= cells_of(ships_among(taken))
        for time in range(gap + delay + 400):
            now = Cells.union((now, entering)) if time in (0, gap) else now
            if time - delay - stay in (0, gap):
                if not now.holds(taken):
                    return False
                now -= taken
            now = PLANE.step(now, 0)
        return now.holds(machine) and len(now - machine) == 5 * len(ships_among(now - machine))

    ways = [stay for stay in (0, 22) if works(entry.repeat_time, stay) and works(entry.repeat_time + 1, stay)]
    assert ways
    assert entry.name in HELD_UP_BY_THE_NEXT or not all(works(entry.repeat_time - 1, stay) for stay in ways)


@pytest.mark.parametrize("seed", range(8))
def test_what_a_snapped_part_predicts_is_what_a_plain_run_gives(seed):
    chance = random.Random(seed)
    names = ["Snark", "eater1", "buckaroo", "p5 bumper", "p8 bouncer", "CC semi-Snark", "metamorphosis", "sidesnagger"]
    entry = built_in().named(names[seed % len(names)])
    component = component_of(turned(scene(entry.name), chance.choice(SQUARE_SYMMETRIES)), WORK)
    gap, symmetry = entry.repeat_time + component.machine.period * chance.randrange(3), chance.choice(SQUARE_SYMMETRIES)
    state = turned(stream(gap, 6), symmetry, chance.randrange(100))
    state = replace(state, pattern=state.pattern.translated(10**20, 0))
    x, y = turned_place(symmetry, 70 + chance.randrange(5), 70)
    found = snapped(component, state, (10**20 + x, y))
    assert judge(found, WORK) == Verdict() and found.gaps == [gap] * 5
    generations, leaving = found.preview()
    assert leaving.population >= 3 * 5 * len(found.inlet.outputs)
    later = advance(with_part(state, found), generations)
    assert not leaving - later.pattern
    period = found.inlet.rhythm * 1000
    assert (
        advance(with_part(state, found), period).pattern - found.pattern
        == advance(replace(later, pattern=leaving), period - generations).pattern
    )


@pytest.mark.parametrize(
    ("name", "gap", "hazard"),
    [
        ("Snark", 42, Hazard.TOO_FAST),
        ("Snark", 43, None),
        ("buckaroo", 45, Hazard.OUT_OF_STEP),
        ("syringe", 74, None),  # it can be overclocked
        ("syringe", 76, Hazard.TOO_FAST),
    ],
)
def test_a_stream_that_it_cannot_take_is_warned_of(name, gap, hazard):
    verdict = judge(snapped(part(name), stream(gap, 4), (40, 40)), WORK)
    assert (verdict.hazard, verdict.gap) == (hazard, hazard and gap)


def test_ships_in_its_way_are_taken_out_and_those_past_it_are_left():
    state = advance(stream(43, 12), 400)
    found = snapped(part("Snark"), state, (50, 50))
    assert found.in_the_way and found.past and len(found.in_the_way) + len(found.past) + len(found.starts) == 12
    assert judge(found, WORK).hazard is None
    gliders = len(found.past) + len(found.starts)
    assert advance(with_part(state, found), 1000).pattern.population == found.pattern.population + 5 * gliders


def test_a_part_of_ones_own_works_once_and_a_flip_changes_its_hand():
    turners = (component_of(scene((SOUTH_EAST_GLIDER, 0, 0), ("bo$obo$b2o!", x, 9)), WORK) for x in range(2, 16))
    turner = next(each for each in turners if each and len(each.inlets[0].outputs) == 1)
    assert turner.inlets[0].shots is None
    assert judge(snapped(turner, stream(60, 1), (30, 30)), WORK).hazard is None
    assert judge(snapped(turner, stream(60, 2), (30, 30)), WORK).hazard is Hazard.USED_UP
    hands = (component_of(turned(scene("Snark"), flip), WORK) for flip in ((1, 0, 0, 1), (-1, 0, 0, 1)))
    snaps = [snapped(hand, stream(60, 1), (40, 40)) for hand in hands]
    assert {heading_out(each) for each in snaps} == {(1, -1), (-1, 1)}


def test_only_parts_snap_and_only_to_their_own_ships():
    assert part("R-pentomino") is part("glider") is part("Gosper glider gun") is part("memory cell") is None
    assert snapped(part("block"), stream(60, 2), (30, 30)) is None
    assert snapped(part("Snark"), stream(60, 2), (90, 0)) is None
    ships = stream(60, 2, "LWSS")
    x, y = (20 * each for each in built_in().named("LWSS").displacement)
    assert snapped(part("Snark"), ships, (x, y)) is None and snapped(part("eater1"), ships, (x, y))


def test_a_part_snaps_by_its_input_and_not_by_its_corner():
    state = stream(600, 1)
    reflector = component_of(turned(scene("Silver reflector"), (0, -1, 1, 0)), WORK)
    (x, y), corner = reflector.inlets[0].mouth, reflector.machine.start.bounds[:2]
    streams = streams_round(state, (100, 100))
    by_input = snap(reflector, streams, Hold((100 - x, 100 - y), 6), WORK)
    assert max(map(abs, by_input.stage.mouth)) <= 2
    assert snap(reflector, streams, Hold((100 - corner[0], 100 - corner[1]), 6), WORK) is None


@pytest.mark.parametrize("entry", CONDUITS, ids=lambda entry: entry.name)
def test_a_conduits_delay_and_output_are_found_by_running_it(entry):
    conduit = part(entry.name)
    ((inlet,), marker) = conduit.inlets, conduit.marker
    (output,) = inlet.main_outputs
    assert inlet.identity.name == output.identity.name == "Herschel"
    assert inlet.delay == int(re.search(r"\d+", entry.name)[0])
    assert len(marker) == 6 and output.signal.newborn.holds(marker)


@pytest.mark.parametrize(
    ("rle", "taken", "given", "delay"),
    [
        ("b2o$2bo$bo$b2o6$o3b2o$2o2b2o$b2o$bo$o!", "B-heptomino", "Herschel", 59),
        ("11b2o$2b2o7b2o$2b2o3$o10bo$bo8bobo$b2o7bobo$2o9bo$o!", "B-heptomino", "B-heptomino", 46),
        ("6bo$6b2o$5b2o3$b2o$o2bo$obo$bo!", "R-pentomino", "Herschel", 48),
    ],
)
def test_converters_that_the_library_lacks_are_parts_with_no_marker(rle, taken, given, delay):
    (inlet,) = part(rle).inlets
    assert (inlet.identity.name, inlet.main_outputs[0].identity.name, inlet.delay) == (taken, given, delay)


def test_a_conduit_with_no_herschel_is_known_by_its_cells_or_by_its_marks():
    whole = part("F117")
    machine = Clump(whole.machine.start).to_pattern()
    bare = component_of(turned(State(machine, LIFE), (0, 1, 1, 0)), WORK)
    assert not bare.inlets and [inlet.delay for inlet in with_known_inlets(bare, (), WORK).inlets] == [117]
    marks = Clump(whole.signals).to_pattern().with_states((0, 4))
    marked = component_of(replace(scene("!", rule="LifeHistory"), pattern=machine | marks), WORK)
    assert [inlet.delay for inlet in marked.inlets] == [117]


def test_a_part_that_holds_a_gun_doubles_a_stream():
    state = stream(60, 4)
    found = snapped(part("glider duplicator"), state, (60, 60))
    assert judge(found, WORK) == Verdict()
    assert advance(with_part(state, found), 1800).pattern.population == found.pattern.population + 2 * 4 * 5


def test_a_gun_that_fires_into_the_open_is_a_part_that_inverts_a_stream():
    gun = advance(scene("Gosper glider gun"), 90)
    shot = cells(SOUTH_EAST_GLIDER).transformed(-1, 0, 0, 1)
    parts = (component_of(replace(gun, pattern=gun.pattern | shot.translated(x, 8)), WORK) for x in range(44, 60))
    inverter = next(each for each in parts if each and not each.inlets[0].outputs)
    assert inverter.inlets[0].stops_a_ship
    state = stream(90, 3)
    found = snapped(inverter, state, (60, 60))
    assert judge(found, WORK) == Verdict()
    alone = advance(replace(state, pattern=found.pattern), 1800).pattern
    assert (alone - advance(with_part(state, found), 1800).pattern).population == 3 * 5
