"""Hands what a job finds to the window often enough to seem steady, and seldom enough to leave it free."""

import time
from collections.abc import Callable, Iterable
from typing import TypeVar

BATCH_SECONDS = 0.1
Found = TypeVar("Found")


def tell_in_batches(found: Iterable[Found], tell: Callable[[list[Found]], object]) -> None:
    """Tells the first at once, and the last even if the search is stopped."""
    batch, due = [], 0.0
    try:
        for each in found:
            batch.append(each)
            if time.perf_counter() >= due:
                tell(batch)
                batch, due = [], time.perf_counter() + BATCH_SECONDS
    finally:
        if batch:
            tell(batch)
