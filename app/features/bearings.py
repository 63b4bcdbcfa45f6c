"""The minimap, and the arrows to cells out of sight."""

from app.actions import Command
from app.bearings.arrows import Arrows
from app.bearings.minimap import Minimap
from app.bearings.surveyor import Surveyor
from app.text import translate
from app.workbench import Workbench


def install(bench: Workbench) -> None:
    settings = bench.settings
    surveyor = Surveyor(bench.documents, settings, bench.mailbox)
    minimap = Minimap(bench.canvas, bench.documents, surveyor, settings, bench.theme)
    arrows = Arrows(bench.canvas, bench.documents, surveyor, settings, bench.theme, avoid=minimap)
    bench.notices.changed.connect(lambda: bench.mailbox.post(arrows.refresh))  # once the banner has its place
    bench.actions.add(
        Command(
            "view.unseen",
            translate("Commands", "Go to the nearest cells out of sight"),
            arrows.follow_nearest,
            "view",
            10,
            ("J",),
            enabled=arrows.sightings,
        ),
        Command(
            "view.minimap",
            translate("Commands", "Minimap"),
            lambda: settings.change(minimap=not settings.now.minimap),
            "view",
            20,
            checked=lambda: settings.now.minimap,
        ),
        Command(
            "view.arrows",
            translate("Commands", "Arrows to cells out of sight"),
            lambda: settings.change(arrows=not settings.now.arrows),
            "view",
            20,
            checked=lambda: settings.now.arrows,
        ),
    )
