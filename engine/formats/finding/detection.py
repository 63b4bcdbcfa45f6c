"""Tells the formats apart by content. A format's first lines decide, so this costs little on a huge file."""

import re
from typing import NamedTuple

from engine.formats.catalogue import APGCODE, DBLIFE, LIFE_105, LIFE_106, MACROCELL, MCELL, PLAINTEXT, RLE, Format
from engine.formats.text import Text

SAMPLE_BYTES = 1 << 16
HEADER = re.compile(rb"x[ \t]*=[ \t]*[+-]?[0-9]", re.IGNORECASE)
HEADER_WITHIN_LINE = re.compile(rb"\bx *= *[0-9]{1,20} *, *y *= *[0-9]{1,20} *, *rule *=", re.IGNORECASE)
SIGN_OF_RUNS = re.compile(rb"\$|o!")
DBLIFE_PLACEMENT = re.compile(rb"[ \t]*(?:[0-9]*[hjkl])*+@!")
_TITLE_LINES = 10_000

_MARKERS = (
    (re.compile(rb"\[M2\]"), MACROCELL),
    (re.compile(rb"#[ \t]*Life[ \t]*1\.06[ \t]*$", re.IGNORECASE | re.MULTILINE), LIFE_106),
    (re.compile(rb"#[ \t]*Life[ \t]*1\.0[0-5]\b", re.IGNORECASE), LIFE_105),
    (re.compile(rb"#MCell\b", re.IGNORECASE), MCELL),
)
_APGCODE = re.compile(rb"(x[spq][0-9]+|yl[0-9]+|zz|ov)_\w*(/\S*)?\s*")
_RLE_START = re.compile(rb"[0-9bo.A-Xp-z\s]*\$|[0-9bo.A-X\s]+!")
_UNFINISHED_RLE_ROW = re.compile(rb"[0-9bo.A-X\s]*")
# Words such as "try" and "OK" are made of RLE's symbols, but RLE has no short stretch without a count or a $.
_WORD_OF_PROSE = re.compile(rb"(?<!\S)(?![bo.A]+(?!\S))[^\s0-9$]{1,24}(?!\S)")
_PLAINTEXT_START = re.compile(rb"[.Oo*\s]+$", re.MULTILINE)
_ONLY_PLAINTEXT = re.compile(rb"[.Oo*\s]+")
_COUNTED_ROWS = re.compile(rb"(?=[^O]*O)(?=\D*\d)(?:[0-9]*+[.O]|\s)++[0-9]*")
_HASH_LINE = re.compile(rb"^[^\S\n]*#.*", re.MULTILINE)
_COMMENT_LINE = re.compile(rb"^[^\S\n]*[#!].*", re.MULTILINE)
_LIFE_105_LINE = re.compile(rb"#(P([ \t]+[+-]?[0-9]+){2}|[Rr][ \t]+\S*[0-9/]\S*)[ \t]*$", re.MULTILINE)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")
_PICTURE = re.compile(
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP|P[1-6]\s+(#[^\n]*+\s+)*\d+\s+\d+\s",
    re.DOTALL,
)


class Detected(NamedTuple):
    """Holds a pattern's format, the `text` that holds it, and the `marker` where its first line or header starts."""

    format: Format
    text: Text
    marker: int | None = None
    is_in_template: bool = False  # a wiki's, where RLE often has no closing !

    @property
    def start(self) -> int:
        return self.text.start if self.marker is None else self.marker


def is_picture(head: bytes) -> bool:
    return bool(_PICTURE.match(head))


def is_binary(text: Text) -> bool:
    return bool(_CONTROL.search(_COMMENT_LINE.sub(b"", _sample(text, text.start))))


def has_only_comments(head: bytearray) -> bool:
    return bool(head.strip()) and not _COMMENT_LINE.sub(b"", head).strip()


def find_marker(text: Text) -> Detected | None:
    """Finds the first line that names a format, or the first RLE header. Comments and a title may come before it."""
    found = _first_marker(text)
    return None if found is None or is_binary(text.between(text.start, found.start)) else found


def _first_marker(text: Text) -> Detected | None:
    titles = 0
    within_line = None  # such a header may be mere talk, so it counts only once cells follow, or for want of another
    for position in text.line_starts(text.start):
        if found := _marker_at(text, position):
            return found
        if text.data[position] in b"#!":
            continue
        end = min(text.line_end(position), position + SAMPLE_BYTES)
        if not within_line and text.data.find(b"=", position, end) >= 0:
            within_line = HEADER_WITHIN_LINE.search(text.data, position, end)
        titles += 1
        if titles == _TITLE_LINES:
            break
        if within_line and SIGN_OF_RUNS.search(text.data, max(position, within_line.end()), end):
            break
    return Detected(RLE, text, within_line.start()) if within_line else None


def _marker_at(text: Text, position: int) -> Detected | None:
    if text.data[position] not in b"[#":
        return Detected(RLE, text, position) if HEADER.match(text.data, position, text.end) else None
    for marker, named in _MARKERS:
        if marker.match(text.data, position, text.end):
            # Some programs kept the old first line when they moved to RLE.
            header = text.first_data(position, b"#") if named in (LIFE_105, LIFE_106) else position
            is_rle = HEADER.match(text.data, header, text.end)
            return Detected(RLE, text, header) if is_rle else Detected(named, text, position)
    return None


def _sample(text: Text, position: int) -> bytearray:
    return text.data[position : min(text.end, position + SAMPLE_BYTES)]


def recognise_bare_cells(text: Text) -> Detected | None:
    """Returns the format of a text that starts with cells, after any comments, or None."""
    first = text.first_data(text.start)
    sample = _sample(text, first)
    rows = _COMMENT_LINE.sub(b"", sample)
    if _APGCODE.fullmatch(rows):
        return Detected(APGCODE, text, first)
    if DBLIFE_PLACEMENT.match(rows) or _COUNTED_ROWS.fullmatch(rows):
        return Detected(DBLIFE, text)
    if not _ONLY_PLAINTEXT.fullmatch(rows) and _starts_with_runs(sample):
        return Detected(RLE, text)
    if not _PLAINTEXT_START.match(rows):
        return None
    # Life 1.05 without its first line would otherwise lose its blocks' positions, or its rule, in silence.
    comments = (line.strip() for line in _HASH_LINE.findall(text.data, text.start, min(text.end, first + len(sample))))
    return Detected(LIFE_105 if any(map(_LIFE_105_LINE.match, comments)) else PLAINTEXT, text)


def _starts_with_runs(sample: bytearray) -> bool:
    runs = _HASH_LINE.sub(b"", sample)
    first_line = runs.partition(b"\n")[0].partition(b"!")[0]
    if _WORD_OF_PROSE.search(first_line):
        return False
    return bool(_RLE_START.match(runs) or (len(sample) == SAMPLE_BYTES and _UNFINISHED_RLE_ROW.fullmatch(runs)))
