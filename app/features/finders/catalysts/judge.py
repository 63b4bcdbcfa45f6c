"""Says whether a still life that is being placed by hand would survive, and marks the places where it would.

It is silent unless that is a small still life, and a reaction reaches it or comes near.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from app.canvas.guide import Grip
from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_caption, screen_rect
from app.canvas.toolbox import Toolbox
from app.features.finders.marks import GREEN
from app.model.ghost import Ghost
from app.model.scene import Scene
from app.outcomes import phrases
from app.runtime.document import Document
from app.text import translate
from engine.building.products import Aftermath
from engine.errors import UserError
from engine.finders.catalysts import by_hand, outcomes, scenery, shapes
from engine.finders.catalysts.problem import LARGEST_CATALYST, NEARBY, Catalyst, Fate, Limits, Problem
from engine.geometry import Cell, between
from engine.system.work import Work

MOST_CHANGING = 200  # cells nearby; more are a soup or a machine, and no reaction
SMALLEST_DOT = 2  # pixels, as a radius
DOT_SHARE = 0.25  # of a cell
CAPTION_GAP = 30  # pixels, from the lowest place that can be marked to the caption's middle
GUIDES_HEAD, GUIDES_FOOT = 150, 90  # pixels at the top and the bottom, where a guide may have its caption


class Judgement(NamedTuple):
    ghost: Ghost
    offset: Cell
    fate: Fate
    better: list[Cell]  # the offsets at which it would survive
    text: str


class Judge:
    def __init__(self, box: Toolbox) -> None:
        self._box = box
        self.judgement: Inquiry[Judgement] = box.new_inquiry()

    def paint(self, painter: QPainter, document: Document, grip: Grip, limits: Limits | None) -> None:
        limits = limits or Limits()
        if max(grip.ghost.box.width, grip.ghost.box.height) > 2 * LARGEST_CATALYST:  # a selection has margins
            return
        if self._box.pointer and self._box.pointer.copying:
            grip = grip._replace(lifted=None)
        self.judgement.examine(document, (grip.ghost, grip.offset, grip.lifted, limits), partial(_judge, grip, limits))
        judgement = self.judgement.result
        if judgement and judgement.ghost is grip.ghost:
            self._paint_places(painter, document, grip, judgement)
            if judgement.offset == grip.offset:
                self._paint_caption(painter, document, grip, judgement)

    def _paint_places(self, painter: QPainter, document: Document, grip: Grip, judgement: Judgement) -> None:
        """Draws a dot wherever the pointer could take it."""
        camera, (dx, dy) = document.camera, between(grip.offset, grip.pointer)
        radius = max(SMALLEST_DOT, DOT_SHARE * float(camera.cell_size))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(GREEN))
        for x, y in judgement.better:
            painter.drawEllipse(QPointF(*camera.middle_of(x + dx, y + dy)), radius, radius)
        painter.restore()

    def _paint_caption(self, painter: QPainter, document: Document, grip: Grip, judgement: Judgement) -> None:
        """Stands below the dots, or above them at the foot of the canvas, and keeps off a guide's caption."""
        camera, colours = document.camera, self._box.theme.colours
        dots = screen_rect(camera, grip.ghost.box.translated(*grip.offset).grown(NEARBY))
        pointer_y = camera.middle_of(*grip.pointer)[1]
        if pointer_y < camera.height / 3:  # a guide's caption is then at the foot
            y = min(dots.bottom() + CAPTION_GAP, camera.height - GUIDES_FOOT)
        elif pointer_y < camera.height - GUIDES_FOOT:
            y = max(dots.bottom() + CAPTION_GAP, GUIDES_HEAD)
        else:
            y = max(dots.top() - CAPTION_GAP, GUIDES_HEAD)
        border = {Fate.SURVIVES: GREEN, Fate.UNTOUCHED: colours.border}.get(judgement.fate, colours.danger)
        draw_caption(painter, camera, replace(colours, border=border), judgement.text, QPointF(dots.center().x(), y))


def _judge(grip: Grip, limits: Limits, scene: Scene, work: Work) -> Judgement | None:
    with suppress(UserError):  # it is no catalyst, or this rule has none
        rule, state = shapes.code_rule(scene.state.rule), grip.scene_without(scene).state
        cells = rule.live_cells(grip.ghost.under(state.rule).pattern).translated(*grip.offset)
        catalyst = Catalyst("", cells)
        if not (cells.bounds and rule.is_still(rule.outline(rule.cells_of(catalyst)))):
            return None
        around = scenery.scenery_of(state, cells.bounds, None, work)
        if around.reaction.population > MOST_CHANGING or not around.is_busy(work):
            return None
        limits = around.limits_for(limits, work)
        fate, moves, solution = by_hand.prospects(around.start, cells, work, limits=limits)
        if fate is Fate.UNTOUCHED and not moves:
            return None
        if solution:
            problem = Problem(around.start, (catalyst,), limits=limits, kept=around.still_lifes)
            text = _survival(outcomes.Outcomes(problem, work).of(solution).aftermath)
        else:
            text = _failure(fate, has_places=bool(moves))
        better = [(grip.offset[0] + dx, grip.offset[1] + dy) for dx, dy in moves]
        return Judgement(grip.ghost, grip.offset, fate, better, text)
    return None


def _survival(aftermath: Aftermath) -> str:
    if not aftermath.target_survives:
        return translate("Finders", "It survives being hit, but the reaction goes on, and a catalyst may be lost.")
    outcome = ". ".join(filter(None, (phrases.headline(aftermath), phrases.byline(aftermath, ""))))
    return translate("Finders", "It survives. Outcome: {outcome}.").format(outcome=outcome)


def _failure(fate: Fate, *, has_places: bool) -> str:
    text = {
        Fate.UNTOUCHED: translate("Finders", "The reaction does not reach it in time."),
        Fate.TOO_CLOSE: translate("Finders", "It is too close to other cells."),
    }.get(fate, translate("Finders", "It does not survive here."))
    return f"{text} " + translate("Finders", "It would survive with the pointer on a dot.") if has_places else text
