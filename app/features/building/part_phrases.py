"""Describes parts, joints and what is wrong with them, in the user's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.model import wording
from app.outcomes.phrases import TIMES
from app.text import grouped, translate
from engine.building.verdicts import Chain, Hazard, Verdict
from engine.symmetry import IDENTITY, Symmetry, turned

if TYPE_CHECKING:
    from engine.building.inlets import Inlet, Output
    from engine.building.joints import Joint


def what_it_gives(inlet: Inlet, symmetry: Symmetry = IDENTITY) -> str:
    """Says what goes into a part and what comes out, when it is turned so."""
    made = [_named(output, symmetry) for output in inlet.main_outputs]
    signal = inlet.identity.name or wording.kind_name(inlet.identity)
    taken = f"{inlet.shots}{TIMES} {signal}" if inlet.shots and inlet.shots > 1 else signal
    if made:
        text = translate("Parts", "In: {ship}. Out: {made}, {delay} generations later.")
    elif inlet.stops_a_ship:
        text = translate("Parts", "In: {ship}. Out: a gap in the stream of its gun.")
    else:
        text = translate("Parts", "In: {ship}. Nothing comes out.")
    return text.format(ship=taken, made=", ".join(made), delay=grouped(inlet.delay or 0))


def _named(output: Output, symmetry: Symmetry) -> str:
    name, move = output.identity.name or wording.kind_name(output.identity), output.identity.displacement
    return f"{name} {wording.arrow(turned(symmetry, *move))}" if move else name


def how_often(inlet: Inlet, repeat_time: int | None) -> str:
    if inlet.shots is None:
        return translate("Parts", "It works only once.")
    if repeat_time is None:
        return translate("Parts", "It cannot take a steady stream.")
    if inlet.rhythm > 1:
        text = translate("Parts", "Signals must be at least {count} generations apart, in multiples of {period}.")
    else:
        text = translate("Parts", "Signals must be at least {count} generations apart.")
    return text.format(count=grouped(repeat_time), period=grouped(inlet.rhythm))


def chain(found: Chain) -> str:
    if found.repeat_time is None:
        text = translate("Parts", "The chain of {parts} parts has a delay of {delay}.")
    else:
        text = translate("Parts", "The chain of {parts} parts has a delay of {delay}, and a repeat time of {count}.")
    return text.format(parts=grouped(found.parts), delay=grouped(found.delay), count=grouped(found.repeat_time or 0))


def joint(found: Joint) -> str:
    if any(found.cells):
        text = translate("Parts", "Its output misses the next input by {place}.")
        return text.format(place=wording.place(*found.cells))
    if found.lanes:
        text = translate("Parts", "Its output misses the next input by {lanes}.").format(lanes=_lanes(found.lanes))
        if not found.has_wrong_colour:
            return text
        return f"{text} " + translate(
            "Parts",
            "The glider has the wrong colour, so use one reflector of the other sort: one that keeps or changes it.",
        )
    if not found.is_in_step:
        return translate("Parts", "Its output meets the next input, but out of step with an oscillator.")
    if found.period:
        return translate("Parts", "It closes a loop of period {period}.").format(period=grouped(found.period))
    return translate("Parts", "Its output meets the next part's input.")


def input_missed(lanes: int) -> str:
    return translate("Parts", "Its input misses the line of ships by {lanes}.").format(lanes=_lanes(lanes))


def _lanes(lanes: int) -> str:
    if abs(lanes) == 1:
        return translate("Parts", "1 lane")
    return translate("Parts", "{count} lanes").format(count=grouped(abs(lanes)))


def warning(verdict: Verdict, inlet: Inlet, repeat_time: int | None = None) -> str:
    if verdict.hazard is Hazard.TOUCHES:
        text = translate("Parts", "It would touch something at {place}.")
    elif verdict.hazard is Hazard.WRECKS:
        text = translate("Parts", "Something would be wrecked at {place}.")
    elif verdict.hazard is Hazard.USED_UP:
        text = translate("Parts", "The first of these {ships} uses it up.")
    elif verdict.hazard is Hazard.OUT_OF_STEP and verdict.gap is None:
        text = translate("Parts", "Out of step: these {ships} come in the wrong phase of its oscillator.")
    elif verdict.hazard is Hazard.OUT_OF_STEP:
        text = translate("Parts", "Out of step: it needs {ships} a multiple of {period} apart, and these are {gap}.")
    elif repeat_time and verdict.gap and verdict.gap < repeat_time:
        text = translate("Parts", "Too fast: it needs {count} generations between {ships}, and these have {gap}.")
    else:
        text = translate("Parts", "These {ships}, {gap} generations apart, would wreck it.")
    ships = translate("Parts", "gliders") if inlet.identity.name == "glider" else translate("Parts", "signals")
    place = wording.place(*verdict.place or (0, 0))
    return text.format(ships=ships, period=inlet.rhythm, gap=verdict.gap, count=repeat_time, place=place)


def remarks(verdict: Verdict) -> list[str]:
    """Returns what else a run has shown, of a part with which nothing is wrong."""
    lines = []
    if verdict.is_obstructed:
        lines.append(translate("Parts", "The ships that come out are stopped further on, and do no harm."))
    if not verdict.is_reached:
        lines.append(translate("Parts", "No signal comes here yet."))
    if verdict.checked_for is not None:
        text = translate("Parts", "Only the next {count} generations were checked.")
        lines.append(text.format(count=grouped(verdict.checked_for)))
    return lines
