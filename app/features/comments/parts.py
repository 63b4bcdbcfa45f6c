"""Cuts long comments into parts that a text box shows quickly, and puts an edited part back among the rest."""

import re
from typing import NamedTuple

from engine.shows.words import Comments

MOST_LINES = 1000
MOST_CHARACTERS = 50_000
# A text box would drop these, or take them for line breaks.
_UNSAFE = re.compile("[\r\u2029\ufdd0\ufdd1\ufeff\ufffe\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")


class Part(NamedTuple):
    """Marks the text from the character `start` of the line `first` up to the character `end` of the line `last`."""

    first: int
    start: int
    last: int
    end: int

    def text_in(self, comments: Comments) -> str:
        if self.first == self.last:
            return comments[self.first][self.start : self.end] if comments else ""
        whole_lines = comments[self.first + 1 : self.last]
        return "\n".join((comments[self.first][self.start :], *whole_lines, comments[self.last][: self.end]))

    def replaced(self, comments: Comments, text: str) -> tuple[Comments, "Part"]:
        """Returns the comments with `text` in place of this part, and the part that `text` is in them."""
        comments = comments or ("",)
        lines = (comments[self.first][: self.start] + text).split("\n")
        part = Part(self.first, self.start, self.first + len(lines) - 1, len(lines[-1]))
        lines[-1] += comments[self.last][self.end :]
        comments = comments[: self.first] + tuple(lines) + comments[self.last + 1 :]
        return () if comments == ("",) else comments, part


def parts_of(comments: Comments) -> list[Part]:
    """Returns at least one part. A line is cut only if it is too long for a part of its own."""
    parts, first = [], 0
    while first < len(comments):
        count, size = 0, 0
        for length in map(len, comments[first : first + MOST_LINES]):
            if (size := size + length) > MOST_CHARACTERS:
                break
            count += 1
        if count:
            parts.append(Part(first, 0, first + count - 1, len(comments[first + count - 1])))
        else:
            starts = range(0, size, MOST_CHARACTERS)
            parts += [Part(first, start, first, min(start + MOST_CHARACTERS, size)) for start in starts]
        first += count or 1
    return parts or [Part(0, 0, 0, 0)]


def is_long(text: str) -> bool:
    return len(text) > MOST_CHARACTERS or text.count("\n") >= MOST_LINES


def displayed(text: str) -> str:
    """Returns text of the same length that a text box gives back just as it was."""
    return _UNSAFE.sub("\N{REPLACEMENT CHARACTER}", text)


def edited(text: str, before: str, after: str) -> str:
    """Makes in `text` the change by which its displayed form `before` became `after`. The rest stays as it is."""
    head = _shared_start(before, after)
    tail = _shared_start(before[head:][::-1], after[head:][::-1])
    return text[:head] + with_plain_breaks(after[head : len(after) - tail]) + text[len(text) - tail :]


def with_plain_breaks(text: str) -> str:
    return _LINE_BREAK.sub("\n", text)


def _shared_start(one: str, other: str) -> int:
    differences = (place for place, (mine, its) in enumerate(zip(one, other, strict=False)) if mine != its)
    return next(differences, min(len(one), len(other)))
