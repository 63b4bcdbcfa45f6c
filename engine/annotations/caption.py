"""Lays out a show's caption at the foot of a view."""

import textwrap
from collections.abc import Callable

from engine.annotations.shapes import Text

LONGEST_CAPTION = 600  # characters
MOST_LINES = 6

Measure = Callable[[Text], tuple[float, float]]  # a text's width and height in pixels


def as_caption(text: Text, room: float, size_of: Measure) -> Text:
    """Returns the text with its lines broken to fit the room's width, and raised so that it stands on its place."""
    text = text._replace(text=text.text[:LONGEST_CAPTION])
    written = text.text.split("\n")
    columns = max(map(len, written))
    while (excess := size_of(text)[0] / room) > 1 and columns > 1:
        columns = max(int(columns / excess), 1)
        text = text._replace(text="\n".join(textwrap.fill(line, columns) for line in written))
    text = text._replace(text="\n".join(text.text.split("\n")[:MOST_LINES]))
    return text._replace(y=text.y - round(size_of(text)[1] / 2))
