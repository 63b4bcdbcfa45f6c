"""Names the objects that reactions leave, and remembers them, since the same few come again and again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import lcm

from engine.analysis.naming import describe_orbit
from engine.building.products import Product
from engine.library.catalogue import built_in
from engine.objects.body import Body, cells_of
from engine.objects.identity import Identity
from engine.objects.orbit import Orbit

LARGEST_CONSTELLATION = 32  # cells a side
Sort = tuple[str, tuple[int, int]]  # an apgcode and a displacement


class Labeller:
    def __init__(self) -> None:
        self._identities: dict[Sort, Identity] = {}
        self._products: dict[tuple[Sort, int], Product] = {}
        self._named_populations = {entry.population for entry in built_in().entries if entry.apgcode}

    def identity(self, orbit: Orbit) -> Identity:
        sort = orbit.code, orbit.displacement
        if sort not in self._identities:
            self._identities[sort] = describe_orbit(orbit)
        return self._identities[sort]

    def products(self, bodies: Sequence[Body]) -> tuple[Product, ...]:
        """Returns what stays before what flies, and then the most common first."""
        orbits = {(body.orbit.code, body.orbit.displacement): body.orbit for body in bodies}
        counts = Counter((body.orbit.code, body.orbit.displacement) for body in bodies)
        in_order = sorted(counts, key=lambda sort: (sort[1] != (0, 0), -counts[sort], sort))
        for sort, count in counts.items():
            if (sort, count) not in self._products:
                self._products[sort, count] = Product(*sort, count, self.identity(orbits[sort]))
        return tuple(self._products[sort, counts[sort]] for sort in in_order)

    def name_together(self, bodies: Sequence[Body]) -> str | None:
        """Returns the name of all that stays, where that is several objects and has one."""
        staying = [body for body in bodies if not body.is_ship]
        if len(staying) < 2 or sum(len(body.orbit.start) for body in staying) not in self._named_populations:
            return None
        xs, ys = [body.x for body in staying], [body.y for body in staying]
        if max(max(xs) - min(xs), max(ys) - min(ys)) > LARGEST_CONSTELLATION:
            return None
        one, period = staying[0].orbit, lcm(*(body.orbit.period for body in staying))
        whole = Orbit(one.sparse, cells_of(staying), one.generation + staying[0].lead, period, (0, 0), one.work)
        return self.identity(whole).name if built_in().with_apgcode(whole.code) else None
