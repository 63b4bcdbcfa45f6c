"""The window's side of exporting: a document's cells and colours go in, and the work is done in jobs."""

from __future__ import annotations

from concurrent.futures import Future
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QImage

from app.canvas.colours import density_colours, state_colours
from app.export.options import Medium, Options, Palette
from app.model.scene import Scene
from app.simulation.jobs import Job
from app.text import translate
from app.workbench import Workbench
from engine.formats import write_atomically

if TYPE_CHECKING:
    from app.export.plan import Plan

PREVIEW_FRAMES = 120


class Subject(Enum):
    PATTERN = auto()
    SELECTION = auto()
    VIEW = auto()


@dataclass(frozen=True)
class Preview:
    plan: Plan
    images: list[QImage]


def options_for(bench: Workbench, subject: Subject, medium: Medium) -> Options:
    """As the canvas shows it now."""
    document, colours = bench.document, bench.theme.colours
    tables = state_colours(document.rule, colours), density_colours(colours.canvas, colours.cell)
    options = Options(medium, Palette(*map(tuple, tables)), grid=bench.canvas.grid.shown)
    if subject is Subject.VIEW:
        camera = document.camera
        size = Fraction(round(camera.scale)) if camera.can_aim else Fraction(1, 1 << camera.viewport.shrink)
        return replace(options, area=camera.visible, clips=True, cell_size=size)
    if subject is Subject.SELECTION and document.selection:
        return replace(options, area=document.selection.rect)
    return options


def preview(bench: Workbench, scene: Future[Scene], subject: Subject, options: Options, side: int, job: Job) -> Preview:
    plan = _plan(bench, scene, subject, options, job)
    return Preview(plan, _images(plan.reduced(side, PREVIEW_FRAMES), job))


def save(bench: Workbench, plan: Plan, path: Path) -> None:
    def work(job: Job) -> None:
        from app.export.encoding import encode

        data = encode(plan, job.interrupt, job.report)
        job.interrupt.check()
        write_atomically(path, data)

    bench.jobs.start(
        translate("Export", "Exporting {name}…").format(name=path.name),
        work,
        lambda _: bench.notices.show(translate("Export", "Exported {name}.").format(name=path.name)),
        lambda error: bench.notices.report(
            error, translate("Export", "Could not export {name}.").format(name=path.name)
        ),
    )


def copy_image(bench: Workbench, scene: Future[Scene], subject: Subject, options: Options) -> None:
    def done(images: list[QImage]) -> None:
        QGuiApplication.clipboard().setImage(images[0])
        text = translate("Export", "Copied a picture of {width} x {height} pixels.")
        bench.notices.show(text.format(width=images[0].width(), height=images[0].height()))

    bench.jobs.start(
        translate("Export", "Copying as an image…"),
        lambda job: _images(_plan(bench, scene, subject, replace(options, medium=Medium.PNG), job), job),
        done,
        lambda error: bench.notices.report(error, translate("Export", "Could not copy a picture.")),
    )


def _plan(bench: Workbench, future: Future[Scene], subject: Subject, options: Options, job: Job) -> Plan:
    from app.export.plan import make_plan

    scene = future.result()
    state = replace(scene.state, pattern=scene.selected) if subject is Subject.SELECTION else scene.state
    return make_plan(state, options, job.interrupt, bench.documents.worker.job_resources)


def _images(plan: Plan, job: Job) -> list[QImage]:
    from app.export import drawing

    table, images = [0xFF000000 | colour for colour in drawing.colours(plan)], []
    for frame in drawing.frames(plan, job.interrupt):
        data = frame.tobytes()
        image = QImage(data, frame.width, frame.height, frame.width, QImage.Format.Format_Indexed8).copy()
        image.setColorTable(table)
        images.append(image)
    return images
