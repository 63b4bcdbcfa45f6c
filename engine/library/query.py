"""Holds the one language in which the library and the census are searched. docs/library.md describes it.

Whatever can be found is a Subject, whose text is prepared once, so that a Query takes only a few comparisons.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from operator import itemgetter
from typing import NamedTuple

from engine.library.words import bare, run_together, spaced, words_of
from engine.objects.speed import slope_text, speed_text
from engine.system.interrupt import Interrupt

SHORTEST_INNER_WORD = 4  # letters; a shorter word must start a word, except in a name
_SUBJECTS_A_CHECK = 1000

_APART = r"(?<![^\W_])"  # as \b, except that an underscore parts words too, as it does in the names of files
_NUMBER = r"(\d{1,30})(?!\d)"
_PERIOD = re.compile(rf"{_APART}(?:p|period[ :=-]*){_NUMBER}")
_PERIODS_BETWEEN = re.compile(rf"{_APART}(?:p|period *){_NUMBER}(?:-|\.\.)p?{_NUMBER}")
_PERIODS_BEYOND = re.compile(rf"{_APART}(?:p|period) *([<>])(=?) *{_NUMBER}")
_SPEED = re.compile(rf"(?:\({_NUMBER}, *{_NUMBER}\)|{_APART}(\d{{0,30}}))c/{_NUMBER}")
_APGCODE = re.compile(rf"{_APART}x[spq](?:\d+(?:_\w*)?)?(?!\w)")
_KIND = re.compile(r"\b(still[ -]life|oscillator|spaceship|gun|puffer|breeder|orthogonal|diagonal|oblique)s?\b")


class Fit(IntEnum):
    """Says how well a Subject answers a Query. The best is the lowest."""

    NAME_AS_TYPED = 0
    WHOLE_NAME = 1
    START_OF_NAME = 2
    NAME = 3
    FACTS = 4
    PART = 5  # it holds such an object, among others
    PROSE = 6  # its description or its comments have the words
    MENTION = 7  # they speak of such a period, speed, apgcode or kind


class Traits(NamedTuple):
    """Holds facts that go together, so that "p8 c/4" is not answered by one object of p8 and another of c/4."""

    fit: Fit
    periods: tuple[int, ...] = ()
    speeds: tuple[str, ...] = ()
    apgcodes: str = ""  # each between spaces
    words: str = ""  # see `spaced`

    @classmethod
    def of(
        cls,
        kind: str | None,
        period: int | None,
        displacement: tuple[int, int] | None,
        apgcodes: Iterable[str] = (),
        names: Iterable[str] = (),
        fit: Fit = Fit.FACTS,
    ) -> Traits:
        """Returns the traits of one or more objects that move alike."""
        move = displacement or (0, 0)
        speeds = (speed_text(period, move),) if period and any(move) else ()
        words = spaced(" ".join((kind or "", slope_text(move), *names)))
        return cls(fit, (period,) if period else (), speeds, _between_spaces(apgcodes), words)

    def with_those_in(self, text: str, fit: Fit) -> Traits:
        """Returns them with the periods, speeds and apgcodes that a text speaks of."""
        text = text.casefold()
        periods = tuple({*self.periods, *map(int, _PERIOD.findall(text))})
        speeds = tuple({*self.speeds, *_speeds_in(text)})
        return Traits(fit, periods, speeds, self.apgcodes + _between_spaces(_APGCODE.findall(text)), self.words)


class Subject(NamedTuple):
    """Holds what a pattern, a file or a row of the census can be found by."""

    spellings: tuple[str, ...]  # its names, in lower case
    joined_names: tuple[str, ...]  # the same, bare and with nothing between their words
    names: str
    labels: str
    prose: str
    traits: tuple[Traits, ...]  # the best Fit first
    is_known: bool  # whether its facts are complete, so that a MENTION is worth listing only for want of better

    @classmethod
    def of(
        cls, names: Sequence[str], traits: Sequence[Traits], labels: str = "", prose: str = "", is_known: bool = True
    ) -> Subject:
        """Prepares the text. `labels` are facts in words, such as a discoverer or a folder."""
        named = [words_of(name) for name in names]
        return cls(
            tuple(name.casefold() for name in names),
            tuple("".join(words) for words in named),
            " ".join(word for words in named for word in words),
            "".join(map(run_together, (*named, words_of(labels)))),
            spaced(prose),
            tuple(traits),
            is_known,
        )


class _Word(NamedTuple):
    text: str
    sought: str  # in `spaced` text
    fit_in_prose: Fit


@dataclass(frozen=True)
class Query:
    """Holds terms, all of which must be met."""

    spelling: str
    joined: str
    words: tuple[_Word, ...]
    periods: tuple[tuple[int, float], ...]  # the least and the greatest
    speeds: tuple[str, ...]
    apgcodes: tuple[str, ...]  # each after a space, and before another if it has to be whole

    @classmethod
    def of(cls, text: str, english: Mapping[str, str] | None = None) -> Query:
        """Reads any text. `english` gives the English for the kinds and the slopes of another language."""
        whole = rest = " ".join(bare(text).split())
        for theirs, ours in (english or {}).items():
            rest = re.sub(rf"\b{re.escape(bare(theirs))}\b", ours, rest)
        apgcodes = tuple(
            f" {code}" if "_" in code or code.isalpha() else f" {code}_" for code in _APGCODE.findall(rest)
        )
        rest = _APGCODE.sub(" ", rest)
        speeds, rest = tuple(_speeds_in(rest)), _SPEED.sub(" ", rest)
        periods, rest = _take_periods(rest)
        kinds = [_word(word, Fit.MENTION) for kind in _KIND.findall(rest) for word in words_of(kind)]
        others = [_word(word, Fit.PROSE) for word in words_of(_KIND.sub(" ", rest))]
        return cls(text.strip().casefold(), "".join(words_of(whole)), (*others, *kinds), periods, speeds, apgcodes)

    def search(self, subjects: Sequence[Subject], interrupt: Interrupt | None = None) -> list[tuple[int, Fit]]:
        """Returns the indices of the subjects that answer it, the best first, and otherwise in their order.

        An apgcode is sought whole, and as the start of one if that finds nothing.
        """
        whole = tuple(f"{code} " if code.partition("_")[2] else code for code in self.apgcodes)
        found = replace(self, apgcodes=whole)._search(subjects, interrupt)
        return found if found or whole == self.apgcodes else self._search(subjects, interrupt)

    def best_traits(self, subject: Subject) -> int | None:
        """Returns the index of the subject's traits that answer it best, or None if it is no answer."""
        best = self._best(subject)
        return best[1] if best else None

    def _search(self, subjects: Sequence[Subject], interrupt: Interrupt | None) -> list[tuple[int, Fit]]:
        found, spare = [], []
        for index, subject in enumerate(subjects):
            if interrupt and not index % _SUBJECTS_A_CHECK:
                interrupt.check()
            if (fit := self._fit(subject)) is Fit.MENTION and subject.is_known:
                spare.append((index, fit))
            elif fit is not None:
                found.append((index, fit))
        return sorted(found or spare, key=itemgetter(1))

    def _fit(self, subject: Subject) -> Fit | None:
        if self.spelling in subject.spellings:
            return Fit.NAME_AS_TYPED
        if self.joined in subject.joined_names and not self.speeds:
            return Fit.WHOLE_NAME
        return best[0] if (best := self._best(subject)) else None

    def _best(self, subject: Subject) -> tuple[Fit, int] | None:
        # These are plain loops, since they run for each file and each of its objects, at each key.
        unmet, beyond_prose, is_named = [], [], True
        for word in self.words:
            if word.text not in subject.names:
                is_named = False
                if word.sought not in subject.labels:
                    unmet.append(word)
                    if word.sought not in subject.prose:
                        beyond_prose.append(word.sought)
        best = None
        for index, traits in enumerate(subject.traits):
            if best and best[0] <= traits.fit:
                break
            if self._is_met_by(traits, beyond_prose):
                fit = self._fit_by_name(subject) if is_named and traits.fit is Fit.FACTS else traits.fit
                for word in unmet:
                    if word.fit_in_prose > fit and word.sought not in traits.words:
                        fit = word.fit_in_prose
                if best is None or fit < best[0]:
                    best = fit, index
        return best

    def _fit_by_name(self, subject: Subject) -> Fit:
        """Returns the fit of a subject whose names have all the words, if there are any."""
        for name in subject.joined_names:
            if name.startswith(self.joined):
                return Fit.START_OF_NAME
        return Fit.NAME if self.words else Fit.FACTS

    def _is_met_by(self, traits: Traits, words: list[str]) -> bool:
        for word in words:
            if word not in traits.words:
                return False
        for speed in self.speeds:
            if speed not in traits.speeds:
                return False
        for code in self.apgcodes:
            if code not in traits.apgcodes:
                return False
        for least, greatest in self.periods:
            for period in traits.periods:
                if least <= period <= greatest:
                    break
            else:
                return False
        return True


def _word(text: str, fit_in_prose: Fit) -> _Word:
    return _Word(text, text if len(text) >= SHORTEST_INNER_WORD else f" {text}", fit_in_prose)


def _between_spaces(apgcodes: Iterable[str]) -> str:
    return "".join(f" {code} " for code in apgcodes)


def _speeds_in(text: str) -> list[str]:
    """Returns each speed in its lowest terms. One that nothing can have, such as c/0, is empty."""
    return [
        speed_text(int(period), (int(long or cells or 1), int(short or 0))) if int(period) else ""
        for long, short, cells, period in _SPEED.findall(text)
    ]


def _take_periods(text: str) -> tuple[tuple[tuple[int, float], ...], str]:
    """Returns the least and the greatest period of each term that names periods, and the text without those terms."""
    spans: list[tuple[int, float]] = []

    def take_span(term: re.Match[str]) -> str:
        least, greatest = int(term[1]), int(term[2])
        if greatest < least:  # it is a name, such as p30-2
            return term[0]
        spans.append((least, greatest))
        return " "

    text = _PERIODS_BETWEEN.sub(take_span, text)
    for sign, or_equal, number in _PERIODS_BEYOND.findall(text):
        step = 0 if or_equal else 1
        spans.append((int(number) + step, math.inf) if sign == ">" else (1, int(number) - step))
    text = _PERIODS_BEYOND.sub(" ", text)
    spans += [(period, period) for period in map(int, _PERIOD.findall(text))]
    return tuple(spans), _PERIOD.sub(" ", text)
