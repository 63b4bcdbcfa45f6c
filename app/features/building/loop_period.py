"""Asks for the period that a loop should have, and pulls one of its slides to give it that."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from app.features.building.framing import show_selection
from app.features.building.hand import area_round
from app.features.building.trombone import with_pull
from app.model.numbers import count_or_none
from app.model.scene import Scene
from app.runtime.document import Document
from app.runtime.jobs import Jobs
from app.runtime.notices import Level, Notices
from app.text import grouped, translate
from app.widgets.form_dialog import Entry, EntryDialog
from engine.building import streams, tuning
from engine.building.verdicts import Periods
from engine.errors import PatternError
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.parts import Component
    from engine.building.tuning import Tuner


def ask(parent: QWidget, document: Document, others: tuple[Component, ...], jobs: Jobs, notices: Notices) -> None:
    """Takes the selected slide, or else the loop that is nearest to the middle of the view."""
    camera, title = document.camera, translate("Undo", "Set the period")
    middle = camera.cell_at(camera.width / 2, camera.height / 2)

    def tuner_in(scene: Scene, work: Work) -> Tuner:
        area = area_round(scene.selection.rect.middle if scene.selection else middle)
        circuit = streams.circuit_in(scene.state, area, work, others)
        return tuning.tuner_for(circuit, scene.selected if scene.selection else None, work)

    def show_dialog(found: tuple[Scene, Tuner]) -> None:
        periods = found[1].periods
        dialog = EntryDialog(parent, title, translate("Building", "Period"), str(periods.present), _reader(periods))
        dialog.ok.setText(title)
        dialog.ask(lambda wanted: apply(*found, wanted))

    def apply(known: Scene, tuner: Tuner, wanted: int) -> None:
        reached: list[int] = []

        def edit(scene: Scene, work: Work) -> Scene:
            current = tuner if scene.state == known.state else tuner_in(scene, work)
            if (found := current.pull_for(wanted, work)) is None:
                raise PatternError(translate("Building", "Other cells are in the way of every period near that one."))
            reached.append(current.periods.present + found[0].gain * found[1].laps)
            return with_pull(scene, *found)

        def report() -> None:
            if reached:
                show_selection(document)
                _announce(notices, wanted, reached[-1])

        document.edit(title, edit)
        document.when_applied(report)

    document.stop()
    looking = translate("Building", "Looking for a loop…")
    jobs.examine(document, looking, lambda scene, job: (scene, tuner_in(scene, job.work)), show_dialog)


def _reader(periods: Periods) -> Callable[[str], Entry[int]]:
    reachable = periods.reachable
    limits = translate("Building", "This loop can have a period from {least} to {most}, in steps of {step}.").format(
        least=grouped(reachable[0]), most=grouped(reachable[-1]), step=grouped(reachable.step)
    )

    def read(text: str) -> Entry[int]:
        if not (wanted := count_or_none(text)):
            return Entry(None, limits, is_error=True)
        nearest, *other = periods.nearest(wanted)
        if nearest == wanted:
            return Entry(wanted, limits)
        if other:
            said = translate("Building", "The nearest that it can reach is {nearest}, and the next is {next}.")
        else:
            said = translate("Building", "The nearest that it can reach is {nearest}.")
        return Entry(wanted, said.format(nearest=grouped(nearest), next=grouped((other or [0])[0])) + f"\n{limits}")

    return read


def _announce(notices: Notices, wanted: int, period: int) -> None:
    if period == wanted:
        text, level = translate("Building", "The loop now has period {period}."), Level.INFO
    else:
        text = translate("Building", "The loop now has period {period}, the nearest to {wanted} that works.")
        level = Level.WARNING
    notices.show(text.format(period=grouped(period), wanted=grouped(wanted)), level)
