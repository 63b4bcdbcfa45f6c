"""Draws the lanes of the ships that are in the document: the one that is selected, and those in sight."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from app.canvas.aiming import draw_lane
from app.canvas.inquiry import Inquiry
from app.canvas.painting import draw_caption
from app.canvas.toolbox import Toolbox
from app.model.frames import Motion
from app.model.scene import Scene
from app.runtime.document import Document
from app.text import translate
from engine.edits import trails
from engine.errors import PatternError
from engine.geometry import Rect
from engine.objects import ships
from engine.objects.courses import Course
from engine.state import State
from engine.system.work import Work

AREA_STEP = 64  # cells; the view must move so far before the ships are sought again
LARGEST_SELECTION = 1024  # cells a side
MOST_LANES = 200


class Lanes:
    """Draws lanes. Those of all ships show while something is being placed or moved, and always if `always_shown`."""

    def __init__(self, box: Toolbox) -> None:
        self.always_shown = False
        self.selected: Inquiry[Course] = box.new_inquiry()
        self.in_sight: Inquiry[list[Course]] = box.new_inquiry()
        self._box = box
        self._moment: object = None

    def __call__(self, painter: QPainter, document: Document) -> None:
        frame, selection, camera = document.frame, document.selection, document.camera
        proposal, colours = self._box.current.proposal(), self._box.theme.colours
        is_still = document.motion is Motion.PAUSED and camera.can_aim
        moment = document.number, frame.present_revision, frame.generation
        if moment != self._moment or not is_still:
            self._moment = moment
            self.in_sight.clear()
            self.selected.clear()
        if is_still and (self.always_shown or proposal):
            area = _around(camera.visible)
            self.in_sight.examine(document, area, lambda scene, work: courses_in(scene.state, area, work))
            for each in self.in_sight.result or ():
                draw_lane(painter, camera, each, colours.muted, 0.7)
            if self.always_shown and self.in_sight.refusal:
                reason = translate("Lanes", "Cannot show the paths: {reason}").format(reason=self.in_sight.refusal)
                draw_caption(painter, camera, colours, reason, QPointF(camera.width / 2, camera.height))
        if is_still and selection and document.up_to_date and max(selection.rect[2:]) <= LARGEST_SELECTION:
            self.selected.examine(document, selection, _course_of_selection)
            if course := self.selected.current:
                shift = proposal.carries_selection_by if proposal else (0, 0)
                draw_lane(painter, camera, course.translated(*shift), colours.accent)


def courses_in(state: State, area: Rect, work: Work) -> list[Course]:
    """Returns the ships' courses. Of the ships on one lane it takes only the last, whose lane holds the others'."""
    cells = trails.solid(state.pattern.cropped(area), state.rule)
    if cells.population > ships.MOST_CELLS:
        raise PatternError(translate("Lanes", "there are too many cells in sight"))
    inner, last = area.grown(-AREA_STEP // 4), dict[object, Course]()
    for ship in ships.ships_in(replace(state, pattern=cells), area, work):
        # At the edge, it may be a piece of something else.
        if inner.union(ship.envelope_at(0)) == inner and len(last) < MOST_LANES:
            course = ship.course()
            lane = course.heading, course.lane, course.least
            last[lane] = min(course, last.get(lane, course), key=_progress)
    return list(last.values())


def _course_of_selection(scene: Scene, work: Work) -> Course | None:
    return ships.course_of(replace(scene.state, pattern=scene.selected), work) if scene.selection else None


def _progress(course: Course) -> Fraction:
    return course.centre[0] * course.heading[0] + course.centre[1] * course.heading[1]


def _around(view: Rect) -> Rect:
    left, top, right, bottom = (edge - edge % AREA_STEP for edge in (view.x, view.y, view.right, view.bottom))
    return Rect.between(left, top, right + AREA_STEP, bottom + AREA_STEP).grown(AREA_STEP)
