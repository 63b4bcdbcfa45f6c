"""Adds the command that goes to a cell, and the switches for hexagons and icons."""

from app.features.viewing.go_to_place import Beacon, GoToPlaceDialog
from app.shell.actions import Command
from app.shell.switches import switch
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    settings, beacon = bench.settings, Beacon(bench.canvas, lambda: bench.theme.colours.accent)

    def ask_for_place() -> None:
        GoToPlaceDialog(bench.window, lambda cell: beacon.go_to(bench.document, cell)).open()

    def apply_settings() -> None:
        bench.theme.set_cell_shapes(hexagons=settings.now.hexagons, icons=settings.now.icons)

    settings.changed.connect(apply_settings)
    apply_settings()
    bench.actions.add(
        Command("view.go_to", translate("Commands", "Go to a coordinate…"), ask_for_place, "view", 15, ("Ctrl+J",)),
        switch(settings, "hexagons", translate("Commands", "Hexagons in hexagonal rules"), 20),
        switch(settings, "icons", translate("Commands", "Icons of states"), 20),
    )
