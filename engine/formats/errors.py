"""Holds the refusals that leave the user a choice."""

from collections.abc import Sequence

from engine.errors import Message, PatternError, UnsupportedRuleError
from engine.formats.catalogue import Format
from engine.formats.loaded import FoundPattern


def reworded(refusal: PatternError, message: str) -> PatternError:
    """Returns the refusal in other words. It still says if the rule was refused, so that another can be chosen."""
    return UnsupportedRuleError(message) if isinstance(refusal, UnsupportedRuleError) else PatternError(message)


class SeveralPatternsError(PatternError):
    """Says that a post or an archive holds several patterns, each of which can be read."""

    def __init__(self, patterns: Sequence[FoundPattern]) -> None:
        super().__init__(patterns)
        self.patterns = tuple(patterns)

    def __str__(self) -> str:
        return f"there are {len(self.patterns):,} patterns, so one must be chosen"


class RuleFileOnlyError(PatternError):
    """Says that there is a rule file where a pattern was expected."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return "this is a rule file, not a pattern"


class CannotHoldError(PatternError):
    """Says that a format cannot hold what was to be saved in it. `alternative` can."""

    def __init__(self, chosen: Format, what: str, alternative: Format) -> None:
        super().__init__(chosen, what, alternative)
        self.chosen, self.what, self.alternative = chosen, what, alternative

    def __str__(self) -> str:
        offer = f"{self.alternative.title} ({self.alternative.suffixes[0]})"
        return Message(
            "the {format} format cannot hold {what}; save it as {other} instead",
            format=self.chosen.title,
            what=self.what,
            other=offer,
        )
