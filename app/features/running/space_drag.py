"""Lets a drag pan while Space is down, although Space also steps."""

from PySide6.QtCore import QObject

from app.canvas.toolbox import Toolbox
from app.model.frames import Motion
from app.runtime.documents import Documents
from app.shell.keyboard import Keyboard


class SpaceDrag(QObject):
    """Takes back the steps of a press of Space once a drag shows that it was meant for panning."""

    def __init__(self, documents: Documents, tools: Toolbox, keyboard: Keyboard) -> None:
        super().__init__(documents)
        self._documents = documents
        self._tools = tools
        self._press: object = None  # while Space is down
        self._has_stepped = self._has_panned = False
        self._motion_before = Motion.PAUSED
        keyboard.space_changed.connect(self._follow_space)
        tools.began_forced_pan.connect(self._take_back)

    def step(self) -> None:
        """Goes on by one generation, unless Space is only repeating because it is held for a drag."""
        if self._press is None:
            self._documents.current.step(1)
        elif not self._has_panned:
            self._has_stepped = True
            self._documents.current.step_tentatively(self._press)

    def _follow_space(self, is_down: bool) -> None:
        self._press = object() if is_down else None
        self._has_stepped = self._has_panned = False
        self._motion_before = self._documents.current.motion
        self._tools.forces_pan = is_down

    def _take_back(self) -> None:
        if self._has_stepped:
            self._documents.current.take_back_steps(self._press, self._motion_before)
        self._has_stepped, self._has_panned = False, True
