"""A paste floats as a ghost, with its top-left corner at the pointer, until it is placed or dropped."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from app.canvas.colours import ghost_colours, translucent
from app.canvas.painting import draw_outline, screen_rect
from app.model.documents import Documents
from app.model.edits import Cell
from app.model.ghost import Ghost, PasteMode
from app.model.notices import Level, Notice
from app.model.scene import Edit, Scene
from app.model.symmetry import Turn
from app.simulation.mailbox import Mailbox
from app.text import short, translate
from app.tools.aiming import Lane, Outlook
from app.tools.tool import Pointer, Tool
from engine.errors import PatternError
from engine.rules import Topology
from engine.state import State

if TYPE_CHECKING:
    from app.tools.toolbox import Toolbox


class FloatingPaste(Tool):
    """Each change of the ghost is a quick job on the one before, so keys count in order however fast they come."""

    name = "paste"
    options = ("paste",)
    needs_aim = False

    def __init__(self, box: Toolbox, documents: Documents, mailbox: Mailbox) -> None:
        super().__init__(box)
        self.mode = PasteMode.OR
        self.ghost: Ghost | None = None  # the latest that is ready
        self.offset = (0, 0)
        self.lane = Lane(box)
        self.outlook = Outlook(box)
        self._mailbox = mailbox
        self._coming: Future[Ghost] | None = None
        self._series = object()
        self._nudged = (0, 0)
        self._notice: Notice | None = None
        self._picture = box.new_picture()
        documents.switched.connect(self.cancel)

    @property
    def floating(self) -> bool:
        return self._coming is not None

    def title(self) -> str:
        return translate("Undo", "Paste")

    def hint(self) -> str:
        if self.ghost is None:
            return translate("Paste", "Reading…")
        box = self.ghost.box.translated(*self.offset)
        where = translate("Paste", "At {x}, {y}").format(x=short(box.x), y=short(box.y))
        phase = translate("Paste", ", generation {phase:+}").format(phase=self.ghost.phase) if self.ghost.phase else ""
        return f"{where}{phase}. " + translate("Paste", "Enter places it, D a copy; arrows nudge it.")

    def float_state(self, state: State | Callable[[], State], at: Cell | None = None) -> None:
        """A function is called off the GUI thread. The corner is `at` a cell, by default the pointer's."""
        self.float_ghost(lambda: Ghost.of(state() if callable(state) else state), at)

    def float_ghost(self, make: Callable[[], Ghost], at: Cell | None = None) -> None:
        self.cancel()
        camera = self.document.camera
        middle = camera.cell_at(camera.width / 2, camera.height / 2)
        self.offset, self._nudged = at or (self.box.pointer.cell if self.box.pointer else middle), (0, 0)
        self._submit(make, first=True)
        self.box.lend_to(self)

    def set_mode(self, mode: PasteMode) -> None:
        self.mode = mode
        self.box.changed.emit()

    def nudge(self, dx: int, dy: int) -> None:
        self.offset = self.offset[0] + dx, self.offset[1] + dy
        self._nudged = self._nudged[0] + dx, self._nudged[1] + dy
        self.box.repainted.emit()

    def turn(self, turn: Turn) -> None:
        self._change(lambda ghost: ghost.turned(turn))

    def advance(self) -> None:
        rule = self.document.rule
        self._change(lambda ghost: ghost.advanced(rule))

    def rewind(self) -> None:
        rule = self.document.rule
        self._change(lambda ghost: ghost.rewound(rule))

    def stamp(self) -> None:
        if self.floating:
            self.document.edit(self.title(), self._placing())

    def place(self) -> None:
        self.stamp()
        self.cancel()

    def cancel(self) -> None:
        if self.floating:
            self._coming = self.ghost = None
            self._series = object()
            self._picture.clear()
            self.lane.follow(None)
            self.outlook.clear()
            self.box.notices.withdraw(self._notice)
            self.box.lend_to(None)

    def hover(self, pointer: Pointer) -> None:
        self.offset = pointer.cell[0] + self._nudged[0], pointer.cell[1] + self._nudged[1]

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        (self.cancel if pointer.secondary else self.place)()

    def paint(self, painter: QPainter) -> None:
        ghost, camera, colours = self.ghost, self.document.camera, self.box.theme.colours
        if ghost is None:
            return
        self.outlook.update((ghost, self.offset, self.mode), self._placing)
        self.outlook.paint(painter)
        self.lane.paint(painter, ghost, self.offset)
        box = ghost.box.translated(*self.offset)
        if self.mode is PasteMode.COPY:
            painter.fillRect(screen_rect(camera, box), translucent(colours.canvas, 0.8))
        self._picture.draw(painter, camera, ghost.pattern, ghost.box, ghost_colours(ghost.rule, colours), self.offset)
        draw_outline(painter, camera, box, colours.accent, dashed=True)

    def _placing(self) -> Edit:
        coming, offset, mode = self._coming, self.offset, self.mode

        def place(scene: Scene) -> Scene:
            return scene if coming is None or coming.exception() else coming.result().placed(scene, offset, mode)

        return place

    def _change(self, change: Callable[[Ghost], Ghost]) -> None:
        def changed(before: Future[Ghost]) -> Ghost:
            ghost = before.result()
            try:
                return change(ghost)
            except PatternError as refusal:
                self._mailbox.post(self.box.notices.show, str(refusal))
                return ghost

        if self._coming:
            self._submit(partial(changed, self._coming))

    def _submit(self, make: Callable[[], Ghost], *, first: bool = False) -> None:
        series = self._series

        def show(ghost: Ghost) -> None:
            if series is self._series:
                self.ghost = ghost
                self.lane.follow(ghost)
                self.box.changed.emit()
                if first:
                    self._compare_rules(ghost)

        def fail(error: Exception) -> None:
            if series is self._series or first:
                self.box.notices.report(error, translate("Paste", "Could not paste."))
            if series is self._series:
                self.cancel()

        self._coming = self.box.jobs.quick(make, show, fail)

    def _compare_rules(self, ghost: Ghost) -> None:
        document = self.document
        theirs, ours = ghost.rule.with_topology(Topology()), document.rule.with_topology(Topology())
        if theirs != ours:
            text = translate("Paste", "This paste is in the rule {theirs}, but the tab is in {ours}.")
            rule = theirs.with_topology(document.rule.topology)
            offer = translate("Paste", "Switch to its rule"), lambda: document.change_rule(rule)
            self._notice = self.box.notices.show(text.format(theirs=theirs, ours=ours), Level.WARNING, [offer])
