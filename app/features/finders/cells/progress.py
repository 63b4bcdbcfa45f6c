"""Holds how far a search has come, and says so. It claims no more than has been proved."""

from __future__ import annotations

from dataclasses import dataclass

from app.features.finders.cells.site import Request
from app.features.finders.goals import Goal
from app.text import grouped, translate
from engine.finders.spacetime.problems import Verdict
from engine.pattern import Pattern


@dataclass(frozen=True, eq=False)
class Answer:
    cells: Pattern
    population: int
    new: Pattern  # the cells that are not marked alive, which show as a ghost


@dataclass
class Progress:
    request: Request
    verdict: Verdict | None = None
    answer: Answer | None = None
    is_searching: bool = True
    was_stopped: bool = False
    refusal: str = ""

    @property
    def text(self) -> str:
        return f"{self._result} {self.refusal}".strip()

    @property
    def _result(self) -> str:
        if self.verdict is Verdict.GARDEN_OF_EDEN:
            return translate("Finders", "A Garden of Eden: it is proved that these cells have no parent of any size.")
        if self.verdict is Verdict.NONE_IN_AREA:
            return self._none
        if self.answer and self.verdict:
            return self._found.format(count=grouped(self.answer.population))
        if self.is_searching:
            return translate("Finders", "Searching…")
        return translate("Finders", "Stopped. It is undecided whether there is one.") if self.was_stopped else ""

    @property
    def _found(self) -> str:
        if self.verdict is Verdict.LEAST and self.request.unlike:
            return translate("Finders", "Cells: {count}. No other in this area has fewer.")
        if self.verdict is Verdict.LEAST:
            return translate("Finders", "Cells: {count}. None in this area has fewer.")
        if not self.request.least:
            return translate("Finders", "Found one. Cells: {count}.")
        if self.is_searching:
            return translate("Finders", "Cells: {count}. Looking for fewer…")
        return translate("Finders", "Cells: {count}. Stopped, so it is undecided whether fewer will do.")

    @property
    def _none(self) -> str:
        if self.request.unlike:
            return translate("Finders", "It is proved that this area holds no other.")
        proved = translate("Finders", "It is proved that this area holds none.")
        if self.request.goal is Goal.PARENT and self.is_searching:
            return f"{proved} " + translate("Finders", "Checking whether a larger one could…")
        if self.request.goal is Goal.WELD:
            return f"{proved} " + translate("Finders", "Give it more room, or paint some cells as May change.")
        if self.request.goal is Goal.PARENT:
            return f"{proved} " + translate("Finders", "There may be one with more room.")
        return f"{proved} " + translate("Finders", "There may be one in a larger box.")
