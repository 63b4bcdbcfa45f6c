"""Holds the functions for the view, the options and the colours."""

import math
import platform

from engine.geometry import Rect
from engine.scripting.golly.group import Group, number_in, required, spelt, visible
from engine.scripting.golly.running import change_algorithm
from engine.scripting.model.algorithms import HASHLIFE, QUICKLIFE
from engine.scripting.model.settings import CURSORS, OLD_COLOUR_NAMES, OPTIONS, Colour
from engine.scripting.model.view import LARGEST_MAGNIFICATION, SMALLEST_MAGNIFICATION

DEAD_COLOUR, LIVE_COLOUR = 0x303030, 0xFFFFFF  # for states that the rule leaves to the theme
ALL_LIVE_STATES = -1
STATE_COLOURS = {"deadcells": 0, "livecells": ALL_LIVE_STATES}


class ViewingFunctions(Group):
    def getpos(self, separator: str = "") -> tuple[str, str]:
        """Returns the cell at the centre of the view, as two texts."""
        view = self._space.layer.view
        return spelt(view.x, separator), spelt(view.y, separator)

    @visible
    def setpos(self, x: str, y: str) -> None:
        """Centres the view on a cell, given as two texts."""
        layer = self._space.layer
        layer.look(layer.view._replace(x=number_in(x), y=number_in(y)))

    def getmag(self) -> int:
        """Returns the m for which a cell has about 2^m pixels."""
        return min(math.floor(self._space.layer.view.zoom), LARGEST_MAGNIFICATION)

    @visible
    def setmag(self, mag: int) -> None:
        """Gives a cell 2^mag pixels."""
        layer = self._space.layer
        layer.look(layer.view._replace(zoom=min(max(mag, SMALLEST_MAGNIFICATION), LARGEST_MAGNIFICATION)))

    @visible
    def fit(self) -> None:
        """Fits the view to the pattern."""
        self._space.layer.look(self._space.screen.fitted(self._space.grid.bounds()))

    @visible
    def fitsel(self) -> None:
        """Fits the view to the selection."""
        self._space.layer.look(self._space.screen.fitted(self._space.selected()))

    def visrect(self, rect: Rect | None) -> bool:
        """Returns whether all of a rectangle is in view."""
        return self._space.screen.shows(self._space.layer.view, required(rect))

    def getview(self, index: int | None = None) -> tuple[int, int]:
        """Returns the width and the height of the view, in pixels."""
        self._space.layer_at(index)
        return self._space.screen.width, self._space.screen.height

    @visible
    def setview(self, width: int, height: int) -> None:
        """Resizes the view."""
        self._space.screen = self._space.screen._replace(width=max(width, 1), height=max(height, 1))
        self._space.settings.wanted_size = self._space.screen[:2]

    def getscale(self) -> float:
        """Returns the display's pixels to each of the view's."""
        return self._space.screen.ratio

    def settitle(self, text: str) -> None:
        """Names the running script in the window."""
        self._space.settings.title = text

    def update(self) -> None:
        """Shows the layers as they are now."""
        self._space.redraw()

    def autoupdate(self, flag: bool) -> None:
        """Sets whether to show each change at once."""
        self._space.settings.redraws_always = flag

    def check(self, flag: bool) -> None:
        """Does nothing. Golly would stop handling events, but here none can reach the script's layers."""

    def getcursor(self) -> str:
        """Returns Draw, Pick, Select, Move, Zoom In or Zoom Out."""
        return self._space.settings.cursor

    def setcursor(self, name: str) -> str:
        """Chooses a cursor, and returns the old one."""
        if name not in CURSORS:
            raise RuntimeError(f"there is no cursor called {name!r}")
        old, self._space.settings.cursor = self._space.settings.cursor, name
        return old

    def getoption(self, name: str) -> int:
        """Returns the value of an option."""
        if name == "hashing":
            return int(self._space.sheet.stepping.algorithm == HASHLIFE)
        if name not in OPTIONS:
            raise RuntimeError(f"there is no option called {name!r}")
        return self._limited(name, self._space.settings.options[name])

    @visible
    def setoption(self, name: str, value: int) -> int:
        """Sets an option, and returns its old value."""
        old = self.getoption(name)
        if name != "hashing":
            self._space.settings.options[name] = self._limited(name, value)
        elif bool(value) != old:
            change_algorithm(self._space, HASHLIFE if value else QUICKLIFE)
        return old

    def getcolor(self, name: str) -> Colour:
        """Returns the red, green and blue of a named colour."""
        name = OLD_COLOUR_NAMES.get(name, name)
        if name in STATE_COLOURS:
            return self._colour_of(abs(STATE_COLOURS[name]))
        if name not in self._space.settings.colours:
            raise RuntimeError(f"there is no colour called {name!r}")
        return self._space.settings.colours[name]

    @visible
    def setcolor(self, name: str, red: int, green: int, blue: int) -> Colour:
        """Sets a named colour, and returns the old one."""
        old, name = self.getcolor(name), OLD_COLOUR_NAMES.get(name, name)
        if name in STATE_COLOURS:
            self.setcolors([STATE_COLOURS[name], red, green, blue])
        else:
            self._space.settings.colours[name] = _colour([red, green, blue])
        return old

    def getcolors(self, state: int = -1) -> list[int]:
        """Returns the state, red, green and blue of one state, or of each in turn."""
        if state != -1:
            self._space.check_state(state)
        states = range(self._space.grid.states) if state == -1 else [state]
        return [number for each in states for number in (each, *self._colour_of(each))]

    @visible
    def setcolors(self, numbers: list[int]) -> None:
        """Sets colours from groups of state, red, green and blue, or two for a gradient. [] restores the rule's own."""
        sheet, live_states = self._space.sheet, range(1, self._space.grid.states)
        colours = dict(sheet.colours) if numbers else {}
        if len(numbers) == 6:
            first, last = _colour(numbers[:3]), _colour(numbers[3:])
            for state in live_states:
                share = (state - 1) / max(1, len(live_states) - 1)
                colours[state] = _colour([round(a + (b - a) * share) for a, b in zip(first, last, strict=True)])
        elif len(numbers) % 4:
            raise RuntimeError("the list must have a state, red, green and blue for each colour, or six numbers")
        else:
            for at in range(0, len(numbers), 4):
                state, colour = numbers[at], _colour(numbers[at + 1 : at + 4])
                if state != ALL_LIVE_STATES:
                    self._space.check_state(state)
                colours.update(dict.fromkeys(live_states if state == ALL_LIVE_STATES else [state], colour))
        sheet.colours = colours

    def os(self) -> str:
        """Returns Windows, Mac or Linux."""
        return {"Windows": "Windows", "Darwin": "Mac"}.get(platform.system(), "Linux")

    def _limited(self, name: str, value: int) -> int:
        most = self._space.grid.states - 1 if name == "drawingstate" else OPTIONS[name].most
        return min(max(value, OPTIONS[name].least), most)

    def _colour_of(self, state: int) -> Colour:
        own = self._space.grid.rule.look(state).colour
        packed = (LIVE_COLOUR if state else DEAD_COLOUR) if own is None else own
        return self._space.sheet.colours.get(state) or _colour(list(packed.to_bytes(3)))


def _colour(parts: list[int]) -> Colour:
    if not all(0 <= part <= 255 for part in parts):
        raise RuntimeError(f"red, green and blue must be from 0 to 255, not {parts}")
    red, green, blue = parts
    return red, green, blue
