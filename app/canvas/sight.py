"""Keeps what a command has done in sight."""

from app.runtime.document import Document
from engine.geometry import Rect

ROOM = 8  # cells
MOST_ZOOMING_OUT = 16  # times; from further away there would be nothing to see


def bring_into_sight(document: Document, box: Rect) -> None:
    seen = document.camera.visible
    both = seen.union(box.grown(ROOM))
    if seen.union(box) != seen and max(both[2:]) <= MOST_ZOOMING_OUT * max(seen[2:]):
        document.look(document.camera.fitted(both))
