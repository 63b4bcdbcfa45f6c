"""Holds `glidery render`, which draws a pattern as a picture or a film."""

from __future__ import annotations

import argparse
from collections import deque
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from app.cli import console
from app.model.numbers import positive_count
from engine.appearance import Appearance
from engine.appearance.schemes import CLASSIC, SCHEMES
from engine.export import encoding
from engine.export import plan as planning
from engine.export.options import DEFAULT_FRAME_RATE, Medium, Options
from engine.geometry import Rect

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
    add("--fps", metavar="N", type=positive_count, default=DEFAULT_FRAME_RATE, help="frames a second; default: 10")
    add("--no-grid", action="store_true", help="leave out the lines between cells")
    add("--no-follow", action="store_true", help="keep the camera still instead of following a ship")
    add("--look", choices=SCHEMES, default=CLASSIC, help="the colours and the shape of cells; default: classic")
    add("--dark", action="store_true", help="light cells on a dark ground")


def execute(options: argparse.Namespace) -> None:
    medium = Medium.of(options.output)
    console.check_output_folder(options.output)
    state = console.read_state(options)
    wanted = Options(
        medium,
        Appearance.of(state.rule, SCHEMES[options.look].paper(dark=options.dark)),
        area=Rect(*options.area) if options.area else None,
        clips=bool(options.area),
        cell_size=options.cell_size,
        grid=not options.no_grid,
        frames=options.frames,
        step=options.step,
        frame_rate=options.fps,
        follows=not options.no_follow,
    )
    done = deque([0.0], maxlen=1)

    def draw(work: Work) -> Plan:
        plan = planning.make_plan(state, wanted, work)
        encoding.save(plan, options.output, replace(work, progress=done.append))
        return plan

    plan = console.run_interruptibly(draw, lambda: f"drawing, {done[-1]:.0%}")
    frames = f", {plan.frames} frame{'s' * (plan.frames > 1)}" if medium.moves else ""
    print(f"{plan.size[0]} x {plan.size[1]} pixels{frames}")


def _cell_size(text: str) -> Fraction:
    whole, _, parts = text.partition("/")
    return Fraction(positive_count(whole), positive_count(parts or "1"))
