"""Chooses what a picture shows, how large it is and how long it runs, and refuses one that cannot be made."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor, gcd

from engine.analysis.identify import MAX_LISTED_CELLS, find_cycle, identify
from engine.appearance import CellShape, Form, Inks
from engine.appearance.cell_shape import SMALLEST_FORM, SMALLEST_ICON
from engine.errors import MemoryLimitError
from engine.export.mp4 import check_ffmpeg
from engine.export.options import MAX_FRAME_RATE, MAX_FRAMES, ExportError, Medium, Options
from engine.geometry import Rect
from engine.lattice import SQUARES
from engine.objects.identity import Identity, Kind
from engine.rules import MAX_STATES, Topology
from engine.state import State
from engine.steppers.factory import advance, make_stepper
from engine.steppers.protocol import Stepper, run_to
from engine.system.work import Work

DEFAULT_FRAMES = 100  # for a pattern that does not repeat
SHORTEST_FILM_SECONDS = 4
SEARCH_LIMIT, SEARCH_SECONDS = 1 << 15, 2.0  # how far, and for how long, a period is sought
FILLING_LIMIT = 4096  # generations for the streams to reach the picture's edge
MAX_CYCLING_CELLS = 200_000  # a period is not sought in a larger pattern
MARGIN = 2  # cells
STREAM_MARGIN = 12  # round a gun or a puffer, to show what it makes
LARGEST_CELL = 24
SMALLEST_GRID_CELL = 5
LARGEST_SPRITE = 256  # pixels to a cell that is not a plain square
MOST_PIXELS = 100_000_000
STILL_SIDE, MOVING_SIDE = 1280, 640  # in pixels, to aim for
SLIDE_STILL_SIDE, SLIDE_MOVING_SIDE = 1920, 1280
LONGEST_EXACT_STILL, LONGEST_EXACT_MOVING = 4096, 1280  # past these, a pixel shows several cells
LONGEST_SIDES = {Medium.PNG: 1 << 30, Medium.SVG: 1 << 30, Medium.GIF: 65_535, Medium.MP4: 8192}
BYTES_PER_PIXEL = {Medium.PNG: 4, Medium.SVG: 64, Medium.GIF: 8, Medium.MP4: 64}  # at worst; an SVG's are cells
BYTES_PER_SPRITE_PIXEL = 24  # on top of those

Velocity = tuple[Fraction, Fraction]
AT_REST: Velocity = Fraction(0), Fraction(0)


@dataclass(frozen=True)
class Plan:
    """Describes an export. The first frame shows `area` of `start`, which then moves by `velocity` each generation."""

    start: State
    options: Options
    area: Rect
    cell_size: Fraction
    frames: int = 1
    velocity: Velocity = AT_REST
    identity: Identity | None = None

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
        columns, rows = self.columns_and_rows
        if self.options.upright:
            left = (self.shape.span - 1) * self.shape.width
            return Rect(left, 0, max(1, self.shape.corner(columns, rows - 1)[0] - left), rows * self.shape.pitch)
        return self.shape.extent(columns, rows)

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
        return self.pixels * (BYTES_PER_PIXEL[self.options.medium] + BYTES_PER_SPRITE_PIXEL * self.needs_sprites)

    @property
    def loops(self) -> bool:
        period = self.identity.full_period or self.identity.period if self.identity else None
        keeps_up = self.identity is not None and any(self.velocity) == any(self.identity.displacement or ())
        return period is not None and keeps_up and self.frames * self.options.step % period == 0

    def reduced(self, side: int, frames: int) -> Plan:
        """Returns the plan for a preview, with at most so many pixels a side, and so many frames."""
        cell_size = min(self.cell_size, _fitting_cell_size(self, side, side, LARGEST_SPRITE))
        return replace(self, cell_size=cell_size, frames=min(self.frames, frames))

    def run(self, work: Work) -> Iterator[Stepper]:
        """Yields a stepper that stands at each frame in turn, and that has the memory which the picture leaves."""
        memory = max(work.resources.memory - self.memory, work.resources.memory // 8)
        with closing(make_stepper(self.start, work.with_memory(memory).resources)) as stepper:
            for frame in range(self.frames):
                run_to(stepper, self.start.generation + frame * self.options.step, work)
                work.check()
                yield stepper


def make_plan(state: State, options: Options, work: Work) -> Plan:
    _check_options(options)
    bounds = state.pattern.bounds
    area = options.area or (bounds.grown(MARGIN) if bounds else None)
    if area is None:
        raise ExportError("there are no live cells to draw")
    plan = _sized(Plan(state, options, area, Fraction(1), 1), work)
    if options.medium.moves:
        plan = _sized(_timed(plan, _identity(plan, work), work), work)
        if not options.clips:
            plan = _sized(_framed(plan, work), work)
    return plan


def _check_options(options: Options) -> None:
    size = options.cell_size
    if size is not None and (
        size <= 0 or (size.denominator > 1 and (size.numerator, size.denominator.bit_count()) != (1, 1))
    ):
        raise ExportError("a cell's size must be a whole number of pixels, or 1/2, 1/4, 1/8 and so on")
    if options.area and min(options.area.width, options.area.height) < 1:
        raise ExportError("the area's width and height must be at least 1")
    if options.frames is not None and not 1 <= options.frames <= MAX_FRAMES:
        raise ExportError(f"there must be from 1 to {MAX_FRAMES:,} frames")
    if not 1 <= options.frame_rate <= MAX_FRAME_RATE:
        raise ExportError(f"there must be from 1 to {MAX_FRAME_RATE} frames a second")
    if options.medium is Medium.MP4:
        check_ffmpeg()


def _identity(plan: Plan, work: Work) -> Identity | None:
    population = plan.start.pattern.population
    try:
        if population <= MAX_LISTED_CELLS:
            return identify(plan.start, work, SEARCH_LIMIT, SEARCH_SECONDS)
        return find_cycle(plan.start, work) if population <= MAX_CYCLING_CELLS else None
    except MemoryLimitError:  # it looks much further ahead than the film will run
        return None


def _timed(plan: Plan, identity: Identity | None, work: Work) -> Plan:
    options, start = plan.options, plan.start
    if identity is None or identity.period is None or identity.displacement is None or identity.generations:
        lifespan = identity.generations if identity and identity.kind == Kind.DIES_OUT else None
        frames = min(-(-lifespan // options.step) + 1, 3 * DEFAULT_FRAMES) if lifespan else DEFAULT_FRAMES
        return replace(plan, frames=options.frames or frames)
    period, (dx, dy) = identity.full_period or identity.period, identity.displacement
    frames = period // gcd(period, options.step)
    if options.medium is Medium.MP4:
        frames *= -(-SHORTEST_FILM_SECONDS * options.frame_rate // frames)
    follows = options.follows and bool(dx or dy)
    if follows and start.rule.topology.bounded:  # the camera cannot follow it over an edge, so it flies free
        free = replace(start, rule=start.rule.with_topology(Topology()))
        follows = find_cycle(free, work) == identity
        start = free if follows else start
    velocity = (Fraction(dx, identity.period), Fraction(dy, identity.period)) if follows else AT_REST
    frames = options.frames or min(frames, MAX_FRAMES)
    return replace(plan, start=start, frames=frames, velocity=velocity, identity=identity)


def _framed(plan: Plan, work: Work) -> Plan:
    if plan.identity and plan.identity.kind in (Kind.GUN, Kind.PUFFER) and plan.loops:
        return _under_way(replace(plan, area=plan.area.grown(STREAM_MARGIN)), plan.identity, work)
    area = plan.area
    for stepper in plan.run(work):
        if box := stepper.bounds():
            dx, dy = (speed * (plan.start.generation - stepper.generation) for speed in plan.velocity)
            box = box.translated(floor(dx), floor(dy)).union(box.translated(ceil(dx), ceil(dy)))
            area = area.union(box.grown(MARGIN))
    return replace(plan, area=area)


def _under_way(plan: Plan, identity: Identity, work: Work) -> Plan:
    """Starts once the streams of a gun or a puffer have reached the picture's edge, so that the loop has no seam."""
    assert identity.period and identity.displacement
    period, (dx, dy) = identity.full_period or identity.period, identity.displacement
    for _ in range(FILLING_LIMIT // period + 2):
        later = advance(plan.start, period, work)
        shown = plan.area.grown(1)
        if later.pattern.translated(-dx, -dy).cropped(shown) == plan.start.pattern.cropped(shown):
            break
        plan = replace(plan, start=later, area=plan.area.translated(dx, dy))
    return plan


def _sized(plan: Plan, work: Work) -> Plan:
    medium = plan.options.medium
    plan = replace(plan, cell_size=_drawable(plan, plan.options.cell_size or _suitable_cell_size(plan, work)))
    width, height = plan.size
    advice = "Choose smaller cells, a smaller area or fewer frames." if medium.moves else "Choose smaller cells."
    if max(width, height) > LONGEST_SIDES[medium]:
        raise ExportError(f"{medium.name} allows at most {LONGEST_SIDES[medium]:,} pixels a side. {advice}")
    if plan.needs_sprites and plan.cell_size > LARGEST_SPRITE:
        raise ExportError(f"a cell that is not a plain square can be at most {LARGEST_SPRITE} pixels wide. {advice}")
    if plan.pixels > MOST_PIXELS:
        raise ExportError(f"a picture can have at most {MOST_PIXELS // 10**6} million pixels. {advice}")
    if (needed := plan.memory) > work.resources.memory:
        allowed = f"{needed >> 20:,} MB of memory, and {work.resources.memory >> 20:,} MB are allowed"
        raise ExportError(f"a picture of {width:,} x {height:,} pixels would need {allowed}. {advice}")
    return plan


def _suitable_cell_size(plan: Plan, work: Work) -> Fraction:
    """Returns the size that gives a picture of the usual dimensions, or a smaller one if the memory is short."""
    moves = plan.options.medium.moves
    longest_exact = LONGEST_EXACT_MOVING if moves else LONGEST_EXACT_STILL
    if plan.options.for_slide:
        side, largest_cell = SLIDE_MOVING_SIDE if moves else SLIDE_STILL_SIDE, LARGEST_SPRITE
    else:
        side, largest_cell = MOVING_SIDE if moves else STILL_SIDE, LARGEST_CELL
    size = _fitting_cell_size(plan, side, longest_exact, largest_cell)
    while size > 1 and replace(plan, cell_size=size).memory > work.resources.memory:
        size -= 1
    return size


def _fitting_cell_size(plan: Plan, side: int, longest_exact: int, largest_cell: int) -> Fraction:
    lattice, (_, _, width, height) = plan.shape.lattice, plan.area
    spare = 0 if plan.options.upright else lattice.lean * height // 2 + lattice.span - 1
    cells = max(width + spare, height, ceil(height * lattice.row_height))
    if cells <= longest_exact:
        return _drawable(plan, Fraction(min(max(1, side // cells), largest_cell)))
    return Fraction(1, 1 << ((cells - 1) // longest_exact).bit_length())


def _drawable(plan: Plan, cell_size: Fraction) -> Fraction:
    """Returns a size at which rows that lean by half a cell do so by a whole number of pixels."""
    return cell_size - cell_size % (1 + plan.shape.lattice.lean) if cell_size > 1 else cell_size
