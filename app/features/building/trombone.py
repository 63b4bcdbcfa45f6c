"""Keeps dragged reflectors on their lanes, if they are a slide, and says what that does to the period."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import hypot
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from app.canvas.guide import Grip, Landing
from app.canvas.inquiry import Inquiry
from app.features.building import part_phrases
from app.features.building.framing import selection_of
from app.features.building.hand import Caption, Hand, area_round
from app.features.building.marks import draw_lines
from app.model.camera import Camera
from app.model.ghost import Ghost
from app.model.scene import Edit, Scene, Selection
from app.runtime.document import Document
from app.text import grouped, translate
from engine.building import slides, streams
from engine.building.verdicts import Verdict
from engine.geometry import Cell, between, cross, dot
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.parts import Component
    from engine.building.slides import Pull, Slide

LEEWAY = 4  # times a part's reach, by which the hand may stray from the lanes
RAIL_LENGTH = 128  # laps


@dataclass(frozen=True, eq=False)
class _Found:
    """Holds a slide, and those facts about it that the GUI thread needs."""

    slide: Slide
    move: Cell
    rails: list[tuple[Cell, Cell]]


class Trombone:
    def __init__(self, hand: Hand) -> None:
        self._hand, box = hand, hand.box
        self._found: Inquiry[_Found] = box.new_inquiry()
        self._pulled: Inquiry[tuple[Pull, Landing]] = box.new_inquiry()
        self._judged: Inquiry[tuple[int, Verdict]] = box.new_inquiry()
        self._lifted: Selection | None = None
        self._has_answer = False
        box.changed.connect(self._follow_grip)

    @property
    def is_undecided(self) -> bool:
        """Returns whether it is yet to be found out if the cells that are being dragged are a slide."""
        return self._grip is not None and not self._has_answer

    @property
    def is_pulling(self) -> bool:
        return self._laps is not None

    @property
    def landing(self) -> Landing | None:
        return self._pulled.result[1] if self._pulled.result and self.is_pulling else None

    @property
    def caption(self) -> Caption:
        if not (self._found.result and self._pulled.result):
            return Caption()
        slide, (pull, _) = self._found.result.slide, self._pulled.result
        laps, verdict = self._judged.result or (None, None)
        lines = [what_it_does(slide, pull)]
        if verdict and verdict.hazard and laps == pull.laps:
            lines.append(part_phrases.warning(verdict, slide.stages[0].inlet))
            return Caption("\n".join(lines), True, verdict.place)
        return Caption("\n".join(lines))

    def placing(self, plain: Edit) -> Edit:
        """Returns an edit that finds the slide again, since the pattern may have run on meanwhile."""
        laps, found, others = self._laps, self._found.result, self._hand.own_parts
        if self.landing is None or laps is None or found is None:
            return plain

        def place(scene: Scene, work: Work) -> Scene:
            known = found.slide.circuit.state
            is_known = replace(scene.state, comments=known.comments) == known
            slide = found.slide if is_known else slide_in(scene, others, work)
            return (
                with_pull(scene, slide, slide.pulled(slide.nearest_laps(laps), work)) if slide else plain(scene, work)
            )

        return place

    def placed(self) -> None: ...

    def ask(self, document: Document) -> None:
        self._follow_grip()
        if self._grip is None:
            return
        others = self._hand.own_parts
        if self._found.result or not self._has_answer:
            self._found.examine(document, self._lifted, lambda scene, work: _find(scene, others, work))
            self._has_answer |= not self._found.is_busy
        if (laps := self._laps) is None or self._found.result is None:
            return
        slide = self._found.result.slide
        self._pulled.ask((slide, laps), lambda work: _pull(slide, laps, work))
        if self._pulled.result:
            pull, _ = self._pulled.result
            self._judged.ask(
                (slide, pull.laps), lambda work: (pull.laps, slide.judge(slide.pulled(pull.laps, work), work))
            )

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self._grip and self._found.result:
            draw_lines(painter, camera, self._found.result.rails, self._hand.box.theme.colours.accent)

    @property
    def _grip(self) -> Grip | None:
        grip = self._hand.grip
        return grip if grip and grip.wants_guiding and grip.lifted and grip.lifted is self._lifted else None

    @property
    def _laps(self) -> float | None:
        """Returns how far the slide has been pulled, unless the hand has left its lanes."""
        if not ((grip := self._grip) and grip.lifted and self._found.result):
            return None
        move, shift = self._found.result.move, between(grip.lifted.rect[:2], grip.offset)
        is_on_lanes = abs(cross(move, shift)) <= LEEWAY * self._hand.reach * hypot(*move)
        return dot(shift, move) / dot(move, move) if is_on_lanes else None

    def _follow_grip(self) -> None:
        grip = self._hand.grip
        if (lifted := grip.lifted if grip else None) is not self._lifted:
            self._lifted, self._has_answer = lifted, False
            for known in (self._found, self._pulled, self._judged):
                known.clear()


def slide_in(scene: Scene, others: tuple[Component, ...], work: Work) -> Slide | None:
    """Returns the slide that is selected, if one is."""
    if scene.selection is None:
        return None
    circuit = streams.circuit_in(scene.state, area_round(scene.selection.rect.middle), work, others)
    return slides.slide_of(circuit, scene.selected)


def with_pull(scene: Scene, slide: Slide, pull: Pull) -> Scene:
    """Returns the scene with the slide moved, and selected. The circuit may have been only a piece of the pattern."""
    before, after = slide.circuit.state.pattern, pull.state.pattern
    scene = scene.patched(before - after, after)
    return scene.with_selection(selection_of(pull.moved, scene.state.pattern - pull.moved, scene.state.rule))


def what_it_does(slide: Slide, pull: Pull) -> str:
    change = pull.laps * slide.gain
    if slide.period:
        text = translate("Parts", "The loop's period: {period} ({change}).")
    else:
        text = translate("Parts", "The ships' journey, in generations: {change}.")
    sign = "\N{MINUS SIGN}" if change < 0 else "+"
    text = text.format(period=grouped((slide.period or 0) + change), change=sign + grouped(abs(change)))
    lost = translate("Parts", "Ships in its way, which will be removed: {count}.").format(count=grouped(pull.lost))
    return f"{text}\n{lost}" if pull.lost else text


def _find(scene: Scene, others: tuple[Component, ...], work: Work) -> _Found | None:
    if (slide := slide_in(scene, others, work)) is None:
        return None
    (dx, dy), ends = slide.move, map(slide.circuit.on_grid, (slide.stages[0].mouth, slide.exit.place))
    reach = max(slide.laps[0], -RAIL_LENGTH), RAIL_LENGTH
    rails = [tuple((x + laps * dx, y + laps * dy) for laps in reach) for x, y in ends]
    _ = slide.period, slide.gain  # which the GUI thread then only reads
    return _Found(slide, slide.move, [(start, end) for start, end in rails])


def _pull(slide: Slide, laps: float, work: Work) -> tuple[Pull, Landing]:
    pull = slide.pulled(slide.nearest_laps(laps), work)
    return pull, Landing(Ghost(pull.moved, Selection(pull.moved.bounds or pull.moved.extent), pull.state.rule), (0, 0))
