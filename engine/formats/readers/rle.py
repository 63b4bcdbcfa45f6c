"""Reads run-length encoded patterns, with or without a header."""

import re
from dataclasses import dataclass

from engine.errors import Message
from engine.formats import scripts, viewer_frame
from engine.formats.finding.prose import SHIP_FIELDS
from engine.formats.readers import alphabets
from engine.formats.readers.draft import Draft
from engine.formats.readers.runs import Block, read_blocks
from engine.formats.text import INTEGER, Line
from engine.geometry import Cell, Rect
from engine.pattern import Pattern

_HEADER = re.compile(
    rb"x[ \t]*=[ \t]*(?P<width>%b)(?:[\s,;]*+y[ \t]*=[ \t]*(?P<height>%b))?"
    rb"(?:[\s,;]*+[hv][ \t]*=[ \t]*%b)*"  # LifeViewer's camera
    rb"(?:[\s,;]*+(?P<rule>rule)[ \t]*[=:][ \t]*|[ \t,;]*)" % (INTEGER, INTEGER, INTEGER),
    re.IGNORECASE,
)
_LONGEST_RULE = 2000
_REMARK_SIGN = re.compile(rb"(?<!,[Nn])#")  # in Larger than Life, N# is a neighbourhood
_WORD = re.compile(rb"\S+")
_BODY = re.compile(rb"[0-9bo.A-Xp-z$\s]*+(?:!|\Z)")
# The II of Ebb&Flow II, the R3 of Bugs R3 and the 2 of Replicator 2 are all made of RLE's symbols.
_WORD_OF_A_NAME = re.compile(rb"(?:(?![bo]+(?!\S))[A-Za-z]{1,12}[0-9]*|[0-9]+)(?!\S)")
_POSITION = re.compile(rb"(%b)\s*,\s*(%b)(?!\S)" % (INTEGER, INTEGER))
_DEAD_END_OF_ROW = re.compile(rb"[b.][0-9]*+(?:\$|\Z)")
_RUN = re.compile(rb"([0-9]*)(?:[p-y]?[A-X]|[^0-9])")
_ROW_ENDS = re.compile(rb"([0-9]*)\$")
_NO_CELLS = b"0123456789$b."
_EXTENDED_FIELD = re.compile(rb"\b(Pos|Gen)\s*=\s*", re.IGNORECASE)


@dataclass
class _Preamble:
    """Holds what the header and the # lines say."""

    width: int = 0
    height: int = 0
    has_rule: bool = False
    position: tuple[int, int] | None = None
    old_offset: tuple[int, int] | None = None


def read(draft: Draft) -> Pattern:
    text, preamble = draft.text, _Preamble()
    if draft.has_marker:
        body_start = _read_header(draft, preamble)
    else:
        body_start = text.first_data(text.start)
        _read_titles(draft, preamble, body_start)
    body_end = text.find_outside_comments(b"!", body_start)
    for line in draft.take_lines(b"#", body_start, body_end):
        _read_hash_line(draft, preamble, line)
    pattern = read_blocks(draft, [Block(body_start, body_end)], _alphabet_of(draft, body_start, body_end))
    if body_end == text.end and not draft.is_in_template:
        last = text.end - text.data.endswith(b"\n", 0, text.end)
        draft.warn(last, Message("the closing ! is missing, so the pattern may have been cut short"))
    for line in text.lines(body_end + 1):
        if draft.comments.is_incomplete:
            break
        draft.add_commentary(line)
    corner = draft.first_cell(preamble.position or preamble.old_offset or _default_corner(draft, preamble))
    size = _size_as_written(draft, pattern, body_start, body_end) if draft.show.commands else (1, 1)
    draft.body = scripts.Body(corner, size, draft.rule_in_viewer, preamble.position, draft.generation)
    if preamble.width > 0 and preamble.height > 0:
        draft.box = Rect(*corner, preamble.width, preamble.height)
    return viewer_frame.wrapped(pattern.translated(*corner), draft.rule)


def read_ship_record(draft: Draft) -> Pattern:
    """Reads a line of a table of spaceships: `population, rule, dx, dy, period, RLE`."""
    text = draft.text
    fields = re.compile(SHIP_FIELDS).match(text.data, draft.marker, text.end)
    assert fields, "it was recognised by them"
    rule, dx, dy, period = (field.decode(errors="replace") for field in fields.groups())
    draft.set_rule(rule, draft.marker)
    draft.name = f"({dx}, {dy})c/{period}"
    cells = Block(fields.end(), text.find_outside_comments(b"!", fields.end()))
    return draft.centred(read_blocks(draft, [cells], alphabets.RLE))


def _alphabet_of(draft: Draft, start: int, end: int) -> alphabets.Alphabet:
    """Search programs write . for a dead cell, and ? for one that is undecided. Elsewhere a ? is only damage."""
    find = draft.text.data.find
    if (unknown := find(b"?", start, end)) < 0 or find(b".", start, end) < 0 or find(b"b", start, end) >= 0:
        return alphabets.RLE
    draft.warn(unknown, Message("the undecided cells, which are written ?, were read as dead"))
    return alphabets.RLE_WITH_UNKNOWNS


def _read_titles(draft: Draft, preamble: _Preamble, end: int) -> None:
    for line in draft.text.between(draft.text.start, end).lines(draft.text.start):
        if line.content.startswith(b"#"):
            _read_hash_line(draft, preamble, line)
        else:
            draft.add_commentary(line)


def _read_header(draft: Draft, preamble: _Preamble) -> int:
    """Reads the header and all above it, and returns where the cells start."""
    text = draft.text
    header = _HEADER.match(text.data, draft.marker, text.end)
    if not header:
        raise text.error(draft.marker, Message("the header should read x = WIDTH, y = HEIGHT, rule = RULE"))
    preamble.width = text.integer(header["width"], draft.marker, "the width")
    preamble.height = text.integer(header["height"] or b"0", draft.marker, "the height")
    line_end = text.line_end(header.end())
    sign = _REMARK_SIGN.search(text.data, header.end(), min(line_end, text.find_outside_comments(b"!", header.end())))
    remark = text.line_from(sign.start()) if sign else None
    if remark:
        text.erase(remark.start, remark.end)

    rest = bytes(text.data[header.end() : min(line_end, header.end() + _LONGEST_RULE)])
    rule_length = _rule_length(draft, rest) if header["rule"] else 0
    if spelling := _spelling(rest[:rule_length]):
        draft.set_rule(spelling, header.end())
        preamble.has_rule = True
    _read_titles(draft, preamble, draft.marker)
    if remark:
        draft.add_commentary(remark)
    return header.end() + rule_length


def _spelling(written: bytes) -> str:
    return written.decode(errors="replace").strip().rstrip(",;").strip().strip("\"'")


def _rule_length(draft: Draft, rest: bytes) -> int:
    """Returns the length of the longest start that is a rule, for one may have spaces, and cells may follow it."""
    ends: list[int] = []
    for word in _WORD.finditer(rest):
        if ends and (b"$" in word[0] or b"!" in word[0]):
            break
        ends.append(word.end())
    if len(ends) == 1:
        return ends[0]
    for end in reversed(ends):
        following = rest[end:].strip()
        is_cells = not following or (_BODY.match(following) and not _WORD_OF_A_NAME.match(following))
        if is_cells and draft.is_rule(_spelling(rest[:end])):
            return end
    return ends[-1] if ends else 0


def _read_hash_line(draft: Draft, preamble: _Preamble, line: Line) -> None:
    draft.work.check()
    tag, *arguments = line.content.split(maxsplit=1)
    if tag.upper() == b"#CXRLE":
        _read_extended_line(draft, preamble, line)
    elif tag in (b"#P", b"#R") and (offset := draft.offset_in(line)):
        preamble.old_offset = offset
    elif tag in (b"#r", b"#R") and arguments and (not preamble.has_rule or draft.is_rule(_spelling(arguments[0]))):
        if not preamble.has_rule:
            draft.set_rule(_spelling(arguments[0]), line.start)
    else:
        draft.comments.add_hash_line(line.content)


def _read_extended_line(draft: Draft, preamble: _Preamble, line: Line) -> None:
    for field in _EXTENDED_FIELD.finditer(line.content):
        if field[1].lower() == b"gen":
            value = _WORD.match(line.content, field.end())
            draft.set_generation(value[0] if value else b"", line.start)
        elif position := _POSITION.match(line.content, field.end()):
            x, y = (draft.text.integer(digits, line.start, "a coordinate") for digits in position.groups())
            preamble.position = x, y
        else:
            raise draft.text.error(line.start, "Pos should be two integers, as in Pos=-7,4")


def _size_as_written(draft: Draft, pattern: Pattern, start: int, end: int) -> Cell:
    """Returns the size of the body with the dead cells and the empty rows at its ends. Only those are read again."""

    def total(runs: re.Pattern[bytes], symbols: bytes) -> int:
        return sum(max(1, draft.text.integer(run[1] or b"1", start, "the run count")) for run in runs.finditer(symbols))

    draft.require(2 * (end - start))
    body = bytes(draft.text.data[start:end].translate(None, b" \t\n\r\f\v"))
    width, height = scripts.size_from((0, 0), pattern)
    for found in _DEAD_END_OF_ROW.finditer(body):
        draft.work.check()
        width = max(width, total(_RUN, body[body.rfind(b"$", 0, found.start()) + 1 : found.start() + 1]))
    return width, height + total(_ROW_ENDS, body[len(body.rstrip(_NO_CELLS)) :])


def _default_corner(draft: Draft, preamble: _Preamble) -> tuple[int, int]:
    grid, width, height = draft.grid, preamble.width, preamble.height
    if not grid.bounded:
        return 0, 0
    fits = 0 < width <= (grid.width or width) and 0 < height <= (grid.height or height)
    return (-(width // 2), -(height // 2)) if fits else (grid.left, grid.top)
