"""Describes collisions, in the user's language."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from app.model import wording
from app.text import grouped, translate
from engine.building.products import Aftermath, Product

if TYPE_CHECKING:
    from engine.building.collisions import Collision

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
