"""Tells scripts from patterns, and says how a script ended. It is light, so the window may import it."""

import re
from dataclasses import dataclass
from pathlib import Path

PYTHON, LUA = ".py", ".lua"
MAX_SCRIPT_BYTES = 64 << 20

_SIGNS = {
    LUA: re.compile(r"\bgolly\s*\(\s*\)|\brequire\s*\(?\s*[\"']gplus"),
    PYTHON: re.compile(r"^\s*(?:import|from)\s+(?:[\w.]+\s*,\s*)*(?:golly|glife)\b", re.MULTILINE),
}
_USE_OF_OVERLAY = re.compile(
    r"""(?:\b(?:g|golly)|\bgolly\(\))\.(?:overlay|ovtable)\b|\brequire\s*\(?\s*["'](?:oplus|gplus\.NewCA)\b"""
)
_COMMENT = re.compile(r"--\[(=*)\[.*?(?:\]\1\]|\Z)|(?:--|^[ \t]*#)[^\n]*", re.DOTALL | re.MULTILINE)


def is_script(path: Path) -> bool:
    return path.suffix.lower() in (PYTHON, LUA)


def language_of(text: str) -> str | None:
    """Returns the suffix for a text that is evidently a script."""
    return next((suffix for suffix, sign in _SIGNS.items() if sign.search(text)), None)


def needs_overlay(text: str) -> bool:
    """Returns whether a script evidently draws on Golly's overlay."""
    return _USE_OF_OVERLAY.search(_COMMENT.sub("", text)) is not None


@dataclass(frozen=True)
class Failure:
    """Says why a script failed, and where, if that is known. `details` is a traceback."""

    message: str
    file: str = ""
    line: int | None = None
    details: str = ""

    def __str__(self) -> str:
        place = Path(self.file).name + (f", line {self.line}" if self.line else "")
        return f"{place}: {self.message}" if place else self.message


class ScriptError(Exception):
    """Says that a script has failed. It is no RuntimeError, so the script that opened it does not catch it by habit."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(str(failure))
        self.failure = failure
