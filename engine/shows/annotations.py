"""Holds labels, arrows and polygons, and reads them with their options."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from engine.shows.commands import Arguments, BadCommandError, Command, Handler
from engine.shows.look import ANNOTATION_TARGETS, Rgb
from engine.shows.words import CLOSE

Point = tuple[Fraction, Fraction]
STILL: Point = (Fraction(0), Fraction(0))
_FIELD = re.compile("#(.)")


class Period(NamedTuple):
    first: int
    last: int
    fade: int  # generations, at each end


@dataclass(frozen=True)
class Style:
    """Holds the options that were in force for an annotation."""

    size: Fraction  # pixels at the annotation's zoom: the height of text, or the width of a line
    is_size_fixed: bool = False
    head: Fraction = Fraction(1, 5)  # the share of an arrow's length
    opacity: Fraction = Fraction(1)
    colour: Rgb | None = None
    period: Period | None = None
    zoom_range: tuple[Fraction, Fraction] | None = None  # LifeViewer takes None for a quarter to four times the zoom
    view_distance: Fraction | None = None  # cells from the middle of the view
    track: Point = STILL  # cells a generation
    angle: Fraction = Fraction(0)  # degrees clockwise
    is_angle_fixed: bool = False
    has_shadow: bool = True
    alignment: str = "CENTER"  # or LEFT, or RIGHT


TEXT_STYLE, LINE_STYLE = Style(Fraction(18)), Style(Fraction(2))


@dataclass(frozen=True, kw_only=True)
class Annotation:
    """An Annotation is drawn over the cells. The middle of the cell (x, y) is the point (x, y)."""

    points: tuple[Point, ...]
    zoom: Fraction  # the pixels a cell at which it has its size
    style: Style
    is_fixed: bool = False  # whether it stays behind when the camera tracks
    start: int = 0  # the show's first generation
    drift: Point = STILL  # cells a generation, with a camera that tracks
    command: Command = field(default=Command(()), compare=False, repr=False)

    @property
    def moves(self) -> bool:
        return any(self.style.track) or any(self.drift)

    def points_at(self, generation: int) -> tuple[Point, ...]:
        if not self.moves:
            return self.points
        age = generation - (self.style.period.first if self.style.period else self.start)
        dx, dy = (self.style.track[axis] * age + self.drift[axis] * (generation - self.start) for axis in (0, 1))
        return tuple((x + dx, y + dy) for x, y in self.points)

    def opacity_at(self, generation: int) -> Fraction:
        """Returns its opacity, which is 0 outside its period and less while it fades."""
        if not (period := self.style.period):
            return self.style.opacity
        from_an_end = min(generation - period.first, period.last - generation)
        return self.style.opacity * min(max(Fraction(from_an_end + 1, period.fade + 1), Fraction(0)), Fraction(1))


@dataclass(frozen=True, kw_only=True)
class Label(Annotation):
    """A Label has one point. Its text may have line breaks, and fields for `filled`."""

    text: str


@dataclass(frozen=True, kw_only=True)
class Arrow(Annotation):
    """An Arrow has two points: its tail, and then its head."""


@dataclass(frozen=True, kw_only=True)
class Polygon(Annotation):
    """A Polygon has two points or more. An outline is closed only if its last point is its first."""

    is_filled: bool = False


def filled(text: str, fields: Mapping[str, str]) -> str:
    """Returns text with each field, such as #N, replaced by what `fields` has for its letter. ## is a hash."""
    return _FIELD.sub(lambda found: "#" if found[1] == "#" else fields.get(found[1], found[0]), text)


class AnnotationReader:
    def __init__(self, arguments: Arguments, start: int, colours: Mapping[str, Rgb]) -> None:
        self.annotations: list[Annotation] = []
        self._arguments = arguments
        self._start = start
        self._colours = colours
        self._styles = {"LABEL": TEXT_STYLE, "ARROW": LINE_STYLE, "POLY": LINE_STYLE}

    def handlers(self) -> dict[str, Handler]:
        options = ("SIZE", "ALPHA", "T", "ZOOMRANGE", "VIEWDIST", "TRACK", "ANGLE", "SHADOW")
        return {
            **{kind + name: partial(self._set, kind, name) for kind in ANNOTATION_TARGETS for name in options},
            "LABELALIGN": partial(self._set, "LABEL", "ALIGN"),
            "LABEL": self._label,
            "ARROW": lambda: self._add(Arrow, "ARROW", self._place(2)),
            "POLYLINE": lambda: self._add(Polygon, "POLY", self._place(None)),
            "POLYFILL": lambda: self._add(Polygon, "POLY", self._place(None), is_filled=True),
        }

    def _label(self) -> None:
        try:
            place = self._place(1)
        except BadCommandError:
            self._arguments.skip_while(lambda word: not (word.text[0].isupper() or word.text == CLOSE))  # its text too
            raise
        self._add(Label, "LABEL", place, text=self._arguments.string())

    def _place(self, count: int | None) -> dict[str, Any]:
        arguments, points = self._arguments, list[Point]()
        while len(points) < (count or 2) or (count is None and arguments.has_numbers(2)):
            points.append((arguments.number(), arguments.number()))
        return {"points": tuple(points), "zoom": arguments.zoom(), "is_fixed": arguments.flag("FIXED")}

    def _add(self, make: type[Annotation], kind: str, place: dict[str, Any], **more: Any) -> None:
        if self._styles[kind].colour != (colour := self._colours.get(kind)):
            self._styles[kind] = replace(self._styles[kind], colour=colour)
        command = self._arguments.command
        self.annotations.append(make(style=self._styles[kind], start=self._start, command=command, **place, **more))

    def _set(self, kind: str, option: str) -> None:
        self._styles[kind] = replace(self._styles[kind], **self._option(kind, option))

    def _option(self, kind: str, option: str) -> dict[str, Any]:
        arguments = self._arguments
        match option:
            case "SIZE" if kind == "LABEL":
                return {"size": arguments.positive(), "is_size_fixed": arguments.flag("FIXED")}
            case "SIZE":
                size = {"size": arguments.number(1, 64)}
                return size | {"head": arguments.number(0, 1)} if kind == "ARROW" and arguments.has_numbers() else size
            case "ALPHA":
                return {"opacity": arguments.number(0, 1)}
            case "T":
                return {"period": None if arguments.flag("ALL") else self._period()}
            case "ZOOMRANGE":
                is_off = arguments.flag("OFF")
                return {"zoom_range": None if is_off else tuple(sorted((arguments.zoom(), arguments.zoom())))}
            case "VIEWDIST":
                return {"view_distance": None if arguments.flag("OFF") else arguments.number(0)}
            case "TRACK":
                return {"track": STILL if arguments.flag("FIXED") else (arguments.number(), arguments.number())}
            case "ANGLE":
                return {"angle": arguments.number(0, 360), "is_angle_fixed": arguments.flag("FIXED")}
            case "SHADOW":
                return {"has_shadow": arguments.option(("ON", "OFF")) != "OFF"}
            case _ if alignment := arguments.option(("LEFT", "CENTER", "RIGHT")):
                return {"alignment": alignment}
        raise BadCommandError

    def _period(self) -> Period:
        first = self._arguments.integer(0)
        return Period(self._start + first, self._start + self._arguments.integer(first), self._arguments.integer(0))
