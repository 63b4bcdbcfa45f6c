"""Adds the commands that move the view, the switches for what it shows, the minimap and the arrows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDockWidget, QWidget

from app.features.viewing.arrows import Arrows
from app.features.viewing.fitting import Fitting
from app.features.viewing.go_to_place import Beacon, ask_for_cell
from app.features.viewing.lookout import Lookout
from app.features.viewing.minimap import Minimap
from app.features.viewing.rings import Rings
from app.runtime.notices import Notice
from app.shell.actions import Command
from app.shell.cards import Banner
from app.shell.switches import switch
from app.shell.workbench import Workbench
from app.text import translate

ARROW_SHARE = 10  # an arrow key pans by one part in so many of the canvas


def install(bench: Workbench) -> None:
    _add_commands(bench)
    _add_fitting(bench)
    _add_place_and_cell_shapes(bench)
    _add_minimap_and_arrows(bench)


def _add_commands(bench: Workbench) -> None:
    canvas, window = bench.canvas, bench.window

    def pan(across: int, down: int) -> None:
        distance = min(canvas.width(), canvas.height()) // ARROW_SHARE
        canvas.navigator.pan(-across * distance, -down * distance)

    def toggle_grid() -> None:
        canvas.grid.shown = not canvas.grid.shown
        canvas.update()

    def go_to_origin() -> None:
        bench.document.look(bench.document.camera.centred_on(0, 0))

    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    bench.actions.add_submenu("view.move", translate("Commands", "Move the view"), "view", 15)
    zooming, docks, screen = (bench.actions.section("view", number) for number in (0, 80, 90))
    going, panning = bench.actions.section("view.move"), bench.actions.section("view.move", 10)
    showing = bench.actions.section("view.show")
    zoom = canvas.navigator.zoom_by
    zooming.add(
        "view.zoom_in", translate("Commands", "Zoom in"), partial(zoom, 1), "]", "Ctrl++", "Ctrl+=", icon="zoom_in"
    )
    zooming.add("view.zoom_out", translate("Commands", "Zoom out"), partial(zoom, -1), "[", "Ctrl+-", icon="zoom_out")
    going.add("view.origin", translate("Commands", "Go to the centre (0, 0)"), go_to_origin, "M")
    panning.add("view.left", translate("Commands", "Scroll left"), partial(pan, -1, 0), "Left")
    panning.add("view.right", translate("Commands", "Scroll right"), partial(pan, 1, 0), "Right")
    panning.add("view.up", translate("Commands", "Scroll up"), partial(pan, 0, -1), "Up")
    panning.add("view.down", translate("Commands", "Scroll down"), partial(pan, 0, 1), "Down")
    showing.add("view.grid", translate("Commands", "Grid"), toggle_grid, "L", checked=lambda: canvas.grid.shown)
    for dock, key, icon in ((bench.library, "Ctrl+L", "dock_left"), (bench.inspector, "Ctrl+Shift+I", "dock_right")):
        docks.add(f"view.{dock.objectName()}", dock.windowTitle(), dock.toggle, key, icon=icon, checked=dock.is_open)
        dock.visibilityChanged.connect(bench.actions.refresh)
    title = translate("Commands", "Full screen")
    screen.add("view.full_screen", title, toggle_full_screen, "F11", checked=window.isFullScreen, anywhere=True)
    screen.add("view.next_focus", translate("Commands", "Next panel"), partial(_move_focus, bench), "F6", anywhere=True)


def _add_fitting(bench: Workbench) -> None:
    hint: Notice | None = None

    def tell_once_of_second_press(left_some_out: bool) -> None:
        nonlocal hint
        if hint:
            bench.notices.withdraw(hint)
        elif left_some_out and not (bench.notices.current and bench.notices.current.offers):
            text = translate("Fitting", "This is the main part. Press {key} again to see what has flown away too.")
            key = bench.actions.key_text("view.fit") or bench.actions["view.fit"].title
            hint = bench.notices.show(text.format(key=key))

    def keeps_fitting() -> bool:
        return bench.document.steering.keeps_fitting and not bench.document.steering.is_directed

    fitting = Fitting(bench.documents, partial(bench.preparation.is_ready, "analysis"))
    fitting.fitted.connect(tell_once_of_second_press)
    section = bench.actions.section("view", 10)
    section.add("view.fit", translate("Commands", "Fit the pattern"), fitting.fit, "F", icon="fit")
    title = translate("Commands", "Keep the pattern in view")
    section.add("view.keep_fitting", title, fitting.toggle_following, "T", checked=keeps_fitting)


def _move_focus(bench: Workbench) -> None:
    """Moves the focus to the window's next part, beginning with what a banner offers. Within a part, Tab moves."""
    window, focus = bench.window, QApplication.focusWidget()
    bars = [window.findChild(QWidget, name) for name in ("run", "status", "tabs", "tools", "options", "compare")]
    parts = [part for part in (*window.findChildren(QDockWidget), *bars) if part]
    offers = [button for banner in window.findChildren(Banner) for button in banner.buttons]
    stops: list[Sequence[QWidget]] = [offers, *(part.findChildren(QWidget) for part in parts), [bench.canvas]]
    present = next((index for index, widgets in enumerate(stops) if focus in widgets), -1)
    onwards = (widget for widgets in (*stops[present + 1 :], *stops) for widget in widgets)
    next(filter(_takes_focus, onwards)).setFocus(Qt.FocusReason.TabFocusReason)


def _takes_focus(widget: QWidget) -> bool:
    return widget.isVisible() and widget.isEnabled() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _add_place_and_cell_shapes(bench: Workbench) -> None:
    settings, beacon = bench.settings, Beacon(bench.canvas, lambda: bench.theme.colours.accent)

    def ask_for_place() -> None:
        ask_for_cell(bench.window, lambda cell: beacon.go_to(bench.document, cell))

    def apply_settings() -> None:
        bench.theme.set_cell_shapes(hexagons=settings.now.hexagons, icons=settings.now.icons)

    settings.changed.connect(apply_settings)
    apply_settings()
    bench.actions.add(
        Command("view.go_to", translate("Commands", "Go to a coordinate…"), ask_for_place, "view.move", 0, ("Ctrl+J",)),
        switch(settings, "hexagons", translate("Commands", "Hexagons and triangles, in their rules"), 20),
        switch(settings, "icons", translate("Commands", "Icons inside cells"), 20),
    )


def _add_minimap_and_arrows(bench: Workbench) -> None:
    settings = bench.settings
    lookout = Lookout(bench.documents, settings, bench.mailbox)
    minimap = Minimap(bench.canvas, bench.documents, lookout, settings, bench.theme)
    arrows = Arrows(bench.canvas, bench.documents, lookout, settings, bench.theme, avoid=minimap)
    Rings(bench.canvas, settings, bench.theme)
    bench.notices.changed.connect(lambda: bench.mailbox.post(arrows.refresh))  # once the banner has its place
    title = translate("Commands", "Go to the nearest cells out of sight")
    bench.actions.add(
        Command("view.unseen", title, arrows.follow_nearest, "view.move", 0, ("J",), enabled=arrows.sightings),
        switch(settings, "minimap", translate("Commands", "Minimap"), 10),
        switch(settings, "arrows", translate("Commands", "Arrows and rings that point out far cells"), 10),
    )
