"""Describes sets of catalysts to the list of outcomes, in the user's language."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import TYPE_CHECKING

from app.model import wording
from app.outcomes import phrases
from app.outcomes.subject import Film, Subject, Test, Ways
from app.text import grouped, translate
from engine.building.products import Aftermath
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.rules import Rule
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.finders.catalysts.outcomes import Outcome
    from engine.finders.catalysts.scenery import Scenery

MARGIN = 8  # cells round the reaction and its new catalysts, in a thumbnail
EPILOGUE = 30  # generations that it shows after they have recovered, before it leaps to the end


@dataclass(frozen=True, eq=False, slots=True)
class Catalysis:
    outcome: Outcome
    scenery: Scenery

    @property
    def aftermath(self) -> Aftermath:
        return self.outcome.aftermath

    @property
    def catalysts(self) -> tuple[Pattern, ...]:
        return tuple(catalyst.cells for catalyst in self.outcome.solution.placed)


class Catalyses(Subject[Catalysis]):
    def rank(self, aftermath: Aftermath) -> tuple[int, ...]:
        """Puts first what a conduit needs: catalysts that last, and a Herschel."""
        return not aftermath.target_survives, not _has_herschel(aftermath), *super().rank(aftermath)

    def kinds(self) -> dict[str, Test]:
        return {
            translate("Finders", "The catalysts last"): attrgetter("target_survives"),
            translate("Finders", "A Herschel"): _has_herschel,
            translate("Finders", "A glider"): lambda aftermath: aftermath.matches("xq4_153"),
            translate("Collisions", "Nothing left"): attrgetter("leaves_nothing"),
        }

    def byline(self, aftermath: Aftermath) -> str:
        is_lost = aftermath.settles and not aftermath.target_survives
        return phrases.byline(aftermath, translate("Finders", "A catalyst is lost later") if is_lost else "")

    def facts(self, ways: Ways[Catalysis]) -> str:
        counts = Counter(wording.pattern_name(catalyst.name) for catalyst in ways.current.outcome.solution.placed)
        names = ", ".join(phrases.times(count, name) for name, count in counts.items())
        return translate("Finders", "With {catalysts}").format(catalysts=names)

    def way(self, ways: Ways[Catalysis]) -> str:
        outcome = ways.current.outcome
        times = outcome.solution.first_contact, outcome.solution.recovered_at
        hit, back = (wording.coordinate(outcome.generation + time) for time in times)
        text = translate("Finders", "Way {number} of {count}\nHit at {hit}, back by {back}")
        return text.format(number=grouped(ways.number + 1), count=grouped(len(ways.members)), hit=hit, back=back)

    def counts(self, *, is_filtered: bool) -> str:
        if is_filtered:
            return translate("Finders", "Solutions: {listed} of {found}. Outcomes: {outcomes}.")
        return translate("Finders", "Solutions: {found}. Outcomes: {outcomes}.")

    def rule_of(self, way: Catalysis) -> Rule:
        return way.outcome.sparse.rule

    def film(self, way: Catalysis, frames: int, work: Work) -> Film:
        """Spends its frames on the catalysts' work, since the mess that follows can last a hundred times as long."""
        outcome, catalysts = way.outcome, Pattern.union(way.catalysts)
        brief = replace(outcome, ends_at=min(outcome.ends_at, outcome.solution.recovered_at + EPILOGUE))
        end = outcome.replay(2, work)[-1]
        ash = end - catalysts - Pattern.union(way.scenery.still_lifes)
        stage, heart = (cells.bounds or Rect(0, 0, 1, 1) for cells in (catalysts | way.scenery.reaction, catalysts))
        return Film([*brief.replay(frames - 1, work), end], stage.grown(MARGIN), heart, ash)


def _has_herschel(aftermath: Aftermath) -> bool:
    return any(product.code == "herschel" for product in aftermath.products)
