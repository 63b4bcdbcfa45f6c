"""The answer of `identify`, which is plain data and needs no numba."""

from dataclasses import dataclass, field

from engine.objects.speed import heading_text, motion_text


class Kind:
    """The names of the kinds of pattern."""

    STILL_LIFE = "still life"
    OSCILLATOR = "oscillator"
    SPACESHIP = "spaceship"
    GUN = "gun"
    PUFFER = "puffer"
    BREEDER = "breeder"
    GROWS = "grows"
    DIES_OUT = "dies out"
    SETTLES = "settles"
    EMPTY = "empty"
    UNKNOWN = "unknown"
    CYCLIC = (STILL_LIFE, OSCILLATOR, SPACESHIP)

    @classmethod
    def of(cls, period: int, displacement: tuple[int, int]) -> str:
        """Returns the kind of something that comes back unchanged."""
        return cls.SPACESHIP if any(displacement) else cls.OSCILLATOR if period > 1 else cls.STILL_LIFE


@dataclass(frozen=True)
class Identity:
    """What a pattern is. A field that does not apply, or is not known, is None. docs/api.md defines each field.

    `generations` counts from the pattern's own generation: how long it takes to die out or to settle, by when it has
    begun to grow steadily, or how far the search went that found nothing. The fields from `mod` to `populations` take
    a pass through the whole period, which only `anatomy.dissect` makes.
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
    strict_volatility: float | None = None
    populations: tuple[int, int] | None = None
    growth: int | None = None
    emits: dict[str, int] | None = field(default=None, hash=False)

    @property
    def summary(self) -> str:
        """Returns one line, without the name."""
        span = f"{self.generations or 0:,} generation{'' if self.generations == 1 else 's'}"
        if self.kind == Kind.SETTLES:
            text = f"settles after {span}" if self.generations else "settled objects that move apart"
            return f"{text}, period {self.period}" if self.period else text
        if self.period is not None and self.displacement is not None:
            text = motion_text(self.kind, self.period, self.displacement)
            text += f", heading {heading_text(self.displacement)}" if any(self.displacement) else ""
            text += f", full period {self.full_period}" if self.full_period else ""
        elif self.growth:
            pace = "linearly" if self.growth == 1 else "quadratically"
            text = f"grows {pace}" if self.kind == Kind.GROWS else f"breeder, grows {pace}"
        else:
            return {
                Kind.EMPTY: "no live cells",
                Kind.DIES_OUT: f"dies out after {span}",
                Kind.UNKNOWN: f"nothing found within {span}" if self.generations else "still active",
            }[self.kind]
        return f"{text} (by generation {self.generations:,})" if self.generations else text

    def __str__(self) -> str:
        return f"{self.name}: {self.summary}" if self.name else self.summary
