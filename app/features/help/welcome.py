"""Holds what a first launch shows: a glider gun, and one line on what to do with it."""

import math
from dataclasses import replace
from fractions import Fraction

from app.model.camera import Camera
from app.model.frames import Motion
from app.runtime.documents import Documents
from app.runtime.notices import Level, Notices
from app.shell.cards import Banner
from app.text import translate
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State

CELL_PIXELS = 12  # leaves room to watch the gliders fly
CENTRE = 24, 14  # of the view, where it is large enough
GUN_WIDTH, GUN_HEIGHT = 36, 9
BORDER = 2  # cells that stay in sight all round the gun
GOSPER_GUN = """\
........................O...........
......................O.O...........
............OO......OO............OO
...........O...O....OO............OO
OO........O.....O...OO..............
OO........O...O.OO....O.O...........
..........O.....O.......O...........
...........O...O....................
............OO......................
"""


def welcome(documents: Documents, notices: Notices, banner: Banner) -> None:
    cells = [(x, y) for y, row in enumerate(GOSPER_GUN.splitlines()) for x, mark in enumerate(row) if mark == "O"]
    comments = (translate("Welcome", "Bill Gosper's gun, from 1970, fires a glider every 30 generations."),)
    document = documents.open(
        lambda: State(Pattern.from_cells(cells), LIFE, 0, comments),
        translate("Welcome", "Glider gun"),
        camera=Camera(),
    )
    text = translate("Welcome", "This is a glider gun. Press Enter to watch it fire, or drag to draw.")
    hint = notices.show(text, Level.HINT, [(translate("Commands", "Play"), document.play)])
    framing = document.camera

    def frame_gun() -> None:
        """Keeps the gun clear of the banner as the window finds its size, until the user moves the view."""
        nonlocal framing
        camera = document.camera
        if camera == framing.resized(camera.width, camera.height, camera.ratio):
            document.look(framing := _showing_gun(camera, banner.geometry().bottom()))

    def withdraw_once_used() -> None:
        if document.motion is not Motion.PAUSED or document.frame.undo_names or documents.current is not document:
            notices.withdraw(hint)
            documents.changed.disconnect(withdraw_once_used)
            banner.placed.disconnect(frame_gun)

    frame_gun()
    banner.placed.connect(frame_gun)
    documents.changed.connect(withdraw_once_used)


def _showing_gun(camera: Camera, covered: int) -> Camera:
    """Returns a camera that shows the whole gun, below so many pixels at the top."""
    across, down = camera.width / (GUN_WIDTH + 2 * BORDER), (camera.height - covered) / (GUN_HEIGHT + 2 * BORDER)
    camera = replace(camera, zoom=math.log2(max(1, int(min(CELL_PIXELS, across, down) * camera.ratio))))
    cell = Fraction(camera.cell_size)
    x = min(Fraction(CENTRE[0]), camera.width / cell / 2 - BORDER)
    y = min(Fraction(CENTRE[1]), (Fraction(camera.height, 2) - covered) / cell - BORDER)
    return camera.centred_on(x, y)
