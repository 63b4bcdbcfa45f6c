"""Reads a script's words one command at a time, and checks their arguments."""

from collections.abc import Callable, Container, Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.shows.words import Word

Bound = Fraction | int | None
Handler = Callable[[], object]  # it reads the arguments of one command, and acts on them


class Command(NamedTuple):
    """A Command is a name and its arguments, as they were written. A caption is a command with no name."""

    words: tuple[Word, ...]

    @property
    def name(self) -> str:
        return "" if self.words[0].is_string else self.words[0].text


class BadCommandError(Exception):
    pass


class Arguments:
    """Hands out the words of a script in turn. Asking for what does not come next raises BadCommandError."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        self._first = self._next = 0

    def begin_command(self) -> Word | None:
        self._first = self._next
        return self.word() if self.following else None

    @property
    def command(self) -> Command:
        """Returns what has been read of the present command."""
        return Command(tuple(self._words[self._first : self._next]))

    @property
    def following(self) -> Word | None:
        return self._words[self._next] if self._next < len(self._words) else None

    def has_numbers(self, count: int = 1) -> bool:
        words = self._words[self._next : self._next + count]
        return len(words) == count and all(word.number is not None for word in words)

    def word(self) -> Word:
        if not (word := self.following):
            raise BadCommandError
        self._next += 1
        return word

    def option(self, choices: Container[str]) -> str | None:
        """Takes the next word if it is one of these, and returns it."""
        return self.word().text if self.following and self.following.text in choices else None

    def flag(self, name: str) -> bool:
        return self.option((name,)) is not None

    def number(self, least: Bound = None, most: Bound = None) -> Fraction:
        if not self.following or (number := self.following.number) is None:
            raise BadCommandError
        self._next += 1
        if (least is not None and number < least) or (most is not None and number > most):
            raise BadCommandError
        return number

    def integer(self, least: Bound = None, most: Bound = None) -> int:
        return int(self.number(least, most))

    def positive(self) -> Fraction:
        if not (number := self.number(0)):
            raise BadCommandError
        return number

    def zoom(self) -> Fraction:
        """Reads a zoom as pixels a cell. Any is taken, since the window zooms further than LifeViewer does."""
        if not (number := self.number()):
            raise BadCommandError
        return number if number > 0 else -1 / number

    def string(self) -> str:
        if not (self.following and self.following.is_string):
            raise BadCommandError
        return self.word().string

    def skip_while(self, is_skipped: Callable[[Word], bool]) -> None:
        while self.following and is_skipped(self.following):
            self._next += 1
