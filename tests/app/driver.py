"""Works the real window as a user would, with mouse and keys, and reads back what it holds."""

import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QToolButton

from app.model.frames import Motion
from tests.engine.formats.helpers import read

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN, SHIFT, CONTROL = (getattr(Qt.KeyboardModifier, f"{name}Modifier") for name in ("No", "Shift", "Control"))
PATIENCE_SECONDS = 180  # a first run compiles the engine

GLIDER = "bo$2bo$3o!"
GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"


def cells_of(rle, x=0, y=0):
    """The live cells of an RLE, with its top-left corner at (x, y)."""
    pattern = read(rle).state.pattern
    return {(cx - pattern.bounds.x + x, cy - pattern.bounds.y + y) for cx, cy, _ in pattern.cells()}


class Driver:
    def __init__(self, window):
        self.window = window
        self.bench = window.bench
        self.canvas = window.bench.canvas
        self._held = Qt.MouseButton.NoButton

    # ---- Reading. Those that wait for the window to settle need it to be paused.

    @property
    def document(self):
        return self.bench.document

    @property
    def frame(self):
        self.settle()
        return self.document.frame

    @property
    def notice(self):
        return self.window.banner.label.text() if self.window.banner.isVisible() else ""

    def state(self):
        self.settle()
        return self.document.read().result(PATIENCE_SECONDS).state

    def cells(self):
        return {(x, y) for x, y, _ in self.state().pattern.cells()}

    def status(self, field):
        self.settle()
        return self.window.status_line.fields[field].text()

    def button(self, command_id):
        return self.window.findChild(QToolButton, command_id)

    def colour_of(self, cell):
        """What the canvas shows in the middle of a cell, right now."""
        image = self.canvas.grab().toImage()
        pixel = (self.position_of(cell) * image.devicePixelRatio()).toPoint()
        assert image.valid(pixel), f"{cell} is out of sight"
        return image.pixelColor(pixel)

    def shows_alive(self, cell):
        """Even under a tool's tint, a live cell is nearer to the colour of cells than to that of the canvas."""
        shown, colours = self.colour_of(cell).lightness(), self.bench.theme.colours
        return abs(shown - QColor(colours.cell).lightness()) < abs(shown - QColor(colours.canvas).lightness())

    def position_of(self, cell):
        camera = self.document.camera
        if camera.lattice.lean:
            return QPointF(*camera.middle_of(*cell))
        (left, top), (right, bottom) = camera.to_screen(*cell), camera.to_screen(cell[0] + 1, cell[1] + 1)
        return QPointF((left + right - 1 / camera.ratio) / 2, (top + bottom - 1 / camera.ratio) / 2)

    # ---- Waiting

    def wait_until(self, condition, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"still waiting; the banner says {self.notice!r}"
            time.sleep(0.001)  # unlike Qt's own waits, this lets the other threads run Python
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return result

    def settle(self):
        """Until every command and job is done, and the picture is of what the camera sees."""
        self.wait_until(self._settled)

    def _settled(self):
        document = self.document
        raster = document.frame.raster
        return (
            document.up_to_date
            and document.motion is Motion.PAUSED
            and not self.bench.jobs.running
            and not self.canvas.navigator.gliding
            and not self.canvas.cells.is_fading
            and raster is not None
            and raster.viewport.shrink == document.camera.viewport.shrink
            and raster.viewport.area.intersection(document.camera.visible) == document.camera.visible
        )

    def dialog(self, kind=QDialog):
        """The dialog that is open, or that is about to be."""
        return self.wait_until(
            lambda: next((each for each in self.window.findChildren(kind) if each.isVisible()), None)
        )

    # ---- Keys and commands

    def focus_canvas(self):
        self.window.activateWindow()
        self.canvas.setFocus()
        self.wait_until(self.canvas.hasFocus)

    def press(self, *keys, on=None):
        """Keys as Qt spells them, such as "Space" or "Ctrl+Z". They go to the canvas, unless `on` another widget."""
        if on is None and not self.canvas.hasFocus():
            self.focus_canvas()
        elif on is not None and on.window() is self.window:
            on.setFocus(Qt.FocusReason.TabFocusReason)
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(on or self.canvas, combination.key(), combination.keyboardModifiers())

    def type(self, *keys):
        """As `press`, but to whatever has the focus."""
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())

    def click_on(self, control, point=None):
        """Clicks through the window, so that the focus moves as it does for a user."""
        QApplication.processEvents()
        assert control.isVisible()
        place = control.mapTo(self.window, point or control.rect().center())
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=place)

    def command(self, command_id):
        """As from the menu."""
        assert self.bench.actions[command_id].available, f"{command_id} is disabled"
        self.bench.actions.trigger(command_id)

    def answer(self, text):
        """Types into the open dialog's field, and presses Enter."""
        dialog = self.dialog()
        field = next(each for each in dialog.findChildren(QLineEdit) if each.isVisible())
        dialog.activateWindow()
        field.setFocus()
        self.wait_until(field.hasFocus)
        field.clear()
        QTest.keyClicks(field, str(text))
        QTest.keyClick(field, Qt.Key.Key_Return)

    def go_to(self, generation):
        self.press("Ctrl+G")
        self.answer(generation)

    # ---- Documents

    def open(self, path):
        self.bench.files.open(Path(path))
        self.settle()

    def load(self, rle, at=(0, 0), name="test"):
        """Opens pattern text as a new tab, with its top-left corner `at` a cell."""
        state = read(rle).state
        if bounds := state.pattern.bounds:
            state = replace(state, pattern=state.pattern.translated(at[0] - bounds.x, at[1] - bounds.y))
        self.bench.documents.open(state, name)
        self.settle()

    def save_as(self, path):
        self.press("Ctrl+Shift+S")
        self.answer(path)
        self.settle()

    def paste(self, text):
        """Leaves it floating."""
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def look_at(self, cell, zoom=3):
        """Centres the view on a cell, with 2**zoom pixels to a cell."""
        self.document.look(self.document.camera.zoomed(zoom).centred_on(*cell))

    # ---- The mouse. A place is a cell (x, y), or a QPointF on the canvas.

    def move(self, place, modifiers=PLAIN):
        self._mouse(QEvent.Type.MouseMove, place, Qt.MouseButton.NoButton, modifiers)

    def hold(self, place, button=LEFT, modifiers=PLAIN):
        self.move(place, modifiers)
        self._held |= button
        self._mouse(QEvent.Type.MouseButtonPress, place, button, modifiers)

    def release(self, place, button=LEFT, modifiers=PLAIN):
        self._held &= ~button
        self._mouse(QEvent.Type.MouseButtonRelease, place, button, modifiers)

    def drag(self, *places, button=LEFT, modifiers=PLAIN):
        self.hold(places[0], button, modifiers)
        for place in places[1:]:
            self.move(place, modifiers)
        self.release(places[-1], button, modifiers)

    def click(self, place, button=LEFT, modifiers=PLAIN):
        self.drag(place, button=button, modifiers=modifiers)

    def draw(self, cells):
        for cell in sorted(cells):
            self.click(cell)

    def wheel(self, position, notches, modifiers=PLAIN):
        phase, angle = Qt.ScrollPhase.NoScrollPhase, QPoint(0, 120 * notches)
        where = self.canvas.mapToGlobal(position)
        QApplication.sendEvent(
            self.canvas, QWheelEvent(position, where, QPoint(), angle, self._held, modifiers, phase, False)
        )

    def _mouse(self, kind, place, button, modifiers):
        position = place if isinstance(place, QPointF) else self.position_of(place)
        event = QMouseEvent(kind, position, self.canvas.mapToGlobal(position), button, self._held, modifiers)
        QApplication.sendEvent(self.canvas, event)
