"""Holds locks that a forked child, such as a worker of `multiprocessing`, never finds taken.

A child has only the thread that forked, so a lock that another thread held would stay taken for ever, and what it
guards would stay half changed. So a fork first takes all of these locks, and then parent and child both release them.
"""

# Thread pools and `logging`, which they import, have locks that a fork takes too. The holder of one of ours may need
# those, so ours must be taken first. Python begins with the hook that was registered last.
import concurrent.futures.thread  # noqa: F401
import os
import weakref
from _thread import RLock

PATIENCE_SECONDS = 0.05

_locks = weakref.WeakSet[RLock]()
_listing = RLock()  # guards the set, and lets one thread fork at a time
_held_for_fork: list[RLock] = []


def fork_safe_lock() -> RLock:
    """Returns a new re-entrant lock. Never hold it while running a user's code, which might wait for a fork."""
    return make_fork_safe(RLock())


def make_fork_safe(lock: RLock) -> RLock:
    """Makes every fork wait for a re-entrant lock, which may be a library's, and returns it."""
    with _listing:
        _locks.add(lock)
    return lock


def _take_all() -> None:
    """Takes every lock. The holder of a busy one may need another, so all are given back while it is awaited."""
    while busy := _take_until_one_is_busy():
        _release_all()
        with busy:
            pass


def _take_until_one_is_busy() -> RLock | None:
    _listing.acquire()
    for lock in list(_locks):
        if not lock.acquire(timeout=PATIENCE_SECONDS):
            return lock
        _held_for_fork.append(lock)
    return None


def _release_all() -> None:
    while _held_for_fork:
        _held_for_fork.pop().release()
    _listing.release()


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(before=_take_all, after_in_parent=_release_all, after_in_child=_release_all)
