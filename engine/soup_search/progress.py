"""Says how far a search has come."""

from dataclasses import dataclass, field

from engine.soup_search.haul import Haul
from engine.soup_search.recipe import SoupRecipe

TRIAL_SOUPS = 32
MOST_WILD_SOUPS = 1000


@dataclass(frozen=True)
class SearchProgress:
    """Holds a search so far. `seconds` is how long it has searched in all, without starting its workers."""

    recipe: SoupRecipe
    wanted: int
    haul: Haul = field(default_factory=Haul)
    seconds: float = 0.0
    keeps_going: bool = False  # even if it is wild

    @property
    def is_wild(self) -> bool:
        """Returns whether most of the trial soups, which are the first, were cut off."""
        cut_off = (soup for soups in self.haul.cut_off_samples.values() for soup in soups[:TRIAL_SOUPS])
        return sum(soup < TRIAL_SOUPS for soup in cut_off) > TRIAL_SOUPS // 2

    @property
    def end(self) -> int:
        """Returns how many soups it may run. Until the trial is over, that is no more than a wild rule may."""
        has_passed = not self.is_wild and not any(self.haul.gaps(TRIAL_SOUPS))
        return self.wanted if has_passed or self.keeps_going else min(self.wanted, MOST_WILD_SOUPS)

    @property
    def is_finished(self) -> bool:
        return not any(self.haul.gaps(self.end))

    @property
    def warning(self) -> str | None:
        if not self.is_wild:
            return None
        ending = f", so the search ends after {self.end:,}" if self.end < self.wanted else ""
        return f"most soups in {self.recipe.rule} explode or never settle{ending}"
