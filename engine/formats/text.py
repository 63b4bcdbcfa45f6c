"""Holds a file's text, with what every reader needs: line numbers for errors, and comment lines set aside."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import Message, PatternError
from engine.formats import limits

# Decoding leaves no carriage returns, so one can stand for a character that was taken out of the data.
ERASED = b"\r"
INTEGER = rb"[+-]?[0-9]+"
_BLANK = re.compile(rb"\s*")
_INDENT = re.compile(rb"[^\S\n]*")
_COMMENT_START = re.compile(rb"[^\S\n]*[#!]")


class Line(NamedTuple):
    """A Line runs from its first visible character, at `start`, up to its line feed, at `end`."""

    start: int
    end: int
    content: bytes


class Text:
    """Holds UTF-8 with LF line ends. Readers look only from `start` to `end`, and may erase what they have read."""

    def __init__(self, data: bytearray, start: int = 0, end: int | None = None, first_line: int = 1) -> None:
        self.data = data
        self.start = start
        self.end = len(data) if end is None else end
        self.first_line = first_line  # the number of the line with which `data` starts

    def between(self, start: int, end: int) -> "Text":
        return Text(self.data, start, end, self.first_line)

    def line_number(self, position: int) -> int:
        return self.first_line + self.data.count(b"\n", 0, position)

    def located(self, position: int, message: str) -> str:
        return Message("line {number}: {cause}", number=self.line_number(position), cause=message)

    def error(self, position: int, reason: str) -> PatternError:
        return PatternError(self.located(position, reason))

    def character_at(self, position: int) -> str:
        return self.data[position : position + 4].decode(errors="replace")[:1]

    def line_start(self, position: int) -> int:
        return max(self.start, self.data.rfind(b"\n", self.start, position) + 1)

    def line_end(self, position: int) -> int:
        found = self.data.find(b"\n", position, self.end)
        return self.end if found < 0 else found

    def skip_blank(self, position: int) -> int:
        found = _BLANK.match(self.data, position, self.end)
        return found.end() if found else self.end

    def line_starts(self, position: int) -> Iterator[int]:
        """Yields the place of the first visible character of each line that has one."""
        while (position := self.skip_blank(position)) < self.end:
            yield position
            position = self.line_end(position)

    def lines(self, position: int) -> Iterator[Line]:
        return map(self.line_from, self.line_starts(position))

    def first_data(self, position: int, marks: bytes = b"#!") -> int:
        """Returns where the first line starts that does not begin with one of `marks`, or `end`."""
        return next((start for start in self.line_starts(position) if self.data[start] not in marks), self.end)

    def chunks(self, position: int, size: int) -> Iterator[tuple[int, int]]:
        """Yields the start and the end of each stretch of whole lines, of about this size."""
        while position < self.end:
            start, position = position, self.line_end(min(position + size, self.end))
            yield start, position

    def comments_above(self, position: int, marks: bytes = b"#") -> int:
        """Returns where the comment lines directly above `position` start, if nothing precedes it on its line."""
        start = self.line_start(position)
        if not _INDENT.fullmatch(self.data, start, position):
            return position
        while start > self.start:
            above = self.line_start(start - 1)
            first = self.skip_blank(above)
            if first >= start or self.data[first] not in marks:
                break
            start = above
        return start

    def line_from(self, position: int) -> Line:
        end = self.line_end(position)
        return Line(position, end, bytes(self.data[position:end]))

    def erase(self, start: int, end: int) -> None:
        """Blanks out part of one line."""
        self.data[start:end] = ERASED * (end - start)

    def lines_marked(self, mark: int, position: int, end: int) -> Iterator[int]:
        """Yields where each line starts that begins with this character."""
        while (position := self.data.find(mark, position, end)) >= 0:
            if _INDENT.fullmatch(self.data, self.line_start(position), position):
                yield position
            position = self.line_end(position)

    def is_in_comment(self, position: int) -> bool:
        return bool(_COMMENT_START.match(self.data, self.line_start(position), position))

    def find_outside_comments(self, token: bytes, position: int) -> int:
        """Returns where `token` next occurs other than in a comment line, or `end`."""
        while (position := self.data.find(token, position, self.end)) >= 0:
            if not self.is_in_comment(position):
                return position
            position = self.line_end(position)
        return self.end

    def integer(self, digits: bytes, position: int, what: str) -> int:
        """Returns an integer that was matched at `position`, or refuses it if it is past the limit."""
        magnitude = digits.lstrip(b"+-").lstrip(b"0")
        if len(magnitude) > limits.MAX_DIGITS or (number := int(magnitude or 0)) >= limits.NUMBER_LIMIT:
            raise self.error(position, limits.too_large(what))
        return -number if digits.startswith(b"-") else number
