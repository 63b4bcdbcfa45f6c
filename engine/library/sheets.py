"""Builds a sheet from the catalogue's entries: their cells side by side, each with a label that follows it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from engine.geometry import Cell
from engine.library.catalogue import Catalogue, Entry, Exhibit, Sheet
from engine.pattern import Pattern
from engine.rules import Grid, Topology, parse_rule
from engine.shows.annotations import Label, Style
from engine.shows.editing import script_of
from engine.state import State

LABEL_ZOOM = Fraction(12)  # any would do, since a label's size is given for it
NOTE_SHARE = Fraction(7, 10)  # of a name's height
NOTE_DROP = Fraction(6, 5)  # in heights of the name
NOTE_OPACITY = Fraction(7, 10)
COVER_EXHIBITS = 4

Captions = Callable[[Entry], tuple[str, str]]  # an entry's name, and a note to put under it, which may be empty


def state_of(sheet: Sheet, catalogue: Catalogue, captions: Captions, comments: Sequence[str] = ()) -> State:
    exhibits = [(exhibit, catalogue.named(exhibit.name)) for exhibit in sheet.exhibits]
    cells = [cell for exhibit, entry in exhibits for cell in _centred(entry, exhibit.x, exhibit.y)]
    labels = [label for exhibit, entry in exhibits for label in _labels(sheet, exhibit, entry, *captions(entry))]
    rule = parse_rule(catalogue.rule)
    if sheet.wraps:
        rule = replace(rule, topology=Topology(Grid.TORUS, sheet.area.width, sheet.area.height))
    return State(Pattern.from_cells(cells), rule, 0, (*comments, *script_of(labels)))


def cover_of(entries: Sequence[Entry]) -> list[Cell]:
    """Returns the first few entries in two columns, close together, as a picture that stands for them all."""
    shown = entries[:COVER_EXHIBITS]
    pitch = 2 + max(max(cell) + 1 for entry in shown for cell in entry.cells)
    return [cell for at, entry in enumerate(shown) for cell in _centred(entry, at % 2 * pitch, at // 2 * pitch)]


def _centred(entry: Entry, x: int, y: int) -> list[Cell]:
    """Returns an entry's cells around a cell. A ship is turned to fly to the right, as one reads."""
    turn = _turn_of(entry)
    right, bottom = map(max, zip(*entry.cells, strict=True))
    return [(x + turn * (across - right // 2), y + turn * (down - bottom // 2)) for across, down in entry.cells]


def _turn_of(entry: Entry) -> int:
    return -1 if entry.displacement[0] < 0 else 1


def _labels(sheet: Sheet, exhibit: Exhibit, entry: Entry, name: str, note: str) -> Iterable[Label]:
    height = Fraction(str(sheet.text_height))
    across, down = (Fraction(_turn_of(entry) * distance, entry.period or 1) for distance in entry.displacement)
    xs = [x for x, _ in _centred(entry, exhibit.x, exhibit.y)]
    middle = Fraction(min(xs) + max(xs), 2)
    y, style = Fraction(exhibit.label_y), Style(height * LABEL_ZOOM, track=(across, down))
    yield Label(points=((middle, y),), zoom=LABEL_ZOOM, style=style, text=name)
    if note:
        style = replace(style, size=style.size * NOTE_SHARE, opacity=NOTE_OPACITY)
        yield Label(points=((middle, y + height * NOTE_DROP),), zoom=LABEL_ZOOM, style=style, text=note)
