"""Adds the commands that open the gallery of looks, and that go on to the next look."""

from app.features.looks import gallery
from app.shell.workbench import Workbench
from app.text import translate
from engine.appearance.schemes import SCHEMES


def install(bench: Workbench) -> None:
    appearances = bench.canvas.appearances

    def open_gallery() -> None:
        gallery.Gallery(bench.window, bench.settings, bench.theme, appearances).open_over(bench.canvas)

    def next_look() -> None:
        if appearances.wears_own_paper:
            appearances.wear_own_look(False)
        else:
            names = list(SCHEMES)
            bench.settings.change(look=names[(names.index(bench.settings.now.scheme) + 1) % len(names)])

    choosing, switches = bench.actions.section("view", 20), bench.actions.section("view.show", 30)
    choosing.add("view.looks", translate("Commands", "Looks…"), open_gallery, "Shift+A", icon="looks")
    switches.add("view.next_look", translate("Commands", "Next look"), next_look, "A")
