"""Guides a part that is being placed or moved onto the nearest stream, and shows what would come of it there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from app.canvas.aiming import draw_lane
from app.canvas.colours import tint
from app.canvas.guide import Grip, Landing
from app.canvas.inquiry import Inquiry
from app.features.building import part_phrases
from app.features.building.fitting import Fitting, Sights, fit, sights_of, without_passed_ships
from app.features.building.hand import Caption, Hand
from app.features.building.marks import draw_lines, draw_ring
from app.model.camera import Camera
from app.model.ghost import Ghost
from app.model.scene import Edit, Scene
from app.runtime.document import Document
from app.text import grouped, translate, with_native_keys
from engine.building import chains, hazards, parts, recognising, streams
from engine.building.verdicts import Chain, Verdict
from engine.system.work import Work

if TYPE_CHECKING:
    from engine.building.parts import Component
    from engine.building.streams import Streams

QUICKLY_TRIED = 20  # cells


class Snapper:
    """Asks in turn what the part is, where the streams are, how it fits there, and what is wrong with that."""

    def __init__(self, hand: Hand) -> None:
        self._hand, self._box = hand, hand.box
        self.part: Inquiry[tuple[Component, bool]] = self._box.new_inquiry()  # and whether it is new to us
        self.streams: Inquiry[Streams] = self._box.new_inquiry()
        self.fitting: Inquiry[Fitting] = self._box.new_inquiry()
        self._sights: Inquiry[Sights] = self._box.new_inquiry()
        self._judged: Inquiry[tuple[object, Verdict, int | None]] = self._box.new_inquiry()
        self._chain: Inquiry[tuple[object, Chain | None]] = self._box.new_inquiry()
        self._ghost: Ghost | None = None
        self._leaving_image, self._in_the_way_image = self._box.new_image(), self._box.new_image()
        self._box.changed.connect(self._follow_grip)

    @property
    def landing(self) -> Landing | None:
        return self._fitting.landing if self._fitting else None

    @property
    def caption(self) -> Caption:
        if (fitting := self._fitting) is None:
            return Caption(self._before_it_fits())
        verdict, repeat_time = self._judgement
        lines = "\n".join(self._lines(fitting, verdict, repeat_time))
        return Caption(lines, bool(verdict and verdict.hazard), verdict.place if verdict else None)

    def placing(self, plain: Edit) -> Edit:
        """Returns an edit that fits the part again, since what is shown may be a move or a few generations old."""
        known, grip, reach, others = self.streams.result, self._grip, self._hand.reach, self._hand.own_parts
        if self.landing is None or self.part.result is None or known is None or grip is None:
            return plain
        (part, _), area = self.part.result, self._hand.area_for(grip.pointer)

        def place(scene: Scene, work: Work) -> Scene:
            ground = grip.scene_without(scene)
            is_known = replace(ground.state, comments=known.state.comments) == known.state
            nearby = known if is_known else streams.streams_in(ground.state, area, work, others)
            fitting = fit(part, nearby, grip, reach, work)
            return fitting.placed(ground, selected=bool(grip.lifted)) if fitting else plain(scene, work)

        return place

    def placed(self) -> None:
        fitting, document = self._fitting, self._box.document
        if fitting and fitting.landing and fitting.snap.past:
            text = translate("Parts", "Ships that had already passed this place, and will fly on: {count}.")
            name, edit = translate("Parts", "Remove them"), partial(without_passed_ships, fitting.snap)
            offer = name, lambda: document.edit(translate("Undo", "Remove the ships that had passed"), edit)
            self._box.notices.show(text.format(count=grouped(len(fitting.snap.past))), offers=[offer])

    def ask(self, document: Document) -> None:
        self._follow_grip()
        if (grip := self._grip) is None:
            return
        rule, area, others = document.rule, self._hand.area_for(grip.pointer), self._hand.own_parts
        parity = document.frame.generation % 2 if rule.transition.alternates else 0

        def study(work: Work) -> tuple[Component, bool] | None:
            part = parts.component_of(replace(grip.ghost.under(rule), generation=parity), work)
            if part is None:
                return None
            return recognising.with_known_inlets(part, others, work), recognising.is_new(part, others, work)

        def watch(scene: Scene, work: Work) -> Streams:
            return streams.streams_in(grip.scene_without(scene).state, area, work, others)

        self.part.ask((rule, parity), study)
        if self.part.result is None:
            self.fitting.clear()
            return
        part, is_new = self.part.result
        if is_new:
            self._hand.remember(part)
        self.streams.examine(document, (area, grip.lifted), watch)
        nearby, reach = self.streams.result, self._hand.reach
        self._sights.ask((part, nearby), partial(sights_of, part, nearby))
        if nearby:
            self.fitting.ask((part, nearby, grip, reach), partial(fit, part, nearby, grip, reach))
        else:
            self.fitting.clear()
        if fitting := self.fitting.result:
            self._judge(fitting)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        grip, sights, fitting, colours = self._grip, self._sights.result, self._fitting, self._box.theme.colours
        if grip and sights and self.streams.result and (grip.wants_guiding or fitting):
            draw_lines(
                painter, camera, () if sights.inlet.takes_pulses else self.streams.result.stretches, colours.accent
            )
            draw_lines(painter, camera, sights.inputs, colours.warning)
            for place in sights.pulses if fitting is None else ():
                draw_ring(painter, camera, place, colours.accent, dashed=True)
            for _, mouth in sights.inputs:
                draw_ring(painter, camera, mouth, colours.warning, dashed=True)
        if grip and sights and grip.wants_guiding and fitting is None:
            mouth = grip.offset[0] + sights.mouth[0], grip.offset[1] + sights.mouth[1]
            draw_ring(painter, camera, mouth, colours.accent)
        if fitting:
            self._paint_outputs(painter, camera, fitting)

    def _paint_outputs(self, painter: QPainter, camera: Camera, fitting: Fitting) -> None:
        (verdict, _), colours = self._judgement, self._box.theme.colours
        works = verdict is None or verdict.hazard is None
        # Ships are shown as far as they would fly if nothing were in their way.
        is_clear = works and not (verdict and verdict.is_obstructed) and not (fitting.lanes and fitting.snap.joint)
        for lane in fitting.lanes:
            draw_lane(painter, camera, lane, colours.warning if works else colours.muted)
        for image, (pattern, bounds), colour, is_shown in (
            (self._leaving_image, fitting.leaving, colours.warning, is_clear),
            (self._in_the_way_image, fitting.in_the_way, colours.danger, True),
        ):
            if bounds and is_shown:
                image.draw(painter, camera, pattern, bounds, tint(colour, 1))

    def _judge(self, fitting: Fitting) -> None:
        snap, subject = fitting.snap, fitting.subject

        def judge(work: Work) -> tuple[object, Verdict, int | None]:
            return subject, hazards.judge(snap, work), snap.stage.part.repeat_time(snap.inlet, work)

        def follow_chain(work: Work) -> tuple[object, Chain | None]:
            return subject, chains.chain_to(snap.stage, snap.streams.wiring, work)

        self._judged.ask((subject, snap.streams), judge)
        if snap.inlet.takes_pulses and self._judgement[0]:
            self._chain.ask((subject, snap.streams), follow_chain)

    @property
    def _judgement(self) -> tuple[Verdict | None, int | None]:
        """Returns the verdict on the fit that is shown, if that has come, and the part's repeat time."""
        if not (self._judged.result and self._fitting):
            return None, None
        subject, verdict, repeat_time = self._judged.result
        return verdict if subject == self._fitting.subject else None, repeat_time

    def _lines(self, fitting: Fitting, verdict: Verdict | None, repeat_time: int | None) -> Iterator[str]:
        snap = fitting.snap
        yield part_phrases.what_it_gives(snap.inlet, snap.stage.symmetry)
        subject, chain = self._chain.result or (None, None)
        if verdict and verdict.hazard:
            yield part_phrases.warning(verdict, snap.inlet, repeat_time)
        elif verdict:
            is_chained = chain and subject == fitting.subject
            yield part_phrases.chain(chain) if chain and is_chained else part_phrases.how_often(snap.inlet, repeat_time)
            yield from () if snap.lanes_off else part_phrases.remarks(verdict)
        else:
            yield translate("Parts", "Trying it here…")
        if snap.lanes_off:
            yield part_phrases.input_missed(snap.lanes_off)
        elif snap.joint:
            yield part_phrases.joint(snap.joint)
        if snap.in_the_way:
            text = translate("Parts", "Ships in its way, which will be removed: {count}.")
            yield text.format(count=grouped(len(snap.in_the_way)))

    def _before_it_fits(self) -> str:
        grip, sights = self._grip, self._sights.result
        if grip is None or not grip.wants_guiding:
            return ""
        if sights is None:
            return translate("Parts", "Testing whether the passing ships fit it…") if self._is_seeking else ""
        if reason := self.streams.refusal:
            return translate("Parts", "It cannot snap here: {reason}.").format(reason=reason)
        if grip.lifted:
            advice = translate("Parts", "Move its ringed input near a signal, and it snaps. Hold Shift to stop that.")
        else:
            advice = translate(
                "Parts", "Move its ringed input near a signal, and it snaps. Hold Ctrl to stop that. X flips it."
            )
        gives, often = (
            part_phrases.what_it_gives(sights.inlet),
            part_phrases.how_often(sights.inlet, sights.repeat_time),
        )
        return f"{gives} {often}\n{with_native_keys(advice)}"

    @property
    def _grip(self) -> Grip | None:
        grip = self._hand.grip
        return grip if grip and grip.ghost is self._ghost else None

    @property
    def _fitting(self) -> Fitting | None:
        """Returns the latest, unless it was made before the user began or ceased to want guiding."""
        grip, fitting = self._grip, self.fitting.result
        return fitting if grip and fitting and grip.wants_guiding == bool(fitting.landing) else None

    @property
    def _is_seeking(self) -> bool:
        """Returns whether ships are being tried on the part. For a small one that is over too soon to mention."""
        if self.part.result is None or self.streams.result is None:
            return False
        part, _ = self.part.result
        is_slow = not (part.inlets or part.signals) and len(part.machine.start) > QUICKLY_TRIED
        return bool(is_slow and self.streams.result.ships and self._sights.is_busy)

    def _follow_grip(self) -> None:
        grip = self._hand.grip
        if (ghost := grip.ghost if grip else None) is not self._ghost:
            self._ghost = ghost
            for known in (self.part, self.fitting, self._judged, self._chain, self._sights):
                known.clear()
            self._leaving_image.clear()
            self._in_the_way_image.clear()
        if grip is None:
            self._hand.let_go()
            self.streams.clear()
