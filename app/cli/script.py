"""Holds `glidery script`, which runs one of Golly's scripts with no window."""

import argparse
import contextlib
import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from app.cli import console
from engine import formats
from engine.decoding import decode
from engine.errors import PatternError
from engine.scripting import headless
from engine.scripting.script_files import ScriptError

SUMMARY = "run a Python or Lua script that was written for Golly"

_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("script", metavar="SCRIPT", type=Path, help="a .py or a .lua file")
    add("file", metavar="FILE", nargs="?", help="the pattern to start with, or - for standard input")
    add("-o", dest="output", metavar="OUT", type=Path, help="save the current layer at the end")
    add("--answer", metavar="TEXT", action="append", default=[], help="the answer to the script's next question")
    add("--select", metavar=("X", "Y", "W", "H"), type=int, nargs=4, help="the selection to start with")
    add("--clipboard", metavar="FILE", type=Path, help="the text that is on the clipboard")
    console.add_rules_argument(parser)
    add("--json", action="store_true", help='print only {"messages": [...]}, at the end')


def execute(options: argparse.Namespace) -> None:
    if options.output and formats.format_for(options.output):
        console.check_output_folder(options.output)
    start = None if options.file is None else console.read_state(options)
    file = None if options.file in (None, console.STANDARD_STREAM) else Path(options.file)
    messages: list[str] = []
    host = headless.HeadlessHost(messages.append if options.json else print, console.report, deque(options.answer))
    if options.clipboard:
        with open(options.clipboard, "rb") as stream:
            host.clipboard = decode(stream).decode(errors="replace")
    try:
        with _printing_to_standard_error() if options.json else contextlib.nullcontext():
            end = headless.run_headless(options.script, host, start, file, options.select, options.rules)
    except ScriptError as error:
        raise PatternError(str(error)) from None
    if options.output:
        console.write_state(end, options.output)
    if options.json:
        print(json.dumps({"messages": messages}))


@contextlib.contextmanager
def _printing_to_standard_error() -> Iterator[None]:
    """Sends output to standard error, with that of Lua and of child programs, which write to the descriptor."""
    original = os.dup(_STANDARD_OUTPUT)
    os.dup2(_STANDARD_ERROR, _STANDARD_OUTPUT)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(original, _STANDARD_OUTPUT)
        os.close(original)
