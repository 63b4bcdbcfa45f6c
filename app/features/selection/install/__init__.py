"""Attaches the selecting tools and their commands to the Workbench."""

from app.features.selection.carrier import Carrier
from app.features.selection.install import carrying, changing, choosing
from app.features.selection.overlay import SelectionOverlay
from app.features.selection.select import Lasso, Select
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    carrier = Carrier()
    bench.tool_strip.add_tools(*(tool(bench.tools, carrier, lambda: bench.paste.guide) for tool in (Select, Lasso)))
    bench.tool_strip.add_tools(bench.tools.pan)
    bench.canvas.add_overlay(SelectionOverlay(bench.tools))
    for name, title in (
        ("move", translate("Menus", "Move or resize")),
        ("time", translate("Menus", "Advance or rewind")),
        ("fill", translate("Menus", "Fill or repeat")),
        ("states", translate("Menus", "Marks and states")),
    ):
        bench.actions.add_submenu(f"select.{name}", title, "select", 20)
    choosing.install(bench)
    carrying.install(bench, carrier)
    changing.install(bench)
