"""Holds what the groups of functions share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.formats.limits import MAX_DIGITS, check_number
from engine.geometry import Rect
from engine.scripting.model.workspace import LayerStack

Method = TypeVar("Method", bound=Callable[..., object])

EDITING_LIMIT = 10**9
SHOWN_AT_ONCE: set[str] = set()  # the functions after which `autoupdate` redraws


class Group:
    def __init__(self, workspace: LayerStack, run_script: Callable[[Path], None]) -> None:
        self._space = workspace
        self._run_script = run_script


def visible(method: Method) -> Method:
    """Marks a function that changes what the window shows."""
    SHOWN_AT_ONCE.add(method.__name__)
    return method


def spelt(number: int, separator: str) -> str:
    return f"{number:,}".replace(",", separator[0]) if separator else str(number)


def number_in(text: str) -> int:
    """Returns the value of a decimal of any size. Commas and other separators are ignored."""
    if re.search(r"[^\W\d]", text):
        raise RuntimeError(f"{text!r} is not a number")
    digits = re.sub(r"\D", "", text).lstrip("0")
    number = int(digits[: MAX_DIGITS + 1] or 0)
    check_number(number, "the number")
    return -number if text.lstrip().startswith("-") else number


def within_editing_limit(area: Rect | None, what: str) -> Rect | list[int]:
    if area and max(-area.x, -area.y, area.right - 1, area.bottom - 1) > EDITING_LIMIT:
        raise RuntimeError(f"{what} reaches beyond the limit of 10^9 cells from the origin")
    return area or []


def required(area: Rect | None) -> Rect:
    if area is None:
        raise RuntimeError("the rectangle must not be empty")
    return area


def one_of_two(choice: int, what: str) -> bool:
    if choice not in (0, 1):
        raise RuntimeError(f"{what} must be 0 or 1, not {choice}")
    return bool(choice)
