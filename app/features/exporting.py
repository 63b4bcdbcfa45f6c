"""Export a picture or a film, and copy as an image."""

from app.actions import Command
from app.dialogs.export import ExportDialog
from app.dialogs.export_jobs import Subject, copy_image, options_for
from app.export.options import Medium
from app.text import translate
from app.workbench import Workbench


def install(bench: Workbench) -> None:
    def copy() -> None:
        subject = Subject.SELECTION if bench.document.selection else Subject.VIEW
        copy_image(bench, bench.document.read(), subject, options_for(bench, subject, Medium.PNG))

    bench.actions.add(
        Command(
            "file.export",
            translate("Commands", "Export a picture or a film…"),
            lambda: ExportDialog(bench).open(),
            "file",
            15,
            ("Ctrl+E",),
        ),
        Command("edit.copy_image", translate("Commands", "Copy as an image"), copy, "edit", 15, ("Ctrl+Shift+C",)),
    )
