"""Rewrites what Glidery reads in a script, but LifeViewer would reject."""

from collections.abc import Iterator
from fractions import Fraction

from engine.shows.annotations import Label
from engine.shows.look import ANNOTATION_TARGETS
from engine.shows.show import Show
from engine.shows.snippets import is_snippet
from engine.shows.words import Change, Comments, Word, quoted, rewritten, spelt, spelt_zoom, words_in

LEAST_ZOOM, GREATEST_ZOOM = Fraction(1, 32), Fraction(64)
SMALLEST_TEXT, LARGEST_TEXT = Fraction(4), Fraction(128)
_ZOOM_COMMANDS = ("Z", "ZOOM", *(kind + "ZOOMRANGE" for kind in ANNOTATION_TARGETS))


def repairs(comments: Comments, show: Show) -> Iterator[Change]:
    if any('\\"' in line for line in comments):
        escaping = (word for word in words_in(comments) if word.is_string and '\\"' in word.text)
        yield from (Change.of([word], quoted(word.string)) for word in escaping)
    for command in show.commands:
        if command.name in _ZOOM_COMMANDS:
            yield from (change for word in command.words[1:] for change in _zoom_repair(word))
    for annotation in show.annotations:
        words = annotation.command.words
        if repair := _zoom_repair(words[1 + 2 * len(annotation.points)]):
            yield from repair
            if isinstance(annotation, Label) and not annotation.style.is_size_fixed:
                yield from _same_size(annotation)


def _allowed(zoom: Fraction) -> Fraction:
    return min(max(zoom, LEAST_ZOOM), GREATEST_ZOOM)


def _zoom_repair(word: Word) -> list[Change]:
    if not word.number:
        return []
    zoom = word.number if word.number > 0 else -1 / word.number
    return [Change.of([word], spelt_zoom(_allowed(zoom)))] if zoom != _allowed(zoom) else []


def _same_size(label: Label) -> Iterator[Change]:
    """Keeps a label as large beside the cells as it was, as far as LifeViewer's sizes go."""
    size, words = label.style.size, label.command.words
    scaled = min(max(size * _allowed(label.zoom) / label.zoom, SMALLEST_TEXT), LARGEST_TEXT)
    yield Change.of(words[:1], f"LABELSIZE {spelt(scaled)} LABEL")
    yield Change.after(words[-1], f"LABELSIZE {spelt(size)}")


def wrapped(comments: Comments, show: Show, longest: int) -> Comments:
    """Breaks a script's long lines between words, and its long snippets between rows, where that changes nothing."""
    if not show.commands or all(len(line) <= longest for line in comments):
        return comments
    text, width, changes = "\n".join(comments), longest // 4, []
    line_start = line_end = 0
    is_long, before = False, ""
    for word in words_in(comments):
        if word.start >= line_end:
            line_start, line_end = text.rfind("\n", 0, word.start) + 1, text.find("\n", word.start) % (len(text) + 1)
            is_long = line_end - line_start > longest
        if is_long and word.start - line_start > width:
            changes.append(Change(word.start, word.start, "\n"))
            line_start = word.start
        if is_long and before != "RLE" and is_snippet(word.text):
            while (cut := text.find("$", line_start + 2 * width, word.end - 1)) >= 0:
                changes.append(Change(cut + 1, cut + 1, "\n"))
                line_start = cut + 1
        before = word.text
    return tuple(line.rstrip() for line in rewritten(comments, changes))
