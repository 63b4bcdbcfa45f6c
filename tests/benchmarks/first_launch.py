"""Times a new user's first launch of a program, from outside it, on X11. It needs xdotool.

xvfb-run -a -s -noreset python -m tests.benchmarks.first_launch dist/glidery/glidery
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import glidery

MILESTONES = ("window shown", "file open", "stepped and saved")


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.strip()


def window(title):
    return wait_for(lambda: xdotool("search", "--onlyvisible", "--name", title))


def first_launch(program, home):
    """The seconds to each milestone. A saved file is the one sign of a step that shows from outside."""
    (home / "glider.rle").write_text("bo$2bo$3o!")
    variables = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY", "PATH") if name in os.environ}
    started = time.monotonic()
    with subprocess.Popen([program, "glider.rle"], cwd=home, env=variables | {"HOME": str(home)}) as app:
        try:
            window(" - Glidery$")
            shown = time.monotonic()
            main_window = window("^glider.rle - Glidery$")
            opened = time.monotonic()
            xdotool("windowfocus", "--sync", main_window, "key", "space", "ctrl+shift+s")
            xdotool("windowfocus", "--sync", window("^Save as"), "key", "ctrl+a", "a", "Return")
            wait_for((home / "a.rle").exists)
            saved = time.monotonic()
        finally:
            app.kill()
    assert glidery.load(home / "a.rle").generation == 1
    return [moment - started for moment in (shown, opened, saved)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    runs = []
    for _ in range(options.runs):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            runs.append(first_launch(options.program.absolute(), Path(home)))
    for milestone, seconds in zip(MILESTONES, zip(*runs, strict=True), strict=True):
        print(f"{milestone}: median {statistics.median(seconds):.2f} s, {min(seconds):.2f} to {max(seconds):.2f}")


if __name__ == "__main__":
    main()
