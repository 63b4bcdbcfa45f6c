"""Describes collisions and parts, in the user's language."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from app.model import wording
from app.text import grouped, translate
from engine.building.products import Aftermath, Product
from engine.building.verdicts import Hazard, Verdict

if TYPE_CHECKING:
    from engine.building.collisions import Collision
    from engine.building.inlets import Inlet

TIMES = "\N{MULTIPLICATION SIGN}"


def headline(aftermath: Aftermath) -> str:
    """Names what stays, or else what leaves."""
    if not aftermath.settles:
        return translate("Collisions", "Does not settle")
    if aftermath.leaves_nothing:
        return translate("Collisions", "Nothing left")
    staying = _listed(product for product in aftermath.products if not product.is_ship)
    if aftermath.together:
        return f"{aftermath.together} ({staying})"
    return staying or _listed(aftermath.products)


def byline(aftermath: Aftermath) -> str:
    ships = _listed(product for product in aftermath.products if product.is_ship)
    leaving = [translate("Collisions", "Flies away: {ships}").format(ships=ships)] if ships else []
    if ships and all(product.is_ship for product in aftermath.products):
        leaving = [translate("Collisions", "Nothing stays behind")]
    surviving = [translate("Collisions", "The target survives")] if aftermath.target_survives else []
    return ". ".join(surviving + leaving)


def when_settled(ways: Sequence[Collision], chosen: Collision) -> str:
    """Says how long it lasts from the first touch, which does not depend on how far off the ship is."""
    lasts = grouped(chosen.ends_at - chosen.meets_at + 1)
    if chosen.aftermath.settles:
        text = translate("Collisions", "Lasts {count} generations").format(count=lasts)
    else:
        text = translate("Collisions", "Active after {count} generations").format(count=lasts)
    several = translate("Collisions", "{count} ways").format(count=grouped(len(ways)))
    return f"{text} · {several}" if len(ways) > 1 else text


def way(collision: Collision, number: int, count: int) -> str:
    first = translate("Collisions", "Way {number} of {count}: {arrow} lane {lane}").format(
        number=grouped(number),
        count=grouped(count),
        arrow=wording.arrow(collision.heading),
        lane=f"{collision.flight.lane:+}",
    )
    if collision.aftermath.settles:
        second = translate("Collisions", "Hits at {hit}, settled at {end}")
    else:
        second = translate("Collisions", "Hits at {hit}, still active at {end}")
    hit, end = (wording.coordinate(collision.generation + time) for time in (collision.meets_at, collision.ends_at))
    return f"{first}\n{second.format(hit=hit, end=end)}"


def census(aftermath: Aftermath) -> str:
    """Lists all that a collision leaves, with apgcodes."""
    lines = [f"{_counted(each)}  {each.code if each.identity.name else ''}".strip() for each in aftermath.products]
    return "\n".join(lines) or headline(aftermath)


def _listed(products: Iterable[Product]) -> str:
    return ", ".join(map(_counted, products))


def _counted(product: Product) -> str:
    name = f"{product.name} {wording.arrow(product.displacement)}" if product.is_ship else product.name
    return f"{product.count}{TIMES} {name}" if product.count > 1 else name


def what_it_gives(inlet: Inlet, headings: Sequence[tuple[int, int]]) -> str:
    """Says what goes into a part and what comes out. `headings` are those of its outputs, as it stands."""
    pairs = zip(inlet.outputs, headings, strict=True)
    made = [f"{output.identity.name or output.flight.orbit.kind} {wording.arrow(move)}" for output, move in pairs]
    if inlet.handover:
        made.append(inlet.handover.name or translate("Parts", "a signal"))
    ship = inlet.ship.name or wording.kind_name(inlet.ship)
    taken = f"{inlet.shots}{TIMES} {ship}" if inlet.shots and inlet.shots > 1 else ship
    if not made:
        return translate("Parts", "In: {ship}. Nothing comes out.").format(ship=taken)
    text = translate("Parts", "In: {ship}. Out: {made}, {delay} generations later.")
    return text.format(ship=taken, made=", ".join(made), delay=grouped(inlet.delay or 0))


def how_often(inlet: Inlet, repeat_time: int | None) -> str:
    if inlet.shots is None:
        return translate("Parts", "It works only once.")
    if repeat_time is None:
        return translate("Parts", "It cannot take a steady stream.")
    if inlet.rhythm > 1:
        text = translate("Parts", "Ships must be at least {count} generations apart, in multiples of {period}.")
        return text.format(count=grouped(repeat_time), period=grouped(inlet.rhythm))
    return translate("Parts", "Ships must be at least {count} generations apart.").format(count=grouped(repeat_time))


def warning(inlet: Inlet, verdict: Verdict) -> str:
    ships = translate("Parts", "gliders") if inlet.ship.name == "glider" else translate("Parts", "ships")
    if verdict.hazard is Hazard.TOUCHES:
        return translate("Parts", "It would touch something at {place}.").format(
            place=wording.place(*verdict.place or (0, 0))
        )
    if verdict.hazard is Hazard.USED_UP:
        text = translate("Parts", "The first of these {ships} uses it up.")
    elif verdict.hazard is Hazard.OUT_OF_STEP:
        text = translate("Parts", "Out of step: it needs {ships} a multiple of {period} apart, and these are {gap}.")
    elif verdict.repeat_time and verdict.gap and verdict.gap < verdict.repeat_time:
        text = translate("Parts", "Too fast: it needs {count} generations between {ships}, and these have {gap}.")
    else:
        text = translate("Parts", "These {ships}, {gap} generations apart, would wreck it.")
    return text.format(ships=ships, period=inlet.rhythm, gap=verdict.gap, count=verdict.repeat_time)
