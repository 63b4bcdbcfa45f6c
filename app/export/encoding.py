"""Turns a plan into the bytes of a file."""

import contextlib
import io
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from app.export import drawing
from app.export.options import ExportError, Medium, find_ffmpeg
from app.export.plan import Plan
from engine.interrupt import Interrupt


def encode(plan: Plan, interrupt: Interrupt, progress: Callable[[float], None] = lambda fraction: None) -> bytes:
    def images() -> Iterator[Image.Image]:
        for number, image in enumerate(drawing.frames(plan, interrupt)):
            progress(number / plan.frames)
            yield image

    if plan.options.medium is Medium.SVG:
        return _svg(plan, interrupt)
    if plan.options.medium is Medium.MP4:
        return _mp4(plan, images())
    file, frames = io.BytesIO(), images()
    if plan.options.medium is Medium.PNG:
        next(frames).save(file, "PNG")
    else:
        duration = round(100 / plan.options.frame_rate) * 10
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=duration, loop=0, optimize=False)
    return file.getvalue()


def _svg(plan: Plan, interrupt: Interrupt) -> bytes:
    """One unit is a cell, or a pixel when zoomed out. Each colour is one path of horizontal runs."""
    values, colours = drawing.sample(plan, plan.start.pattern, plan.area.x, plan.area.y), drawing.colours(plan)
    height, width = values.shape
    paths: dict[int, list[str]] = {}
    for y in np.flatnonzero(values.any(axis=1)).tolist():
        interrupt.check()
        row = values[y]
        starts = [0, *(np.flatnonzero(row[1:] != row[:-1]) + 1).tolist()]
        for start, end, value in zip(starts, [*starts[1:], width], row[starts].tolist(), strict=True):
            if value:
                paths.setdefault(colours[value], []).append(f"M{start} {y}h{end - start}v1H{start}z")
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{plan.size[0]}" height="{plan.size[1]}"'
        f' viewBox="0 0 {width} {height}" shape-rendering="crispEdges">',
        f'<rect width="{width}" height="{height}" fill="#{colours[0]:06x}"/>',
        *(f'<path fill="#{colour:06x}" d="{"".join(runs)}"/>' for colour, runs in paths.items()),
    ]
    if drawing.has_grid(plan):
        rules = [*(f"M{x} 0V{height}" for x in range(width + 1)), *(f"M0 {y}H{width}" for y in range(height + 1))]
        stroke = f'stroke="#{colours[drawing.GRID_INDEX]:06x}" stroke-width="{1 / int(plan.cell_size):.4f}"'
        lines.append(f'<path fill="none" {stroke} d="{"".join(rules)}"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def _mp4(plan: Plan, images: Iterator[Image.Image]) -> bytes:
    width, height = plan.size
    with tempfile.TemporaryDirectory(prefix="glidery-") as folder:
        film, log = Path(folder, "film.mp4"), Path(folder, "log")
        command = [
            *(find_ffmpeg(), "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb24"),
            *("-video_size", f"{width}x{height}", "-framerate", str(plan.options.frame_rate), "-i", "-"),
            # Players want yuv420p, which wants even sides.
            *("-vf", f"format=yuv444p,pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x{drawing.colours(plan)[0]:06x}"),
            *("-pix_fmt", "yuv420p", "-movflags", "+faststart", str(film)),
        ]
        with log.open("wb") as errors:
            no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
            ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=errors, creationflags=no_console)
            status = _feed(ffmpeg, images)
        if status:
            complaint = log.read_text(errors="replace").strip().splitlines() or [f"it ended with status {status}"]
            raise ExportError(f"ffmpeg could not make the film: {complaint[-1]}")
        return film.read_bytes()


def _feed(ffmpeg: "subprocess.Popen[bytes]", images: Iterator[Image.Image]) -> int:
    assert ffmpeg.stdin
    try:
        with contextlib.suppress(OSError), ffmpeg.stdin:  # if the pipe breaks, the status and the log say why
            for image in images:
                ffmpeg.stdin.write(image.convert("RGB").tobytes())
    except BaseException:
        ffmpeg.kill()
        raise
    finally:
        ffmpeg.wait()
    return ffmpeg.returncode
