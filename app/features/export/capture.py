"""Captures a tab as the canvas shows it at one moment, and makes pictures of it. Make them in a job."""

from __future__ import annotations

import math
from concurrent.futures import Future
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from app.canvas.base_overlays import draw_grid
from app.canvas.canvas import Canvas, Decoration, Depth
from app.model.camera import Camera
from app.model.frames import Motion
from app.model.scene import Scene
from app.runtime.document import Document
from engine.export import drawing, encoding
from engine.export import plan as planning
from engine.export.options import ExportError, Medium, Options
from engine.formats import write_atomically
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.export.plan import Plan


class Subject(Enum):
    SELECTION = auto()
    PATTERN = auto()
    VIEW = auto()


@dataclass(frozen=True)
class Capture:
    scene: Future[Scene]
    presets: dict[Subject, Options]
    decorations: list[tuple[int, Decoration]]  # labels, neighbour counts and the like, which a PNG shows too

    @classmethod
    def of(cls, document: Document, canvas: Canvas) -> Capture:
        appearance, camera, raster = canvas.appearances.current, document.camera, document.frame.raster
        whole = Options(
            Medium.PNG, appearance, grid=canvas.grid.shown, for_slide=True, afterglow=canvas.cells.afterglow
        )
        # Close up, the view may be drawn larger than the screen has it.
        size = None if camera.can_aim else Fraction(1, 1 << camera.viewport.shrink)
        presets = {Subject.SELECTION: replace(whole, area=document.selection.rect)} if document.selection else {}
        presets[Subject.PATTERN] = whole
        presets[Subject.VIEW] = replace(whole, area=camera.visible, clips=True, upright=True, cell_size=size)
        decorations = canvas.decorations()
        is_changing = document.motion is not Motion.PAUSED or not document.up_to_date
        if decorations and is_changing and raster and not raster.viewport.shrink:
            # The cells that are read will be later than the frame that the decorations belong to.
            decorations.insert(0, (Depth.CELLS, canvas.cells.image().draw))
        return cls(document.read(), presets, decorations)

    def plan(self, subject: Subject, options: Options, work: Work) -> Plan:
        scene = self.scene.result()
        state = replace(scene.state, pattern=scene.selected) if subject is Subject.SELECTION else scene.state
        return planning.make_plan(state, options, work)

    def images(self, plan: Plan, work: Work) -> list[QImage]:
        images = []
        for frame in drawing.frames(plan, work):
            data = frame.convert("RGB").tobytes("raw", "BGRX")
            image = QImage(data, *frame.size, QImage.Format.Format_RGB32).convertToFormat(QImage.Format.Format_RGB888)
            images.append(self._decorated(image, plan) if self._decorates(plan) else image)
        return images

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
        return image
