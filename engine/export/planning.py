"""Chooses what a picture shows, how large it is and how long it runs, and refuses one that cannot be made."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor, gcd

from engine.analysis.identify import MAX_LISTED_CELLS, find_cycle, identify
from engine.annotations.layout import SMALLEST_TEXT, Layout
from engine.errors import MemoryLimitError
from engine.export.mp4 import check_ffmpeg
from engine.export.notes import Notes
from engine.export.options import MAX_FRAME_RATE, MAX_FRAMES, ExportError, Medium, Options
from engine.export.plan import AT_REST, LARGEST_SPRITE, Film, Plan, drawable, fitting_cell_size
from engine.export.show_times import ShowTimes
from engine.geometry import Rect
from engine.objects.identity import Identity, Kind
from engine.rules import Topology
from engine.shows.running import edits_ahead
from engine.shows.show import show_in
from engine.state import State
from engine.steppers.factory import advance
from engine.system.work import Work

DEFAULT_FRAMES = 100  # for a pattern that does not repeat
SHORTEST_FILM_SECONDS = 4
SEARCH_LIMIT, SEARCH_SECONDS = 1 << 15, 2.0  # how far, and for how long, a period is sought
FILLING_LIMIT = 4096  # generations for the streams to reach the picture's edge
MAX_CYCLING_CELLS = 200_000  # a period is not sought in a larger pattern
MARGIN = 2  # cells
STREAM_MARGIN = 12  # round a gun or a puffer, to show what it makes
LARGEST_CELL = 24
MOST_PIXELS = 100_000_000
STILL_SIDE, MOVING_SIDE = 1280, 640  # in pixels, to aim for
SLIDE_STILL_SIDE, SLIDE_MOVING_SIDE = 1920, 1280
LONGEST_EXACT_STILL, LONGEST_EXACT_MOVING = 4096, 1280  # past these, a pixel shows several cells
LONGEST_SIDES = {Medium.PNG: 1 << 30, Medium.SVG: 1 << 30, Medium.GIF: 65_535, Medium.MP4: 8192}
SHOW_SHAPE = Fraction(8, 5)  # the width over the height of a show's film, unless its own viewer is wider
SMALLEST_SHOW = 16  # pixels a side


def make_plan(state: State, options: Options, work: Work) -> Plan:
    _check_options(options)
    if options.show and options.medium.moves:
        return _following_show(state, options, options.show.size, work)
    area = options.area or _first_area(state, options)
    plan = _sized(Plan(state, options, area, Fraction(1), 1), work)
    if options.medium.moves:
        plan = _sized(_timed(plan, _identity(plan, work), work), work)
    plan = _annotated(plan, work)
    return _sized(_framed(plan, work), work) if options.medium.moves and not options.clips else plan


def _first_area(state: State, options: Options) -> Rect:
    """Returns the cells' box with a margin. An empty pattern has a place only if annotations or pastes give it one."""
    if bounds := state.pattern.bounds:
        return bounds.grown(MARGIN)
    show = show_in(state.comments)
    if options.annotations and show.annotations:
        x, y = show.annotations[0].points_at(state.generation)[0]
        return Rect(floor(x), floor(y), 1, 1).grown(MARGIN)
    if options.medium.moves and edits_ahead(state):
        return Rect(0, 0, 1, 1).grown(MARGIN)
    raise ExportError("there are no live cells to draw")


def _following_show(state: State, options: Options, size: tuple[int, int] | None, work: Work) -> Plan:
    show = show_in(state.comments)
    size = size or (max(show.viewer_width, 2 * round(show.viewer_height * SHOW_SHAPE / 2)), show.viewer_height)
    if min(size) < SMALLEST_SHOW:
        raise ExportError(f"a show's film must be at least {SMALLEST_SHOW} pixels a side")
    times = ShowTimes.of(show, state.generation)
    if (frames := options.frames or times.frames(options.frame_rate)) > MAX_FRAMES:
        raise ExportError(f"this show would take more than {MAX_FRAMES:,} frames. Choose a number of frames.")
    notes = Notes(Layout(state.comments, state.rule.topology), Fraction(1), state.generation)
    plan = Plan(state, options, Rect(0, 0, 1, 1), Fraction(1), frames, film=Film(times, size))
    return _checked(replace(plan, notes=notes) if options.annotations else plan, work, "Choose a smaller size.")


def _annotated(plan: Plan, work: Work) -> Plan:
    """Adds the annotations. A picture of a whole pattern grows to hold them, unless no label could then be read."""
    options, start = plan.options, plan.start
    if not (options.annotations and show_in(start.comments).annotations):
        return plan
    layout = Layout(start.comments, start.rule.topology)
    if screen := options.lens:
        notes = Notes(layout, screen.width / screen.ratio, start.generation, screen.enlargement)
    else:
        notes = Notes(layout, layout.fullest_zoom(plan.cell_size), start.generation)
    first, lattice = replace(plan, notes=notes).first, options.appearance.lattice
    notes, covered = notes.measured(first, plan.generations, lattice, work, are_carried=any(plan.velocity))
    plan = replace(plan, notes=notes)
    if covered and not options.area:
        grown = replace(plan, area=plan.area.union(covered))
        size = options.cell_size or _suitable_cell_size(grown, work)
        if not notes.text_height or notes.text_height * size >= SMALLEST_TEXT:
            plan = grown
    return _sized(plan, work)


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
    if edits_ahead(plan.start) or not plan.start.pattern:
        return None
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
    for visit in plan.run(work):
        if box := visit.bounds():
            dx, dy = (speed * (plan.start.generation - visit.generation) for speed in plan.velocity)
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
    plan = replace(plan, cell_size=drawable(plan, plan.options.cell_size or _suitable_cell_size(plan, work)))
    advice = "Choose smaller cells, a smaller area or fewer frames." if medium.moves else "Choose smaller cells."
    return _checked(plan, work, advice)


def _checked(plan: Plan, work: Work, advice: str) -> Plan:
    medium, (width, height) = plan.options.medium, plan.size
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
    size = fitting_cell_size(plan, side, longest_exact, largest_cell)
    if plan.notes and size < plan.notes.readable_cell:
        size = max(
            size, fitting_cell_size(plan, longest_exact, longest_exact, min(plan.notes.readable_cell, LARGEST_SPRITE))
        )
    while size > 1 and replace(plan, cell_size=size).memory > work.resources.memory:
        size -= 1
    return size
