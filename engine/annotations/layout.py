"""Places a show's annotations for a lens and a generation. Only what is in sight is placed exactly."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from engine.annotations.fields import FIELD
from engine.annotations.lens import Lens, Pixel, clipped, log2, power_of_two, swung
from engine.annotations.shapes import LINE_SHADOW, Line, Shape, Text, legible_pen
from engine.annotations.writing import are_ours
from engine.appearance import Paper
from engine.geometry import Rect
from engine.rules import Grid, Topology
from engine.shows.annotations import Annotation, Arrow, Label, Polygon, Style, filled
from engine.shows.show import show_in
from engine.shows.words import Comments

SMALLEST_TEXT, LARGEST_TEXT = 3, 1024  # pixels; a label beyond these is left out
WIDEST_LINE = 256
OUR_HEIGHTS = 5, 160  # the pixels between which a label of Glidery's own shows
OUR_LINES_HEIGHT = 18  # Glidery's own lines show at the same zooms as a label of this size
USUAL_REACH = 2  # doublings of its zoom, each way, within which any other annotation shows
FADING_SHARE = 1 / 4  # of a range of zooms, at each end
ROUNDING = 1e-9  # of logarithms
WIDEST_CHARACTER = 2  # in heights of the text
BARB_ANGLE = 30  # degrees from an arrow's shaft
EXACT_IN_FLOATS = 1 << 40  # cells, up to which a float is good to a small part of one
SLACK = 2  # by which a rough reach is multiplied, since rows may lean, and be lower or higher than a column is wide
MOST_RANGES = 32  # that are weighed in choosing a picture's zoom
_ANCHORS = {"LEFT": 0.0, "CENTER": 0.5, "RIGHT": 1.0}


class _Range(NamedTuple):
    """Holds the logarithms of the zooms between which an annotation shows."""

    least: float
    most: float
    is_ours: bool = False  # if so, it does not fade, and its zooms are the screen's own and not a show's

    def opacity_at(self, zoom: float, enlargement: float = 0) -> float:
        zoom -= 0 if self.is_ours else enlargement
        inside = min(zoom - self.least, self.most - zoom)
        if not self.is_ours and self.least < self.most:
            return min(max(inside / ((self.most - self.least) * FADING_SHARE), 0), 1)
        return float(inside >= -ROUNDING)


class _Looks(NamedTuple):
    """Holds what annotations of one style and zoom share."""

    zooms: _Range
    size: float  # the logarithm of the height of text or the width of a line, in cells unless it is fixed
    example: Annotation

    def pixels(self, width: float, ratio: float) -> float:
        """Returns the size in pixels, given the logarithms of a lens's `width` and `ratio`. It is 0 if illegible."""
        pixels: float = 2 ** min(self.size + (ratio if self.example.style.is_size_fixed else width), 64)
        if isinstance(self.example, Label):
            return round(pixels) if SMALLEST_TEXT <= round(pixels) <= LARGEST_TEXT else 0
        return min(max(pixels, 1), WIDEST_LINE)


class _Measure(NamedTuple):
    """Holds what placing an annotation needs, in plain integers, since Fractions would take most of the time."""

    number: int
    looks: int  # an index into the layout's
    points: list[Pixel]  # at generation 0, in parts of a cell
    velocity: Pixel
    parts: int
    columns: int  # heights of its text that surely hold it, at each side
    rows: int


# Its looks; its first point and its speed; the cells that it surely lies within; its columns and rows; and itself.
_Rough = tuple[int, float, float, float, float, float, int, int, _Measure]


class Spot(NamedTuple):
    """Holds where an annotation is in a lens's pixels, and how far it may reach from (x, y)."""

    x: int
    y: int
    across: int
    down: int
    number: int  # among the show's annotations
    points: list[Pixel]
    size: float
    opacity: float


class Moment(NamedTuple):
    generation: int
    fields: Mapping[str, str]  # see `filled`
    placed_at: int | None = None  # another generation, whose places the annotations keep


class Sheet:
    """Holds the annotations of one layer that can be seen through a lens at one moment. A pan only slides it."""

    def __init__(self, layout: Layout, layer: _Layer, lens: Lens, moment: Moment) -> None:
        self.lens, self.is_steady = lens, layer.is_steady
        self._annotations, self._topology, self._layer, self._moment = (
            layout.annotations,
            layout.topology,
            layer,
            moment,
        )
        self._elapsed = moment.generation if moment.placed_at is None else moment.placed_at
        self._scale = *lens.width.as_integer_ratio(), *lens.height.as_integer_ratio()
        self._spots: dict[int, Spot] = {}
        width, ratio = log2(lens.width), log2(lens.ratio)
        self._sizes, self._opacities = {}, {}  # for each of the looks that can be seen
        for index in layer.looks:
            looks = layout.looks[index]
            size, opacity = looks.pixels(width, ratio), looks.zooms.opacity_at(width - ratio, lens.enlargement)
            if size and opacity and (opacity := opacity * float(looks.example.opacity_at(moment.generation))):
                self._sizes[index], self._opacities[index] = size, opacity

    @property
    def spots(self) -> list[Spot]:
        return [self._placed(measure) for measure in self._layer.measures if measure.looks in self._sizes]

    def near(self, area: Rect, middle: Pixel | None = None) -> list[Spot]:
        """Returns the spots that may reach into the area, but for those too far from the `middle` of the view."""
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        spots = [
            s
            for s in self._roughly_near(area)
            if top - s.down < s.y < bottom + s.down and left - s.across < s.x < right + s.across
        ]
        return spots if self.is_steady or middle is None else [spot for spot in spots if self._is_near(spot, middle)]

    def shape_of(self, spot: Spot, area: Rect, paper: Paper) -> Shape:
        """Returns a spot's shape, counted from the corner of the area."""
        annotation = self._annotations[spot.number]
        style, points = annotation.style, [(x - area.x, y - area.y) for x, y in spot.points]
        pen = legible_pen(style.colour, paper, style.has_shadow, spot.opacity)
        if isinstance(annotation, Label):
            text = filled(annotation.text, self._moment.fields) if "#" in annotation.text else annotation.text
            return Text(*points[0], text, int(spot.size), pen, _ANCHORS[style.alignment], float(style.angle))
        is_filled = isinstance(annotation, Polygon) and annotation.is_filled
        points = _with_barbs(points, style) if isinstance(annotation, Arrow) else points + points[:is_filled]
        room = Rect(0, 0, area.width, area.height).grown(2 * WIDEST_LINE)  # painters misbehave with vast lines
        return Line(tuple(clipped(points, room)) or (room[:2],) * 2, spot.size, pen, is_filled)

    def _is_near(self, spot: Spot, middle: Pixel) -> bool:
        reach = self._annotations[spot.number].style.view_distance
        return reach is None or (spot.x - middle[0]) ** 2 + (spot.y - middle[1]) ** 2 <= (reach * self.lens.width) ** 2

    def _roughly_near(self, area: Rect) -> list[Spot]:
        """Sifts by floats, so that only a few need their exact places. Where floats are too coarse, all do."""
        lens, room = self.lens, area.grown(WIDEST_LINE)
        edges = *lens.place_at(room.x, room.y), *lens.place_at(room.right, room.bottom)
        if abs(self._elapsed) > EXACT_IN_FLOATS or any(abs(edge) > EXACT_IN_FLOATS for edge in edges):
            return self.spots
        left, top, right, bottom = map(float, edges)
        x, y, across, down = (left + right) / 2, (top + bottom) / 2, (right - left) / 2 + 1, (bottom - top) / 2 + 1
        cells, time, known = float(SLACK / lens.width), float(self._elapsed), self._spots.get
        heights = {looks: size * cells for looks, size in self._sizes.items()}
        return [
            known(measure.number) or self._placed(measure)
            for looks, own_x, own_y, x_speed, y_speed, reach, columns, rows, measure in self._layer.rough
            if looks in heights
            and abs(own_y + y_speed * time - y) <= down + reach + rows * heights[looks]
            and abs(own_x + x_speed * time - x) <= across + reach + columns * heights[looks]
        ]

    def _placed(self, measure: _Measure) -> Spot:
        number, looks, points, (x_speed, y_speed), parts, columns, rows = measure
        if spot := self._spots.get(number):
            return spot
        annotation, size, opacity = self._annotations[number], self._sizes[looks], self._opacities[looks]
        if x_speed or y_speed:
            points = [(x + x_speed * self._elapsed, y + y_speed * self._elapsed) for x, y in points]
            points = _round_the_torus(points, parts, self._topology)
        (x_above, x_below, y_above, y_below), lean = self._scale, self.lens.lean
        across, down = 2 * parts * x_below, parts * y_below
        pixels = [((2 * x - lean * y) * x_above // across, y * y_above // down) for x, y in points]
        if isinstance(annotation, Label):
            if "#" in annotation.text:
                columns, rows = _room_for(filled(annotation.text, self._moment.fields), annotation.style)
            spot = Spot(*pixels[0], columns * int(size), rows * int(size), number, pixels, size, opacity)
        else:
            spot = self._line_spot(annotation, number, pixels, size, opacity)
        self._spots[number] = spot
        return spot

    def _line_spot(self, line: Annotation, number: int, pixels: list[Pixel], width: float, opacity: float) -> Spot:
        if angle := float(line.style.angle):
            pixels = [swung(pixel, pixels[0], angle) for pixel in pixels]
        xs, ys = zip(*(_with_barbs(pixels, line.style) if isinstance(line, Arrow) else pixels), strict=True)
        (left, right), (top, bottom), margin = (min(xs), max(xs)), (min(ys), max(ys)), int(width + LINE_SHADOW) + 2
        across, down = (right - left) // 2 + margin, (bottom - top) // 2 + margin
        return Spot((left + right) // 2, (top + bottom) // 2, across, down, number, pixels, width, opacity)


class _Layer:
    """Holds annotations that are painted together. Steady ones look the same at any moment, and from anywhere."""

    def __init__(self, is_steady: bool) -> None:
        self.is_steady = is_steady
        self.measures: list[_Measure] = []
        self.rough: list[_Rough] = []
        self.looks: set[int] = set()
        self.latest: tuple[object, Sheet] | None = None


class Layout:
    """Lays out the annotations in some comments, on any thread. Polygons lie lowest, then arrows, and then labels."""

    def __init__(self, comments: Comments, topology: Topology) -> None:
        self.show, self.topology = show_in(comments), topology
        self.annotations = self.show.annotations
        self.looks: list[_Looks] = []
        self.fields: set[str] = set()  # the letters that follow a # in its labels
        layers: dict[tuple[int, bool], _Layer] = {}
        known: dict[object, tuple[int, bool]] = {}
        for number, (each, is_ours) in enumerate(zip(self.annotations, are_ours(comments), strict=True)):
            style, text = each.style, each.text if isinstance(each, Label) else None
            if (key := (id(style), each.zoom.as_integer_ratio(), is_ours, each.is_fixed, text is None)) not in known:
                known[key] = len(self.looks), bool(each.moves or style.period or style.view_distance is not None)
                self.looks.append(_looks_of(each, is_ours))
            (looks, changes), fields = known[key], FIELD.findall(text) if text and "#" in text else ()
            self.fields.update(fields)
            order = 2 if text is not None else int(isinstance(each, Arrow)), changes or bool(fields)
            layer = layers.get(order) or layers.setdefault(order, _Layer(is_steady=not order[1]))
            layer.measures.append(measure := _measure_of(each, number, looks, changes))
            layer.rough.append(_rough(measure, each, topology))
            layer.looks.add(looks)
        self._layers = [layers[order] for order in sorted(layers)]

    def sheets(self, lens: Lens, moment: Moment) -> list[Sheet]:
        """Returns a sheet for each layer, from the lowest. Each stays the same object while it looks the same."""
        sheets = []
        for layer in self._layers:
            latest, wanted = layer.latest, (lens, layer.is_steady or moment)
            if latest is None or latest[0] != wanted:
                latest = layer.latest = wanted, Sheet(self, layer, lens, moment)
            sheets.append(latest[1])
        return sheets

    def shapes(self, lens: Lens, moment: Moment, area: Rect, paper: Paper, *, is_view: bool = True) -> Iterator[Shape]:
        """Yields what is in an area of the lens's pixels. Only a view hides what is too far from its middle."""
        for sheet in self.sheets(lens, moment):
            for spot in sheet.near(area, area.middle if is_view else None):
                yield sheet.shape_of(spot, area, paper)

    def fullest_zoom(self, cell_size: Fraction) -> Fraction:
        """Returns the zoom nearest to a size of cell that shows most of the annotations."""
        own = log2(cell_size)
        used = (self.looks[measure.looks] for layer in self._layers for measure in layer.measures)
        counts = Counter(looks.zooms for looks in used).most_common(MOST_RANGES)

        def merit(zoom: float) -> tuple[float, float]:
            return round(sum(count * zooms.opacity_at(zoom) for zooms, count in counts), 2), -abs(zoom - own)

        best = max([own, *((zooms.least + zooms.most) / 2 for zooms, _ in counts)], key=merit)
        return cell_size if best == own else power_of_two(best)


def _looks_of(annotation: Annotation, is_ours: bool) -> _Looks:
    style, zoom, is_text = annotation.style, log2(annotation.zoom), isinstance(annotation, Label)
    if style.zoom_range:
        zooms = _Range(log2(style.zoom_range[0]), log2(style.zoom_range[1]))
    elif is_ours:
        height = log2(style.size) if is_text else math.log2(OUR_LINES_HEIGHT)
        least, most = (zoom + math.log2(pixels) - height for pixels in OUR_HEIGHTS)
        zooms = _Range(least, most, is_ours=True)
    else:
        zooms = _Range(zoom - USUAL_REACH, zoom + USUAL_REACH)
    return _Looks(zooms, log2(style.size) - (0 if style.is_size_fixed else zoom), annotation)


def _measure_of(annotation: Annotation, number: int, looks: int, may_move: bool) -> _Measure:
    places: Iterable[tuple[Fraction | int, Fraction | int]] = (*annotation.points, (0, 0))
    if may_move and annotation.moves:
        (x, y), (next_x, next_y) = (annotation.points_at(generation)[0] for generation in (0, 1))
        places = (*annotation.points_at(0), (next_x - x, next_y - y))
    ratios = [part.as_integer_ratio() for place in places for part in place]
    parts = math.lcm(*[below for _, below in ratios])
    wholes = [above * parts // below for above, below in ratios]
    *points, velocity = zip(wholes[::2], wholes[1::2], strict=True)
    room = _room_for(annotation.text, annotation.style) if isinstance(annotation, Label) else (0, 0)
    return _Measure(number, looks, points, velocity, parts, *room)


def _rough(measure: _Measure, annotation: Annotation, topology: Topology) -> _Rough:
    _, looks, points, (x_speed, y_speed), parts, columns, rows = measure
    x, y = points[0]
    reach = max(abs(across - x) + abs(down - y) for across, down in points) if len(points) > 1 else 0
    has_fields = isinstance(annotation, Label) and "#" in annotation.text
    is_unsure = (has_fields and annotation.style.angle) or ((x_speed or y_speed) and topology.kind is Grid.TORUS)
    if is_unsure or max(abs(x), abs(y), abs(x_speed), abs(y_speed), reach) > EXACT_IN_FLOATS * parts:
        return looks, 0, 0, 0, 0, math.inf, 0, 0, measure
    columns = EXACT_IN_FLOATS if has_fields else columns
    return (
        looks,
        x / parts,
        y / parts,
        x_speed / parts,
        y_speed / parts,
        2 * SLACK * reach / parts,
        columns,
        rows,
        measure,
    )


def _room_for(text: str, style: Style) -> tuple[int, int]:
    """Returns the heights of a text that surely hold it, at each side of its place, and then above and below."""
    columns, rows = len(text) * WIDEST_CHARACTER // (2 if style.alignment == "CENTER" else 1) + 1, text.count("\n") + 1
    return (columns + rows,) * 2 if style.angle else (columns, rows)


def _with_barbs(points: list[Pixel], style: Style) -> list[Pixel]:
    tail, tip = points
    left, right = (swung(tail, tip, angle, float(style.head)) for angle in (-BARB_ANGLE, BARB_ANGLE))
    return [tail, tip, left, tip, right]


def _round_the_torus(points: list[Pixel], parts: int, topology: Topology) -> list[Pixel]:
    """Returns where moving points have come to, in parts of a cell, if they cross a torus's edges as a ship does."""
    if topology.kind is not Grid.TORUS:
        return points
    column, row = points[0][0] // parts, points[0][1] // parts
    new_column, new_row = topology.fold(column, row) or (0, 0)
    return [(x + (new_column - column) * parts, y + (new_row - row) * parts) for x, y in points]
