"""Reads a rule string one character at a time, so that an error can point at the wrong one."""

from engine.errors import Message, PatternError

DIGITS = "0123456789"
_MAX_DIGITS = 18


class RuleSyntaxError(PatternError):
    """Reports a malformed rule. `position` indexes the wrong character of `text`, or its end if one is missing."""

    def __init__(self, reason: str, text: str, position: int) -> None:
        super().__init__(reason, text, position)
        self.reason = reason
        self.text = text
        self.position = position

    def __str__(self) -> str:
        number, rule = self.position + 1, repr(self.text)
        return Message("{cause} (character {number} of the rule {rule})", cause=self.reason, number=number, rule=rule)


class Scanner:
    """This is a cursor over `text[start:end]`. Spaces mean nothing in a rule, so it never sees them."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        end = len(text) if end is None else end
        self.text = text
        self._places = [place for place in range(start, end) if not text[place].isspace()]
        self._end = end
        self.characters = "".join(text[place] for place in self._places)
        self.index = 0

    @property
    def rest(self) -> str:
        return self.characters[self.index :]

    def sees(self, choices: str) -> bool:
        """Returns whether the next character is one of the lower-case `choices`, in either case."""
        following = self.rest[:1]
        return following != "" and following.isascii() and following.lower() in choices

    def take(self, choices: str) -> str:
        """Consumes the next character and returns it in lower case, or returns "" if it is none of `choices`."""
        if not self.sees(choices):
            return ""
        self.index += 1
        return self.characters[self.index - 1].lower()

    def number(self, what: str) -> int:
        start = self.index
        while self.take(DIGITS):
            pass
        if self.index == start:
            raise self.error(f"{what} is missing")
        if self.index - start > _MAX_DIGITS:
            raise self.error(f"{what} is too large", start)
        return int(self.characters[start : self.index])

    def remove_suffix(self, suffix: str) -> bool:
        if not self.characters.lower().endswith(suffix):
            return False
        self._end = self._places[-len(suffix)]
        self._places = self._places[: -len(suffix)]
        self.characters = self.characters[: -len(suffix)]
        return True

    def expect_end(self) -> None:
        if self.rest:
            raise self.error(Message("unexpected character {character}", character=repr(self.rest[0])))

    def error(self, reason: str, index: int | None = None) -> RuleSyntaxError:
        index = self.index if index is None else index
        return RuleSyntaxError(reason, self.text, self._places[index] if index < len(self._places) else self._end)
