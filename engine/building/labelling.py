"""Names the objects that reactions leave, and remembers them, since the same few come again and again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import lcm

from engine.analysis.naming import describe_orbit
from engine.building.objects import cells_of, is_ship
from engine.building.products import Product
from engine.library.catalogue import built_in
from engine.objects.identity import Identity
from engine.objects.orbit import Orbit
from engine.objects.splitting import Body

LARGEST_CONSTELLATION = 32  # cells a side


class Labeller:
    def __init__(self) -> None:
        self._labels: dict[tuple[bytes, int], tuple[str, Identity]] = {}
        self._named_populations = {entry.population for entry in built_in().entries if entry.apgcode}

    def label(self, orbit: Orbit) -> tuple[str, Identity]:
        """Its apgcode, and what it is."""
        key = orbit.start.shape, orbit.generation % orbit.sparse.beat
        if key not in self._labels:
            self._labels[key] = orbit.code, describe_orbit(orbit)
        return self._labels[key]

    def products(self, bodies: Sequence[Body]) -> tuple[Product, ...]:
        """What stays comes before what flies, and then the most common first."""
        sorts = {body: (self.label(body.orbit)[0], body.orbit.displacement) for body in bodies}
        identities = {sort: self.label(body.orbit)[1] for body, sort in sorts.items()}
        products = (Product(*sort, count, identities[sort]) for sort, count in Counter(sorts.values()).items())
        return tuple(sorted(products, key=lambda each: (each.is_ship, -each.count, each.code, each.displacement)))

    def name_together(self, bodies: Sequence[Body]) -> str | None:
        """Of all that stays, where that is several objects."""
        staying = [body for body in bodies if not is_ship(body)]
        cells = cells_of(staying)
        if len(staying) < 2 or len(cells) not in self._named_populations:
            return None
        if max(cells.bounds[2:]) > LARGEST_CONSTELLATION:
            return None
        one, period = staying[0].orbit, lcm(*(body.orbit.period for body in staying))
        return self.label(Orbit(one.sparse, cells, one.generation, period, (0, 0), one.work))[1].name
