"""Adds the label tool, and the switch that hides labels."""

from collections.abc import Callable

from app.canvas.canvas import Depth
from app.features.labels.editor import AnnotationEditor
from app.features.labels.options import LabelOptions
from app.features.labels.overlay import AnnotationOverlay
from app.features.labels.tool import LabelTool
from app.shell.actions import Command
from app.shell.workbench import Workbench
from app.text import translate
from app.widgets.form_dialog import TextDialog


def install(bench: Workbench) -> None:
    def ask_for_text(text: str, then: Callable[[str], object]) -> None:
        TextDialog(bench.window, translate("Tools", "Label"), text, then).open()

    def toggle() -> None:
        overlay.shown = not overlay.shown
        bench.canvas.update()

    overlay = AnnotationOverlay(bench.documents, bench.canvas)
    editor = AnnotationEditor(bench.documents, overlay)
    tool = LabelTool(bench.tools, overlay, editor, ask_for_text)
    bench.canvas.add_overlay(overlay, Depth.MARKS + 5)
    bench.tool_strip.add_to_menu(tool)
    for name, group in LabelOptions(tool, editor, bench.window).groups().items():
        bench.options.add_option(name, group)
    editor.changed.connect(bench.canvas.update)
    bench.actions.add(
        Command(
            "view.labels",
            translate("Commands", "Labels and arrows"),
            toggle,
            "view.show",
            checked=lambda: overlay.shown,
        )
    )
    bench.actions.add(
        Command(
            "edit.delete_annotation",
            translate("Commands", "Delete the selected label or arrow"),
            editor.remove_selected,
            "edit",
            40,
            ("Del", "Backspace"),
            enabled=lambda: bench.tools.current is tool and overlay.shown and editor.selected is not None,
            priority=1,
        )
    )
