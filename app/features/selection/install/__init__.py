"""Attaches the selecting tools and their commands to the Workbench."""

from app.features.selection.carrier import Carrier
from app.features.selection.install import carrying, changing, choosing
from app.features.selection.overlay import SelectionOverlay
from app.features.selection.select import Lasso, Select
from app.shell.workbench import Workbench


def install(bench: Workbench) -> None:
    carrier = Carrier()
    bench.tool_strip.add_tools(*(tool(bench.tools, carrier, lambda: bench.paste.guide) for tool in (Select, Lasso)))
    bench.tool_strip.add_tools(bench.tools.pan)
    bench.canvas.add_overlay(SelectionOverlay(bench.tools))
    choosing.install(bench)
    carrying.install(bench, carrier)
    changing.install(bench)
