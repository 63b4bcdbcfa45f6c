"""Holds what the commands share: the input file, messages, and long work that Ctrl+C can stop."""

from __future__ import annotations

import argparse
import errno
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import TypeVar

from engine.errors import PatternError
from engine.formats import read_file, read_stream, write_file
from engine.rules import Rule
from engine.state import State
from engine.system.work import Work

Result = TypeVar("Result")

STANDARD_STREAM = "-"
PROGRESS_SECONDS = 0.25
_STACK_BYTES = 16 << 20  # deep trees overflow the smaller stacks that some systems give a thread


def report(message: str) -> None:
    """Prints one line on standard error. A file's name or content cannot break it, or send the terminal commands."""
    shown = "".join(character if character.isprintable() else ascii(character)[1:-1] for character in message)
    print(f"glidery: {shown}", file=sys.stderr)


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a pattern file of any format, or - for standard input")
    add_rules_argument(parser)


def add_rules_argument(parser: argparse.ArgumentParser) -> None:
    meaning = "a folder of rule files, searched before the usual places; it may be given several times"
    parser.add_argument("--rules", metavar="FOLDER", type=_folder, action="append", default=[], help=meaning)


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(text)


def read_state(options: argparse.Namespace, rule: Rule | None = None) -> State:
    """Reads FILE, and reports what is doubtful about it."""
    file, folders = options.file, options.rules
    name = "standard input" if file == STANDARD_STREAM else file
    try:
        if file == STANDARD_STREAM:  # not in a thread, where Ctrl+C could not end the wait for a terminal
            loaded = read_stream(sys.stdin.buffer, Work.alone(), rule=rule, rule_folders=folders)
        else:
            loaded = run_interruptibly(lambda work: read_file(file, work, rule=rule, rule_folders=folders))
    except PatternError as refusal:
        raise PatternError(f"{name}: {refusal}") from None
    for warning in loaded.compared_with_files(rule_folders(options)).warnings:
        report(f"warning: {name}: {warning}")
    return loaded.state


def check_output_folder(output: str | Path) -> None:
    """Refuses a file in a missing folder, so that long work does not end with nowhere to put its result."""
    if not Path(output).parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(output))


def write_state(state: State, output: str | Path) -> None:
    """Saves a state, and reports what its format could not hold."""
    for warning in run_interruptibly(partial(write_file, state, output)):
        report(f"warning: {warning}")


def rule_folders(options: argparse.Namespace) -> list[Path]:
    """Returns the folders that were asked for, and then that of FILE."""
    return [*options.rules, *([] if options.file == STANDARD_STREAM else [Path(options.file).absolute().parent])]


def shows_progress() -> bool:
    return sys.stderr.isatty()


def stopwatch(doing: str) -> Callable[[], str]:
    """Returns a line of progress for work that cannot tell how much is left."""
    started = time.perf_counter()
    return lambda: f"{doing}, {time.perf_counter() - started:.0f} s"


def run_interruptibly(task: Callable[[Work], Result], progress: Callable[[], str] | None = None) -> Result:
    """Runs `task` in a thread, since Python sees Ctrl+C only between calls to compiled code.

    Ctrl+C raises the interrupt, and `task` should then raise CancelledError. A terminal shows `progress` meanwhile.
    """
    work, width = Work.alone(), 0
    threading.stack_size(_STACK_BYTES)
    with ThreadPoolExecutor(1) as pool:
        try:
            outcome = pool.submit(task, work)
            while not wait([outcome], PROGRESS_SECONDS).done:
                if progress and shows_progress():
                    line = progress().ljust(width)
                    width = len(line)
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
        except KeyboardInterrupt:
            work.interrupt.request()
        finally:
            if width:
                print("\r" + " " * (width + len("^C")), end="\r", file=sys.stderr, flush=True)
    return outcome.result()
