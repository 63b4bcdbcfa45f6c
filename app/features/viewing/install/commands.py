"""Adds the commands for zooming, panning, fitting, the grid, the docks and the focus."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDockWidget, QWidget

from app.shell.actions import Command
from app.shell.cards import Banner
from app.shell.dock import Dock
from app.shell.workbench import Workbench
from app.text import translate

ARROW_SHARE = 10  # an arrow key pans by one part in so many of the canvas


def install(bench: Workbench) -> None:
    canvas, window = bench.canvas, bench.window

    def pan(across: int, down: int) -> None:
        distance = min(canvas.width(), canvas.height()) // ARROW_SHARE
        canvas.navigator.pan(-across * distance, -down * distance)

    def toggle_fitting() -> None:
        document = bench.document
        if document.keeps_fitting:
            document.look(document.camera)
        else:
            document.fit(keep_fitting=True)

    def toggle_grid() -> None:
        canvas.grid.shown = not canvas.grid.shown
        canvas.update()

    def fit() -> None:
        bench.document.fit(keep_fitting=bench.document.keeps_fitting)

    def go_to_origin() -> None:
        bench.document.look(bench.document.camera.centred_on(0, 0))

    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def dock_command(dock: Dock, key: str, icon: str) -> Command:
        return Command(
            f"view.{dock.objectName()}",
            dock.windowTitle(),
            dock.toggle,
            "view",
            80,
            (key,),
            icon,
            checked=lambda: not dock.isHidden(),
        )

    zoom = canvas.navigator.zoom_by
    bench.actions.add_submenu("view.pan", translate("Commands", "Pan"), "view", 15)
    bench.actions.add(
        Command(
            "view.zoom_in", translate("Commands", "Zoom in"), partial(zoom, 1), "view", 0, ("]", "Ctrl++", "Ctrl+=")
        ),
        Command("view.zoom_out", translate("Commands", "Zoom out"), partial(zoom, -1), "view", 0, ("[", "Ctrl+-")),
        Command("view.fit", translate("Commands", "Fit the pattern"), fit, "view", 10, ("F",), "fit"),
        Command(
            "view.keep_fitting",
            translate("Commands", "Keep the pattern in view"),
            toggle_fitting,
            "view",
            10,
            ("T",),
            checked=lambda: bench.document.keeps_fitting,
        ),
        Command("view.origin", translate("Commands", "Go to the origin"), go_to_origin, "view", 15, ("M",)),
        Command("view.left", translate("Commands", "Pan left"), partial(pan, -1, 0), "view.pan", 0, ("Left",)),
        Command("view.right", translate("Commands", "Pan right"), partial(pan, 1, 0), "view.pan", 0, ("Right",)),
        Command("view.up", translate("Commands", "Pan up"), partial(pan, 0, -1), "view.pan", 0, ("Up",)),
        Command("view.down", translate("Commands", "Pan down"), partial(pan, 0, 1), "view.pan", 0, ("Down",)),
        Command(
            "view.grid",
            translate("Commands", "Grid"),
            toggle_grid,
            "view.show",
            0,
            ("L",),
            checked=lambda: canvas.grid.shown,
        ),
        dock_command(bench.library, "Ctrl+L", "dock_left"),
        dock_command(bench.inspector, "Ctrl+Shift+I", "dock_right"),
        Command(
            "view.full_screen",
            translate("Commands", "Full screen"),
            toggle_full_screen,
            "view",
            90,
            ("F11",),
            checked=window.isFullScreen,
            anywhere=True,
        ),
        Command(
            "view.next_focus",
            translate("Commands", "Next panel"),
            partial(_move_focus, bench),
            "view",
            90,
            ("F6",),
            anywhere=True,
        ),
    )
    for dock in (bench.library, bench.inspector):
        dock.visibilityChanged.connect(bench.actions.refresh)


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
