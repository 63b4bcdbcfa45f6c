"""`glidery [FILE ...]` opens the window, and `glidery COMMAND ...` works without one."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import Protocol

from app.cli import census, console, identify, render, run, script, search
from engine.errors import CancelledError, PatternError

_BAD_INPUT = 1
_INTERRUPTED = 130


class Subcommand(Protocol):
    """Describes a module that is one command. Importing it loads none of the engine's compiled parts."""

    SUMMARY: str

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def execute(self, options: argparse.Namespace) -> None:
        """Raises PatternError or OSError for bad input."""


COMMANDS: dict[str, Subcommand] = {
    "run": run,
    "identify": identify,
    "census": census,
    "render": render,
    "script": script,
    "search": search,
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] in COMMANDS:
        return _execute(arguments[0], arguments[1:])
    has_options = any(argument.startswith("-") for argument in arguments)  # the parser's help loads every command
    paths = _window_parser().parse_args(arguments).files if has_options else list(arguments)

    from app.launch import open_window

    return open_window(paths)


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:10}{command.SUMMARY}" for name, command in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="glidery",
        usage="glidery [FILE ...]\n       glidery COMMAND [options]",
        description="Opens Glidery's window, with a tab for each file.",
        epilog=f"commands, which need no window:\n{commands}\n\nFor a command's options: glidery COMMAND --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", metavar="FILE", help="a pattern file of any format")
    return parser


def _execute(name: str, arguments: Sequence[str]) -> int:
    command = COMMANDS[name]
    parser = argparse.ArgumentParser(prog=f"glidery {name}", description=command.SUMMARY, allow_abbrev=False)
    command.add_arguments(parser)
    options = parser.parse_args(arguments)
    try:
        command.execute(options)
        sys.stdout.flush()
    except (KeyboardInterrupt, CancelledError) as stop:
        console.report(str(stop) or "stopped")
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all that it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BAD_INPUT
    except (PatternError, MemoryError, OSError) as error:
        console.report(_explanation(error))
        return _BAD_INPUT
    return 0


def _explanation(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    return str(error) or "there is not enough memory"


if __name__ == "__main__":
    sys.exit(main())
