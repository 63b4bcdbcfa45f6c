"""Run until settled. The search works on a copy, and the document then goes to the generation that it found."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from app.model.scene import Scene
from app.runtime.documents import Documents
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Level, Notices
from app.shell.actions import Actions
from app.text import short, translate
from engine.errors import PatternError
from engine.objects import settling
from engine.objects.identity import Kind
from engine.shows import running
from engine.state import State
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.objects.settling import Outcome


def run_until_settled(documents: Documents, jobs: Jobs, notices: Notices, actions: Actions) -> None:
    document = documents.current

    def work(scene: Scene, job: Job) -> tuple[int, int | None, str]:
        def show_progress(generation: int) -> None:
            title = translate("Settle", "Running until settled: generation {generation}…")
            job.title = title.format(generation=short(generation))

        outcome = settling.settle(_after_the_script(scene.state, job.work), job.work, progress=show_progress)
        generation = outcome.state.generation
        return scene.revision, generation if outcome.settled else None, _report(outcome, scene.state.generation)

    def done(result: tuple[int, int | None, str]) -> None:
        revision, generation, report = result
        if document.frame.present_revision != revision:
            notices.show(translate("Settle", "The pattern changed before it had settled."), Level.WARNING)
            return
        if generation is not None and generation > document.frame.goal:
            # As any run does, this leaves later edits behind.
            document.step(generation - document.frame.goal, translate("Undo", "Run"))
        elif generation is not None:
            document.go_to(generation)
        offers = [(translate("Settle", "Count what is left"), lambda: actions.trigger("pattern.census"))]
        is_shown = document is documents.current
        text = report if is_shown else f"{document.name}: {report}"
        notice = notices.show(text, Level.INFO, offers if is_shown and generation is not None else ())

        def withdraw_once_left() -> None:
            frame = document.frame
            moved = document.up_to_date and (frame.present_revision, frame.goal) != (revision, generation)
            if moved or document is not documents.current:
                notices.withdraw(notice)
                documents.changed.disconnect(withdraw_once_left)

        if notice.offers:  # such a notice does not go by itself
            documents.changed.connect(withdraw_once_left)

    document.stop()
    job = jobs.examine(documents.current, translate("Settle", "Running until settled…"), work, done)
    document.closed.connect(job.cancel)


def _after_the_script(state: State, work: Work) -> State:
    """Returns the first generation from which the rule alone decides, since nothing has settled before that."""
    if not (edits := running.edits_ahead(state)):
        return state
    if edits.last_paste == math.inf or (edits.kills_gliders and not state.rule.topology.bounded):
        raise PatternError(translate("Settle", "Its script never stops acting on the cells, so there is no telling."))
    return running.advance(state, int(edits.last_paste) - state.generation, work)


def _report(outcome: Outcome, start: int) -> str:
    state, growth = outcome.state, outcome.growth
    if growth and growth.kind == Kind.GUN:
        text = translate("Settle", "It never settles: it is or becomes a gun of period {period}.")
    elif growth:
        text = translate("Settle", "It never settles: it is or becomes a puffer of period {period}.")
    elif not outcome.settled:
        text = translate("Settle", "It had not settled by generation {generation}, when it had {population} cells.")
    elif not outcome.population:
        text = translate("Settle", "It dies out at generation {generation}.")
    elif state.generation == start:
        text = translate("Settle", "It has settled already, with {population} cells.")
    else:
        text = translate("Settle", "It settles at generation {generation}, with {population} cells.")
    period = short(growth.firing_period) if growth else ""
    return text.format(generation=short(state.generation), population=short(outcome.population), period=period)
