"""Names what a reaction leaves, in the user's language."""

from __future__ import annotations

from collections.abc import Iterable

from app.model import wording
from app.text import grouped, translate
from engine.building.products import Aftermath, Product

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


def byline(aftermath: Aftermath, remark: str) -> str:
    """Names what leaves, after the remark if there is one."""
    ships = _listed(product for product in aftermath.products if product.is_ship)
    leaving = [translate("Collisions", "Flies away: {ships}").format(ships=ships)] if ships else []
    if ships and all(product.is_ship for product in aftermath.products):
        leaving = [translate("Collisions", "Nothing stays behind")]
    return ". ".join(filter(None, (remark, *leaving)))


def times(count: int, name: str) -> str:
    return f"{count}{TIMES} {name}" if count > 1 else name


def with_count(text: str, ways: int) -> str:
    several = translate("Collisions", "{count} ways").format(count=grouped(ways))
    return f"{text} · {several}" if ways > 1 else text


def census(aftermath: Aftermath) -> str:
    """Lists all that it leaves, with apgcodes."""
    lines = [f"{_counted(each)}  {each.code if each.identity.name else ''}".strip() for each in aftermath.products]
    return "\n".join(lines) or headline(aftermath)


def _listed(products: Iterable[Product]) -> str:
    return ", ".join(map(_counted, products))


def _counted(product: Product) -> str:
    name = f"{product.name} {wording.arrow(product.displacement)}" if product.is_ship else product.name
    return times(product.count, name)
