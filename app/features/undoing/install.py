"""Adds undo and redo, one step at a time or from a list of their names."""

from functools import partial

from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    def undo(count: int = 1) -> None:
        bench.tools.cancel()
        bench.document.undo(count)

    def redo(count: int = 1) -> None:
        bench.tools.cancel()
        bench.document.redo(count)

    def clear_all() -> None:
        document, frame = bench.document, bench.document.frame
        if frame.bounds or frame.end or frame.comments or not document.up_to_date:
            document.start_again(clear_title, bench.documents.untitled(document))

    def named(verb: str, names: tuple[str, ...]) -> str:
        return f"{verb}: {names[0]}" if names else verb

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
    bench.actions.add(
        Command(
            "edit.undo",
            undo_title,
            undo,
            "edit",
            keys=("Ctrl+Z",),
            icon="undo",
            enabled=lambda: bench.document.frame.undo_names or not bench.document.up_to_date,
            live_title=lambda: named(undo_title, bench.document.frame.undo_names),
        ),
        Command(
            "edit.redo",
            redo_title,
            redo,
            "edit",
            keys=("Ctrl+Shift+Z", "Ctrl+Y"),
            icon="redo",
            enabled=lambda: bench.document.frame.redo_names or not bench.document.up_to_date,
            live_title=lambda: named(redo_title, bench.document.frame.redo_names),
        ),
        Command("edit.clear_all", clear_title, clear_all, "edit", 40),
    )
    steps = bench.actions.add_submenu("edit.steps", translate("Commands", "Undo history"), "edit")
    steps.aboutToShow.connect(list_steps)
