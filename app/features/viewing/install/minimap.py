"""Adds the minimap, and the arrows to cells out of sight."""

from app.features.viewing.arrows import Arrows
from app.features.viewing.lookout import Lookout
from app.features.viewing.minimap import Minimap
from app.shell.actions import Command
from app.shell.switches import switch
from app.shell.workbench import Workbench
from app.text import translate


def install(bench: Workbench) -> None:
    settings = bench.settings
    lookout = Lookout(bench.documents, settings, bench.mailbox)
    minimap = Minimap(bench.canvas, bench.documents, lookout, settings, bench.theme)
    arrows = Arrows(bench.canvas, bench.documents, lookout, settings, bench.theme, avoid=minimap)
    bench.notices.changed.connect(lambda: bench.mailbox.post(arrows.refresh))  # once the banner has its place
    bench.actions.add(
        Command(
            "view.unseen",
            translate("Commands", "Go to the nearest cells out of sight"),
            arrows.follow_nearest,
            "view",
            15,
            ("J",),
            enabled=arrows.sightings,
        ),
        switch(settings, "minimap", translate("Commands", "Minimap"), 10),
        switch(settings, "arrows", translate("Commands", "Arrows to cells out of sight"), 10),
    )
