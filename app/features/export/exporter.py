"""Sends a picture to a file or to the clipboard, in a job."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QImage

from app.features.export.capture import Capture, Subject
from app.runtime.jobs import Job, Jobs
from app.runtime.notices import Notices
from app.shell.settings import Settings
from app.text import translate
from app.widgets.controls import show_in_file_manager
from engine.export.options import Medium, Options

if TYPE_CHECKING:
    from engine.export.plan import Plan


class Exporter:
    def __init__(self, jobs: Jobs, notices: Notices, settings: Settings) -> None:
        self.jobs = jobs
        self.notices = notices
        self._settings = settings

    @property
    def last_medium(self) -> Medium:
        return Medium[self._settings.now.export_format]

    def save(self, capture: Capture, plan: Plan, path: Path) -> None:
        failure = translate("Export", "Could not export {name}.").format(name=path.name)
        success = translate("Export", "Exported {name}.").format(name=path.name)
        show_folder = translate("Export", "Show its folder"), partial(show_in_file_manager, path.parent)
        self._settings.change(export_format=plan.options.medium.name)
        self.jobs.start(
            translate("Export", "Exporting {name}…").format(name=path.name),
            lambda job: capture.save(plan, path, job.work),
            lambda _: self.notices.show(success, offers=[show_folder]),
            lambda error: self.notices.report(error, failure),
        )

    def copy(self, capture: Capture, subject: Subject, options: Options) -> None:
        def draw(job: Job) -> QImage:
            # Of a show, only a film has the opening view. A GIF's needs no other program.
            still = (
                replace(options, medium=Medium.GIF, frames=1) if options.show else replace(options, medium=Medium.PNG)
            )
            return capture.images(capture.plan(subject, still, job.work), job.work)[0]

        def done(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            text = translate("Export", "Copied a picture of {width} x {height} pixels.")
            self.notices.show(text.format(width=image.width(), height=image.height()))

        self.jobs.start(
            translate("Export", "Copying as an image…"),
            draw,
            done,
            lambda error: self.notices.report(error, translate("Export", "Could not copy a picture.")),
        )
