"""Applies the view and the speed that a pattern's script asks for."""

import math
from fractions import Fraction

from app.model.camera import Camera, sharp_zoom
from app.model.speed import FRAMES_A_SECOND, Speed
from app.runtime.document import Document
from engine.formats import Loaded
from engine.geometry import Rect
from engine.shows.viewer_script import Opening, opening_in

LONGEST_STEP = 1 << 64


def honour_script(document: Document, loaded: Loaded) -> None:
    opening, box = opening_in(loaded.state.comments), loaded.box
    if opening.step or opening.rate:
        step, rate = math.ceil(opening.step or 1), math.ceil(opening.rate or FRAMES_A_SECOND)
        document.set_speed(Speed(min(step, LONGEST_STEP), min(rate, FRAMES_A_SECOND)))
    if box and (opening.x or opening.y or opening.zoom):
        document.when_applied(lambda: document.look(_view(document.camera, opening, box)))


def _view(fitted: Camera, opening: Opening, box: Rect) -> Camera:
    x, y = box.x + Fraction(box.width, 2) + (opening.x or 0), box.y + Fraction(box.height, 2) + (opening.y or 0)
    if opening.zoom is None:
        return fitted.centred_on(x, y)
    zoom = math.log2(opening.zoom.numerator) - math.log2(opening.zoom.denominator) + math.log2(fitted.ratio)
    return fitted.zoomed(sharp_zoom(fitted.limited(zoom))).centred_on(x, y)
