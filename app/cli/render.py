"""Holds `glidery render`, which draws a pattern as a picture or a film."""

from __future__ import annotations

import argparse
from collections import deque
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from app.cli import console
from app.model.numbers import positive_count
from engine.appearance import Appearance, Paper
from engine.appearance.schemes import CLASSIC, SCHEMES
from engine.export import encoding, planning
from engine.export.options import DEFAULT_FRAME_RATE, SHOW_FRAME_RATE, ExportError, Medium, Options, ShowOptions
from engine.export.show_times import themes_of
from engine.geometry import Rect
from engine.shows.show import show_in
from engine.shows.themes import own_look
from engine.state import State

if TYPE_CHECKING:
    from engine.export.plan import Plan
    from engine.system.work import Work

SUMMARY = "draw a pattern as PNG, SVG, GIF or MP4"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    console.add_file_argument(parser)
    add = parser.add_argument
    add("-o", dest="output", metavar="OUT", required=True, help="a .png, .svg, .gif or .mp4 file")
    add("--cell-size", metavar="PIXELS", type=_cell_size, help="such as 8, or 1/16; default: to suit the pattern")
    add("--area", nargs=4, metavar=("X", "Y", "W", "H"), type=int, help="show exactly these cells")
    add("--frames", metavar="N", type=positive_count, help="default: one period, or 100 if it does not repeat")
    add("--step", metavar="N", type=positive_count, default=1, help="generations from frame to frame; default: 1")
    add("--fps", metavar="N", type=positive_count, help="frames a second; default: 10, or 25 for a show")
    add("--show", action="store_true", help="follow the camera, captions, speed and themes of the pattern's script")
    add("--size", nargs=2, metavar=("W", "H"), type=positive_count, help="the pixels of a show's film")
    add("--no-annotations", action="store_true", help="leave out labels, arrows and polygons")
    add("--no-grid", action="store_true", help="leave out the lines between cells")
    add("--no-follow", action="store_true", help="keep the camera still instead of following a ship")
    add("--look", choices=SCHEMES, default=CLASSIC, help="the colours and the shape of cells; default: classic")
    add("--dark", action="store_true", help="light cells on a dark ground")


def execute(options: argparse.Namespace) -> None:
    medium = Medium.of(options.output)
    console.check_output_folder(options.output)
    _check_show_options(options, medium)
    state, paper = console.read_state(options), SCHEMES[options.look].paper(dark=options.dark)
    show = show_in(state.comments)
    themes = {theme: _appearance(state, theme, paper) for theme in themes_of(show)} if options.show else {}
    wanted = Options(
        medium,
        themes.get(show.opening.theme) or Appearance.of(state.rule, paper),
        area=Rect(*options.area) if options.area else None,
        clips=bool(options.area),
        cell_size=options.cell_size,
        grid=not options.no_grid and (bool(show.look.grid) or not options.show),
        frames=options.frames,
        step=options.step,
        frame_rate=options.fps or (SHOW_FRAME_RATE if options.show else DEFAULT_FRAME_RATE),
        follows=not options.no_follow,
        annotations=not options.no_annotations,
        show=ShowOptions(themes, options.size and tuple(options.size)) if options.show else None,
    )
    done = deque([0.0], maxlen=1)

    def draw(work: Work) -> Plan:
        plan = planning.make_plan(state, wanted, work)
        encoding.save(plan, options.output, replace(work, progress=done.append))
        return plan

    plan = console.run_interruptibly(draw, lambda: f"drawing, {done[-1]:.0%}")
    frames = f", {plan.frames} frame{'s' * (plan.frames > 1)}" if medium.moves else ""
    print(f"{plan.size[0]} x {plan.size[1]} pixels{frames}")


def _check_show_options(options: argparse.Namespace, medium: Medium) -> None:
    if options.size and not options.show:
        raise ExportError("--size is for a film that follows a show. Add --show, or use --cell-size.")
    if options.show and not medium.moves:
        raise ExportError("--show needs a .gif or .mp4 file")
    if options.show and (options.area or options.cell_size or options.step != 1 or options.no_follow):
        raise ExportError("a show has its own camera and speed: leave out --area, --cell-size, --step and --no-follow")


def _appearance(state: State, theme: str | None, paper: Paper) -> Appearance:
    look = own_look(show_in(state.comments).look, theme, state.rule)
    return Appearance.of(state.rule, look.laid_over(paper), dict(look.state_colours))


def _cell_size(text: str) -> Fraction:
    whole, _, parts = text.partition("/")
    return Fraction(positive_count(whole), positive_count(parts or "1"))
