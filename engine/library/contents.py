"""Holds what is known of the patterns in a file, and makes that searchable."""

from __future__ import annotations

import msgspec

from engine.library.query import Fit, Subject, Traits
from engine.objects.identity import Identity, Kind


class Holding(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Stands for one or more sorts of object that have the same kind, period and speed."""

    kind: str
    period: int | None = None
    displacement: tuple[int, int] | None = None
    apgcodes: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    sorts: int = 1

    @property
    def identity(self) -> Identity:
        growth = 1 if self.kind in (Kind.GUN, Kind.PUFFER) else None
        return Identity(self.kind, self.period, self.displacement, growth=growth)

    def traits(self, fit: Fit) -> Traits:
        return Traits.of(self.kind, self.period, self.displacement, self.apgcodes, self.names, fit)


class Contents(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Says what a file's pattern is as a `whole`, if that was found, and which `parts` its census has."""

    comments: str = ""
    rule: str = ""
    whole: Holding | None = None
    parts: tuple[Holding, ...] = ()
    is_final: bool = True  # or else a longer look may find more

    def subject(self, name: str, place: str) -> Subject:
        """Returns what finds a file of this name, in these folders. See `holding_at` for the order of its traits."""
        own = self.whole.traits(Fit.FACTS) if self.whole else Traits.of(None, None, None)
        named = own.with_those_in(name, Fit.FACTS)
        traits = (
            named,
            *(part.traits(Fit.PART) for part in self.parts),
            named.with_those_in(self.comments, Fit.MENTION),
        )
        return Subject.of((name, name.partition(".")[0] or name), traits, place, f"{self.rule} {self.comments}", False)

    def holding_at(self, index: int | None) -> Holding | None:
        """Returns the part that the subject's traits at this index stand for, if they do."""
        return self.parts[index - 1] if index and index <= len(self.parts) else None

    @property
    def sorts(self) -> int:
        return sum(part.sorts for part in self.parts)

    @property
    def is_collection(self) -> bool:
        """Returns whether it is better described by its parts, as a gun with its blocks and gliders is not."""
        return self.sorts > 1 and (self.whole is None or self.whole.kind in (*Kind.CYCLIC, Kind.SETTLES))
