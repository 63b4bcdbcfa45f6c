"""Floats a paste as a ghost, with its top-left corner at the pointer, until it is placed or cancelled."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from app.canvas.aiming import draw_lane
from app.canvas.colours import ghost_inks, tint, translucent
from app.canvas.guide import Grip, Guide, Landing, NoGuide
from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_outline, fill_area
from app.canvas.tool import Pointer, Proposal, Tool
from app.canvas.toolbox import Toolbox
from app.model import wording
from app.model.ghost import Ghost, PasteMode
from app.model.refusals import translated
from app.model.scene import Edit, Scene
from app.runtime.documents import Documents
from app.runtime.mailbox import Mailbox
from app.runtime.notices import Level, Notice
from app.text import translate
from engine.errors import PatternError, UserError
from engine.geometry import Cell
from engine.lattice import Lattice
from engine.objects import ships
from engine.objects.courses import Course
from engine.rules import Topology
from engine.state import State
from engine.symmetry import Symmetry
from engine.system.work import Work

COPY_VEIL = 0.6  # over what a paste in the mode Copy will replace


class OneMore(NamedTuple):
    """Lets a feature that has placed cells go on with another copy, by the key that otherwise stamps them."""

    is_offered: Callable[[], bool] = lambda: False
    run: Callable[[], object] = lambda: None


class FloatingPaste(Tool):
    """Carries a ghost. Each change is a quick job on the one before, so keys count in order however fast they come.

    A paste that is pinned does not follow the pointer, but can be dragged.
    """

    name = "paste"
    options = ("paste",)
    needs_aim = False
    takes_right_button = True
    box: Toolbox

    def __init__(self, box: Toolbox, documents: Documents, mailbox: Mailbox) -> None:
        super().__init__(box)
        self.mode = PasteMode.OR
        self.ghost: Ghost | None = None  # the latest that is ready
        self.offset = (0, 0)
        self.course: Inquiry[Course] = box.new_inquiry()
        self.guide: Guide = NoGuide()
        self.one_more = OneMore()
        self.is_pinned = False
        self.was_placed = False  # and not dropped, when it last stopped floating
        self._pointer_cell = (0, 0)
        self._has_modifier = False
        self._keeps_its_footing = True  # on a lattice whose cells are not all alike
        self._held_at: Cell | None = None
        self._was_dragged = False
        self._mailbox = mailbox
        self._coming: Future[Ghost] | None = None
        self._series = object()
        self._nudged = self._nudged_here = (0, 0)  # in all, and since the pointer last moved
        self._notice: Notice | None = None
        self._cells_image, self._area_image = box.new_image(), box.new_image()
        documents.switched.connect(self.cancel)

    @property
    def floating(self) -> bool:
        return self._coming is not None

    @property
    def shown(self) -> Landing | None:
        if self.ghost is None:
            return None
        offset = self.ghost.offset_near(self.offset, self.document.rule, self.document.frame.generation)
        return self.guide.landing or Landing(self.ghost, offset)

    def grip(self) -> Grip | None:
        if self.ghost is None or self.mode is not PasteMode.OR:
            return None
        wants_guiding = not (self._has_modifier or self.is_pinned)
        return Grip(self.ghost, self.offset, self._pointer_cell, wants_guiding, nudged=self._nudged_here)

    def title(self) -> str:
        return translate("Undo", "Paste")

    def hint(self) -> str:
        if self.ghost is None or self.shown is None:
            return translate("Paste", "Reading…")
        box = self.shown.ghost.box.translated(*self.shown.offset)
        where = translate("Paste", "At {place}").format(place=wording.place(box.x, box.y))
        phase = translate("Paste", ", generation {phase:+}").format(phase=self.ghost.phase) if self.ghost.phase else ""
        if self.is_pinned:
            return f"{where}{phase}. " + translate("Paste", "Click to place it here, or drag to move it.")
        return f"{where}{phase}. " + translate(
            "Paste", "Click to place it. D places a copy, and the arrow keys move it."
        )

    def float_state(self, state: State | Callable[[], State], at: Cell | None = None) -> None:
        """Floats cells that are `Ghost.drawn`, `at` a cell or else at the pointer. A function is called in a job."""
        self.float_ghost(lambda _: Ghost.drawn(state() if callable(state) else state), at)
        self._keeps_its_footing = False  # keys may come before the ghost does

    def float_ghost(
        self, make: Callable[[Work], Ghost], at: Cell | None = None, instead: Callable[[], object] | None = None
    ) -> None:
        """Floats the ghost that `make` gives. If it refuses, `instead` is called, or else the banner says why."""
        if not self.document.admits_change():
            return
        self.cancel()
        camera = self.document.camera
        middle = camera.cell_at(camera.width / 2, camera.height / 2)
        self.offset, self._nudged = at or (self.box.pointer.cell if self.box.pointer else middle), (0, 0)
        self._pointer_cell, self._has_modifier, self._keeps_its_footing = self.offset, False, True
        self._nudged_here = (0, 0)
        rule, generation = self.document.rule, self.document.frame.generation
        self._submit(lambda work: make(work).in_step(rule, generation, work), first=True, instead=instead)
        self.box.lend_to(self)

    def pin(self, landing: Landing | None = None) -> None:
        """Stops the paste from following the pointer: where it is, or as another ghost in another place."""
        self.is_pinned = self.floating
        if landing and self.floating:
            self._series, self._coming = object(), Future()
            self._coming.set_result(landing.ghost)
            self.ghost, self.offset = landing
            for shown in (self._cells_image, self.course):
                shown.clear()
        self.box.changed.emit()

    def when_ready(self, act: Callable[[], object]) -> None:
        """Calls back once `ghost` has had all the changes so far, unless the paste ends first."""
        series, coming = self._series, self._coming
        if coming and coming.done() and not coming.exception() and coming.result() is self.ghost:
            act()
        elif coming:
            self.box.jobs.quick(lambda _: None, lambda _: act() if series is self._series else None)

    def set_mode(self, mode: PasteMode) -> None:
        self.mode = mode
        self.box.changed.emit()

    def nudge(self, dx: int, dy: int) -> None:
        self.offset = self.offset[0] + dx, self.offset[1] + dy
        self._nudged = self._nudged[0] + dx, self._nudged[1] + dy
        self._nudged_here = self._nudged_here[0] + dx, self._nudged_here[1] + dy
        self._pointer_cell = self._pointer_cell[0] + dx, self._pointer_cell[1] + dy
        self.box.repainted.emit()

    def stride(self, across: int, down: int) -> None:
        """Nudges it by the least moves that the lattice allows."""
        rule = self.document.rule
        self.nudge(*(rule.lattice.shift_by(across, down) if self._keeps_its_footing else (across, down)))

    def turn(self, lattice: Lattice, symmetry: Symmetry) -> None:
        self.change(lambda ghost, work: ghost.turned(lattice, symmetry, work))

    def advance(self) -> None:
        rule = self.document.rule
        self.change(lambda ghost, work: ghost.advanced(rule, work))

    def rewind(self) -> None:
        rule = self.document.rule
        self.change(lambda ghost, work: ghost.rewound(rule, work))

    def stamp(self) -> None:
        if self.floating:
            self.document.edit(self.title(), self._placing())
            self.guide.placed()

    def place(self) -> None:
        self.stamp()
        self._end(was_placed=True)

    def cancel(self) -> None:
        self._end(was_placed=False)

    def _end(self, *, was_placed: bool) -> None:
        if self.floating:
            self._coming = self.ghost = None
            self.is_pinned, self.was_placed = False, was_placed
            self._series = object()
            for shown in (self._cells_image, self._area_image, self.course):
                shown.clear()
            self.box.notices.withdraw(self._notice)
            self.box.lend_to(None)

    def hover(self, pointer: Pointer) -> None:
        if not self.is_pinned:
            cell = pointer.cell[0] + self._nudged[0], pointer.cell[1] + self._nudged[1]
            self._nudged_here = self._nudged_here if cell == self._pointer_cell else (0, 0)
            self.offset = self._pointer_cell = cell
            self._has_modifier = pointer.copying or pointer.shift

    def press(self, pointer: Pointer) -> None:
        self._held_at, self._was_dragged = pointer.cell, False

    def drag(self, pointer: Pointer) -> None:
        if self.is_pinned and self._held_at and self._held_at != pointer.cell:
            self.nudge(pointer.cell[0] - self._held_at[0], pointer.cell[1] - self._held_at[1])
            self._held_at, self._was_dragged = pointer.cell, True
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        if pointer.secondary:
            self.cancel()
        elif not self._was_dragged:
            self.place()

    def proposal(self) -> Proposal | None:
        return Proposal((self.shown, self.mode), self._placing()) if self.ghost else None

    def paint(self, painter: QPainter) -> None:
        if self.shown is None:
            return
        (ghost, offset), rule = self.shown, self.document.rule
        camera, accent = self.document.camera, self.box.theme.colours.accent
        self.course.ask((ghost, rule), lambda work: ships.course_of(ghost.under(rule), work))
        if self.course.result:
            draw_lane(painter, camera, self.course.result.translated(*offset), accent)
        self._paint_area(painter, ghost, offset)
        is_foreign = ghost.rule.transition != rule.transition
        inks = ghost_inks(self.box.theme.appearance(ghost.rule) if is_foreign else self.box.appearances.current, accent)
        cells = ghost.pattern if camera.can_aim else ghost.solid  # from afar, trails would look like cells
        self._cells_image.draw(painter, camera, cells, ghost.box, inks, offset)

    def _paint_area(self, painter: QPainter, ghost: Ghost, offset: Cell) -> None:
        camera, accent, box = self.document.camera, self.box.theme.colours.accent, ghost.box.translated(*offset)
        replaces = self.mode is PasteMode.COPY
        if ghost.area.mask is not None:
            ink = tint(accent, 0.3 if replaces else 0.1)
            self._area_image.draw(painter, camera, ghost.area.mask, ghost.box, ink, offset)
            return
        if replaces:
            fill_area(painter, camera, box, translucent(self.box.appearances.current.paper.background, COPY_VEIL))
        draw_outline(painter, camera, box, accent, dashed=True)

    def _placing(self) -> Edit:
        coming, offset, mode = self._coming, self.offset, self.mode

        def place(scene: Scene, work: Work) -> Scene:
            if coming is None or coming.exception():
                return scene
            rule, generation = scene.state.rule, scene.state.generation
            ghost = coming.result().in_step(rule, generation, work)
            return ghost.placed(scene, ghost.offset_near(offset, rule, generation), mode)

        return self.guide.placing(place)

    def change(self, change: Callable[[Ghost, Work], Ghost]) -> None:
        def changed(before: Future[Ghost], work: Work) -> Ghost:
            ghost = before.result()
            try:
                return change(ghost, work)
            except UserError as refusal:
                self._mailbox.post(self.box.notices.show, wording.capitalised(translated(refusal)))
                return ghost

        if self._coming:
            self._submit(partial(changed, self._coming))

    def _submit(
        self, make: Callable[[Work], Ghost], *, first: bool = False, instead: Callable[[], object] | None = None
    ) -> None:
        series = self._series

        def show(ghost: Ghost) -> None:
            if series is self._series:
                self.ghost, self._keeps_its_footing = ghost, ghost.generation is not None
                self.course.clear()
                self.box.changed.emit()
                if first:
                    self.warn_of_other_rule(ghost)

        def fail(error: Exception) -> None:
            is_current = series is self._series
            if is_current:
                self.cancel()
            if instead and isinstance(error, PatternError):
                instead()
            elif is_current or first:
                self.box.notices.report(error, translate("Paste", "Could not paste."))

        self._coming = self.box.jobs.quick(make, show, fail)

    def warn_of_other_rule(self, ghost: Ghost) -> None:
        document = self.document
        theirs, ours = ghost.rule.with_topology(Topology()), document.rule.with_topology(Topology())
        if not ghost.is_at_home_in(ours):
            text = translate("Paste", "This pattern was made for the rule {theirs}, but the tab uses {ours}.")
            rule = theirs.with_topology(document.rule.topology)
            offer = translate("Paste", "Switch to its rule"), lambda: document.change_rule(rule)
            self._notice = self.box.notices.show(text.format(theirs=theirs, ours=ours), Level.WARNING, [offer])
