"""Paints a show's caption at the foot of the canvas."""

from functools import lru_cache

from PySide6.QtGui import QPainter

from app.canvas.appearances import Appearances
from app.canvas.shapes import box_of, paint_shapes
from app.features.shows.players import Players
from app.runtime.document import Document
from engine.annotations.caption import LONGEST_CAPTION, as_caption
from engine.annotations.fields import fields_of
from engine.annotations.shapes import Pen, Text, legible_pen
from engine.shows.annotations import filled

HEIGHT_SHARE = 1 / 28  # of the canvas's height, for a line
SMALLEST_TEXT = 14  # pixels
SIDE, WIDEST_SIDE_SHARE = 190, 0.2  # pixels left free at each side, for the minimap, but no more than this share
FOOT = 60  # pixels, which the cards at the bottom of the canvas take


def paint_caption(players: Players, appearances: Appearances, painter: QPainter, document: Document) -> None:
    player, frame, camera = players.current, document.frame, document.camera
    if words := player.caption[:LONGEST_CAPTION]:
        if "#" in words:
            words = filled(words, fields_of(frame.comments, frame.rule, frame.generation, frame.population, None))
        pen = legible_pen(player.show.look.colours.get("TEXT"), appearances.current.paper)
        paint_shapes(painter, [_laid_out(words[:LONGEST_CAPTION], pen, camera.width, camera.height)])


@lru_cache(maxsize=1)
def _laid_out(words: str, pen: Pen, width: int, height: int) -> Text:
    """Returns a caption in its place, with its lines broken where they are too long for the canvas."""
    text = Text(width // 2, height - FOOT, words, max(SMALLEST_TEXT, round(height * HEIGHT_SHARE)), pen)
    room = width - 2 * min(SIDE, width * WIDEST_SIDE_SHARE)
    return as_caption(text, room, lambda lines: (box_of(lines).width(), box_of(lines).height()))
