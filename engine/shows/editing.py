"""Adds, changes and removes annotations and waypoints. Only the words concerned are rewritten.

Each function returns new comments. An annotation or a waypoint that is passed must be one of `show_in(comments)`.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from engine.shows.annotations import Annotation, Label, Point
from engine.shows.camera import Shot, Waypoint
from engine.shows.camera_path import Pace, pace_of
from engine.shows.commands import Command
from engine.shows.show import show_in
from engine.shows.start import before_script
from engine.shows.words import CLOSE, OPEN, Change, Comments, quoted, rewritten, spelt, spelt_zoom, words_in

_VIEW_COMMANDS = ("X", "Y", "Z", "ZOOM", "AUTOFIT")
_LONGEST_STEP = 64  # that LifeViewer reads


def with_points(comments: Comments, annotation: Annotation, points: Sequence[Point]) -> Comments:
    """Gives an annotation other `points`. A polygon may get more of them, or fewer."""
    return rewritten(comments, point_changes(annotation, points))


def point_changes(annotation: Annotation, points: Sequence[Point]) -> Iterator[Change]:
    words = annotation.command.words[1 : 1 + 2 * len(annotation.points)]
    if len(points) != len(annotation.points):
        yield Change.of(words, _spelt_points(points))
        return
    for word, number in zip(words, (number for point in points for number in point), strict=True):
        if word.number != number:
            yield Change.of([word], spelt(number))


def with_text(comments: Comments, label: Label, text: str) -> Comments:
    return comments if text == label.text else rewritten(comments, [Change.of(label.command.words[-1:], quoted(text))])


def without_annotations(comments: Comments, annotations: Iterable[Annotation]) -> Comments:
    return rewritten(comments, removals(each.command for each in annotations))


def removals(commands: Iterable[Command]) -> Iterator[Change]:
    return (Change.of(command.words, "") for command in commands)


def script_of(labels: Iterable[Label]) -> Comments:
    """Returns a line of script for each label, with its size, opacity and track."""
    return tuple(
        f"[[ LABELSIZE {spelt(label.style.size)} LABELALPHA {spelt(label.style.opacity)}"
        f" LABELTRACK {_spelt_points([label.style.track])}"
        f" LABEL {_spelt_points(label.points)} {spelt_zoom(label.zoom)} {quoted(label.text)} ]]"
        for label in labels
    )


def with_waypoint(
    comments: Comments, generation: int, middle: Point, zoom: Fraction, caption: str = "", pace: Pace | None = None
) -> Comments:
    """Adds a waypoint, or changes the one at that generation. At the show's start or before it, that is the opening.

    A new one is approached at the `pace`, if there is one.
    """
    show = show_in(comments)
    words = f"X {spelt(middle[0])} Y {spelt(middle[1])} ZOOM {spelt_zoom(zoom)}"
    words += f" {_spelt_caption(caption)}" if caption else ""
    generation = max(generation, show.start)
    for waypoint in (show.opening, *show.waypoints):
        if waypoint.generation == generation and waypoint.pause is None:
            return _with_words_in(comments, waypoint, (*_VIEW_COMMANDS, ""), words)
    before = [each for each in (show.opening, *show.waypoints) if each.generation < generation]
    if pace and pace != pace_of(before[-1] if before else show.opening):
        words = f"{_spelt_pace(pace)} {words}"
    words = f"T {generation - show.start} {words}"
    later: list[Shot] = [each for each in show.waypoints if each.generation >= generation]
    if not later:
        return after_script(comments, words)
    first = later[0].commands[0].words[0]
    return rewritten(comments, [Change(first.start, first.start, f"{words} {CLOSE}\n{OPEN} ")])


def with_caption(comments: Comments, shot: Shot, caption: str) -> Comments:
    return _with_words_in(comments, shot, ("",), _spelt_caption(caption) if caption else "")


def with_waypoint_moved(comments: Comments, waypoint: Waypoint, generation: int) -> Comments:
    """Moves a waypoint that is no pause to another generation, as far as those before and after it allow."""
    show = show_in(comments)
    others = [each.generation for each in (show.opening, *show.waypoints)]
    earlier = [other for other in others if other < waypoint.generation]
    if waypoint.pause is not None or not earlier:
        return comments
    generation = min(
        [max(generation, earlier[-1] + 1), *(other - 1 for other in others if other > waypoint.generation)]
    )
    return rewritten(comments, [Change.of(waypoint.commands[0].words[1:], str(generation - show.start))])


def without_waypoint(comments: Comments, waypoint: Waypoint) -> Comments:
    """Removes a waypoint with its view, speed, theme and caption. Whatever else stands among those stays.

    The opening loses only its view and its caption, since its speed and theme are those of the whole show.
    """
    if waypoint.commands == show_in(comments).opening.commands:
        return _with_words_in(comments, waypoint, (*_VIEW_COMMANDS, ""), "")
    return rewritten(comments, removals(waypoint.commands))


def _spelt_caption(caption: str) -> str:
    """Returns a caption as a string of at most two lines, which is all that LifeViewer shows."""
    first, *others = caption.splitlines()
    return quoted(f"{first}\n{' '.join(others)}" if others else first)


def _spelt_pace(pace: Pace) -> str:
    if pace.step > 1:
        return f"STEP {min(pace.step, _LONGEST_STEP)}"
    return f"GPS {spelt(pace.rate)}"


def _with_words_in(comments: Comments, shot: Shot, replaced: Sequence[str], words: str) -> Comments:
    """Puts words in place of a shot's commands that have these names."""
    old = [command for command in shot.commands if command.name in replaced]
    if old:
        return rewritten(comments, [Change.of(old[0].words, words), *removals(old[1:])])
    if not words:
        return comments
    if shot.commands:
        return rewritten(comments, [Change.after(shot.commands[-1].words[-1], words)])
    return before_script(comments, f"{OPEN} {words} {CLOSE}")


def after_script(comments: Comments, words: str) -> Comments:
    last = max(words_in(comments), key=lambda word: word.start, default=None)
    if last and last.text != CLOSE:
        comments = rewritten(comments, [Change.after(last, CLOSE)])
    return *comments, f"{OPEN} {words} {CLOSE}"


def _spelt_points(points: Iterable[Point]) -> str:
    return " ".join(spelt(number) for point in points for number in point)
