"""Shows on the canvas what the chosen reaction will leave."""

from typing import Any

from PySide6.QtGui import QPainter

from app.canvas.colours import tint
from app.canvas.toolbox import Toolbox
from app.outcomes.page import OutcomesPage

OPACITY = 0.8


class AshOverlay:
    def __init__(self, box: Toolbox, page: OutcomesPage[Any]) -> None:
        self._box, self._page = box, page
        self._image = box.new_image()
        page.chose.connect(self._image.clear)
        page.replays.made.connect(box.repainted)

    def paint(self, painter: QPainter) -> None:
        box, ways = self._box, self._page.chosen
        replay = self._page.replays.of(ways.current) if ways and self._page.isVisible() else None
        if replay and replay.ash_bounds and not box.outlook.shown:
            ink = tint(box.theme.colours.warning, OPACITY)
            self._image.draw(painter, box.document.camera, replay.ash, replay.ash_bounds, ink)
