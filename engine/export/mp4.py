"""Writes an MP4 film in H.264, which browsers play, by feeding its frames to ffmpeg one at a time."""

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from PIL import Image

from engine.export.options import ExportError, Options, find_ffmpeg
from engine.system.children import NO_CONSOLE

ENCODER = "libx264"  # it must be named, or an ffmpeg that lacks it would silently write MPEG-4 Part 2
QUALITY = 14  # a constant quantiser: x264 by itself spends few bits on what changes fast, and blurs small cells
_ANSWER_SECONDS = 30


def check_ffmpeg() -> None:
    """Raises ExportError unless there is an ffmpeg that can write H.264."""
    command = [find_ffmpeg(), "-hide_banner", "-encoders"]
    try:
        encoders = subprocess.check_output(
            command,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_ANSWER_SECONDS,
            creationflags=NO_CONSOLE,
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise ExportError(
            "MP4 needs the program ffmpeg, which does not run. Install it again, or export a GIF."
        ) from error
    if not re.search(rf"^ *V\S+ +{ENCODER} ", os.fsdecode(encoders), re.MULTILINE):
        raise ExportError(
            "MP4 needs an ffmpeg with the encoder libx264, which this one lacks. Install one, or export a GIF."
        )


def write(
    images: Iterable[Image.Image], size: tuple[int, int], options: Options, threads: int, file: IO[bytes]
) -> None:
    # ffmpeg needs a file of its own, since it puts the index at the start last of all.
    with tempfile.TemporaryDirectory(prefix="glidery-") as folder:
        film, log = Path(folder, "film.mp4"), Path(folder, "log")
        command = [find_ffmpeg(), *_arguments(size, options, threads), str(film)]
        with log.open("wb") as errors:
            ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=errors, creationflags=NO_CONSOLE)
            status = _feed(ffmpeg, images)
        if status:
            complaint = log.read_text(errors="replace").strip().splitlines() or [f"it ended with status {status}"]
            raise ExportError(f"ffmpeg could not make the film: {complaint[-1]}")
        with film.open("rb") as made:
            shutil.copyfileobj(made, file)


def _arguments(size: tuple[int, int], options: Options, threads: int) -> list[str]:
    # Players want yuv420p, which wants even sides.
    padding = f"pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x{options.appearance.paper.background:06x}"
    return [
        *("-loglevel", "error", "-filter_threads", "1", "-f", "rawvideo", "-pixel_format", "rgb24"),
        *("-video_size", f"{size[0]}x{size[1]}", "-framerate", str(options.frame_rate), "-i", "-"),
        *("-vf", f"{padding},scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p"),
        # Without these, players guess the colours from the film's size.
        *("-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv"),
        *("-c:v", ENCODER, "-qp", str(QUALITY), "-threads", str(threads)),
        *("-x264-params", "no-deblock=1"),  # it would take the edges of cells for flaws, and smooth them
        # Looking ahead would hold 40 frames, and each thread several more.
        *("-tune", "zerolatency", "-refs", "2", "-movflags", "+faststart"),
    ]


def _feed(ffmpeg: "subprocess.Popen[bytes]", images: Iterable[Image.Image]) -> int:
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
