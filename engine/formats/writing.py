"""Saves a pattern, in whichever format can hold it."""

import gzip
import os
from collections.abc import Iterator

from engine.errors import Message, PatternError
from engine.formats import catalogue, limits, viewer_frame
from engine.formats.atomic import replacing
from engine.formats.catalogue import GZIP_SUFFIX, LIFE_106, MACROCELL, PLAINTEXT, RLE, Format
from engine.formats.errors import CannotHoldError
from engine.formats.writers import life106, macrocell, plaintext, rle
from engine.geometry import Rect
from engine.rules import LIFE, Rule
from engine.state import State
from engine.system.work import Work

_WRITERS = {MACROCELL: macrocell, PLAINTEXT: plaintext, LIFE_106: life106}  # RLE alone can keep a box
_GZIP_LEVEL = 6
_PAGE_BYTES = 1 << 18  # between chances to stop: the text of a soup compresses at only 10 MB a second
_CLIPBOARD_CELLS = 20_000_000
_NO_POSITION = "#CXRLE Pos=0,0\n"


def write_file(state: State, path: str | os.PathLike[str], work: Work) -> tuple[str, ...]:
    """Saves in the format that the suffix names. Returns a warning for each detail that the format did not keep."""
    chosen = catalogue.format_for(path)
    pages = _pages(state, chosen, work)
    with replacing(path) as file:
        if os.fspath(path).lower().endswith(GZIP_SUFFIX):
            with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as compressed:
                compressed.writelines(pages)
        else:
            file.writelines(pages)
    return _losses(state, chosen)


def write_text(state: State, format_name: str, work: Work) -> str:
    for candidate in catalogue.WRITABLE_FORMATS:
        if format_name.lower() in (candidate.name, candidate.title.lower()):
            return _text(state, candidate, work)
    raise PatternError(f"Glidery does not write the format {format_name!r}")


def clipboard_text(state: State, work: Work, box: Rect | None = None) -> str:
    """Returns RLE with the size and the margins of `box`, or macrocell where RLE would be huge."""
    is_small = state.pattern.population <= _CLIPBOARD_CELLS and not rle.obstacle(state.pattern, box)
    text = _text(state, RLE if is_small else MACROCELL, work, box)
    return text if state.rule.topology.bounded else text.removeprefix(_NO_POSITION)


def check_rule_fits(rule: Rule, chosen: Format) -> None:
    """Raises CannotHoldError if the format cannot hold the rule, so that a caller can ask before a long run."""
    if chosen in (PLAINTEXT, LIFE_106) and rule != LIFE:
        raise CannotHoldError(chosen, f"the rule {rule}", RLE)


def _text(state: State, chosen: Format, work: Work, box: Rect | None = None) -> str:
    text = bytearray()
    for page in _pages(state, chosen, work, box):
        text += page
        work.require(2 * len(text), "the pattern's text")  # as bytes, and as a string
    return text.decode()


def _pages(state: State, chosen: Format, work: Work, box: Rect | None = None) -> Iterator[bytes]:
    limits.check_number(state.generation, "the generation")
    limits.check_coordinates(state.pattern)
    size = 0
    try:
        check_rule_fits(state.rule, chosen)
        for text in rle.write(state, work, box) if chosen is RLE else _WRITERS[chosen].write(state, work):
            if (size := size + len(text)) > limits.MAX_TEXT_BYTES:
                raise _too_long(chosen)
            for start in range(0, len(text), _PAGE_BYTES):
                work.check()
                yield text[start : start + _PAGE_BYTES]
    except CannotHoldError as refusal:
        if refusal.alternative is RLE and rle.obstacle(state.pattern):
            raise CannotHoldError(chosen, refusal.what, MACROCELL) from None
        raise


def _too_long(chosen: Format) -> PatternError:
    if chosen is MACROCELL:
        return PatternError(limits.TOO_LARGE_FOR_MACROCELL)
    return CannotHoldError(chosen, f"a pattern of over {limits.MAX_TEXT_BYTES >> 20} MB of text", MACROCELL)


def _losses(state: State, chosen: Format) -> tuple[str, ...]:
    if chosen is RLE and viewer_frame.meets_edges_otherwise(state.rule, state.generation):
        return (Message("LifeViewer will put this pattern one cell further from its grid's top and left edges"),)
    bounds = state.pattern.bounds
    lost = []
    if chosen is PLAINTEXT and bounds and (bounds.x, bounds.y) != (0, 0):
        lost.append("position")
    if chosen in (PLAINTEXT, LIFE_106) and state.generation:
        lost.append("generation")
    return (f"the {chosen.title} format does not keep the {' or the '.join(lost)}; RLE does",) if lost else ()
