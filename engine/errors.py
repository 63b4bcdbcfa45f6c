"""Holds the errors whose messages are written for users, and the type that lets a message be translated."""

from __future__ import annotations


class Message(str):
    """English text that remembers its template and its arguments, so that the window can say it in another language.

    The template must be a literal, for packaging/translations.py to find it. An argument may itself be a Message.
    `str` of an error that was given one returns that Message, and pickling keeps it whole.
    """

    template: str
    arguments: dict[str, str]

    def __new__(cls, template: str, /, **arguments: object) -> Message:
        texts = {name: str(value) for name, value in arguments.items()}
        message = super().__new__(cls, template.format(**texts))
        message.template, message.arguments = template, texts
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, str]]:
        return (self.template,), self.arguments

    def __str__(self) -> str:
        return self


THE_PATTERN = Message("the pattern")


class UserError(Exception):
    """A refusal that is shown as it is, and is no fault of ours."""


class PatternError(UserError, ValueError):
    """Bad input. The message names the cause and, for a file, the line."""


class UnsupportedRuleError(PatternError):
    """A rule that is well formed, but that Glidery cannot run."""


class EngineError(PatternError):
    """The engine that was asked for cannot run this pattern, or cannot run here."""


class MemoryLimitError(UserError, MemoryError):
    """The work does not fit in the memory allowed. A stepper stays at its last complete generation."""

    @classmethod
    def over(cls, allowed_bytes: int, what: str = THE_PATTERN) -> MemoryLimitError:
        return cls(Message("{cause} does not fit in the {size} MB allowed", cause=what, size=allowed_bytes >> 20))


class CancelledError(Exception):
    """Long work was interrupted, as the user asked, before it had a result."""
