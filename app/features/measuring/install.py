"""Attaches the ruler and the lanes of ships to the Workbench."""

from app.canvas.canvas import Depth
from app.features.measuring.lanes import Lanes
from app.features.measuring.ruler import Ruler
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    def toggle() -> None:
        lanes.always_shown = not lanes.always_shown
        bench.canvas.update()

    bench.tool_strip.add_to_menu(Ruler(bench.tools))
    lanes, title = Lanes(bench.tools), translate("Commands", "Paths of spaceships")
    bench.canvas.add_overlay(lanes, Depth.MARKS - 1)
    bench.actions.section("view.show", 30).add(
        "view.lanes", title, toggle, "Shift+L", checked=lambda: lanes.always_shown
    )
