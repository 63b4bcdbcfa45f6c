"""Previews the future of the scene."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.canvas.colours import tint, translucent
from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_caption
from app.canvas.tool import Tool, ToolContext
from app.model import wording
from app.model.frames import Motion
from app.model.scene import Scene
from app.text import short, translate
from engine.edits import trails
from engine.geometry import Rect
from engine.pattern import Pattern
from engine.shows import running
from engine.system.work import Work

FADING = 0.55  # of the present, under the outlook


class Outlook:
    """Draws the scene some generations on, with whatever is being placed or moved, over a faded present."""

    def __init__(self, box: ToolContext) -> None:
        self.shown = False
        self.generations = 100
        self.future: Inquiry[tuple[Pattern, Rect | None]] = box.new_inquiry()
        self._box = box
        self._image = box.new_image()

    def set(self, shown: bool, generations: int) -> None:
        self.shown, self.generations = shown, generations
        self.clear()
        self._box.changed.emit()

    def clear(self) -> None:
        self.future.clear()
        self._image.clear()

    def paint(self, painter: QPainter, tool: Tool) -> None:
        document, generations = self._box.document, self.generations
        proposal = tool.proposal() if self.shown else None
        if not self.shown or (proposal is None and document.motion is not Motion.PAUSED):
            self.clear()
            return

        def look_ahead(scene: Scene, work: Work) -> tuple[Pattern, Rect | None]:
            later = running.advance((proposal.edit(scene, work) if proposal else scene).state, generations, work)
            pattern = trails.solid(later.pattern, later.rule)
            return pattern, pattern.bounds

        self.future.examine(document, proposal and proposal.subject, look_ahead)
        camera, colours = document.camera, self._box.theme.colours
        if self.future.result:
            pattern, bounds = self.future.result
            background = self._box.appearances.current.paper.background
            painter.fillRect(QRectF(0, 0, camera.width, camera.height), translucent(background, FADING))
            if bounds:
                self._image.draw(painter, camera, pattern, bounds, tint(colours.warning, 1))
        caption = translate("Paste", "In amber: generation {number}")
        caption = caption.format(number=short(document.frame.generation + generations))
        draw_caption(
            painter, camera, colours, wording.capitalised(self.future.refusal) or caption, QPointF(0, camera.height)
        )
