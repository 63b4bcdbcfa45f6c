"""Finds out what a file holds, for the library's index, with a bounded effort."""

from __future__ import annotations

import re
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from engine import decoding
from engine.analysis import census, identify
from engine.edits import trails
from engine.errors import CancelledError, UnsupportedRuleError, UserError
from engine.formats import read_all
from engine.library.contents import Contents, Holding
from engine.objects.identity import Identity, Kind
from engine.state import State
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

LARGEST_READ_FILE = 16 << 20  # bytes; of a larger one, only the comments are read
LARGEST_GLANCED_FILE = 16 << 10
MOST_COMMENTS = 128 << 10  # characters
MOST_PATTERNS = 100  # of a zip or a post
MOST_COUNTED_CELLS = 200_000
MOST_SORTS = 2000  # of one pattern; the most common are kept
LONGEST_APGCODE = 1000
GLANCE_LIMIT, GLANCE_EFFORT = 64, 20_000  # generations, and cells summed over them
# These are seconds of the processor, so that a busy machine finds as much as an idle one.
READING_SECONDS, IDENTIFYING_SECONDS, COUNTING_SECONDS = 2.0, 1.5, 4.0
POLL_SECONDS = 0.05

_COMMENT_LINE = re.compile(r"^(?:#[CcDNO]?|!|--)[ \t]+(.*)", re.MULTILINE)


def examine(path: Path, in_full: bool, work: Work) -> Contents:
    """Returns what a file holds. Of one that is too large or is damaged, that is only its comments.

    Unless it is `in_full`, it takes only a glance, which is final for a small pattern that soon repeats.
    It raises OSError and UnsupportedRuleError, whose causes may go away while the file stays the same.
    """
    size = path.stat().st_size
    if size > (LARGEST_READ_FILE if in_full else LARGEST_GLANCED_FILE):
        return Contents(comments_at_start(path), is_final=size > LARGEST_READ_FILE)
    if not (states := _read(path, work)):
        return Contents(comments_at_start(path))
    comments = "\n".join(line for state in states for line in state.comments)[:MOST_COMMENTS]
    rules = " ".join(dict.fromkeys(str(state.rule) for state in states))
    if not in_full and not (len(states) == 1 and _soon_repeats(states[0], work)):
        return Contents(comments, rules, is_final=False)
    wholes, parts = _identify_each(states, work), _count_each(states, work)
    if len(states) == 1 and wholes:
        return Contents(comments, rules, _holdings_of(wholes)[0], _holdings_of(parts))
    return Contents(comments, rules, None, _holdings_of(list(dict.fromkeys((*wholes, *parts)))))


def examine_alone(path: Path, in_full: bool, memory: int) -> Contents:
    """Examines a file in a process that has nothing else to do."""
    return examine(path, in_full, Work(Interrupt(), Resources(memory, threads=1)))


def comments_at_start(path: Path) -> str:
    """Returns what look like comments near the start of any text file, such as a script or a damaged pattern."""
    with suppress(OSError, UserError), path.open("rb") as stream:
        return "\n".join(_COMMENT_LINE.findall(decoding.decode(stream, MOST_COMMENTS).decode(errors="replace")))
    return ""


def _read(path: Path, work: Work) -> list[State]:
    """Returns the patterns that could be read in time, before any that is damaged."""
    states: list[State] = []
    lacked_rule = None
    with _for_at_most(READING_SECONDS, work) as brief:
        try:
            for loaded in islice(read_all(path, brief), MOST_PATTERNS):
                states.append(loaded.state)
        except UnsupportedRuleError as refusal:
            lacked_rule = refusal
    if lacked_rule and not states:
        raise lacked_rule
    return states


def _soon_repeats(state: State, work: Work) -> bool:
    with _for_at_most(IDENTIFYING_SECONDS, work) as brief:
        return identify.orbit_of(state, brief, GLANCE_LIMIT, GLANCE_EFFORT) is not None
    return False


def _identify_each(states: Sequence[State], work: Work) -> list[Identity]:
    """Returns the best answer for each pattern that one was found for in time."""
    best: dict[int, Identity] = {}
    with _for_at_most(IDENTIFYING_SECONDS, work) as brief:
        for number, state in enumerate(states):
            for best[number] in identify.answers(state, brief, seconds=IDENTIFYING_SECONDS):
                brief.check()
    return [found for found in best.values() if found.kind != Kind.UNKNOWN]


def _count_each(states: Sequence[State], work: Work) -> list[Identity]:
    """Returns each sort of periodic object, gun and puffer in the patterns that could be counted in time."""
    sorts: list[Identity] = []
    with _for_at_most(COUNTING_SECONDS, work) as brief:
        for state in states:
            if trails.essential(state.pattern, state.rule).population <= MOST_COUNTED_CELLS:
                sorts += (tally.identity for tally in census.census(state, brief).tallies[:MOST_SORTS])
    return [found for found in sorts if found.period]


def _holdings_of(sorts: Sequence[Identity]) -> tuple[Holding, ...]:
    alike = defaultdict(list)
    for found in sorts:
        if found.kind == Kind.SETTLES:  # its period and its speed are only those of what it leaves
            found = Identity(found.kind, name=found.name)
        short, long = sorted(map(abs, found.displacement or (0, 0)))
        alike[found.kind, found.period, (long, short)].append(found)
    return tuple(
        Holding(
            *motion,
            tuple({each.apgcode: None for each in group if each.apgcode and len(each.apgcode) <= LONGEST_APGCODE}),
            tuple({each.name: None for each in group if each.name}),
            len(group),
        )
        for motion, group in alike.items()
    )


@contextmanager
def _for_at_most(seconds: float, work: Work) -> Iterator[Work]:
    """Gives a Work that stops after so many seconds of the processor. That, or a refusal, only ends the block."""
    interrupt, has_ended, deadline = Interrupt(), threading.Event(), time.process_time() + seconds

    def watch() -> None:
        while not has_ended.wait(POLL_SECONDS):
            if time.process_time() > deadline or work.interrupt.requested:
                interrupt.request()

    watcher = threading.Thread(target=watch, name="deadline")
    watcher.start()
    try:
        with suppress(CancelledError, UserError, MemoryError):
            yield replace(work, interrupt=interrupt)
    finally:
        has_ended.set()
        watcher.join()
    work.check()
