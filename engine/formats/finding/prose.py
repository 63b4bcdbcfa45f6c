"""Picks out the patterns that stand among prose, with no header or fence to announce them.

Only what can be nothing else counts: prose that merely holds $ and ! is no pattern.
"""

import re
from collections.abc import Iterator

from engine.formats.catalogue import APGCODE, PLAINTEXT, RLE, SHIP_RECORD, SOUP_LINK
from engine.formats.finding.detection import Detected, is_binary
from engine.formats.text import Text

SHIP_FIELDS = rb"[0-9]{1,9} *, *([^\s,]{1,200}) *, *(-?[0-9]{1,9}) *, *(-?[0-9]{1,9}) *, *([0-9]{1,9}) *, *"
_LONGEST_PROSE = 1 << 20  # between two patterns; a regular expression holds up every other thread

_WORD_START = rb"(?<![^\s(\[\"'`:>=|*\x9c\x98])"  # the last two end curly quotes
# Each part is taken whole, since its start alone may name something else. The punctuation after it is left out.
_PATH_PART = rb"[\w%+-]+"
_SOUP_ID = rb"[^\s/?#<>\[\]]+(?=/[\w%/])|[\w%+.~-]*[\w%+~-]"
_CODE = rb"x[spq][0-9]+(?:_[0-9a-z]+)+"
_RULE = rb"(?:[Rr][0-9]+,[\w,.@#*+-]*[\w#*+]|/?[\w%+-][\w%+/-]*)(?::[A-Za-z][0-9][0-9,*+-]*(?<=[0-9*]))?"
_AND_RULE = rb"(?:(?:/|&(?:amp;)?rule=)%b)?" % _RULE
# Its first piece tells it from a number or a word that comes before it. Spaces and line breaks may split the rest.
_RUNS = rb"(?=[0-9$]*+[bo])(?=[bo]*+[0-9$]|[bo]{40})(?:[0-9bo$]++\s*+)++!?"
_PIECES = re.compile(
    b"|".join(
        [
            rb"^[ \t]*[#!].*|#[CcNO] .*|\[\[[^\[\]]*+\]\]",  # comments and LifeViewer's scripts, which are passed over
            rb"/hashsoup/(?P<soup>%b/(?:%b)%b)" % (_PATH_PART, _SOUP_ID, _AND_RULE),
            rb"/object(?:/|\?apgcode=)(?P<object>%b%b)" % (_CODE, _AND_RULE),
            rb"^[ \t]*(?P<record>%b[0-9bo.A-Xp-z$]++!)" % SHIP_FIELDS,
            rb"(?P<rows>(?:^[ \t]*[.Oo*]++[ \t]*(?:\n|\Z)){2,})",
            rb"%b(?P<runs>%b)" % (_WORD_START, _RUNS),
        ]
    ),
    re.MULTILINE,
)
_FORMATS = {"soup": SOUP_LINK, "object": APGCODE, "record": SHIP_RECORD, "rows": PLAINTEXT, "runs": RLE}
_DANGLING_COUNT = re.compile(rb"[0-9]\s*!")
_MENTION = re.compile(rb"%b%b%b(?!\w)" % (_WORD_START, _CODE, _AND_RULE))


def patterns_among(prose: Text) -> Iterator[Detected]:
    """Yields each pattern in the prose, with only the pattern itself as its text."""
    if is_binary(prose):
        return
    position = prose.start
    while found := _first_pattern(prose.between(position, min(prose.end, position + _LONGEST_PROSE))):
        yield found
        position = found.text.end


def apgcodes_among(prose: Text) -> list[Detected]:
    """Returns the apgcodes. A post often names objects in passing, so use these only if it has no other pattern."""
    codes = _MENTION.finditer(prose.data, prose.start, min(prose.end, prose.start + _LONGEST_PROSE))
    return [
        Detected(APGCODE, prose.between(*code.span()), code.start())
        for code in codes
        if not prose.is_in_comment(code.start())
    ]


def _first_pattern(prose: Text) -> Detected | None:
    for piece in _PIECES.finditer(prose.data, prose.start, prose.end):
        if (kind := piece.lastgroup) is None:
            continue
        text = prose.between(*piece.span(kind))
        if kind == "runs" and not _is_whole_rle(prose, text):
            continue
        if kind == "rows" and not (b"." in piece[0] and piece[0].strip(b". \t\n")):
            continue
        return Detected(_FORMATS[kind], text, None if kind in ("rows", "runs") else text.start)
    return None


def _is_whole_rle(prose: Text, runs: Text) -> bool:
    """Returns whether the runs are a whole pattern. One of a single row must have a line to itself."""
    content = prose.data[runs.start : runs.end]
    if not content.endswith(b"!") or _DANGLING_COUNT.search(content):
        return False
    if b"$" in content:
        return b"o" in content.partition(b"$")[2]
    return b"o" in content and prose.data[prose.line_start(runs.start) : prose.line_end(runs.end)].strip() == content
