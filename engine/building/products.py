"""What a reaction has made, by name. It is plain data, and needs no numba."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from engine.library.catalogue import built_in
from engine.objects.identity import Identity, Kind


@dataclass(frozen=True, eq=False)
class Product:
    """So many objects of one sort. Ships are of one sort only if they fly the same way. A Labeller makes each once."""

    code: str
    displacement: tuple[int, int]
    count: int
    identity: Identity

    @property
    def name(self) -> str:
        return self.identity.name or self.code

    @property
    def is_ship(self) -> bool:
        return self.identity.kind == Kind.SPACESHIP


class Aftermath(NamedTuple):
    """What collisions are grouped by. `together` names all that stays, if it has a name, as the honey farm has."""

    settles: bool
    products: tuple[Product, ...] = ()
    together: str | None = None
    target_survives: bool = False

    @property
    def leaves_nothing(self) -> bool:
        return self.settles and not self.products

    @property
    def object_count(self) -> int:
        return sum(product.count for product in self.products)

    def matches(self, query: str) -> bool:
        """Returns whether it has each of the names or apgcodes that commas part. A name's start will do."""
        names = [
            *_all_names(self.together),
            *(name for each in self.products for name in _all_names(each.identity.name)),
        ]
        codes = [product.code for product in self.products]
        terms = filter(None, (term.strip().casefold() for term in query.split(",")))
        return all(
            any(f" {term}" in f" {name.casefold()}" for name in names) or any(_is_code(term, code) for code in codes)
            for term in terms
        )


def _all_names(name: str | None) -> tuple[str, ...]:
    return (name, *built_in().named(name).also) if name else ()


def _is_code(term: str, code: str) -> bool:
    """Returns whether a term is the code or its prefix, such as "xp2", which finds all of a kind."""
    return code == term or code.startswith(term if "_" in term else f"{term}_")
