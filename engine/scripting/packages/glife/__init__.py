"""Offers patterns as values, for scripts that were written against Golly's package of this name."""

import pkgutil as _pkgutil
import re as _re
import sys  # noqa: F401 (scripts get it from `from glife import *`)
import time  # noqa: F401

import golly

# Modules that we lack are found in Golly's package, if that is installed or lies beside the script.
__path__ = _pkgutil.extend_path(__path__, __name__)

inside = left_right = clockwise = 0
outside = top_bottom = up_down = anticlockwise = 1
draw, pick, select, move, zoomin, zoomout = "Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out"

_Matrix = tuple[int, int, int, int]
_Placing = tuple[int, int, _Matrix]

identity = (1, 0, 0, 1)
flip = (-1, 0, 0, -1)
flip_x = (-1, 0, 0, 1)
flip_y = (1, 0, 0, -1)
swap_xy = (0, 1, 1, 0)
swap_xy_flip = (0, -1, -1, 0)
rcw = (0, -1, 1, 0)
rccw = (0, 1, -1, 0)


def compose(S: _Placing, T: _Placing) -> _Placing:
    """Returns the (x, y, matrix) that does S and then T."""
    (x, y, (a, b, c, d)), (dx, dy, (e, f, g, h)) = S, T
    return dx + e * x + f * y, dy + g * x + h * y, (e * a + f * c, e * b + f * d, g * a + h * c, g * b + h * d)


class rect(list[int]):
    """A rect is [x, y, width, height] or [], with names for its parts. `right` and `bottom` are inside it."""

    def __init__(self, R: list[int] | tuple[int, ...] = ()) -> None:
        super().__init__(R)
        self.empty = not self
        if len(self) not in (0, 4):
            raise TypeError("a rect is [x, y, width, height] or []")
        if self:
            self.x, self.y, self.wd, self.ht = self.left, self.top, self.width, self.height = self
            self.right, self.bottom = self.x + self.wd - 1, self.y + self.ht - 1
            if min(self.wd, self.ht) < 1:
                raise ValueError("a rect's width and height must be above 0")

    def visible(self) -> int:
        """Returns whether all of it is in view."""
        return golly.visrect(self)


class pattern(list[int]):
    """A pattern is a cell list that can be moved, joined and run. Only a text is transformed as it is read."""

    def __init__(
        self, P: str | list[int] | tuple[int, ...] = (), x0: int = 0, y0: int = 0, A: _Matrix = identity
    ) -> None:
        super().__init__(golly.parse(P, x0, y0, *A) if isinstance(P, str) else P)
        self._later: dict[int, pattern] = {}

    def __call__(self, x: int, y: int, A: _Matrix = identity) -> "pattern":
        return pattern(golly.transform(self, x, y, *A))

    def __add__(self, other: list[int]) -> "pattern":
        return pattern(golly.join(self, other))

    def __getitem__(self, generations: int | slice) -> "pattern | list[int]":
        """Returns the pattern so many generations later, or a slice of its list."""
        return super().__getitem__(generations) if isinstance(generations, slice) else self.evolve(generations)

    def translate(self, x: int, y: int) -> "pattern":
        return self(x, y)

    def apply(self, A: _Matrix) -> "pattern":
        return self(0, 0, A)

    def evolve(self, N: int) -> "pattern":
        """Returns the pattern N generations later. It remembers each result, and goes on from the latest before N."""
        if N < 0:
            raise ValueError("a pattern cannot be run backwards")
        if N not in self._later:
            known = max((generation for generation in self._later if generation < N), default=0)
            self._later[N] = pattern(golly.evolve(self._later.get(known, self), N - known))
        return self._later[N]

    def put(self, x: int = 0, y: int = 0, A: _Matrix = identity) -> None:
        golly.putcells(self, x, y, *A)

    def display(self, title: str = "untitled", x: int = 0, y: int = 0, A: _Matrix = identity) -> None:
        golly.new(title)
        self.put(x, y, A)
        golly.fit()
        golly.setcursor(zoomin)

    def save(self, fn: str, desc: str | None = None) -> None:
        golly.store(self, fn)


def rule(s: str = "B3/S23") -> None:
    golly.setrule(s)


def load(fn: str) -> pattern:
    return pattern(golly.load(fn))


def getminbox(patt: list[int]) -> rect:
    numbers = list(patt)
    stride = 3 if len(numbers) % 2 else 2
    end = len(numbers) - len(numbers) % stride
    xs, ys = numbers[0:end:stride], numbers[1:end:stride]
    return rect([min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1] if xs else [])


def validint(s: str) -> bool:
    """Returns whether it is digits, with an optional sign and commas."""
    return _re.fullmatch(r"[-+]?[0-9]+", s.replace(",", "")) is not None


def getposint() -> tuple[int, int]:
    x, y = golly.getpos()
    return int(x), int(y)


def setposint(x: int, y: int) -> None:
    golly.setpos(str(x), str(y))


def description(s: str) -> None:
    for line in s.splitlines():
        print("#D", line)


def getstring(prompt: str) -> None:
    golly.warn("glife.getstring is no more. Change the script to use golly.getstring.")
    golly.exit()
