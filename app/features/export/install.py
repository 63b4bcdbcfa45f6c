"""Adds the commands that export a picture or a film, and that copy an image."""

from collections.abc import Callable
from functools import partial

from app.features.export import dialog
from app.features.export.capture import Capture, Subject
from app.features.export.exporter import Exporter
from app.shell.actions import Command
from app.shell.save_file import ask_where_to_save
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    exporter = Exporter(bench.jobs, bench.notices, bench.settings)

    def capture_for(use: Callable[[Capture], object]) -> None:
        """Captures the tab once its frame has come, since the selection and the decorations follow the frame."""

        def capture_now() -> None:
            if document is bench.document:
                use(Capture.of(document, bench.canvas))

        document = bench.document
        if document.up_to_date:
            capture_now()
        else:
            document.when_applied(lambda: bench.mailbox.post(capture_now))

    def export(capture: Capture) -> None:
        ask_for_path = partial(ask_where_to_save, bench.files, bench.document)
        dialog.ExportDialog(bench.window, capture, exporter, ask_for_path).open()

    def copy(capture: Capture) -> None:
        subject = Subject.SELECTION if Subject.SELECTION in capture.presets else Subject.VIEW
        exporter.copy(capture, subject, capture.presets[subject])

    export_title = translate("Commands", "Export a picture or a film…")
    copy_title = translate("Commands", "Copy as an image")
    bench.actions.add(
        Command("file.export", export_title, partial(capture_for, export), "file", 25, ("Ctrl+E",)),
        Command("edit.copy_image", copy_title, partial(capture_for, copy), "edit", 15, ("Ctrl+Shift+C",)),
    )
    bench.canvas.offer_on_selection(50, "edit.copy_image", "file.export")
