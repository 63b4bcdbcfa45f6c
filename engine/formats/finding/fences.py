"""Cuts a post at the marks that set patterns apart: forum tags, HTML, Markdown fences and wiki templates."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.formats.text import Text
from engine.system.work import Work

_SEARCH_BYTES = 1 << 18  # from one fence to the next, so that a huge file is not searched
_CLUE = re.compile(rb"\[/?(?i:code|rle|viewer)|</?(?i:pre|code)|\{\{[\w ]|``*|~~~+")  # of any fence


class _Kind(NamedTuple):
    opening: re.Pattern[bytes]
    closing: re.Pattern[bytes]
    clue: bytes  # every closing starts with this, which is quick to find
    ends_comments: bool  # whether it may close on a comment's line, as it does after a LifeViewer script


def _kind(opening: bytes, closing: bytes, clue: bytes, *, ends_comments: bool) -> _Kind:
    flags = re.IGNORECASE | re.MULTILINE
    return _Kind(re.compile(opening, flags), re.compile(closing, flags), clue, ends_comments)


_FORUM_END, _HTML_END = rb"\[/(code|rle|viewer)\]", rb"(</(pre|code)>)+"
_TEMPLATE = _kind(rb"\{\{[\w: ]{0,20}Viewer\s*\|(([^{}]{0,500}\|)?\s*rle\s*=)?", rb"\}\}", b"}}", ends_comments=True)
_KINDS = (
    _kind(rb"\[(code|rle|viewer)(=[^\]\n]{0,40})?\]", _FORUM_END, b"[/", ends_comments=True),
    _kind(rb"(<(pre|code)( [^<>\n]{0,80})?>)+", _HTML_END, b"</", ends_comments=True),
    _TEMPLATE,
    _kind(rb"^[ \t]*(```+([\w-]{0,20}[ \t]*$)?|`)", rb"`+", b"`", ends_comments=False),
    _kind(rb"^[ \t]*~~~+([\w-]{0,20}[ \t]*$)?", rb"~~~+", b"~~~", ends_comments=False),
)
_STRAY_CLOSING = re.compile(_FORUM_END + b"|" + _HTML_END, re.IGNORECASE)
_NEXT_PARAMETER = re.compile(rb"\|\s*\w+\s*=")


class Stretch(NamedTuple):
    text: Text
    is_fenced: bool
    is_template: bool = False


def stretches(whole: Text, work: Work) -> Iterator[Stretch]:
    """Yields all of the text but the fences themselves, in order."""
    position = whole.start
    while fence := _next_fence(whole.between(position, whole.end)):
        work.check()
        mark, kind = fence
        # Before a closing mark alone lies what its lost opening had fenced.
        yield Stretch(whole.between(position, mark.start()), is_fenced=kind is None)
        position = mark.end()
        if kind:
            end, position = _closing(whole.between(position, whole.end), kind)
            yield Stretch(whole.between(mark.end(), end), is_fenced=True, is_template=kind is _TEMPLATE)
    yield Stretch(whole.between(position, whole.end), is_fenced=False)


def starts_fence(text: Text, position: int) -> bool:
    """Returns whether a fence opens or closes at `position`."""
    return _fence_at(text, position) is not None


def _next_fence(text: Text) -> tuple[re.Match[bytes], _Kind | None] | None:
    position, end = text.start, min(text.end, text.start + _SEARCH_BYTES)
    while clue := _CLUE.search(text.data, position, end):
        if text.is_in_comment(clue.start()):
            position = text.line_end(clue.start())
        elif fence := _fence_at(text, clue.start()):
            return fence
        else:
            position = clue.end()
    return None


def _fence_at(text: Text, position: int) -> tuple[re.Match[bytes], _Kind | None] | None:
    is_first_on_line = text.skip_blank(text.line_start(position)) == position
    for kind in _KINDS:
        start = position if kind.ends_comments or not is_first_on_line else text.line_start(position)
        if opening := kind.opening.match(text.data, start, text.end):
            return opening, kind
    stray = _STRAY_CLOSING.match(text.data, position, text.end)
    return (stray, None) if stray else None


def _closing(inside: Text, kind: _Kind) -> tuple[int, int]:
    """Returns where the fenced text ends, and where what follows the fence starts."""
    data, position = inside.data, inside.start
    while (position := data.find(kind.clue, position, inside.end)) >= 0:
        closing = kind.closing.match(data, position, inside.end)
        if closing and (not inside.is_in_comment(position) or _closes_in_comment(inside, kind, position)):
            parameter = _NEXT_PARAMETER.search(data, inside.start, position) if kind is _TEMPLATE else None
            return (parameter or closing).start(), closing.end()
        position += 1
    return inside.end, inside.end


def _closes_in_comment(inside: Text, kind: _Kind, position: int) -> bool:
    """Returns whether a mark in a comment closes the fence. It does not if the comment quotes a fenced pattern."""
    return kind.ends_comments and not kind.opening.search(inside.data, inside.line_start(position), position)
