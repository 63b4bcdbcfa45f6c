"""Says from which cells a file's LifeViewer script counts, and converts it on reading and writing.

LifeViewer centres a body on the plane, and adds Pos to that. Earlier versions of Glidery counted labels from the first
cell whatever Pos was, so a file that could be one of those is read in that way. We write such a script so that it
cannot be mistaken: on the plane with offsets that cancel Pos, and on a bounded grid with a start line.
"""

from dataclasses import replace
from typing import NamedTuple

from engine.formats import viewer_frame
from engine.formats.comments import LONGEST_LINE
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.rules import LIFE, Rule
from engine.shows import files
from engine.shows.moving import Origins
from engine.shows.show import Show, show_in
from engine.shows.start import before_script, start_in, with_start
from engine.shows.words import CLOSE, OPEN, Comments
from engine.state import State
from engine.system.work import Work

_OFFSETS = ("XOFFSET", "YOFFSET")


class Body(NamedTuple):
    """Says how a file lays its rows of cells."""

    first_cell: Cell  # on our grid
    size: Cell  # as written, with the dead cells that end a row
    rule: Rule = LIFE
    position: Cell | None = None  # as Pos gives it
    generation: int = 0

    def origins(self, offset: Cell) -> Origins:
        """Returns the origins as LifeViewer has them, given the script's XOFFSET and YOFFSET."""
        centred, nudge = (-(self.size[0] // 2), -(self.size[1] // 2)), viewer_frame.nudge_of_pastes(self.rule)
        if self.rule.topology.bounded:
            x = y = -viewer_frame.parity_of_first_cell(self.rule, self.generation)
        else:
            place = _sum(centred, self.position or (0, 0), offset)
            place = _sum(place, viewer_frame.shift_of_body(place, self.rule, 0))
            x, y = self.first_cell[0] - place[0], self.first_cell[1] - place[1]
        pastes = _sum(centred, (nudge, nudge))
        return Origins(pastes, (0, 0) if self.rule.topology.bounded else pastes).moved(x, y)

    def earlier_origins(self) -> Origins:
        return Origins(self.first_cell, self.first_cell, Rect(*self.first_cell, *self.size).middle)


def size_from(first_cell: Cell, cells: Pattern) -> Cell:
    """Returns the size of a body that has no dead cells at its ends."""
    box = cells.bounds
    return (box.right - first_cell[0], box.bottom - first_cell[1]) if box else (1, 1)


def origins_of_list(cells: Pattern) -> Origins:
    """Returns the origins in a format that lists coordinates, and has no first cell."""
    return Origins(camera=cells.bounds.middle if cells.bounds else (0, 0))


def read(state: State, body: Body | None, work: Work, warn: files.Warn) -> State:
    """Takes a State as its file spells it, and returns it with the script converted and begun."""
    if not body:
        return files.opened(state, origins_of_list(state.pattern), work, warn)
    show = show_in(state.comments)
    if start_in(state.comments) is None and _may_be_earlier(show, body, state.pattern):
        return files.opened(state, body.earlier_origins(), work, warn)
    if body.rule.topology.bounded:  # its body has been moved by them
        state = replace(state, comments=_without_offsets(state.comments))
    elif body.position and _cancelling(body.position) in state.comments:
        state = replace(state, comments=tuple(line for line in state.comments if line != _cancelling(body.position)))
    return files.opened(state, body.origins(show.offset), work, warn)


def written(state: State, first_cell: Cell | None, work: Work, position: Cell | None = None) -> Comments:
    """Returns the comments for a file whose rows begin at a cell, or for a list of coordinates."""
    if not files.has_script(state.comments):
        return state.comments
    comments = files.started_now(state, work)
    if first_cell is None:
        return files.for_viewer(comments, origins_of_list(state.pattern), LONGEST_LINE, work)
    if state.rule.topology.bounded:
        comments = _without_offsets(comments)
    cells = viewer_frame.cells_in_file(state.pattern, state.rule, state.generation)
    show, body = (
        show_in(comments),
        Body(first_cell, size_from(first_cell, cells), state.rule, position, state.generation),
    )
    origins = body.origins(show.offset)
    if position and origins.annotations != first_cell and _may_be_earlier(show, body, cells):
        if state.rule.topology.bounded:
            comments = with_start(comments, state.generation)
        else:
            comments, origins = before_script(comments, _cancelling(position)), body.earlier_origins()
    return files.for_viewer(comments, origins, LONGEST_LINE, work)


def _cancelling(position: Cell) -> str:
    return f"{OPEN} XOFFSET {-position[0]} YOFFSET {-position[1]} {CLOSE}"


def _may_be_earlier(show: Show, body: Body, cells: Pattern) -> bool:
    """Returns whether an earlier Glidery could have written a file, and have put all its marks in their places."""
    has_only_labels = 0 < len(show.labels) == len(show.annotations) and not any(
        command.name in ("PASTE", *_OFFSETS) for command in show.commands
    )
    if not has_only_labels or body.position is None or viewer_frame.has_parity(body.rule):
        return False
    return body.rule.topology.bounded or (cells.bounds or Rect(0, 0, 1, 1)) == Rect(*body.first_cell, *body.size)


def _without_offsets(comments: Comments) -> Comments:
    return files.without_commands(comments, *_OFFSETS)


def _sum(*cells: Cell) -> Cell:
    return sum(x for x, _ in cells), sum(y for _, y in cells)
