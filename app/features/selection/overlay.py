"""Shows the selection, whichever tool is in use."""

from PySide6.QtGui import QPainter

from app.canvas.colours import tint, translucent
from app.canvas.painting import draw_outline, fill_area
from app.canvas.toolbox import Toolbox
from app.runtime.document import Document


class SelectionOverlay:
    def __init__(self, box: Toolbox) -> None:
        self._box = box
        self._image = box.new_image()

    def __call__(self, painter: QPainter, document: Document) -> None:
        selection, camera, accent = document.selection, document.camera, self._box.theme.colours.accent
        if selection and selection.mask is not None:
            self._image.draw(painter, camera, selection.mask, selection.rect, tint(accent, 0.22))
            if camera.lattice.has_square_cells:  # elsewhere, the bounds of a turned area slant the wrong way
                draw_outline(painter, camera, selection.rect, accent, dashed=True)
            return
        self._image.clear()
        if selection:
            fill_area(painter, camera, selection.rect, translucent(accent, 0.14))
            draw_outline(painter, camera, selection.rect, accent)
