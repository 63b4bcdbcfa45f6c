"""Opens and watches shows."""

from dataclasses import replace

from app.features.shows.card import ShowCard
from app.features.shows.players import Players
from app.model.frames import Motion
from tests.app.driver import GLIDER
from tests.engine.formats.helpers import read


def open_show(app, script, rle=GLIDER):
    """Opens a pattern whose corner is at (0, 0), with a script whose places are the grid's."""
    state = read(rle).state
    pattern = state.pattern.translated(-state.pattern.bounds.x, -state.pattern.bounds.y)
    app.bench.documents.open(replace(state, pattern=pattern, comments=("Name: Walker", f"[[ {script} ]]")), "post")
    app.wait_until(lambda: player(app).has_opened)


def player(app):
    return app.window.findChild(Players).current


def card(app):
    return app.window.findChild(ShowCard)


def middle(app):
    """The place in the middle of the view, once the camera has come to rest."""
    app.settle()
    app.wait_until(lambda: not player(app).needs_ticks)
    return app.document.camera.x, app.document.camera.y


def watch(app, look):
    """Returns a list that gets what `look` returns at each frame."""
    seen = []
    app.window.findChild(Players).changed.connect(lambda: app.document.up_to_date and seen.append(look()))
    return seen


def wait_for_loops(app, count):
    """Returns the generations that were seen until the run had gone back so many times."""
    seen = watch(app, lambda: app.document.frame.generation)
    app.wait_until(lambda: sum(map(int.__gt__, seen, seen[1:])) >= count)
    assert app.document.motion is Motion.PLAYING
    return seen
