"""Each feature is a function that adds its commands, tools, overlays and pages to the Workbench."""

from collections.abc import Callable

from app.features import (
    bearings,
    clipboard,
    comments,
    drawing,
    exporting,
    file_commands,
    help,
    inspecting,
    library,
    preferences,
    recent_files,
    recovery,
    rules,
    running,
    selecting,
    undoing,
    viewing,
)
from app.workbench import Workbench

FEATURES: tuple[Callable[[Workbench], object], ...] = (
    file_commands.install,
    undoing.install,
    viewing.install,
    running.install,
    drawing.install,
    selecting.install,
    clipboard.install,
    comments.install,
    inspecting.install,
    exporting.install,
    rules.install,
    library.install,
    bearings.install,
    recent_files.install,
    help.install,
    recovery.install,
    preferences.install,  # last: it rebinds the others' keys
)
