"""Holds what a question or a probe may see of a document."""

from collections.abc import Callable

from app.model.scene import Scene, Selection
from engine.geometry import Raster, Rect, Viewport
from engine.history import Abandoned, Playhead
from engine.state import State
from engine.system.work import Work


class DocumentView:
    """Shows the document as the user sees it, with no way to change it. It is good only during the call that gets it.

    What it returns is immutable, and any thread but the GUI's may use it.
    """

    def __init__(self, playhead: Playhead[Selection], work: Work) -> None:
        self.work = work
        self._playhead = playhead
        history = self._history = playhead.history
        self.generation = playhead.generation
        self.rule = history.keyframe.rule
        self.comments = history.comments
        self.timeline = history.timeline
        self.revision = history.revision  # names all the edits on the timeline, as a Frame's does
        self.origin = history.origin

    @property
    def revisions_of_last_edit(self) -> frozenset[int]:
        return self._history.revisions_of_last_edit

    @property
    def abandoned(self) -> tuple[Abandoned, ...]:
        return self._history.abandoned

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._playhead.rasterise(viewport)

    def bounds(self) -> Rect | None:
        return self._playhead.bounds()

    def state(self) -> State:
        return self._playhead.state()

    def scene(self) -> Scene:
        return scene_of(self._playhead)


def scene_of(playhead: Playhead[Selection]) -> Scene:
    history = playhead.history
    return Scene(playhead.state(), history.selection, history.present_revision, history.origin)


Probe = Callable[[DocumentView], object]
