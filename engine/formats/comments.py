"""Converts comments between the lines of text that a State holds and the # lines of a file.

A title and an author are the comments "Name: ..." and "Author: ...", as plaintext files spell them.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice, takewhile

_LABELS = {"N": "Name: ", "O": "Author: "}
_CONTINUATION = "#C&"
# Golly reads the tail of a line of over 20,000 bytes as cells, and a character takes up to four.
LONGEST_LINE = 4000
_MOST_LINES = 1_000_000
_REMARK_LINES = 12  # among which a first remark is sought
_TAG = re.compile(r"#([CcDdNO](?![^\W_]))?[ \t]?")
_LINE_BREAK = re.compile(r"\r\n?|\n")


class Comments:
    """Collects the comments of a file that is being read."""

    def __init__(self) -> None:
        self._lines: list[list[str]] = []
        self.is_incomplete = False

    def add(self, text: str) -> None:
        if len(self._lines) < _MOST_LINES:
            self._lines.append([text])
        else:
            self.is_incomplete = True

    def add_hash_line(self, content: bytes) -> None:
        line = content.decode(errors="replace")
        if line.startswith(_CONTINUATION) and self._lines and not self.is_incomplete:
            self._lines[-1].append(line.removeprefix(_CONTINUATION))
        elif tag := _TAG.match(line):
            text = line[tag.end() :]
            self.add(_LABELS[tag[1]] + text.strip() if tag[1] in _LABELS and text.strip() else text)

    def lines(self) -> tuple[str, ...]:
        return tuple("".join(pieces).rstrip(" \t") for pieces in self._lines)


def title_in(comments: Iterable[str]) -> str | None:
    return _first_after(_LABELS["N"], comments)


def author_in(comments: Iterable[str]) -> str | None:
    return _first_after(_LABELS["O"], comments)


def _first_after(label: str, comments: Iterable[str]) -> str | None:
    texts = (comment.removeprefix(label).strip() for comment in comments if comment.startswith(label))
    return next(filter(None, texts), None)


def first_remark(comments: Iterable[str]) -> str:
    """Returns the first paragraph that is no title, author or script, as one line. It is empty if there is none."""

    def is_prose(comment: str) -> bool:
        return bool(comment.strip()) and "[[" not in comment and not comment.startswith(tuple(_LABELS.values()))

    lines = takewhile(is_prose, dropwhile(lambda comment: not is_prose(comment), islice(comments, _REMARK_LINES)))
    return " ".join(line.strip() for line in lines)


def single_lines(comments: Iterable[str]) -> Iterator[str]:
    """Yields the comments split at their line breaks, since the text after one could pass for data."""
    for comment in comments:
        yield from _LINE_BREAK.split(comment)


def hash_lines(comments: Iterable[str], tag: str = "C", with_labels: bool = False) -> Iterator[str]:
    for comment in single_lines(comments):
        first, *rest = (comment[at : at + LONGEST_LINE] for at in range(0, len(comment) or 1, LONGEST_LINE))
        labelled = _labelled(first) if with_labels and not rest else None
        yield labelled or (f"#{tag} {first}" if first else f"#{tag}")
        yield from (_CONTINUATION + piece for piece in rest)


def _labelled(comment: str) -> str | None:
    for tag, label in _LABELS.items():
        text = comment.removeprefix(label)
        if text != comment and text and text == text.strip():
            return f"#{tag} {text}"
    return None


def encode_lines(lines: Iterable[str]) -> bytes:
    return "".join(line + "\n" for line in lines).encode(errors="replace")
