"""Finds commands by their titles, their synonyms, their menus and their keys."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from app.shell.actions import Actions, Command, native
from app.shell.synonyms import synonyms
from app.text import holds_words
from engine.library.words import bare

SHORTEST_TELLING_WORD = 3  # letters


class Fit(IntEnum):
    """Says how a query matches a command, from the best way to the worst."""

    KEY = auto()
    WHOLE_TITLE = auto()
    WHOLE_SYNONYM = auto()
    START_OF_TITLE = auto()
    WORDS_OF_TITLE = auto()
    WORDS_OF_SYNONYM = auto()
    ANYWHERE = auto()


class Match(NamedTuple):
    command: Command
    fit: Fit
    synonym: str = ""  # by which it was found
    synonym_place: int = 0


class CommandSearch:
    def __init__(self, actions: Actions, commands: Sequence[Command]) -> None:
        self._actions = actions
        self._commands = commands
        self._synonyms = synonyms()

    def find(self, query: str) -> list[Match]:
        """Returns the best matches first. If a phrase such as "make a gif" finds nothing, its words are tried alone."""
        matches = self._matches(query.strip())
        if not matches:
            words = (word for word in query.split() if len(word) >= SHORTEST_TELLING_WORD)
            whole = [each for word in words for each in self._matches(word) if each.fit <= Fit.WHOLE_SYNONYM]
            matches = list({each.command.id: each for each in whole}.values())
        return sorted(matches, key=lambda match: (match.fit, match.synonym_place))

    def _matches(self, query: str) -> list[Match]:
        return [match for command in self._commands if (match := self._match(command, query))]

    def _match(self, command: Command, query: str) -> Match | None:
        title, others = command.title.rstrip("…"), self._synonyms.get(command.id, [])
        keys = [native(key) for key in self._actions.keys(command.id)]
        if query.casefold() in map(str.casefold, keys):
            return Match(command, Fit.KEY)
        if _is_same(title, query):
            return Match(command, Fit.WHOLE_TITLE)
        for place, synonym in enumerate(others):
            if _is_same(synonym, query):
                return Match(command, Fit.WHOLE_SYNONYM, "" if holds_words(title, query) else synonym, place)
        if bare(title).startswith(bare(query)):
            return Match(command, Fit.START_OF_TITLE)
        if _starts_words(title, query):
            return Match(command, Fit.WORDS_OF_TITLE)
        for place, synonym in enumerate(others):
            if _starts_words(synonym, query):
                return Match(command, Fit.WORDS_OF_SYNONYM, synonym, place)
        shown = " ".join([title, self._actions.menu_path(command.menu), *keys])
        is_anywhere = holds_words(shown, query) or _starts_words(" ".join([shown, *others]), query)
        return Match(command, Fit.ANYWHERE) if is_anywhere else None


def _is_same(text: str, query: str) -> bool:
    """Returns whether they differ only in case, in accents, or by the s of a plural."""
    return bare(text).removesuffix("s") == bare(query).removesuffix("s")


def _starts_words(text: str, query: str) -> bool:
    """Returns whether each word of the query is the start of a word of the text."""
    words = bare(text).split()
    return all(any(word.startswith(start) for word in words) for start in bare(query).split())
