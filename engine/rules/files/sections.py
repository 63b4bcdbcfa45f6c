"""Cuts the text of a rule file into its sections, and makes errors that name their line."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.errors import Message, PatternError

# A forum may indent a whole file, so a heading that is alone on its line may have space before it.
_HEADING = re.compile(r"^(?:[^\S\n]+(?=@[A-Z]+[^\S\n]*$|@RULE\s))?@(\S*)", re.MULTILINE)
_RULE_HEADING = re.compile(r"^[^\S\n]*@RULE[^\S\n]+(\S+)", re.MULTILINE)
_QUOTED_CHARACTERS = 40


class RuleFileError(PatternError):
    """Says that a rule file is broken."""

    def __init__(self, reason: str, file: str, line: int) -> None:
        super().__init__(reason, file, line)
        self.reason, self.file, self.line = reason, file, line

    def __str__(self) -> str:
        return Message("{file}, line {number}: {cause}", file=self.file, number=self.line, cause=self.reason)


class RuleLine(NamedTuple):
    text: str
    file: str
    number: int

    def error(self, reason: str) -> RuleFileError:
        return RuleFileError(reason, self.file, self.number)


@dataclass(frozen=True)
class Excerpt:
    """Holds some whole lines of a file."""

    text: str
    file: str = field(compare=False)
    first_line: int = field(default=1, compare=False)

    def lines(self) -> Iterator[RuleLine]:
        """Yields the lines that are not blank, without the space around them."""
        for number, line in enumerate(io.StringIO(self.text), self.first_line):
            if text := line.strip():
                yield RuleLine(text, self.file, number)

    def error(self, reason: str) -> RuleFileError:
        """Returns the error for something that is missing, which shows at the end."""
        return RuleFileError(reason, self.file, self.first_line + self.text.rstrip().count("\n"))

    def cut(self, heading: re.Pattern[str]) -> Iterator[tuple[str, Excerpt]]:
        """Yields the first group of each `heading`, with the text from that heading up to the next."""
        found = heading.search(self.text)
        line = self.first_line + self.text.count("\n", 0, found.start()) if found else 0
        while found:
            following = heading.search(self.text, found.end())
            text = self.text[found.start() : following.start() if following else None]
            yield found[1], Excerpt(text, self.file, line)
            found, line = following, line + text.count("\n")

    def sections(self) -> dict[str, Excerpt]:
        """Returns each section's body, in order, by its heading without the @. Of repeated ones, the first counts."""
        sections: dict[str, Excerpt] = {}
        for heading, section in self.cut(_HEADING):
            sections.setdefault(heading, Excerpt(section.text.partition("\n")[2], self.file, section.first_line + 1))
        return sections

    def rule_files(self) -> dict[str, Excerpt]:
        """Returns the rule files that follow each other here, by name."""
        files: dict[str, Excerpt] = {}
        for name, excerpt in self.cut(_RULE_HEADING):
            files.setdefault(name, excerpt)
        return files


def quoted(word: str) -> str:
    return repr(word if len(word) <= _QUOTED_CHARACTERS else word[:_QUOTED_CHARACTERS] + "...")


def leading_number(word: str) -> int | None:
    """Returns the number that a word starts with. An absurdly long one is cut, but stays out of range."""
    digits = re.match(r"0*([0-9]{1,12})", word)
    return int(digits[1]) if digits else None
