"""Adds the label tool, the switch that hides labels, and a script's opening."""

from collections.abc import Callable

from app.canvas.canvas import Depth
from app.features.labels.opening import honour_script
from app.features.labels.overlay import LabelOverlay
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

    overlay = LabelOverlay(bench.documents, bench.canvas.appearances)
    bench.canvas.add_decoration(overlay.decoration, Depth.MARKS + 5)
    bench.tool_strip.add_to_menu(LabelTool(bench.tools, overlay, ask_for_text))
    bench.actions.add(
        Command("view.labels", translate("Commands", "Labels"), toggle, "view.show", checked=lambda: overlay.shown)
    )
    bench.files.loaded.connect(honour_script)
