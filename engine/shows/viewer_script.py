"""Reads and edits the labels and the opening view of a LifeViewer script, as in `[[ LABEL 3 4 8 "eater" ZOOM 8 ]]`.

In a file, a label's place counts from the corner of the header's box, at the file's generation. That corner moves
whenever the cells change, so in a State it is a place on the grid, at generation 0. `labels_moved` goes from one to the
other. Every change rewrites only the words that it concerns, so commands that are not known here are kept.
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice, pairwise, takewhile, tee
from typing import NamedTuple

Comments = tuple[str, ...]
Span = tuple[int, int]  # in the comments, joined by line breaks

DECIMALS = 4
MOST_WORDS = 100_000  # labels after these are not shown, though they are kept and moved like the others
_WORD = re.compile(r'"(?:[^"\\\n]|\\.)*"|\]\]|(?:(?!\]\])\S)+')
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,1300}(?:\.[0-9]{0,30})?|\.[0-9]{1,30}|[0-9]{1,30}/0*[1-9][0-9]{0,29})")
_ESCAPE = re.compile(r'\\([n"\\])')
_OPENING_WORDS = {"X": "x", "Y": "y", "ZOOM": "zoom", "Z": "zoom", "STEP": "step", "GPS": "rate"}
_WAYPOINT_WORDS = ("T", "PAUSE", "POI")  # what follows these is for later in the show


@dataclass(frozen=True)
class Label:
    """A Label is text centred on the cell (x, y), which is `size` pixels high when a cell is `zoom` pixels wide."""

    x: Fraction
    y: Fraction
    zoom: Fraction
    text: str
    size: Fraction = Fraction(18)
    opacity: Fraction = Fraction(1)
    colour: str | None = None  # a name as in CSS, or #rrggbb
    track: tuple[Fraction, Fraction] = (Fraction(0), Fraction(0))  # cells a generation
    spans: tuple[Span, ...] = field(default=(), compare=False)  # of the word LABEL, x, y, the zoom and the text

    def place_at(self, generation: int) -> tuple[Fraction, Fraction]:
        if not (generation and any(self.track)):
            return self.x, self.y
        return self.x + self.track[0] * generation, self.y + self.track[1] * generation


@dataclass(frozen=True)
class Opening:
    """Holds the view and the speed to start with. None leaves the choice to the viewer."""

    x: Fraction | None = None  # from the middle of the header's box
    y: Fraction | None = None
    zoom: Fraction | None = None  # pixels a cell
    step: Fraction | None = None  # generations a step
    rate: Fraction | None = None  # steps a second


class _Word(NamedTuple):
    text: str
    span: Span

    @property
    def number(self) -> Fraction | None:
        return _number(self.text) if _NUMBER.fullmatch(self.text) else None


def labels_in(comments: Comments) -> list[Label]:
    """Returns the labels to show, which are those among the script's first `MOST_WORDS` words."""
    return list(_labels_among(_words(comments)))


def opening_in(comments: Comments) -> Opening:
    words, settings = _words(comments), {}
    for word, following in pairwise(words):
        if (command := word.text.upper()) in _WAYPOINT_WORDS:
            break
        name = _OPENING_WORDS.get(command)
        number = following.number if name else None
        if name == "zoom" and number:
            settings[name] = _pixels_a_cell(number)
        elif name and number is not None and (number > 0 or name in ("x", "y")):
            settings[name] = number
    return Opening(**settings)


def labels_moved(
    comments: Comments, dx: int, dy: int, generations: int = 0, check: Callable[[], object] = lambda: None
) -> Comments:
    """Moves each label by (dx, dy), and as far as it tracks in so many generations. `check` may raise, to stop it."""

    def changes() -> Iterator[tuple[Span, str]]:
        for label in _all_labels(comments, check):
            x, y = label.place_at(generations)
            yield from _moves(label, x + dx, y + dy)

    return _rewritten(comments, changes()) if dx or dy or generations else comments


def with_new_label(comments: Comments, x: Fraction, y: Fraction, zoom: Fraction, text: str) -> Comments:
    """Adds a label before the rest of the script, whose colours and tracks would otherwise apply to it."""
    written_zoom = zoom if zoom >= 1 else -1 / zoom
    line = f"[[ LABEL {_spelt(x)} {_spelt(y)} {_spelt(written_zoom)} {_quoted(text)} ]]"
    first = next((index for index, comment in enumerate(comments) if "[[" in comment), len(comments))
    return *comments[:first], line, *comments[first:]


def script_of(labels: Iterable[Label]) -> Comments:
    """Returns a line of script for each label, with its size, opacity and track."""
    return tuple(
        f"[[ LABELSIZE {_spelt(label.size)} LABELALPHA {_spelt(label.opacity)}"
        f" LABELTRACK {_spelt(label.track[0])} {_spelt(label.track[1])}"
        f" LABEL {_spelt(label.x)} {_spelt(label.y)} {_spelt(label.zoom)} {_quoted(label.text)} ]]"
        for label in labels
    )


def with_label_changed(comments: Comments, label: Label, x: Fraction, y: Fraction, text: str) -> Comments:
    """Returns the comments with a label moved and retyped. It must be one of `labels_in(comments)`."""
    retyped = [(label.spans[4], _quoted(text))] if text != label.text else []
    return _rewritten(comments, _moves(label, x, y) + retyped)


def without_labels(comments: Comments, is_dropped: Callable[[Label], bool]) -> Comments:
    """Returns the comments without some labels. A line that is left with only its brackets goes too."""
    spans = [(label.spans[0][0], label.spans[-1][1]) for label in _all_labels(comments) if is_dropped(label)]
    lines = _rewritten(comments, [(span, "") for span in spans])
    return tuple(line for line in lines if line.split() != ["[[", "]]"])


def _all_labels(comments: Comments, check: Callable[[], object] = lambda: None) -> Iterator[Label]:
    def words() -> Iterator[_Word]:
        for word in _scan(text):
            check()
            yield word

    text = "\n".join(comments)
    return _labels_among(words() if "LABEL" in text.upper() else ())


def _labels_among(words: Iterable[_Word]) -> Iterator[Label]:
    style, end = Label(Fraction(0), Fraction(0), Fraction(1), ""), _Word("]]", (0, 0))
    copies = tee(chain([end], words, [end] * 5), 7)
    for window in zip(*(islice(copy, ahead, None) for ahead, copy in enumerate(copies)), strict=False):
        if not (command := window[1].text.upper()).startswith("LABEL"):
            continue
        before, word, *following = window
        numbers = _leading_numbers(following)
        if command == "LABEL" and before.text.upper() in ("COLOR", "COLOUR"):
            style = replace(style, colour=_colour(following, numbers))
        elif command == "LABEL" and (label := _label(style, word, following, numbers)):
            yield label
        elif command == "LABELSIZE" and numbers and numbers[0] > 0:
            style = replace(style, size=numbers[0])
        elif command == "LABELALPHA" and numbers and 0 <= numbers[0] <= 1:
            style = replace(style, opacity=numbers[0])
        elif command == "LABELTRACK":
            style = replace(style, track=(numbers[0], numbers[1]) if len(numbers) > 1 else (Fraction(0), Fraction(0)))


def _words(comments: Comments) -> Iterator[_Word]:
    return islice(_scan("\n".join(comments)), MOST_WORDS)


def _scan(text: str) -> Iterator[_Word]:
    """Yields the words between double brackets, and each closing pair, which ends a command's arguments."""
    position = text.find("[[")
    while position >= 0:
        for found in _WORD.finditer(text, position + 2):
            yield _Word(found[0], found.span())
            if found[0] == "]]":
                position = text.find("[[", found.end())
                break
        else:
            return


@lru_cache(maxsize=1024)
def _number(text: str) -> Fraction:
    return Fraction(text)


def _leading_numbers(words: Sequence[_Word]) -> list[Fraction]:
    return [_number(word.text) for word in takewhile(lambda word: _NUMBER.fullmatch(word.text), words)]


def _label(style: Label, command: _Word, following: Sequence[_Word], numbers: Sequence[Fraction]) -> Label | None:
    """Returns the label that a command makes, or None if it is malformed. The word FIXED may stand before the text."""
    text = next((word for word in following[3:] if word.text.upper() != "FIXED"), None)
    if len(numbers) != 3 or not numbers[2] or text is None or not re.fullmatch('".*"', text.text):
        return None
    return Label(
        x=numbers[0],
        y=numbers[1],
        zoom=_pixels_a_cell(numbers[2]),
        text=_ESCAPE.sub(lambda found: "\n" if found[1] == "n" else found[1], text.text[1:-1]),
        size=style.size,
        opacity=style.opacity,
        colour=style.colour,
        track=style.track,
        spans=tuple(word.span for word in (command, *following[:3], text)),
    )


def _colour(following: Sequence[_Word], numbers: Sequence[Fraction]) -> str | None:
    if len(numbers) >= 3:
        return "#" + bytes(min(max(int(part), 0), 255) for part in numbers[:3]).hex()
    return following[0].text


def _pixels_a_cell(zoom: Fraction) -> Fraction:
    return zoom if zoom > 0 else -1 / zoom


def _moves(label: Label, x: Fraction, y: Fraction) -> list[tuple[Span, str]]:
    places = ((label.spans[1], label.x, x), (label.spans[2], label.y, y))
    return [(span, _spelt(new)) for span, old, new in places if new != old]


def _rewritten(comments: Comments, changes: Iterable[tuple[Span, str]]) -> Comments:
    """Returns the comments with the changes made. Those must be in the order of their spans."""
    text, rewritten, done = "\n".join(comments), io.StringIO(), 0
    for (start, end), new in changes:
        rewritten.write(text[done:start] + new)
        done = end
    return tuple((rewritten.getvalue() + text[done:]).split("\n")) if done else comments


def _spelt(number: Fraction) -> str:
    scaled = round(number * 10**DECIMALS)
    whole, part = divmod(abs(scaled), 10**DECIMALS)
    return f"{'-' if scaled < 0 else ''}{whole}.{part:0{DECIMALS}}".rstrip("0").rstrip(".")


def _quoted(text: str) -> str:
    return '"' + "\\n".join(text.replace("\\", "\\\\").replace('"', '\\"').splitlines()) + '"'
