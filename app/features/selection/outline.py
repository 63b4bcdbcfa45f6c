"""Makes, moves and resizes a rectangular selection from the keyboard. No cell changes."""

from app.model.scene import Selection
from app.runtime.document import Document
from engine.geometry import Cell, Rect


def move_outline(document: Document, step: Cell) -> None:
    _change(document, step, (0, 0))


def move_corner(document: Document, step: Cell) -> None:
    """Moves the selection's bottom-right corner."""
    _change(document, (0, 0), step)


def _change(document: Document, shift: Cell, growth: Cell) -> None:
    """Moves or grows the outline by steps of a cell, or of a pixel if that is more, unless it would leave the grid."""
    camera, stride = document.camera, max(1, int(1 / document.camera.scale))
    x, y, width, height = _present(document).translated(shift[0] * stride, shift[1] * stride)
    rect = Rect(x, y, max(1, width + growth[0] * stride), max(1, height + growth[1] * stride))
    if document.rule.topology.clip(rect) != rect:
        return
    document.select(Selection(rect))
    corner = (rect.right - 1, rect.bottom - 1) if any(growth) else (x, y)
    if not camera.visible.contains(*corner):
        document.look(camera.centred_on(*corner))


def _present(document: Document) -> Rect:
    """Returns the selection's rectangle, or else the cell in the middle of the view."""
    camera, selection = document.camera, document.selection
    rect = selection.rect if selection else Rect(*camera.cell_at(camera.width / 2, camera.height / 2), 1, 1)
    return document.rule.topology.clip(rect) or Rect(0, 0, 1, 1)
