"""What `identify` answers. It is plain data, and needs no numba."""

from dataclasses import dataclass

from engine.objects.speed import heading_text, motion_text


class Kind:
    STILL_LIFE = "still life"
    OSCILLATOR = "oscillator"
    SPACESHIP = "spaceship"
    GUN = "gun"
    PUFFER = "puffer"
    DIES_OUT = "dies out"
    SETTLES = "settles"
    EMPTY = "empty"
    UNKNOWN = "unknown"

    @classmethod
    def of(cls, period: int, displacement: tuple[int, int]) -> str:
        """The kind of something that comes back unchanged."""
        return cls.SPACESHIP if any(displacement) else cls.OSCILLATOR if period > 1 else cls.STILL_LIFE


@dataclass(frozen=True)
class Identity:
    """What a pattern is. A field that does not apply, or is not known, is None.

    `generations` counts from the pattern's own generation: how long it takes to die out or to settle, by when it has
    become a gun or a puffer, or how far the search went that found nothing. `full_period` is for a gun that
    takes several of its periods before all of its parts are as they were.

    `mod` is the generations until it is back, perhaps turned or flipped, and `volatility` the share of its cells
    that ever change. It runs just the same in each isotropic rule from `min_rule` to `max_rule`. Only
    `anatomy.dissect` works out these four.
    """

    kind: str
    period: int | None = None
    displacement: tuple[int, int] | None = None
    apgcode: str | None = None
    name: str | None = None
    heat: float | None = None
    generations: int | None = None
    full_period: int | None = None
    mod: int | None = None
    volatility: float | None = None
    min_rule: str | None = None
    max_rule: str | None = None

    @property
    def summary(self) -> str:
        """One line, without the name."""
        if self.period is not None and self.displacement is not None:
            text = motion_text(self.kind, self.period, self.displacement)
            text += f", heading {heading_text(self.displacement)}" if any(self.displacement) else ""
            text += f", full period {self.full_period}" if self.full_period else ""
            return f"{text} (by generation {self.generations:,})" if self.generations else text
        span = f"{self.generations or 0:,} generation{'' if self.generations == 1 else 's'}"
        return {
            Kind.EMPTY: "no live cells",
            Kind.DIES_OUT: f"dies out after {span}",
            Kind.SETTLES: f"settles after {span}" if self.generations else "settled objects that move apart",
            Kind.UNKNOWN: f"nothing found within {span}" if self.generations else "still active",
        }[self.kind]

    def __str__(self) -> str:
        return f"{self.name}: {self.summary}" if self.name else self.summary
