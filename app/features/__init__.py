"""Each feature is a function that adds its commands, tools, overlays and pages to the Workbench."""

from collections.abc import Callable

from app.features import clipboard, comments, drawing, file_commands, rules, running, selecting, undoing, viewing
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
    rules.install,
)
