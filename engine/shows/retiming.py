"""Rewrites a script so that it starts at another generation, as it must in a file: LifeViewer counts from the opening.

What has happened by then is left out, and the rest happens just when it would have.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.shows.annotations import Annotation
from engine.shows.camera import Waypoint
from engine.shows.commands import Command
from engine.shows.editing import point_changes, removals
from engine.shows.look import ANNOTATION_TARGETS
from engine.shows.pastes import Paste, Placing, RandomCells
from engine.shows.show import TRACKING_COMMANDS, Show
from engine.shows.start import before_script
from engine.shows.times import Listed, Times
from engine.shows.words import CLOSE, OPEN, Change, Comments, increased, rewritten

_EARLIEST = {"STOP": 1, "LOOP": 1, "STARTFROM": 1, "POIT": 0}  # the least time at which each still does something
_PERIODS = tuple(kind + "T" for kind in ANNOTATION_TARGETS)
_SETTING_OF = {"Z": "ZOOM", "GPS": "STEP"}  # commands that set the same thing
_NEXT_WORD = re.compile(r"[\s{}]*+([^\s{}]+)")
_CARRIED = ("X", "Y", "ZOOM", "ANGLE", "THEME", "STEP")


def is_timed(show: Show) -> bool:
    """Returns whether it matters to a script when it was started."""
    return bool(
        show.waypoints
        or show.edits.pastes
        or show.tracking
        or any(each.moves for each in show.annotations)
        or any(command.name in _EARLIEST or command.name in _PERIODS for command in show.commands)
    )


def restarted(comments: Comments, show: Show, generation: int) -> Comments:
    """Returns the script with times that count from a generation, whose pastes are in the cells already."""
    elapsed = generation - show.start
    changes = list(_paste_changes(show, generation))
    if not elapsed:
        return rewritten_apart(comments, show, changes)
    passed = [each for each in show.waypoints if each.generation + (each.pause is not None) <= generation]
    for waypoint in show.waypoints[len(passed) :]:
        changes += [increased(each.words[1], -elapsed) for each in waypoint.commands[:1] if each.name == "T"]
    changes += (change for command in show.commands for change in _time_changes(command, elapsed))
    changes += (change for each in show.annotations for change in _annotation_changes(each, generation))
    changes += _tracking_changes(show, elapsed)
    # The waypoints that forbade these may have gone.
    changes += removals(each for each in show.skipped if each.name in ("T", *TRACKING_COMMANDS))
    if not passed:
        return rewritten_apart(comments, show, changes)
    shots = [show.opening, *passed]
    changes += removals(command for shot in shots for command in shot.commands)
    words = [" ".join(word.text.split()) for command in _in_force(shots) for word in command.words]
    comments = rewritten_apart(comments, show, changes)
    return before_script(comments, " ".join([OPEN, *words, CLOSE])) if words else comments


def rewritten_apart(comments: Comments, show: Show, changes: Iterable[Change]) -> Comments:
    """Makes the changes. Brackets stand in for a removed command if what follows could pass for earlier arguments."""
    text, commands = "\n".join(comments), {command.words[0].start for command in show.commands}

    def kept_apart(change: Change) -> Change:
        following = None if change.text else _NEXT_WORD.match(text, change.end)
        is_stray = following and following[1] != CLOSE and following.start(1) not in commands
        return change._replace(text=f"{CLOSE} {OPEN}") if is_stray else change

    return rewritten(comments, map(kept_apart, changes))


def _in_force(shots: Sequence[Waypoint]) -> list[Command]:
    """Returns the commands that give the last of some shots. LifeViewer complains of a setting that is made twice."""
    latest: dict[str, list[Command]] = {}
    for shot in shots:
        own: dict[str, list[Command]] = {}
        for command in shot.commands:
            own.setdefault(_SETTING_OF.get(command.name, command.name), []).append(command)
        latest = {name: latest[name] for name in _CARRIED if name in latest} | own
    paces = [command for shot in shots for command in shot.commands if command.name in ("LINEAR", "BEZIER")]
    return [command for name in (*_CARRIED, "AUTOFIT", "") for command in latest.get(name, ())] + paces


def _time_changes(command: Command, elapsed: int) -> Iterator[Change]:
    if command.name not in _EARLIEST and command.name not in _PERIODS:
        return
    times = [(word, int(word.number) - elapsed) for word in command.words[1:3] if word.number is not None]
    if times and times[-1][1] < _EARLIEST.get(command.name, 0):
        yield Change.of(command.words, f"{command.name} OFF" if command.name in ("STOP", "LOOP") else "")
    else:
        yield from (Change.of([word], str(max(time, 0))) for word, time in times)


def _annotation_changes(annotation: Annotation, generation: int) -> Iterator[Change]:
    period = annotation.style.period
    if period and period.last < generation:
        yield from removals([annotation.command])
    elif annotation.moves:
        wait = max(period.first - generation, 0) if period else 0  # its own track begins with its period
        dx, dy = (wait * speed for speed in annotation.style.track)
        yield from point_changes(annotation, [(x + dx, y + dy) for x, y in annotation.points_at(generation)])


def _tracking_changes(show: Show, elapsed: int) -> Iterator[Change]:
    speeds = dict(zip("XY", show.tracking.velocity, strict=True)) if show.tracking else {}
    for command in show.opening.commands:
        if speed := speeds.get(command.name):
            yield increased(command.words[1], speed * elapsed)


def _paste_changes(show: Show, generation: int) -> Iterator[Change]:
    yield from removals(command for command in show.commands if command.name == "PASTET")
    writer = _PasteWriter(generation, max(generation, show.start))
    for _, group in groupby(show.edits.pastes, lambda paste: paste.command.words[0].start):
        chain = list(group)
        yield Change.of(chain[0].command.words, " ".join(writer.words(chain)))


class _PasteWriter:
    """Spells what is left of each paste after the generation `done`, in a script that begins at `start`."""

    def __init__(self, start: int, done: int) -> None:
        self._start, self._done = start, done
        self._times: Times = Listed(start)  # those in force

    def words(self, chain: Sequence[Paste]) -> Iterator[str]:
        """Yields the words for the pastes of one command."""
        snippet, written = chain[0].snippet, chain[0].command.words[1 : 1 + chain[0].source_words]
        source = " ".join(word.text for word in written)
        if isinstance(cells := snippet.cells, RandomCells) and len(written) > 1:
            # It stays even if it is spent, since its place among the random snippets decides the cells of each.
            source = f"random-cells-{cells.number}"
            yield f"RLE {source} RANDCELLS {cells.width} {cells.height}"
            source += f"[{snippet.evolution}]" if snippet.evolution else ""
        before: Placing | None = None
        for paste in chain:
            if not (times := paste.times.rest_after(self._done)):
                continue
            placing = paste.placing_at(times.first)
            if before and (link := self._link(before, placing, times)):
                yield link
            else:
                if times != self._times:
                    yield f"PASTET {times.spelt_from(self._start)}"
                yield f"PASTE {source} {placing.x} {placing.y}"
                if placing.transform != Placing().transform:
                    yield placing.transform
            before, self._times = placing, times

    def _link(self, before: Placing, placing: Placing, times: Times) -> str | None:
        """Returns the XT or YT that leads from the last paste to this one, if there is one."""
        delay, dx, dy = times.first - self._times.first, placing.x - before.x, placing.y - before.y
        if delay < 0 or (dx and dy) or times != self._times.later(delay):
            return None
        return f"YT {dy} {delay}" if dy else f"XT {dx} {delay}"
