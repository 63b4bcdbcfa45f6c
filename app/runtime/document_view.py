"""What a question or a probe may see of a document."""

from collections.abc import Callable

from app.model.scene import Scene, Selection
from engine.geometry import Raster, Viewport
from engine.history import Abandoned, Keyframe, Playhead, Timeline
from engine.rules import Rule
from engine.state import State
from engine.system.work import Work


class DocumentView:
    """The document as the user sees it, with no way to change it. It is good only during the call that is given it.

    What it returns is immutable, and any thread but the GUI's may use it.
    """

    def __init__(self, playhead: Playhead[Selection], work: Work) -> None:
        self.work = work
        self._playhead = playhead
        self._history = playhead.history

    @property
    def generation(self) -> int:
        return self._playhead.generation

    @property
    def rule(self) -> Rule:
        return self.keyframe.rule

    @property
    def timeline(self) -> Timeline[Keyframe]:
        return self._history.timeline

    @property
    def keyframe(self) -> Keyframe:
        """The one in force."""
        return self._history.keyframe

    @property
    def revision(self) -> int:
        """As a Frame's: it names all the edits on the timeline."""
        return self._history.revision

    @property
    def revisions_of_last_edit(self) -> frozenset[int]:
        return self._history.revisions_of_last_edit

    @property
    def origin(self) -> int:
        return self._history.origin

    @property
    def abandoned(self) -> tuple[Abandoned, ...]:
        return self._history.abandoned

    def rasterise(self, viewport: Viewport) -> Raster:
        return self._playhead.rasterise(viewport)

    def state(self) -> State:
        return self._playhead.state()

    def scene(self) -> Scene:
        return scene_of(self._playhead)


def scene_of(playhead: Playhead[Selection]) -> Scene:
    history = playhead.history
    return Scene(playhead.state(), history.selection, history.present_revision, history.origin)


Probe = Callable[[DocumentView], object]
