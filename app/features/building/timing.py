"""Moves the selected objects through time, or back to the start of the timeline."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from app.features.building.framing import selection_of
from app.model.ghost import Ghost
from app.model.numbers import count_or_none
from app.model.phases import check_on_grid
from app.model.scene import Edit, Scene
from app.runtime.document import Document
from app.runtime.document_view import DocumentView
from app.runtime.jobs import Jobs
from app.runtime.notices import Level, Notices
from app.text import short, translate
from app.widgets.form_dialog import Entry, EntryDialog
from engine.edits import trails
from engine.edits.trails import set_down, without
from engine.errors import PatternError
from engine.history import Keyframe, Rewrite, Timeline
from engine.objects import rewinding
from engine.pattern import Pattern
from engine.rules import Rule
from engine.shows import running
from engine.state import State
from engine.system.work import Work


def ask_for_generations(parent: QWidget, title: str, number: int, then: Callable[[int], object]) -> None:
    def read(text: str) -> Entry[int]:
        if generations := count_or_none(text):
            return Entry(generations, translate("Building", "Each object moves along its own path."))
        return Entry(None, translate("Building", "Type a number such as 100, 35,328 or 2^20."), is_error=True)

    dialog = EntryDialog(parent, title, translate("Building", "Generations"), str(number), read)
    dialog.ok.setText(title)
    dialog.ask(then)


def move_selection(generations: int) -> Edit:
    def edit(scene: Scene, work: Work) -> Scene:
        if scene.selection is None:
            return scene
        state, rule = scene.state, scene.state.rule
        cells = trails.solid(scene.selected, rule)
        moved = rewinding.moved_in_time(replace(state, pattern=cells), generations, work)
        ground = without(state.pattern, cells, rule)
        _check_room(moved, replace(state, pattern=ground), work)
        return scene.with_pattern(set_down(ground, moved, rule)).with_selection(selection_of(moved, ground, rule))

    return edit


def moved_ghost(generations: int, rule: Rule, ghost: Ghost, work: Work) -> Ghost:
    state = ghost.under(rule)
    pattern = trails.with_cells_replaced(state.pattern, rewinding.moved_in_time(state, generations, work), rule)
    return ghost.become(pattern, rule, generations)


class NewStart(NamedTuple):
    start: State
    scene: Scene
    added: int  # objects
    leads_here: bool  # whether a run from it gives the present scene
    arrives: bool  # whether that run at least brings the objects


def put_at_start(document: Document, jobs: Jobs, notices: Notices) -> None:
    """Adds the selected objects to the start. The present stays, so no unselected edit of the run is lost."""

    def read(view: DocumentView) -> tuple[State, Scene]:
        return view.timeline.keyframes[0].state(), view.scene()

    def apply(found: NewStart) -> None:
        frame, present, gesture = document.frame, found.scene.state, object()
        is_as_read = (frame.present_revision, frame.generation) == (found.scene.revision, present.generation)
        if not (is_as_read and document.up_to_date) or document.is_lent:
            notices.show(translate("Building", "The pattern changed meanwhile, so nothing was put at the start."))
            return
        name, start = translate("Undo", "Put this at the start"), replace(found.start, comments=frame.comments)
        timeline, last = Timeline((Keyframe(start),)), start
        if not found.leads_here:
            timeline, last = timeline.with_edit(Keyframe(present)), present
            # From the first edit of the run on, a run from the new start is not what happened.
            departures = [*frame.keyframes[1:], *(gap.first for gap in frame.gaps)]
            timeline = timeline.with_gap_from(min(departures, default=present.generation))
        new = Rewrite(timeline, last, carries_edits_up_to=present.generation)
        document.rewrite(name, new, found.scene.selection, gesture)
        document.go_to(present.generation, gesture)
        if found.arrives:
            text = translate("Building", "Objects put at generation {start}: {count}.")
        else:
            text = translate(
                "Building", "The objects were put at generation {start}, but they hit something before they get here."
            )
        offer = translate("Building", "Go to the start"), document.reset
        level = Level.INFO if found.arrives else Level.WARNING
        notices.show(text.format(start=short(start.generation), count=short(found.added)), level, [offer])

    document.stop()
    answer = document.ask(read)
    job = jobs.start(
        translate("Building", "Going back to the start…"),
        lambda job: _new_start(*answer.result(), job.work),
        lambda found: document.when_applied(lambda: apply(found)),  # the job may end before the stop's frame comes
    )
    job.awaited = answer
    document.closed.connect(job.cancel)


def _new_start(start: State, scene: Scene, work: Work) -> NewStart:
    present, rule = scene.state, scene.state.rule
    if start.rule != rule:
        raise PatternError(translate("Building", "The rule has been changed since the start."))
    cells, elapsed = trails.solid(scene.selected, rule), present.generation - start.generation
    bodies = rewinding.periodic_objects(replace(present, pattern=cells), work)
    bodies = rewinding.missing_from(start, bodies, -elapsed, work)
    if not bodies:
        raise PatternError(translate("Building", "The selected objects are already there at the start."))
    earlier = rewinding.bodies_moved(present, bodies, -elapsed, work)
    _check_room(earlier, start, work)
    start = replace(start, pattern=set_down(start.pattern, earlier, rule), comments=present.comments)
    result = running.advance(start, elapsed, work).pattern
    leads_here = trails.without_trails(result, rule) == trails.without_trails(present.pattern, rule)
    return NewStart(start, scene, len(bodies), leads_here, not cells - trails.solid(result, rule))


def _check_room(cells: Pattern, ground: State, work: Work) -> None:
    check_on_grid(cells, ground.rule)
    if rewinding.touches(cells, ground, work):
        raise PatternError(translate("Building", "At the start, these objects would overlap other cells."))
