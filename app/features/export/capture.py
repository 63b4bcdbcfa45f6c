"""Captures a tab as the canvas shows it at one moment, and makes pictures of it. Make them in a job."""

from __future__ import annotations

import math
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from app.canvas.base_overlays import draw_grid
from app.canvas.canvas import Canvas, Decoration, Depth
from app.canvas.shapes import TURNOVER, lens_of, paint_shapes
from app.model.camera import Camera
from app.model.frames import Motion
from app.model.scene import Scene
from app.runtime.document import Document
from engine.annotations.shapes import Shape
from engine.appearance import Appearance
from engine.export import drawing, encoding, pictures, planning
from engine.export.options import ExportError, Medium, Options, ShowOptions
from engine.export.show_times import can_be_followed, themes_of
from engine.formats import write_atomically
from engine.history import Keyframe, Timeline
from engine.shows.camera_path import CameraPath
from engine.shows.show import Show, show_in
from engine.shows.themes import own_look
from engine.system.work import Work

if TYPE_CHECKING:
    from PIL.Image import Image

    from engine.export.plan import Plan


WIDEST_FILM = 16 / 9


class Subject(Enum):
    SELECTION = auto()
    PATTERN = auto()
    VIEW = auto()


class ShowCapture(NamedTuple):
    """Holds what a film needs to play a tab's show from its start, wherever the tab is now."""

    timeline: Future[Timeline[Keyframe]]
    themes: dict[str | None, Appearance]
    shape: float  # the canvas's width over its height

    @classmethod
    def of(cls, document: Document, canvas: Canvas, show: Show) -> ShowCapture:
        looks = {theme: own_look(show.look, theme, document.rule) for theme in themes_of(show)}
        themes = {theme: canvas.appearances.of(document, look) for theme, look in looks.items()}
        return cls(document.ask(lambda view: view.timeline), themes, document.camera.width / document.camera.height)

    def options(self, height: int) -> ShowOptions:
        return ShowOptions(self.themes, (2 * round(height * min(max(self.shape, 1), WIDEST_FILM) / 2), height))


@dataclass(frozen=True)
class Capture:
    scene: Future[Scene]
    presets: dict[Subject, Options]
    decorations: list[tuple[int, Decoration]]  # neighbour counts and the like, which a PNG shows too
    has_annotations: bool
    show: ShowCapture | None  # if there is one that a film can follow

    @classmethod
    def of(cls, document: Document, canvas: Canvas) -> Capture:
        appearance, camera, raster = canvas.appearances.current, document.camera, document.frame.raster
        show = show_in(document.frame.comments)
        whole = Options(
            Medium.PNG,
            appearance,
            grid=canvas.grid.shown,
            for_slide=True,
            afterglow=canvas.cells.afterglow,
            annotations=canvas.shows_annotations,
            turnover=document.frame.found(TURNOVER),
            painter=_painted,
        )
        # Close up, the view may be drawn larger than the screen has it.
        size = None if camera.can_aim else Fraction(1, 1 << camera.viewport.shrink)
        presets = {Subject.SELECTION: replace(whole, area=document.selection.rect)} if document.selection else {}
        presets[Subject.PATTERN] = whole
        lens = lens_of(camera, CameraPath(show))
        presets[Subject.VIEW] = replace(whole, area=camera.visible, clips=True, upright=True, cell_size=size, lens=lens)
        decorations = canvas.decorations()
        is_changing = document.motion is not Motion.PAUSED or not document.up_to_date
        if decorations and is_changing and raster and not raster.viewport.shrink:
            # The cells that are read will be later than the frame that the decorations belong to.
            decorations.insert(0, (Depth.CELLS, canvas.cells.image().draw))
        followed = ShowCapture.of(document, canvas, show) if can_be_followed(show) else None
        return cls(document.read(), presets, decorations, bool(show.annotations), followed)

    def plan(self, subject: Subject, options: Options, work: Work) -> Plan:
        scene = self.scene.result()
        state = replace(scene.state, pattern=scene.selected) if subject is Subject.SELECTION else scene.state
        if self.show and options.show and options.medium.moves:
            first, *edits = self.show.timeline.result().keyframes
            state = replace(first.state(), comments=state.comments)
            options = replace(options, show=replace(options.show, edits=edits))
        return planning.make_plan(state, options, work)

    def images(self, plan: Plan, work: Work) -> list[QImage]:
        if self._decorates(plan):
            return [self._decorated(_as_qt(next(drawing.frames(plan, work))), plan)]
        return [_as_qt(frame) for frame in pictures.frames(plan, work)]

    def save(self, plan: Plan, path: Path, work: Work) -> None:
        if not self._decorates(plan):
            encoding.save(plan, path, work)
            return
        file = QBuffer()
        writer = QImageWriter(file, b"png")
        if not writer.write(self.images(plan, work)[0]):
            raise ExportError(writer.errorString())
        work.check()
        write_atomically(path, bytes(file.data().data()))

    def _decorates(self, plan: Plan) -> bool:
        return bool(self.decorations) and plan.options.medium is Medium.PNG

    def _decorated(self, image: QImage, plan: Plan) -> QImage:
        area, shape, appearance = plan.area, plan.shape, plan.options.appearance
        middle = area.x + Fraction(area.width, 2), area.y + Fraction(area.height, 2)
        zoom = math.log2(shape.width) - plan.shrink
        camera = Camera(*middle, zoom, image.width(), image.height(), lattice=appearance.lattice)
        # Rows of hexagons and triangles are whole pixels here.
        stretch = float(shape.pitch / (shape.width * camera.lattice.row_height))
        overlays = list(self.decorations)
        if plan.has_grid and overlays[0][0] < Depth.GRID:
            overlays.append((Depth.GRID, partial(draw_grid, appearance=appearance, generation=plan.start.generation)))
        with QPainter(image) as painter:
            painter.translate(0, image.height() * (1 - stretch) / 2)
            painter.scale(1, stretch)
            for _, paint in sorted(overlays, key=lambda overlay: overlay[0]):
                painter.save()
                paint(painter, camera)
                painter.restore()
            painter.resetTransform()
            paint_shapes(painter, plan.shapes(plan.first))
        return image


def _as_qt(image: Image) -> QImage:
    data = image.convert("RGB").tobytes("raw", "BGRX")
    return QImage(data, *image.size, QImage.Format.Format_RGB32).convertToFormat(QImage.Format.Format_RGB888)


def _painted(image: Image, shapes: Iterable[Shape], work: Work) -> Image:
    """Paints annotations as the canvas does, with the system's fonts for every script."""
    picture = _as_qt(image)
    with QPainter(picture) as painter:
        for shape in shapes:
            work.check()
            paint_shapes(painter, [shape])
    image.frombytes(picture.constBits(), "raw", "RGB", picture.bytesPerLine())
    return image
