"""Makes the pastes of a script's first generation when the user has typed them, since no run ever does."""

from dataclasses import replace

from app.model.scene import Scene
from app.text import short, translate
from engine.errors import PatternError
from engine.shows import stamps
from engine.shows.pastes import Edits, Paste
from engine.shows.show import show_in
from engine.shows.times import Listed
from engine.shows.words import Comments
from engine.system.work import Work


def added(before: Comments, after: Comments) -> Edits | None:
    """Returns the opening pastes that only the later script has. One whose later times have changed is not new."""

    def at_opening(paste: Paste) -> Paste:
        return replace(paste, times=Listed(paste.times.first), delta=(0, 0))

    edits, known = show_in(after).edits, set(map(at_opening, show_in(before).edits.opening_pastes))
    new = tuple(paste for paste in edits.opening_pastes if at_opening(paste) not in known)
    return replace(edits, pastes=new) if new else None


def made(edits: Edits, scene: Scene, work: Work) -> Scene:
    state = scene.state
    if state.rule.transition.is_frozen:
        return scene
    if state.generation != edits.start:
        text = translate("Comments", "This paste was not made: type it at generation {start}, or use PASTET.")
        raise PatternError(text.format(start=short(edits.start)))
    return replace(scene, state=stamps.with_opening_pastes(state, edits, work), patches=None)
