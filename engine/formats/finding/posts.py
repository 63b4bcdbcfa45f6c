"""Finds every pattern in a text: a file of one pattern, or a post that has several among its prose."""

import re
from collections.abc import Iterator

from engine.errors import Message, PatternError
from engine.formats.catalogue import LIFE_105, LIFE_106, MACROCELL, MCELL, PLAINTEXT, RLE
from engine.formats.finding import prose
from engine.formats.finding.detection import (
    HEADER_WITHIN_LINE,
    SAMPLE_BYTES,
    SIGN_OF_RUNS,
    Detected,
    find_marker,
    is_binary,
    recognise_bare_cells,
)
from engine.formats.finding.fences import stretches
from engine.formats.text import Text
from engine.system.work import Work

_WITH_HEADER = (RLE, MACROCELL, LIFE_105, LIFE_106, MCELL)
_SPACE_BEFORE_TAG = re.compile(rb"[ \t](?=#[A-Za-z])")
_REMARK_BEFORE_END = re.compile(rb"[^\n!#]{0,4000}#")  # on the header's line, where its ! ends nothing
_LIVE_CELL = re.compile(rb"[Oo*]")


def find_patterns(whole: Text, work: Work) -> list[Detected]:
    """Returns the patterns in order. Each has the comments that belong to it, and no two overlap."""
    parts = list(stretches(whole, work))
    found: list[Detected] = []
    for text, is_fenced, is_template in parts:
        work.check()
        patterns = _with_comments(text, _patterns_in(text, is_fenced or len(parts) == 1, work))
        found += (each._replace(is_in_template=is_template) for each in patterns)
    if len(parts) > 1:
        found = _without_ornaments(found or list(_patterns_in(parts[0].text, True, work)))
    return found or ([] if is_binary(whole) else prose.apgcodes_among(whole))


def no_pattern_in(whole: Text) -> PatternError:
    if whole.skip_blank(whole.start) == whole.end:
        return PatternError(Message("the file is empty"))
    if is_binary(whole):
        return PatternError(
            Message("this is binary data, not a pattern (text in UTF-16 or UTF-32 needs a byte-order mark)")
        )
    kinds = "RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell, dblife"
    return PatternError(
        Message("no pattern was found in the text: it is not {kinds}, an apgcode or a link to Catagolue", kinds=kinds)
    )


def _patterns_in(text: Text, may_be_bare: bool, work: Work) -> Iterator[Detected]:
    """Yields each pattern with just its own text: from its first line or header, to its closing ! if it has one."""
    marked = find_marker(text)
    if may_be_bare and not marked:
        bare = recognise_bare_cells(text)
        if (bare is None or bare.format is RLE) and _unjoin_lines(text):
            marked = find_marker(text)
        elif bare:
            yield (bare := _up_to_its_end(bare, text.start))
            text = text.between(bare.text.end, text.end)
    while True:
        for found in prose.patterns_among(text.between(text.start, marked.start if marked else text.end)):
            work.check()
            yield found
        if not marked:
            return
        work.check()
        yield (marked := _up_to_its_end(marked, marked.start))
        text = text.between(marked.text.end, text.end)
        marked = find_marker(text)


def _up_to_its_end(found: Detected, start: int) -> Detected:
    text = found.text.between(start, found.text.end)
    if found.format is RLE:
        first_row = text.first_data(start)
        if _REMARK_BEFORE_END.match(text.data, first_row, text.end):
            first_row = text.line_end(first_row)
        text.end = min(text.end, text.find_outside_comments(b"!", first_row) + 1)
    return found._replace(text=text)


def _with_comments(stretch: Text, patterns: Iterator[Detected]) -> list[Detected]:
    """Widens each pattern over the comment lines directly above it. RLE also takes all up to the next pattern.

    The first takes any title too, if it has a header to tell where its title ends.
    """
    widened: list[Detected] = []
    for found in patterns:
        floor = widened[-1].text.end if widened else stretch.start
        has_header = found.marker is not None and found.format in _WITH_HEADER
        above = stretch.between(floor, stretch.end).comments_above(found.text.start, b"#" if widened else b"#!")
        start = floor if has_header and not widened else above
        widened.append(found._replace(text=stretch.between(start, found.text.end)))
    starts = [*(found.text.start for found in widened), stretch.end]
    for found, next_start in zip(widened, starts[1:], strict=True):
        if found.format is RLE:
            found.text.end = next_start
    return widened


def _unjoin_lines(text: Text) -> bool:
    """Parts the comments, header and cells that copying from a web page ran into one line. Returns whether it did."""
    data, end = text.data, min(text.end, text.start + SAMPLE_BYTES)
    headers = [
        header.start()
        for header in HEADER_WITHIN_LINE.finditer(data, text.start, end)
        if data[text.skip_blank(text.line_start(header.start()))] == ord("#")
        and data[header.start() - 1] in b" \t"
        and SIGN_OF_RUNS.search(data, header.end(), end)
    ]
    for header in headers:
        spaces = [space.start() for space in _SPACE_BEFORE_TAG.finditer(data, text.line_start(header), header)]
        for space in [*spaces, header - 1]:
            data[space] = ord("\n")
    return bool(headers)


def _without_ornaments(found: list[Detected]) -> list[Detected]:
    """Drops what only decorates a post: mere dots, and one row of stars that stands beside other patterns."""

    def is_ornament(text: Text) -> bool:
        rows = text.data[text.start : min(text.end, text.start + SAMPLE_BYTES)].strip()
        return not _LIVE_CELL.search(rows) or (b"\n" not in rows and len(found) > 1)

    return [each for each in found if each.format is not PLAINTEXT or not is_ornament(each.text)]
