"""Guides what is being placed or moved, as a slide if it is one and else as a part, and shows what is said of it."""

from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from app.canvas.guide import Landing
from app.canvas.painting import draw_caption
from app.features.building.hand import Hand
from app.features.building.marks import draw_ring
from app.features.building.snapper import Snapper
from app.features.building.trombone import Trombone
from app.model.scene import Edit
from app.runtime.document import Document

CAPTION_TOP = 90  # pixels; below the banner


class BuildingGuide:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self.snapper, self.trombone = Snapper(hand), Trombone(hand)

    @property
    def landing(self) -> Landing | None:
        return self._in_charge.landing

    @property
    def caption(self) -> str:
        return self._in_charge.caption.text

    def placing(self, plain: Edit) -> Edit:
        return self._in_charge.placing(plain)

    def placed(self) -> None:
        self._in_charge.placed()

    def paint_lanes(self, painter: QPainter, document: Document) -> None:
        self.trombone.ask(document)
        if self._in_charge is self.snapper and not self.trombone.is_undecided:
            self.snapper.ask(document)
            self.snapper.paint(painter, document.camera)
        self.trombone.paint(painter, document.camera)

    def paint_caption(self, painter: QPainter, document: Document) -> None:
        grip, (text, is_warning, place) = self._hand.grip, self._in_charge.caption
        if not (grip and text):
            return
        camera, colours = document.camera, self._hand.box.theme.colours
        if place:
            draw_ring(painter, camera, place, colours.danger)
        if is_warning:
            colours = replace(colours, text=colours.danger, border=colours.danger)
        is_in_the_way = camera.middle_of(*grip.pointer)[1] < camera.height / 3
        near = QPointF(0, camera.height) if is_in_the_way else QPointF(camera.width / 2, CAPTION_TOP)
        draw_caption(painter, camera, colours, text, near)

    @property
    def _in_charge(self) -> Snapper | Trombone:
        return self.trombone if self.trombone.is_pulling else self.snapper
