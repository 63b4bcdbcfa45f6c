"""Zoom, pan, fit, the grid, the docks and the focus."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from app.actions import Command
from app.panels.dock import Dock
from app.text import translate
from app.workbench import Workbench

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
            enabled=dock.pages.count,
            checked=lambda: not dock.isHidden(),
        )

    zoom = canvas.navigator.zoom_by
    bench.actions.add_submenu("view.pan", translate("Commands", "Pan"), "view", 10)
    bench.actions.add(
        Command(
            "view.zoom_in", translate("Commands", "Zoom in"), partial(zoom, 1), "view", 0, ("]", "Ctrl++", "Ctrl+=")
        ),
        Command("view.zoom_out", translate("Commands", "Zoom out"), partial(zoom, -1), "view", 0, ("[", "Ctrl+-")),
        Command("view.fit", translate("Commands", "Fit the pattern"), fit, "view", 10, ("F",), "fit"),
        Command(
            "view.keep_fitting",
            translate("Commands", "Keep fitting"),
            toggle_fitting,
            "view",
            10,
            ("T",),
            checked=lambda: bench.document.keeps_fitting,
        ),
        Command("view.origin", translate("Commands", "Go to the origin"), go_to_origin, "view", 10, ("M",)),
        Command("view.left", translate("Commands", "Pan left"), partial(pan, -1, 0), "view.pan", 0, ("Left",)),
        Command("view.right", translate("Commands", "Pan right"), partial(pan, 1, 0), "view.pan", 0, ("Right",)),
        Command("view.up", translate("Commands", "Pan up"), partial(pan, 0, -1), "view.pan", 0, ("Up",)),
        Command("view.down", translate("Commands", "Pan down"), partial(pan, 0, 1), "view.pan", 0, ("Down",)),
        Command(
            "view.grid",
            translate("Commands", "Grid"),
            toggle_grid,
            "view",
            20,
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
            translate("Commands", "Move the focus on"),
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
    """From one part of the window to the next. Within a part, Tab moves."""
    bars = [bench.window.findChild(QWidget, name) for name in ("run", "status", "tabs", "tools", "options")]
    parts = [part for part in (bench.library, bench.inspector, *bars, bench.canvas) if part]
    focus = QApplication.focusWidget()
    if focus is not bench.canvas:
        parts = parts[next((index + 1 for index, part in enumerate(parts) if focus and part.isAncestorOf(focus)), 0) :]
    controls = (each for part in parts for each in part.findChildren(QWidget) if _takes_focus(each))
    next(controls, bench.canvas).setFocus(Qt.FocusReason.TabFocusReason)


def _takes_focus(widget: QWidget) -> bool:
    return widget.isVisible() and widget.isEnabled() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
