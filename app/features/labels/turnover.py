"""Counts the births and deaths of the present generation, for the labels that show them."""

from contextlib import closing
from dataclasses import replace

from app.runtime.document_view import DocumentView
from engine.annotations.fields import Turnover
from engine.shows import running
from engine.state import State

MOST_SECONDS = 0.1  # for finding the generation before, since the frame waits for it


class TurnoverProbe:
    """Keeps the last state that it saw, which in most runs is the one before the next."""

    def __init__(self) -> None:
        self._seen: tuple[object, State, Turnover | None] | None = None

    def __call__(self, view: DocumentView) -> Turnover | None:
        if view.generation <= view.timeline.start:
            return Turnover(0, 0)
        keyframe, present = view.timeline.in_force(view.generation - 1), view.state()
        timeline, known = (view.timeline.last.number, view.revision), keyframe.latest_known(view.generation - 1)
        seen = self._seen if self._seen and self._seen[0] == timeline else None
        if seen and seen[1].generation == view.generation:
            return seen[2]
        before = seen[1] if seen and known <= seen[1].generation < view.generation else keyframe.state_at(known)
        if gap := view.generation - 1 - before.generation:
            with closing(running.make_stepper(replace(before, comments=present.comments), view.work.resources)) as run:
                run.advance(gap, view.work.interrupt, MOST_SECONDS)
                before = run.snapshot()
        is_found = before.generation == view.generation - 1
        turnover = Turnover.between(before.pattern, present.pattern, view.rule) if is_found else None
        self._seen = timeline, present, turnover
        return turnover
