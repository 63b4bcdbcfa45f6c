"""Moves the places that a script names."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.geometry import Cell
from engine.shows.commands import Command
from engine.shows.show import Show
from engine.shows.words import Change, increased


class Origins(NamedTuple):
    """Holds the cells from which a file's script counts each kind of place."""

    pastes: Cell = (0, 0)
    annotations: Cell = (0, 0)
    camera: Cell = (0, 0)

    def moved(self, dx: int, dy: int) -> "Origins":
        return Origins(*((x + dx, y + dy) for x, y in self))

    def negated(self) -> "Origins":
        return Origins(*((-x, -y) for x, y in self))


def moves(show: Show, by: Origins) -> Iterator[Change]:
    """Yields the changes that add its origin to each place."""
    for annotation in show.annotations if any(by.annotations) else ():
        words = annotation.command.words[1 : 1 + 2 * len(annotation.points)]
        yield from (increased(word, step) for at, word in enumerate(words) if (step := by.annotations[at % 2]))
    for command in show.commands:
        if command.name in ("X", "Y") and (step := by.camera[command.name == "Y"]):
            yield increased(command.words[1], step)
    firsts = {paste.command.words[0].start: paste for paste in show.edits.pastes} if any(by.pastes) else {}
    for paste in firsts.values():
        yield _paste_move(paste.command, paste.source_words, *by.pastes)


def _paste_move(command: Command, source_words: int, dx: int, dy: int) -> Change:
    place = command.words[1 + source_words : 3 + source_words]
    if not place or place[0].number is None:
        return Change.after(command.words[source_words], f"{dx} {dy}")
    x, y = (int(word.number or 0) for word in place)
    return Change.of(place, f"{x + dx} {y + dy}")
