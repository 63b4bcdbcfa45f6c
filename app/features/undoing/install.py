"""Adds Clear all, and undo and redo, one step at a time or from a list of their names."""

from collections.abc import Callable, Sequence
from functools import partial

from app.model.camera import Camera
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from engine.rules import Topology

CLEAR_KEYS = ("Ctrl+Del", "Ctrl+Backspace")
LEAST_DRAWING_PIXELS = 12  # to a cell


def install(bench: Workbench) -> None:
    def undo(count: int = 1) -> None:
        bench.tools.cancel()
        bench.document.undo(count)

    def redo(count: int = 1) -> None:
        bench.tools.cancel()
        bench.document.redo(count)

    def clear_all() -> None:
        document, frame = bench.document, bench.document.frame
        bench.tools.cancel()
        bench.canvas.setFocus()
        if frame.bounds or frame.end or frame.comments or not document.up_to_date:
            document.start_again(clear_title, bench.documents.untitled(document))
        document.look(_ready_for_drawing(document.camera, document.rule.topology))

    def add_move(
        name: str, verb: str, run: Callable[[], object], names: Callable[[], Sequence[str]], *keys: str
    ) -> None:
        def title() -> str:
            return f"{verb}: {names()[0]}" if names() else verb

        def has_step() -> bool:
            return bool(names()) or not bench.document.up_to_date

        bench.actions.add(Command(f"edit.{name}", verb, run, "edit", 0, keys, name, has_step, live_title=title))

    def list_steps() -> None:
        """Lists the steps in the order in which they happened, with a mark at the present."""
        frame = bench.document.frame
        steps.clear()
        first = steps.addAction(translate("Commands", "Undo all of these"), partial(undo, len(frame.undo_names)))
        present = first
        for count, name in reversed(list(enumerate(frame.undo_names))):
            present = steps.addAction(name, partial(undo, count))
        present.setCheckable(True)
        present.setChecked(True)
        for count, name in enumerate(frame.redo_names, start=1):
            steps.addAction(name, partial(redo, count))

    undo_title, redo_title = translate("Commands", "Undo"), translate("Commands", "Redo")
    clear_title = translate("Commands", "Clear all")
    add_move("undo", undo_title, undo, lambda: bench.document.frame.undo_names, "Ctrl+Z")
    add_move("redo", redo_title, redo, lambda: bench.document.frame.redo_names, "Ctrl+Shift+Z", "Ctrl+Y")
    bench.actions.add(Command("edit.clear_all", clear_title, clear_all, "edit", 40, CLEAR_KEYS, icon="clear"))
    steps = bench.actions.add_submenu("edit.steps", translate("Commands", "Undo history"), "edit")
    steps.aboutToShow.connect(list_steps)


def _ready_for_drawing(camera: Camera, grid: Topology) -> Camera:
    """Returns the camera as it is if one can draw there with ease, and otherwise as it is in a new tab."""
    if camera.cell_size >= LEAST_DRAWING_PIXELS and grid.contains(int(camera.x), int(camera.y)):
        return camera
    return Camera(lattice=camera.lattice).resized(camera.width, camera.height, camera.ratio)
