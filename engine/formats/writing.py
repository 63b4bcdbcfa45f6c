"""Saving, in whichever format can hold the pattern."""

from __future__ import annotations

import gzip
import os
from typing import TYPE_CHECKING

from engine.errors import PatternError
from engine.formats import limits
from engine.formats.atomic import write_atomically
from engine.formats.catalogue import (
    LIFE_106,
    MACROCELL,
    PLAINTEXT,
    RLE,
    WRITABLE_FORMATS,
    Format,
    format_for,
    is_gzip_name,
)
from engine.formats.errors import CannotHoldError
from engine.rules import LIFE, Rule

if TYPE_CHECKING:
    from engine.state import State

_GZIP_LEVEL = 6
_CLIPBOARD_CELLS = 20_000_000


def write_file(state: State, path: str | os.PathLike[str]) -> tuple[str, ...]:
    """The suffix chooses the format. Returns a warning for each detail that the format did not keep."""
    chosen = format_for(path)
    data = _encode(state, chosen)
    write_atomically(path, gzip.compress(data, _GZIP_LEVEL, mtime=0) if is_gzip_name(path) else data)
    return _losses(state, chosen)


def write_text(state: State, format_name: str) -> str:
    for candidate in WRITABLE_FORMATS:
        if format_name.lower() in (candidate.name, candidate.title.lower()):
            return str(_encode(state, candidate), "utf-8")
    raise PatternError(f"Glidery does not write the format {format_name!r}")


def clipboard_text(state: State) -> str:
    """RLE, or macrocell where RLE would be huge."""
    pattern = state.pattern
    return write_text(state, (RLE if pattern.population <= _CLIPBOARD_CELLS and _fits_rle(state) else MACROCELL).name)


def check_rule_fits(rule: Rule, chosen: Format, alternative: Format = RLE) -> None:
    """Lets a caller learn before a long run that its result could not be saved."""
    if chosen in (PLAINTEXT, LIFE_106) and rule != LIFE:
        raise CannotHoldError(chosen, f"the rule {rule}", alternative)


def _fits_rle(state: State) -> bool:
    from engine.formats.rle_writer import obstacle

    return obstacle(state.pattern) is None


def _encode(state: State, chosen: Format) -> memoryview:
    from engine.formats import compiled

    limits.check_number(state.generation, "the generation")
    if not limits.is_within_limit(state.pattern.bounds):
        raise PatternError(limits.too_large("a coordinate"))
    try:
        check_rule_fits(state.rule, chosen)
        return compiled.write(state, chosen)
    except CannotHoldError as refusal:
        if refusal.alternative is RLE and not _fits_rle(state):
            raise CannotHoldError(chosen, refusal.what, MACROCELL) from None
        raise


def _losses(state: State, chosen: Format) -> tuple[str, ...]:
    bounds = state.pattern.bounds
    lost = []
    if chosen is PLAINTEXT and bounds and (bounds.x, bounds.y) != (0, 0):
        lost.append("position")
    if chosen in (PLAINTEXT, LIFE_106) and state.generation:
        lost.append("generation")
    return (f"the {chosen.title} format does not keep the {' or the '.join(lost)}; RLE does",) if lost else ()
