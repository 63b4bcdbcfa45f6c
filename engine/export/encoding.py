"""Turns a plan into a file. A film is written as it is drawn, so its memory does not grow with its frames."""

import io
import os
from collections.abc import Iterator
from typing import IO

from PIL import Image

from engine.appearance import Appearance
from engine.export import gif, mp4, pictures, svg
from engine.export.options import Medium, Options
from engine.export.plan import Plan
from engine.export.planning import make_plan
from engine.formats.atomic import replacing
from engine.geometry import Rect
from engine.state import State
from engine.system.work import Work

EMPTY_AREA = Rect(0, 0, 8, 8)


def save(plan: Plan, path: str | os.PathLike[str], work: Work) -> None:
    """Writes the picture to a file. An older file stays whole if this fails or is stopped."""
    with replacing(path) as file:
        _write(plan, file, work)
        work.check()


def encode(plan: Plan, work: Work) -> bytes:
    file = io.BytesIO()
    _write(plan, file, work)
    return file.getvalue()


def portrait(state: State, side: int, work: Work) -> bytes:
    """Returns a PNG of all of a pattern, at most `side` pixels wide and high."""
    area = None if state.pattern else EMPTY_AREA
    plan = make_plan(state, Options(Medium.PNG, Appearance.of(state.rule), area), work)
    return encode(plan.reduced(side, 1), work)


def _write(plan: Plan, file: IO[bytes], work: Work) -> None:
    def images() -> Iterator[Image.Image]:
        for number, image in enumerate(pictures.frames(plan, work)):
            work.report(number / plan.frames)
            yield image

    options = plan.options
    if options.medium is Medium.SVG:
        file.write(svg.document(plan, work).encode())
    elif options.medium is Medium.PNG:
        next(images()).save(file, "PNG")
    elif options.medium is Medium.GIF:
        gif.write(images(), options.frame_rate, file)
    else:
        mp4.write(images(), plan.size, options, work.resources.threads, file)
