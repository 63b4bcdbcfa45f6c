"""Describes an export: what it shows, how large it is and how long it runs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from engine.annotations.fields import Turnover, needs_turnover
from engine.annotations.lens import Lens
from engine.annotations.shapes import Shape
from engine.appearance import CellShape, Form, Inks
from engine.appearance.cell_shape import SMALLEST_FORM, SMALLEST_ICON
from engine.export.notes import Notes
from engine.export.options import Medium, Options
from engine.export.show_times import ShowTimes
from engine.export.visits import Visit, visits
from engine.geometry import Rect
from engine.lattice import SQUARES
from engine.objects.identity import Identity
from engine.rules import MAX_STATES
from engine.shows.show import show_in
from engine.state import State
from engine.system.work import Work

SMALLEST_GRID_CELL = 5
LARGEST_SPRITE = 256  # pixels to a cell that is not a plain square
BYTES_PER_PIXEL = {Medium.PNG: 4, Medium.SVG: 64, Medium.GIF: 8, Medium.MP4: 64}  # at worst; an SVG's are cells
BYTES_PER_SPRITE_PIXEL = 24  # on top of those, and likewise where annotations are painted
BYTES_PER_SHOW_PIXEL = 4 * BYTES_PER_SPRITE_PIXEL  # since its frames are drawn up to twice as large, and reduced

Velocity = tuple[Fraction, Fraction]
AT_REST: Velocity = Fraction(0), Fraction(0)


class Film(NamedTuple):
    """Describes a film that follows a show. A preview has a `share` of the size that the camera is worked out for."""

    times: ShowTimes
    size: tuple[int, int]
    share: Fraction = Fraction(1)


@dataclass(frozen=True)
class Plan:
    """Describes an export. The first frame shows `area` of `start`, which then moves by `velocity` each generation.

    A `film` has the show's camera instead.
    """

    start: State
    options: Options
    area: Rect
    cell_size: Fraction
    frames: int = 1
    velocity: Velocity = AT_REST
    identity: Identity | None = None
    notes: Notes | None = None
    film: Film | None = None

    @property
    def size(self) -> tuple[int, int]:
        """Returns the width and the height in pixels."""
        return self.window.width, self.window.height

    @property
    def shrink(self) -> int:
        """Returns the number for which a pixel shows 2**shrink cells a side."""
        return self.cell_size.denominator.bit_length() - 1

    @property
    def columns_and_rows(self) -> tuple[int, int]:
        """Returns the columns and rows of cells, or of pixels when zoomed out."""
        return -(-self.area.width >> self.shrink), -(-self.area.height >> self.shrink)

    @property
    def shape(self) -> CellShape:
        return CellShape(self.cell_size.numerator, self.options.appearance.lattice).seen_from(*self.area[:2])

    @property
    def window(self) -> Rect:
        """Returns the picture's pixels, counted from the corner of the area's first cell."""
        if self.film:
            return Rect(0, 0, *(ceil(side * self.film.share) for side in self.film.size))
        columns, rows = self.columns_and_rows
        if self.options.upright:
            left = (self.shape.span - 1) * self.shape.width
            return Rect(left, 0, max(1, self.shape.corner(columns, rows - 1)[0] - left), rows * self.shape.pitch)
        return self.shape.extent(columns, rows)

    @property
    def lens(self) -> Lens:
        lens = Lens(self.cell_size, Fraction(self.shape.pitch, 1 << self.shrink), self.shape.lattice.lean)
        notes = self.notes
        return lens._replace(ratio=self.cell_size / notes.zoom, enlargement=notes.enlargement) if notes else lens

    @property
    def corner(self) -> tuple[Fraction, Fraction]:
        """Returns where the top-left of the first frame is, in the pixels of its lens."""
        lens, window = self.lens, self.window
        x, y = lens.pixel_at(self.area.x, self.area.y)
        return x - lens.width * self.shape.span / 2 + window.x, y - lens.height / 2 + window.y

    @property
    def generations(self) -> range:
        return range(self.start.generation, self.start.generation + self.frames * self.options.step, self.options.step)

    @property
    def first(self) -> Visit:
        start = self.start
        turnover = Turnover(0, 0) if start.generation == show_in(start.comments).start else None
        is_as_asked = self.notes is not None and self.notes.generation == start.generation
        return Visit(start, start.generation, start.pattern, (is_as_asked and self.options.turnover) or turnover)

    @property
    def inks(self) -> Inks:
        appearance, shows_states = self.options.appearance, bool(not self.shrink or self.start.rule.prominence)
        return appearance.glowing_inks(shows_states) if appearance.glows else appearance.inks(shows_states)

    @property
    def has_form(self) -> bool:
        return self.inks.form is not Form.SQUARE and self.cell_size >= SMALLEST_FORM

    @property
    def has_grid(self) -> bool:
        return self.options.grid and self.cell_size >= SMALLEST_GRID_CELL

    @property
    def needs_sprites(self) -> bool:
        """Returns whether it is more than plain squares, in a palette that has room for the grid."""
        has_icons = bool(self.inks.icons) and self.cell_size >= SMALLEST_ICON
        is_palette_full = self.has_grid and self.start.rule.states == MAX_STATES
        return self.shape.lattice != SQUARES or has_icons or self.has_form or is_palette_full

    @property
    def pixels(self) -> int:
        """Counts the pixels of one frame. An SVG's are its cells, if they are fewer."""
        pixels = self.window.width * self.window.height
        return min(pixels, self.area.width * self.area.height) if self.options.medium is Medium.SVG else pixels

    @property
    def memory(self) -> int:
        """Returns the bytes that drawing and encoding take, however many frames there are."""
        more = BYTES_PER_SHOW_PIXEL if self.film else BYTES_PER_SPRITE_PIXEL * (self.needs_sprites or bool(self.notes))
        return self.pixels * (BYTES_PER_PIXEL[self.options.medium] + more)

    @property
    def loops(self) -> bool:
        if self.notes and self.notes.tell_the_time:
            return False
        period = self.identity.full_period or self.identity.period if self.identity else None
        keeps_up = self.identity is not None and any(self.velocity) == any(self.identity.displacement or ())
        return period is not None and keeps_up and self.frames * self.options.step % period == 0

    def reduced(self, side: int, frames: int) -> Plan:
        """Returns the plan for a preview, with at most so many pixels a side, and so many frames."""
        if self.film:
            film = self.film._replace(share=min(Fraction(side, max(self.film.size)), self.film.share))
            return replace(self, film=film, frames=min(self.frames, frames))
        cell_size = min(self.cell_size, fitting_cell_size(self, side, side, LARGEST_SPRITE))
        return replace(self, cell_size=cell_size, frames=min(self.frames, frames))

    def run(self, work: Work, generations: Iterable[int] | None = None) -> Iterator[Visit]:
        """Yields each frame's cells in turn, from a stepper that has the memory which the picture leaves."""
        memory = max(work.resources.memory - self.memory, work.resources.memory // 8)
        edits = self.options.show.edits if self.film and self.options.show else ()
        counts = self.notes is not None and needs_turnover(self.notes.layout.fields)
        return visits(self.first, generations or self.generations, work.with_memory(memory), edits, counts=counts)

    def shapes(self, visit: Visit) -> Iterator[Shape]:
        """Yields a frame's annotations. A camera that follows a ship carries them along, or its loop would jump."""
        if notes := self.notes:
            lens, (x, y), paper = self.lens, self.corner, self.options.appearance.paper
            dx, dy = lens.pixel_at(*(speed * (self.start.generation - notes.generation) for speed in self.velocity))
            moment = notes.moment_of(visit, are_carried=any(self.velocity))
            area = Rect(round(x - dx), round(y - dy), *self.size)
            yield from notes.layout.shapes(lens, moment, area, paper, is_view=self.options.lens is not None)


def fitting_cell_size(plan: Plan, side: int, longest_exact: int, largest_cell: int) -> Fraction:
    lattice, (_, _, width, height) = plan.shape.lattice, plan.area
    spare = 0 if plan.options.upright else lattice.lean * height // 2 + lattice.span - 1
    cells = max(width + spare, height, ceil(height * lattice.row_height))
    if cells <= longest_exact:
        return drawable(plan, Fraction(min(max(1, side // cells), largest_cell)))
    return Fraction(1, 1 << ((cells - 1) // longest_exact).bit_length())


def drawable(plan: Plan, cell_size: Fraction) -> Fraction:
    """Returns a size at which rows that lean by half a cell do so by a whole number of pixels."""
    return cell_size - cell_size % (1 + plan.shape.lattice.lean) if cell_size > 1 else cell_size
