"""Writes an annotation with its options on a line of its own, and knows such lines again.

An option holds for all later annotations, so a line puts back each option that it has changed. A colour cannot be taken
back. So a line with a colour goes after the rest of the script, and one without goes before it.
"""

import re
from collections.abc import Iterator
from fractions import Fraction

from engine.shows import editing
from engine.shows.annotations import LINE_STYLE, TEXT_STYLE, Annotation, Arrow, Label, Polygon, Style
from engine.shows.show import show_in
from engine.shows.start import before_script
from engine.shows.words import CLOSE, OPEN, Comments, quoted, spelt, spelt_zoom

_PLAIN_LINE = re.compile(r'\[\[ (?:LABEL|ARROW|POLYLINE|POLYFILL)(?: [-.\d/]+)+(?: FIXED)?(?: "(?:[^"\\]|\\.)*")? \]\]')
_OPENING_LINE = re.compile(r'\[\[ (?:X \S+ Y \S+ ZOOM |").*')
# The first is a line with options, which ends by putting back the times. The second is one of a library's sheet.
_STYLED_LINE = re.compile(
    r"\[\[ (?:.* (?:LABEL|ARROW|POLY)T (?:ALL|\d+ \d+ \d+)"
    r"|LABELSIZE \S+ LABELALPHA \S+ LABELTRACK \S+ \S+ LABEL .*) \]\]"
)


def are_ours(comments: Comments) -> Iterator[bool]:
    """Yields whether each of the show's annotations stands on a line as Glidery writes them.

    Many posts have a plain annotation on each line too, but only after the lines that set the scene.
    """
    lines, end, is_ours, is_leading = iter(comments), 0, False, True
    for annotation in show_in(comments).annotations:
        while end <= annotation.command.words[0].start:
            line = next(lines)
            end += len(line) + 1
            is_ours = bool((is_leading and _PLAIN_LINE.fullmatch(line)) or _STYLED_LINE.fullmatch(line))
            is_leading = is_leading and (is_ours or OPEN not in line or bool(_OPENING_LINE.fullmatch(line)))
        yield is_ours


def with_added(comments: Comments, annotation: Annotation) -> tuple[Comments, int]:
    """Returns the comments with one more annotation, and its index among the show's."""
    show, usual = show_in(comments), TEXT_STYLE if isinstance(annotation, Label) else LINE_STYLE
    if annotation.style.colour is None or show.is_cut_short:
        return before_script(comments, f"{OPEN} {_words(annotation, usual, show.start)} {CLOSE}"), 0
    trial = show_in(editing.after_script(comments, _command(annotation))).annotations
    in_force = trial[-1].style if len(trial) > len(show.annotations) else usual
    return editing.after_script(comments, _words(annotation, in_force, show.start)), len(show.annotations)


def without(comments: Comments, annotation: Annotation) -> Comments:
    """Returns the comments without an annotation, and without the options that were there only for it."""
    text, start = "\n".join(comments), annotation.command.words[0].start
    lines, row = text.split("\n"), text.count("\n", 0, start)
    alone, with_line = editing.without_annotations(comments, [annotation]), (*lines[:row], *lines[row + 1 :])
    is_spare = _STYLED_LINE.fullmatch(lines[row]) and lines[row].count(OPEN) == 1
    return with_line if is_spare and show_in(with_line) == show_in(alone) else alone


def _words(annotation: Annotation, in_force: Style, start: int) -> str:
    style, command = annotation.style, _command(annotation)
    kind = "LABEL" if isinstance(annotation, Label) else "ARROW" if isinstance(annotation, Arrow) else "POLY"
    if style == in_force and style.colour is None:
        return command
    wanted, before = _options(style, kind, start), _options(in_force, kind, start)
    changed = [name for name in wanted if wanted[name] != before[name] or name == "T"]
    colour = [] if style.colour is None else [f"COLOR {kind} {_numbers(*style.colour.to_bytes(3))}"]
    setting = [f"{kind}{name} {wanted[name]}" for name in changed if wanted[name] != before[name]]
    return " ".join([*colour, *setting, command, *(f"{kind}{name} {before[name]}" for name in changed)])


def _command(annotation: Annotation) -> str:
    place = f"{_numbers(*(part for point in annotation.points for part in point))} {spelt_zoom(annotation.zoom)}"
    place += " FIXED" * annotation.is_fixed
    if isinstance(annotation, Label):
        return f"LABEL {place} {quoted(annotation.text)}"
    if isinstance(annotation, Polygon):
        return f"{'POLYFILL' if annotation.is_filled else 'POLYLINE'} {place}"
    return f"ARROW {place}"


def _options(style: Style, kind: str, start: int) -> dict[str, str]:
    """Returns the words that follow each option's name. The times come last."""
    period = style.period
    return {
        "SIZE": _numbers(style.size, *[style.head] * (kind == "ARROW")) + " FIXED" * style.is_size_fixed,
        "ALPHA": spelt(style.opacity),
        "ZOOMRANGE": " ".join(map(spelt_zoom, style.zoom_range)) if style.zoom_range else "OFF",
        "VIEWDIST": "OFF" if style.view_distance is None else spelt(style.view_distance),
        "TRACK": _numbers(*style.track) if any(style.track) else "FIXED",
        "ANGLE": spelt(style.angle) + " FIXED" * style.is_angle_fixed,
        "SHADOW": "ON" if style.has_shadow else "OFF",
        "ALIGN": style.alignment,
        "T": _numbers(max(period.first - start, 0), max(period.last - start, 0), period.fade) if period else "ALL",
    }


def _numbers(*numbers: Fraction | int) -> str:
    return " ".join(map(spelt, numbers))
