"""The errors whose messages are written for users."""


class PatternError(ValueError):
    """Bad input. The message names the cause and, for a file, the line."""


class UnsupportedRuleError(PatternError):
    """A rule that is well formed, but that Glidery cannot run."""


class EngineError(PatternError):
    """The engine that was asked for cannot run this pattern, or cannot run here."""


class MemoryLimitError(MemoryError):
    """The work does not fit in the memory allowed. A stepper stays at its last complete generation."""


class CancelledError(Exception):
    """Long work was interrupted, as the user asked, before it had a result."""
