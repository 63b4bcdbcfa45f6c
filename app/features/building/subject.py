"""Describes collisions to the list of outcomes, in the user's language."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from app.model import wording
from app.outcomes import phrases
from app.outcomes.subject import Film, Subject, Test, Ways
from app.text import grouped, translate
from engine.building.products import Aftermath
from engine.rules import Rule
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.collisions import Collision

MARGIN = 3  # cells


class Collisions(Subject["Collision"]):
    def kinds(self) -> dict[str, Test]:
        return {
            translate("Collisions", "Nothing left"): attrgetter("leaves_nothing"),
            translate("Collisions", "The target survives"): attrgetter("target_survives"),
        }

    def byline(self, aftermath: Aftermath) -> str:
        remark = translate("Collisions", "The target survives") if aftermath.target_survives else ""
        return phrases.byline(aftermath, remark)

    def facts(self, ways: Ways[Collision]) -> str:
        """Says how long it lasts from the first touch, which does not depend on how far off the ship is."""
        if ways.aftermath.settles:
            text = translate("Collisions", "Lasts {count} generations")
        else:
            text = translate("Collisions", "Active after {count} generations")
        return text.format(count=grouped(ways.current.ends_at - ways.current.meets_at + 1))

    def way(self, ways: Ways[Collision]) -> str:
        collision = ways.current
        first = translate("Collisions", "Way {number} of {count}: {arrow} lane {lane}").format(
            number=grouped(ways.number + 1),
            count=grouped(len(ways.members)),
            arrow=wording.arrow(collision.heading),
            lane=f"{collision.flight.lane:+}",
        )
        if collision.aftermath.settles:
            second = translate("Collisions", "Hits at {hit}, settled at {end}")
        else:
            second = translate("Collisions", "Hits at {hit}, still active at {end}")
        hit, end = (wording.coordinate(collision.generation + time) for time in (collision.meets_at, collision.ends_at))
        return f"{first}\n{second.format(hit=hit, end=end)}"

    def counts(self, *, is_filtered: bool) -> str:
        if is_filtered:
            return translate("Collisions", "Collisions: {listed} of {found}. Outcomes: {outcomes}.")
        return translate("Collisions", "Collisions: {found}. Outcomes: {outcomes}.")

    def rule_of(self, way: Collision) -> Rule:
        return way.flight.orbit.sparse.rule

    def film(self, way: Collision, frames: int, work: Work) -> Film:
        patterns, meeting = way.replay(frames, work), way.flight.at(way.meets_at).bounds
        stage = way.stage.grown(MARGIN).translated(*way.origin)
        return Film(patterns, stage, meeting.translated(*way.origin), patterns[-1])
