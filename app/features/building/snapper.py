"""Guides a part that is being placed or moved onto the nearest stream, and shows what would come of it there."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.canvas.aiming import draw_lane
from app.canvas.colours import tint, translucent
from app.canvas.guide import Grip, Gripper, Landing
from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_caption, screen_rect
from app.canvas.toolbox import Toolbox
from app.features.building import phrases
from app.features.building.fitting import Fitting, fit, without_lifted, without_passed_ships
from app.model.camera import Camera
from app.model.ghost import Ghost
from app.model.scene import Edit, Scene
from app.runtime.document import Document
from app.text import grouped, translate, with_native_keys
from engine.building import hazards, parts, streams
from engine.building.verdicts import Verdict
from engine.geometry import Cell, Rect
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.parts import Component
    from engine.building.snapping import Snap
    from engine.building.streams import Streams

AREA_REACH = 256  # cells from its middle, within which streams are sought
AREA_RIM = 64  # when the pointer comes so near to its edge, they are sought again
LEAST_REACH = 6  # cells
MOST_REACH = 48
QUICKLY_TRIED = 20  # cells
REACH_PIXELS = 24
MARK_RADIUS = 12  # pixels
CAPTION_TOP = 90  # pixels; below the banner


class Snapper:
    """Asks in turn what the part is, where the streams are, how it fits there, and what is wrong with that."""

    def __init__(self, box: Toolbox) -> None:
        self.is_on = True
        self.part: Inquiry[Component] = box.new_inquiry()
        self.streams: Inquiry[Streams] = box.new_inquiry()
        self.fitting: Inquiry[Fitting] = box.new_inquiry()
        self.judged: Inquiry[tuple[Snap, Verdict]] = box.new_inquiry()
        self._about: Inquiry[str] = box.new_inquiry()
        self._box = box
        self._ghost: Ghost | None = None
        self._area: Rect | None = None
        self._leaving_image, self._in_the_way_image = box.new_image(), box.new_image()
        box.changed.connect(self._follow_grip)

    @property
    def landing(self) -> Landing | None:
        return self.fitting.result.landing if self.fitting.result and self._grip else None

    @property
    def verdict(self) -> Verdict | None:
        """Returns what is wrong with the fit. While the part slides along a stream, it tells what holds anywhere."""
        if not (self.judged.result and self.fitting.result and self.landing):
            return None
        (judged, verdict), snap = self.judged.result, self.fitting.result.snap
        if (judged.inlet, judged.symmetry, judged.offset) == (snap.inlet, snap.symmetry, snap.offset):
            return verdict
        is_alike = judged.inlet is snap.inlet and set(judged.gaps) == set(snap.gaps)
        return (Verdict(verdict.repeat_time) if verdict.place else verdict) if is_alike else None

    @property
    def caption(self) -> str:
        if self.landing is None or self.fitting.result is None:
            about, reason = self._about.result if self._grip else None, self.streams.refusal
            if about and reason:
                return translate("Parts", "It cannot snap here: {reason}.").format(reason=reason)
            return about or (
                translate("Parts", "Testing whether the passing ships fit it…") if self._is_seeking else ""
            )
        snap, verdict = self.fitting.result.snap, self.verdict
        lines = [phrases.what_it_gives(snap.inlet, [snap.heading_of(output) for output in snap.inlet.outputs])]
        if verdict:
            lines.append(
                phrases.warning(snap.inlet, verdict)
                if verdict.hazard
                else phrases.how_often(snap.inlet, verdict.repeat_time)
            )
        if verdict and verdict.is_obstructed:
            lines.append(translate("Parts", "The ships that come out will hit something further on."))
        if snap.in_the_way:
            text = translate("Parts", "Ships in its way, which will be removed: {count}.")
            lines.append(text.format(count=grouped(len(snap.in_the_way))))
        return "\n".join(lines)

    def placing(self, plain: Edit) -> Edit:
        """Returns an edit that fits the part again, since what is shown may be a move or a few generations old."""
        part, known, grip, reach = self.part.result, self.streams.result, self._grip, self._reach
        if self.landing is None or part is None or known is None or grip is None:
            return plain
        area = self._area_for(grip.pointer)

        def place(scene: Scene, work: Work) -> Scene:
            ground = without_lifted(scene, grip)
            is_known = replace(ground.state, comments=known.state.comments) == known.state
            nearby = known if is_known else streams.streams_in(ground.state, area, work)
            fitting = fit(part, nearby, grip, reach, work)
            return fitting.placed(ground, selected=bool(grip.lifted)) if fitting else plain(scene, work)

        return place

    def placed(self) -> None:
        fitting, document = self.fitting.result, self._box.document
        if fitting and self.landing and fitting.snap.past:
            text = translate("Parts", "Ships that had already passed this place, and will fly on: {count}.")
            name, edit = translate("Parts", "Remove them"), partial(without_passed_ships, fitting.snap)
            offer = name, lambda: document.edit(translate("Undo", "Remove the ships that had passed"), edit)
            self._box.notices.show(text.format(count=grouped(len(fitting.snap.past))), offers=[offer])

    def paint_lanes(self, painter: QPainter, document: Document) -> None:
        self._ask(document)
        fitting, camera, colours = self.fitting.result, document.camera, self._box.theme.colours
        if self.streams.result and self._about.result and self._grip:
            _draw_streams(painter, camera, self.streams.result, colours.accent)
        if fitting is None or self.landing is None:
            return
        verdict = self.verdict
        works = verdict is None or verdict.hazard is None
        is_clear = works and not (verdict and verdict.is_obstructed)
        for lane in fitting.lanes:
            draw_lane(painter, camera, lane, colours.warning if works else colours.muted)
        for image, (pattern, bounds), colour, is_shown in (
            (self._leaving_image, fitting.leaving, colours.warning, is_clear),
            (self._in_the_way_image, fitting.in_the_way, colours.danger, True),
        ):
            if bounds and is_shown:
                image.draw(painter, camera, pattern, bounds, tint(colour, 1))

    def paint_caption(self, painter: QPainter, document: Document) -> None:
        grip, text = self._grip, self.caption
        if not (grip and text):
            return
        camera, colours, verdict = document.camera, self._box.theme.colours, self.verdict
        if verdict and verdict.place:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.danger), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(screen_rect(camera, Rect(*verdict.place, 1, 1)).center(), MARK_RADIUS, MARK_RADIUS)
        if verdict and verdict.hazard:
            colours = replace(colours, text=colours.danger, border=colours.danger)
        is_in_the_way = camera.middle_of(*grip.pointer)[1] < 2 * CAPTION_TOP
        place = QPointF(0, camera.height) if is_in_the_way else QPointF(camera.width / 2, CAPTION_TOP)
        draw_caption(painter, camera, colours, text, place)

    @property
    def _held(self) -> Grip | None:
        tool = self._box.current
        return tool.grip() if isinstance(tool, Gripper) else None

    @property
    def _grip(self) -> Grip | None:
        """Returns what is held, if that may snap now."""
        grip = self._held
        return grip if grip and grip.ghost is self._ghost and grip.wants_guiding and self.is_on else None

    @property
    def _is_seeking(self) -> bool:
        """Returns whether ships are being tried on the part. For a small one that is over too soon to mention."""
        part, nearby = self.part.result, self.streams.result
        is_slow = part and not part.ships and len(part.machine.start) > QUICKLY_TRIED
        return bool(self._grip and is_slow and nearby and nearby.lanes and self._about.current is None)

    @property
    def _reach(self) -> float:
        cell_size = self._box.document.camera.cell_size
        return max(LEAST_REACH, REACH_PIXELS / cell_size) if cell_size * MOST_REACH > REACH_PIXELS else MOST_REACH

    def _follow_grip(self) -> None:
        grip = self._held
        if (ghost := grip.ghost if grip else None) is not self._ghost:
            self._ghost = ghost
            for known in (self.part, self.fitting, self.judged, self._about):
                known.clear()
            self._leaving_image.clear()
            self._in_the_way_image.clear()
        if grip is None:
            self._area = None
            self.streams.clear()

    def _area_for(self, pointer: Cell) -> Rect:
        """Returns where to seek streams. It prefers the middle of the view, so that one look serves a whole drag."""
        camera = self._box.document.camera
        middles = camera.cell_at(camera.width / 2, camera.height / 2), pointer
        areas = self._area, *(Rect(*middle, 1, 1).grown(AREA_REACH) for middle in middles)
        area = self._area = next(each for each in areas if each and each.grown(-AREA_RIM).contains(*pointer))
        return area

    def _ask(self, document: Document) -> None:
        self._follow_grip()
        if (grip := self._grip) is None:
            return
        rule, area = document.rule, self._area_for(grip.pointer)
        parity = document.frame.generation % 2 if rule.transition.alternates else 0

        def study(work: Work) -> Component | None:
            return parts.component_of(replace(grip.ghost.under(rule), generation=parity), work)

        def watch(scene: Scene, work: Work) -> Streams:
            return streams.streams_in(without_lifted(scene, grip).state, area, work)

        self.part.ask((rule, parity), study)
        if (part := self.part.result) is None:
            self.fitting.clear()
            return
        self.streams.examine(document, (area, grip.lifted), watch)
        nearby, is_lifted = self.streams.result, grip.lifted is not None
        self._about.ask((part, nearby), partial(_about, part, nearby, is_lifted))
        if nearby:
            self.fitting.ask((part, nearby, grip, self._reach), partial(fit, part, nearby, grip, self._reach))
        else:
            self.fitting.clear()
        if fitting := self.fitting.result:
            snap = fitting.snap
            subject = snap.inlet, snap.streams, snap.symmetry, snap.shift, snap.time, snap.starts
            self.judged.ask(subject, lambda work: (snap, hazards.judge(snap, work)))


def _about(part: Component, nearby: Streams | None, is_lifted: bool, work: Work) -> str:
    """Describes a part. One that came with no ship is a part only if it takes one of those that are near."""
    ships = (stream[0].flight.orbit for stream in (nearby.lanes if nearby else ()))
    inlet = next(chain(part.inlets, (inlet for ship in ships for inlet in part.inlets_for(ship, work))), None)
    if inlet is None:
        return ""
    gives = phrases.what_it_gives(inlet, [output.flight.orbit.displacement for output in inlet.outputs])
    if is_lifted:
        advice = translate("Parts", "Move it near a line of ships, and it snaps into place. Hold Shift to stop that.")
    else:
        advice = with_native_keys(
            translate(
                "Parts", "Move it near a line of ships, and it snaps into place. Hold Ctrl to stop that. X flips it."
            )
        )
    return f"{gives} {phrases.how_often(inlet, part.repeat_time(inlet, work))}\n{advice}"


def _draw_streams(painter: QPainter, camera: Camera, nearby: Streams, colour: str) -> None:
    """Draws the line of each stream, even where no ship is on it yet."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(translucent(colour, 0.7), 1, Qt.PenStyle.DashLine))
    for ends in nearby.stretches:
        painter.drawLine(*(QPointF(*camera.middle_of(*end)) for end in ends))
