"""Tells the formats apart by content. A format's first lines decide, so this costs little on a huge file."""

import re
from typing import NamedTuple

from engine.errors import PatternError
from engine.formats.catalogue import APGCODE, LIFE_105, LIFE_106, MACROCELL, MCELL, PLAINTEXT, RLE, Format
from engine.formats.text import Text

_SAMPLE_BYTES = 1 << 16
_TITLE_LINES = 2000
_FENCE_SEARCH_BYTES = 1 << 18

_MARKERS = (
    (re.compile(rb"\[M2\]"), MACROCELL),
    (re.compile(rb"#[ \t]*Life[ \t]*1\.06[ \t]*$", re.IGNORECASE | re.MULTILINE), LIFE_106),
    (re.compile(rb"#[ \t]*Life[ \t]*1\.0[0-5]\b", re.IGNORECASE), LIFE_105),
    (re.compile(rb"#MCell\b", re.IGNORECASE), MCELL),
)
_HEADER = re.compile(rb"x[ \t]*=[ \t]*[+-]?[0-9]", re.IGNORECASE)
_HEADER_AFTER_TITLE = re.compile(rb"\bx *= *[0-9]{1,20} *, *y *= *[0-9]{1,20} *, *rule *=", re.IGNORECASE)
_APGCODE = re.compile(rb"(x[spq][0-9]+|yl[0-9]+|zz|ov)_\w*\s*")
_RLE_START = re.compile(rb"[0-9bo.A-Xp-y\s]*\$|[0-9bo.A-X\s]+!")
_UNFINISHED_RLE_ROW = re.compile(rb"[0-9bo.A-X\s]*")
_PLAINTEXT_START = re.compile(rb"[.Oo*\s]+$", re.MULTILINE)
_ONLY_PLAINTEXT = re.compile(rb"[.Oo*\s]+")
_HASH_LINE = re.compile(rb"^[^\S\n]*#.*", re.MULTILINE)
_COMMENT_LINE = re.compile(rb"^[^\S\n]*[#!].*", re.MULTILINE)
_LIFE_105_LINE = re.compile(rb"#(P([ \t]+[+-]?[0-9]+){2}|[Rr][ \t]+\S*[0-9/]\S*)[ \t]*$", re.MULTILINE)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")

_FENCE = re.compile(
    rb"\[/?(code|rle|viewer)(=[^\]\n]{0,40})?\]|</?(pre|code)>(<code>)?"
    rb"|^[ \t]*(```+|~~~+)([\w-]{0,20}[ \t]*$)?|^[ \t]*`",
    re.IGNORECASE | re.MULTILINE,
)
_CLOSING_FENCES = {ord("["): b"[/", ord("<"): b"</", ord("`"): b"`", ord("~"): b"~~~"}


class Detected(NamedTuple):
    """`text` is the part that holds the pattern, and `marker` is where its first line or its header starts."""

    format: Format
    text: Text
    marker: int | None = None


def detect(data: bytearray) -> Detected:
    end = len(data) - data.endswith(b"\x1a")  # the end-of-file mark of DOS
    whole = Text(data, 0, end)
    if found := _detect_around_fences(whole):
        return found
    first = whole.skip_blank(0)
    if first == end:
        raise PatternError("the file is empty")
    if _CONTROL.search(data, 0, _SAMPLE_BYTES):
        raise PatternError("this is binary data, not a pattern")
    raise PatternError(
        "no pattern was found in the text: it is not RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell or an apgcode"
    )


def may_hold_pattern(head: bytearray, is_whole: bool) -> bool:
    """Judges a file by its start. One that has only comments so far gets the benefit of the doubt."""
    only_comments = bool(head.strip()) and not _COMMENT_LINE.sub(b"", head).strip()
    return (only_comments and not is_whole) or _detect_around_fences(Text(head)) is not None


def _detect_around_fences(whole: Text) -> Detected | None:
    """Looks in what precedes any forum or Markdown fence, then within each fence, then at the whole."""
    fence = _next_fence(whole, 0)
    found = _recognise(Text(whole.data, 0, fence.start())) if fence else None
    while fence and not found:
        closing = _CLOSING_FENCES[fence[0].lstrip()[0]]
        inside = Text(whole.data, fence.end(), whole.end)
        inside.end = inside.find_outside_comments(closing, inside.start)
        found = _recognise(inside)
        fence = _next_fence(whole, whole.line_end(inside.end))
    return found or _recognise(whole)


def _next_fence(text: Text, position: int) -> re.Match[bytes] | None:
    end = min(text.end, _FENCE_SEARCH_BYTES)
    while marks := [at for mark in _CLOSING_FENCES if (at := text.data.find(mark, position, end)) >= 0]:
        start, position = text.line_start(min(marks)), text.line_end(min(marks))
        if not text.is_in_comment(min(marks)) and (fence := _FENCE.search(text.data, start, min(position, end))):
            return fence
    return None


def _recognise(text: Text) -> Detected | None:
    found = _find_marker(text)
    if found is None:
        return _recognise_bare_cells(text)
    has_binary_title = _CONTROL.search(_COMMENT_LINE.sub(b"", text.data[text.start : found.marker][:_SAMPLE_BYTES]))
    return None if has_binary_title else found


def _find_marker(text: Text) -> Detected | None:
    """The first line that names a format or is an RLE header. Comments and a title may come before it."""
    titles = 0
    after_title = None
    for position in text.line_starts(text.start):
        for marker, named in _MARKERS:
            if marker.match(text.data, position, text.end):
                # Some programs kept the old first line when they moved to RLE.
                header = _first_data(text, position) if named in (LIFE_105, LIFE_106) else position
                is_rle = _HEADER.match(text.data, header, text.end)
                return Detected(RLE, text, header) if is_rle else Detected(named, text, position)
        if text.data[position] in b"#!":
            continue
        if _HEADER.match(text.data, position, text.end):
            return Detected(RLE, text, position)
        after_title = after_title or _HEADER_AFTER_TITLE.search(
            text.data, position, min(text.line_end(position), position + 200)
        )
        titles += 1
        if titles == _TITLE_LINES:
            break
    return Detected(RLE, text, after_title.start()) if after_title else None


def _first_data(text: Text, position: int, marks: bytes = b"#") -> int:
    return next((start for start in text.line_starts(position) if text.data[start] not in marks), text.end)


def _sample(text: Text, position: int) -> bytearray:
    return text.data[position : min(text.end, position + _SAMPLE_BYTES)]


def _recognise_bare_cells(text: Text) -> Detected | None:
    first = _first_data(text, text.start, b"#!")
    sample = _sample(text, first)
    rows = _COMMENT_LINE.sub(b"", sample)
    if _APGCODE.fullmatch(rows):
        return Detected(APGCODE, text, first)
    if not _ONLY_PLAINTEXT.fullmatch(rows):
        runs = _HASH_LINE.sub(b"", sample)
        if _RLE_START.match(runs) or (len(sample) == _SAMPLE_BYTES and _UNFINISHED_RLE_ROW.fullmatch(runs)):
            return Detected(RLE, text, None)
    if not _PLAINTEXT_START.match(rows):
        return None
    # Life 1.05 without its first line would otherwise lose its blocks' positions, or its rule, in silence.
    comments = (line.strip() for line in _HASH_LINE.findall(text.data, text.start, min(text.end, first + len(sample))))
    return Detected(LIFE_105 if any(map(_LIFE_105_LINE.match, comments)) else PLAINTEXT, text, None)
