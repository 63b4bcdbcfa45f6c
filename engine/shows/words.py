"""Splits a script into words, spells numbers and strings as LifeViewer reads them, and rewrites single words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

Comments = tuple[str, ...]
OPEN, CLOSE = "[[", "]]"
DECIMALS = 4

_OPENING = re.compile(r"\[\[(?<![^\s{}]\[\[)(?![^\s{}])")
_TOKEN = re.compile(r"[^\s{}]+")
_END_OF_STRING = re.compile(r'"(?![^\s{}])')
_ESCAPED_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"(?![^\s{}])')  # earlier versions wrote a quote as \"
_ESCAPE = re.compile(r'\\([n"\\])')
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,1300}(?:\.[0-9]{0,30}|/0{0,30}[1-9][0-9]{0,29})?|\.[0-9]{1,30})")
_OPENING_QUOTE = re.compile(r'(?<![^\s(])"')
_MISLEADING_BACKSLASH = re.compile(r"\\(?=[n\\\n]|\Z)")
_LOOKALIKES = str.maketrans('"{}', "\u201d\uff5b\uff5d")
_EMPTY_BRACKETS = re.compile(r"\s*\[\[\s+\]\]\s*")
_TOUCHED = "\ud800\ud800"  # marks the lines from which words were taken; no text has two such halves together


class Word(NamedTuple):
    """A Word is a token, or a whole string with its quotes. Its place is in the comments, joined by line breaks."""

    text: str
    start: int
    end: int

    @property
    def number(self) -> Fraction | None:
        return _number(self.text) if self.text[0] in "-+.0123456789" else None

    @property
    def is_string(self) -> bool:
        return len(self.text) > 1 and self.text[0] == self.text[-1] == '"'

    @property
    def string(self) -> str:
        return _ESCAPE.sub(lambda found: "\n" if found[1] == "n" else found[1], " ".join(self.text[1:-1].split()))


class Change(NamedTuple):
    start: int
    end: int
    text: str

    @classmethod
    def of(cls, words: Sequence[Word], text: str) -> "Change":
        """Returns the change that puts the text in place of a run of words."""
        return cls(words[0].start, words[-1].end, text)

    @classmethod
    def after(cls, word: Word, text: str) -> "Change":
        return cls(word.end, word.end, " " + text)


def words_in(comments: Comments) -> Iterator[Word]:
    """Yields the words between double brackets, and each closing pair, which ends a command's arguments."""
    text, position = "\n".join(comments), 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        while token := _TOKEN.search(text, position):
            start, position = token.span()
            if text[start] == '"':
                closing = _ESCAPED_STRING.match(text, start) or _END_OF_STRING.search(text, start + 1)
                position = closing.end() if closing else len(text)
            yield Word(text[start:position], start, position)
            if token[0] == CLOSE:
                break


@lru_cache(maxsize=1024)
def _number(text: str) -> Fraction | None:
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def spelt(number: Fraction | int) -> str:
    """Returns a number as a decimal, unless only a fraction such as 1/3 is both short and exact."""
    scaled = round(number * 10**DECIMALS)
    if scaled != number * 10**DECIMALS and number.denominator < 10**DECIMALS:
        return str(number)
    return _decimal(number, DECIMALS).rstrip("0").rstrip(".")


def _decimal(number: Fraction | int, decimals: int) -> str:
    scaled = round(number * 10**decimals)
    whole, part = divmod(abs(scaled), 10**decimals)
    return f"{'-' if scaled < 0 else ''}{whole}.{part:0{decimals}}"


def increased(word: Word, amount: Fraction | int) -> Change:
    """Adds to a number. A whole amount leaves its manner of spelling, so that taking it away gives the same word."""
    assert word.number is not None
    number, text = word.number + amount, word.text
    if amount.denominator == 1 and "/" in text:
        below = text.partition("/")[2]
        return Change.of([word], f"{number * int(below)}/{below}")
    decimals = len(text.partition(".")[2])
    return Change.of([word], _decimal(number, decimals) if amount.denominator == 1 and decimals else spelt(number))


def spelt_zoom(pixels_a_cell: Fraction) -> str:
    return spelt(pixels_a_cell if pixels_a_cell >= 1 else -1 / pixels_a_cell)


def quoted(text: str) -> str:
    """Returns text as a string. LifeViewer has no escapes, so what it would misread becomes a sign that looks alike."""
    text = _MISLEADING_BACKSLASH.sub("\u2216", "\n".join(text.splitlines()))
    return '"' + _OPENING_QUOTE.sub("\u201c", text).translate(_LOOKALIKES).replace("\n", "\\n") + '"'


def rewritten(comments: Comments, changes: Iterable[Change]) -> Comments:
    """Returns the comments with the changes made. A line that they leave blank, or with only brackets, goes too."""
    text, pieces, done = "\n".join(comments), [], 0
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        before = text[done:start]
        pieces += [before, new] if new else [before.removesuffix(" "), _TOUCHED]
        done = end
    if not pieces:
        return comments
    lines = (_tidied(line) for line in "".join((*pieces, text[done:])).split("\n"))
    return tuple(line for line in lines if line is not None)


def _tidied(line: str) -> str | None:
    if _TOUCHED not in line:
        return line
    line = line.replace(_TOUCHED, "").strip()
    return line if line and not _EMPTY_BRACKETS.fullmatch(line) else None
