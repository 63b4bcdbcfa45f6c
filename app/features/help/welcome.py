"""Holds what a first launch shows: a glider gun, and one line on what to do with it."""

import math

from app.model.camera import Camera
from app.model.frames import Motion
from app.runtime.documents import Documents
from app.runtime.notices import Level, Notices
from app.text import translate
from engine.pattern import Pattern
from engine.rules import LIFE
from engine.state import State

CELL_PIXELS = 12  # leaves room to watch the gliders fly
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


def welcome(documents: Documents, notices: Notices) -> None:
    cells = [(x, y) for y, row in enumerate(GOSPER_GUN.splitlines()) for x, mark in enumerate(row) if mark == "O"]
    comments = (translate("Welcome", "Bill Gosper's gun, from 1970, fires a glider every 30 generations."),)
    document = documents.open(
        lambda: State(Pattern.from_cells(cells), LIFE, 0, comments),
        translate("Welcome", "Glider gun"),
        camera=Camera(zoom=math.log2(CELL_PIXELS)).centred_on(24, 14),
    )
    text = translate("Welcome", "This is a glider gun. Press Enter to watch it fire, or drag to draw.")
    hint = notices.show(text, Level.HINT, [(translate("Commands", "Play"), document.play)])

    def withdraw_once_used() -> None:
        if document.motion is not Motion.PAUSED or document.frame.undo_names or documents.current is not document:
            notices.withdraw(hint)
            documents.changed.disconnect(withdraw_once_used)

    documents.changed.connect(withdraw_once_used)
