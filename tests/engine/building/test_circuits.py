"""Parts that join: chains of conduits, loops, and their slides."""

from dataclasses import replace

import pytest

from engine.building.chains import chain_to
from engine.building.hazards import judge
from engine.building.parts import component_of
from engine.building.plane import listed
from engine.building.recognising import is_new
from engine.building.slides import slide_of
from engine.building.snapping import Hold, as_held, snap
from engine.building.tuning import tuner_for
from engine.building.verdicts import Chain, Hazard, Periods, Verdict
from engine.errors import PatternError
from engine.formats import read_text
from engine.objects.cells import Clump
from engine.rules import parse_rule
from tests.engine.alone import advance
from tests.engine.analysis.scenes import cells, scene, turned
from tests.engine.building.workshop import (
    WORK,
    built,
    circuit_of,
    has_period,
    heading_out,
    open_end,
    part,
    snapped,
    stream,
    streams_round,
    with_part,
)

B_TO_HERSCHEL = "b2o$2bo$bo$b2o6$o3b2o$2o2b2o$b2o$bo$o!"
SNARKS = ("Snark",) * 4


def both_hands(name):
    return [component_of(turned(scene(name), flip), WORK) for flip in ((1, 0, 0, 1), (0, 1, 1, 0))]


def test_a_conduit_snaps_to_the_herschel_of_the_one_before_and_the_chain_is_measured():
    state = turned(scene("F117"), (0, 1, 1, 0))
    found = snapped(part("Fx77"), state, open_end(state))
    assert judge(found, WORK) == Verdict()
    chain = chain_to(found.stage, found.streams.wiring, WORK)
    assert chain == Chain(2, 117 + 77, 69)
    placed, herschel = with_part(state, found), Clump(part("F117").signals).to_pattern().transformed(0, 1, 1, 0)
    assert placed.pattern.population == 7 + len(part("F117").machine.start) + len(part("Fx77").machine.start)
    assert not found.pulses - advance(placed, chain.delay).pattern

    def takes_a_second(gap):
        later = advance(placed, gap)
        later = advance(replace(later, pattern=later.pattern | herschel), chain.delay - gap)
        return not found.pulses - advance(replace(later, pattern=later.pattern - found.pulses), gap).pattern

    assert takes_a_second(90) and not takes_a_second(50)


def test_conduits_snap_to_a_gun_a_lone_herschel_and_a_track_with_no_signal():
    fed = built("p90 gun")
    streams = streams_round(fed, (0, 0))
    ends = max(streams.stretches, key=lambda ends: abs(ends[1][0] - ends[0][0]))
    place = tuple((3 * first + second) // 4 for first, second in zip(*ends, strict=True))
    fed = with_part(fed, snapped(part("syringe"), fed, place))
    after_syringe = snapped(part("F117"), fed, open_end(fed))
    assert judge(after_syringe, WORK) == Verdict() and set(after_syringe.gaps) == {90}
    assert judge(snapped(part("F116"), fed, open_end(fed)), WORK)[:2] == (Hazard.TOO_FAST, 90)
    lone = advance(scene(("Herschel", 50, 50)), 3)
    assert judge(snapped(part("L112"), lone, (51, 51)), WORK) == Verdict()
    bare = replace(lone, pattern=Clump(part("F117").machine.start).to_pattern())
    assert judge(snapped(part("Fx77"), bare, open_end(bare)), WORK) == Verdict(is_reached=False)


def test_a_conduit_snaps_to_one_that_nobody_has_seen_before_and_while_its_herschel_is_inside():
    for state in (scene(B_TO_HERSCHEL), advance(scene("F117"), 70)):
        found = snapped(part("Fx77"), state, open_end(state))
        assert judge(found, WORK) == Verdict()
        assert not found.pulses - advance(with_part(state, found), found.starts[0] + 77).pattern
    assert is_new(part(B_TO_HERSCHEL), (), WORK) and not is_new(part("F117"), (), WORK)


def test_four_conduits_close_a_herschel_loop():
    state = built("L112", "L112", "L112")
    found = snapped(part("L112"), state, open_end(state))
    assert found.joint.period == 448 and judge(found, WORK) == Verdict()
    gun = with_part(state, found)
    assert advance(gun, 448).pattern.cropped(gun.pattern.bounds).population >= gun.pattern.population
    assert advance(gun, 11 * 448).pattern.population - advance(gun, 10 * 448).pattern.population == 4 * 5


def test_the_fourth_snark_closes_the_loop_or_says_how_far_it_misses():
    state = built(*SNARKS[:3])
    place = open_end(state, 40)
    streams = streams_round(state, place)
    closing = [snapped(part("Snark"), state, open_end(state, laps), streams=streams) for laps in (36, 40, 44)]
    assert len({each.offset for each in closing}) == 1 and judge(closing[0], WORK) == Verdict()
    assert has_period(with_part(state, closing[0]), closing[0].joint.period)
    nudged = snapped(part("Snark"), state, place, streams=streams, nudged=(1, 0))
    assert abs(nudged.joint.lanes) == 2 and not nudged.joint.has_wrong_colour and not nudged.joint.period
    assert judge(nudged, WORK).hazard is Hazard.WRECKS
    far = snapped(part("Snark"), state, open_end(state, 29), streams=streams)
    assert abs(far.joint.lanes) > 16 and far.offset != closing[0].offset


def test_a_part_that_does_not_snap_is_judged_where_it_is():
    state = built(*SNARKS[:3])
    closing = snapped(part("Snark"), state, open_end(state, 40))
    own = turned(replace(state, pattern=cells("Snark")), closing.stage.symmetry)
    held, (x, y) = component_of(own, WORK), closing.offset
    exact, aside = (as_held(held, closing.streams, (x + dx, y), WORK) for dx in (0, 1))
    assert (exact.lanes_off, exact.joint.period) == (0, closing.joint.period)
    assert aside.lanes_off == 1 and judge(aside, WORK).hazard


def test_a_reflector_that_changes_the_colour_cannot_close_a_loop_of_snarks():
    state = built(*SNARKS[:3])
    fits = (snapped(hand, state, open_end(state, laps)) for hand in both_hands("p8 bouncer") for laps in (40, 46))
    joint = min((each.joint for each in fits if each.joint), key=lambda joint: abs(joint.lanes))
    assert abs(joint.lanes) == 1 and joint.has_wrong_colour


@pytest.mark.parametrize(("first", "second"), [("Snark", "p5 bumper"), ("F117", "Fx77")])
def test_a_part_snaps_by_its_output_to_the_input_of_the_next(first, second):
    state = replace(scene("!"), pattern=Clump(part(second).machine.start).to_pattern())
    streams = streams_round(state, (0, 0))
    (stage,) = streams.wiring.stages
    (x, y), (dx, dy) = streams.on_grid(stage.mouth), stage.track.move
    output = part(first).inlets[0].main_outputs[0]
    own_x, own_y = output.signal.at(output.born).bounds.middle
    found = snap(part(first), streams, Hold((x - 40 * dx - own_x + 2, y - 40 * dy - own_y), 6), WORK)
    assert found.joint.is_met and found.joint.is_in_step and judge(found, WORK) == Verdict()
    (outlet,) = stage.main_outlets
    start = found.starts[0] + stage.start_of(found.joint.outlet.track)
    later = listed(advance(with_part(state, found), start + outlet.output.born).pattern)
    assert later.holds(outlet.signal.at(outlet.output.born))


@pytest.mark.parametrize("generation", [0, 45, 300])
def test_a_slide_changes_a_loops_period_wherever_its_glider_is(generation):
    state = advance(replace(built(*SNARKS), rule=parse_rule("LifeHistory")), generation)
    tuner = tuner_for(circuit_of(state), None, WORK)
    present, reachable = tuner.periods
    assert reachable.step == 8 and reachable[0] < present - 100
    for wanted, nearest in ((present + 403, present + 400), (1, reachable[0])):
        slide, pull = tuner.pull_for(wanted, WORK)
        assert slide.period + slide.gain * pull.laps == nearest
        plain = replace(pull.state, pattern=pull.state.pattern.with_states((0, 1, 0, 1, 0, 1, 0)), rule=scene().rule)
        assert has_period(plain, nearest)


def test_a_selected_pair_is_a_slide_and_its_oscillators_keep_step():
    state = stream(120, 3)
    state = with_part(state, snapped(part("p8 bouncer"), state, (40, 40)))
    fits = (snapped(hand, state, open_end(state, 30)) for hand in both_hands("p3 bumper"))
    state = with_part(state, next(each for each in fits if heading_out(each) == (-1, -1)))
    circuit = circuit_of(state)
    machines = [Clump(stage.machine_at()).to_pattern() for stage in circuit.wiring.stages]
    assert slide_of(circuit, machines[0]) is None
    slide = slide_of(circuit, machines[0] | machines[1])
    pull = slide.pulled(7, WORK)
    assert slide.judge(pull, WORK) == Verdict() and slide.period is None
    box = state.pattern.bounds.grown(40)
    before, after = (advance(*each).pattern.cleared(box) for each in ((state, 2000), (pull.state, 2000 + 7 * 8)))
    assert before == after and after.population == 3 * 5


@pytest.mark.parametrize("generation", [0, 420, 770])
def test_a_published_gun_of_unknown_and_welded_parts_takes_another_period(shared_folder, generation):
    gun = advance(read_text((shared_folder / "patterns/gun-p911.rle").read_text(), WORK).state, generation)
    tuner = tuner_for(circuit_of(gun), None, WORK)
    assert tuner.periods.present == 911
    _, pull = tuner.pull_for(1111, WORK)
    box = pull.state.pattern.bounds.grown(20)
    first, second = (advance(pull.state, laps * 1111).pattern for laps in (3, 4))
    assert first.cropped(box) == second.cropped(box) and second.population > first.population


def test_a_period_needs_a_loop_with_a_slide():
    with pytest.raises(PatternError, match="no closed loop"):
        tuner_for(circuit_of(built(*SNARKS[:3])), None, WORK)
    with pytest.raises(PatternError, match="no reflectors"):
        tuner_for(circuit_of(built("L112", "L112", "L112", "L112")), None, WORK)
    periods = Periods(1024, range(544, 2000, 8))
    assert [periods.nearest(each) for each in (1149, 1152, 3, 10**30)] == [[1152, 1144], [1152], [544], [1992]]
