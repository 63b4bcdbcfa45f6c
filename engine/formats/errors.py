"""Refusals that leave the user a choice."""

from collections.abc import Sequence

from engine.errors import PatternError
from engine.formats.catalogue import Format

_MEMBERS_NAMED = 10


class SeveralPatternsError(PatternError):
    """An archive holds several patterns. Read it again with one of `members`."""

    def __init__(self, members: Sequence[str]) -> None:
        super().__init__(members)
        self.members = tuple(members)

    def __str__(self) -> str:
        named = ", ".join(map(repr, self.members[:_MEMBERS_NAMED]))
        more = ", ..." if len(self.members) > _MEMBERS_NAMED else ""
        return f"the archive holds {len(self.members)} patterns, so one must be chosen: {named}{more}"


class CannotHoldError(PatternError):
    """A format cannot hold what was to be saved in it. `alternative` can."""

    def __init__(self, chosen: Format, what: str, alternative: Format) -> None:
        super().__init__(chosen, what, alternative)
        self.chosen, self.what, self.alternative = chosen, what, alternative

    def __str__(self) -> str:
        offer = f"{self.alternative.title} ({self.alternative.suffixes[0]})"
        return f"the {self.chosen.title} format cannot hold {self.what}; save it as {offer} instead"
