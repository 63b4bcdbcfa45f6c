"""Withdraws the banner when another tab comes to the front, since it speaks of the one that was there."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.runtime.documents import Documents
from app.runtime.notices import Notice, Notices


class StaleNotices:
    def __init__(self, documents: Documents, notices: Notices) -> None:
        self._documents = documents
        self._notices = notices
        self._in_front = documents.current
        self._spared: Notice | None = None
        documents.switched.connect(self._withdraw)

    @contextmanager
    def sparing_all_but(self, earlier: Notice | None) -> Iterator[None]:
        """Wraps a change of tab that was asked for when `earlier` showed. A notice that came since is still news."""
        self._spared = None if self._notices.current is earlier else self._notices.current
        try:
            yield
        finally:
            self._spared = None

    def _withdraw(self) -> None:
        before, self._in_front = self._in_front, self._documents.current
        if before is not self._in_front and self._notices.current is not self._spared:
            self._notices.withdraw(self._notices.current)
