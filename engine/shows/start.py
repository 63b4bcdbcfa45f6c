"""Reads and writes the comment that says at which generation a script was started.

A script counts its times from the opening of its file. This line keeps them in place when that was not generation 0,
and it shows that the pastes of that generation are in the cells already.
"""

import re

from engine.shows.words import Comments

_BEGINNING = "The script was started at generation "
_LINE = re.compile(_BEGINNING + r"(-?[0-9]{1,1300})\.")


def start_in(comments: Comments) -> int | None:
    lines = (_LINE.fullmatch(line) for line in comments if line.startswith(_BEGINNING))
    return next((int(found[1]) for found in lines if found), None)


def without_start(comments: Comments) -> Comments:
    return tuple(line for line in comments if not _LINE.fullmatch(line))


def with_start(comments: Comments, generation: int) -> Comments:
    """Returns the comments with the line just before the script, where no open bracket can make commands of it."""
    return before_script(without_start(comments), f"{_BEGINNING}{generation}.")


def before_script(comments: Comments, line: str) -> Comments:
    first = next((index for index, comment in enumerate(comments) if "[[" in comment), len(comments))
    return *comments[:first], line, *comments[first:]
