"""Parses the LifeViewer script in a State's comments, once, into a Show.

In a State, a script's places are those of the grid, and the Show's generations are the State's own. So no edit of the
cells moves anything. Files count in other ways, and `engine.shows.files` converts.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from engine.geometry import Cell
from engine.shows.annotations import Annotation, AnnotationReader, Label
from engine.shows.camera import CameraReader, PointOfInterest, Tracking, Waypoint
from engine.shows.commands import Arguments, BadCommandError, Command
from engine.shows.look import USUAL_BOLD_INTERVAL, Look, LookReader
from engine.shows.pastes import EditReader, Edits
from engine.shows.start import start_in
from engine.shows.words import CLOSE, OPEN, Comments, Word, words_in

MOST_WORDS = 100_000  # later ones are not run, though they are kept, and saved in their places like the others
MOST_REPORTED = 100
LONGEST_REPORT = 60  # characters
TRACKING_COMMANDS = ("TRACK", "TRACKLOOP", "TRACKBOX")

_NAME = re.compile(r"[A-Z][A-Z0-9]+")
# Other names are passed over too. These must be known, since they end a snippet whose RLE has no closing mark.
_IGNORED = re.compile(
    r"[XY]T|LAYERS|DEPTH|STARS|TITLE|TILT|SNOW|SHADER|(?:THUMB|POPUP|SHOW|GRAPH|NO(?=[A-Z]{3}))[A-Z]*"
)
_TAKES_A_STRING = re.compile(r"TITLE|[A-Z]+(?:TITLE|NAME)")


@dataclass(frozen=True)
class Show:
    start: int = 0  # the generation from which the script counts
    opening: Waypoint = field(default_factory=Waypoint)
    waypoints: tuple[Waypoint, ...] = ()  # those after the opening, with what carries over filled in
    points_of_interest: tuple[PointOfInterest, ...] = ()
    autostart: bool = False
    start_from: int | None = None
    stop: int | None = None
    loop: int | None = None
    history_fit: bool = False
    viewer_width: int = 560  # in pixels; with a zoom, they say how much of the grid a view takes in
    viewer_height: int = 560
    tracking: Tracking | None = None
    annotations: tuple[Annotation, ...] = ()  # in the script's order
    look: Look = field(default_factory=Look)
    edits: Edits = field(default_factory=Edits)
    offset: Cell = (0, 0)  # XOFFSET and YOFFSET, which only a file has
    bad: tuple[str, ...] = ()  # the commands that were skipped for a fault, as they were written
    not_run: tuple[str, ...] = ()  # the names of commands that Glidery does not have
    is_cut_short: bool = False  # whether the script has more than MOST_WORDS
    commands: tuple[Command, ...] = field(default=(), compare=False, repr=False)  # all that are run
    skipped: tuple[Command, ...] = field(default=(), compare=False, repr=False)  # all that `bad` stands for

    @property
    def labels(self) -> tuple[Label, ...]:
        return tuple(each for each in self.annotations if isinstance(each, Label))


_NO_SHOW = Show()
_latest: tuple[Comments, Show] = ((), _NO_SHOW)


def show_in(comments: Comments) -> Show:
    """Returns the comments' Show. Asking again is cheap enough for every frame."""
    global _latest
    known, show = _latest
    if comments is not known:
        _latest = _, show = comments, _cached_show(comments) if any(OPEN in line for line in comments) else _NO_SHOW
    return show


def whole_show_in(comments: Comments, check: Callable[[], object]) -> Show:
    """Returns the Show of all the words, however many they are. `check` may raise, to stop it."""
    check()
    show = show_in(comments)
    return _parsed(words_in(comments), show.start, check) if show.is_cut_short else show


@lru_cache(maxsize=16)
def _cached_show(comments: Comments) -> Show:
    words = words_in(comments)
    show = _parsed(islice(words, MOST_WORDS), start_in(comments) or 0, lambda: None)
    return replace(show, is_cut_short=next(words, None) is not None)


def _parsed(words: Iterable[Word], start: int, check: Callable[[], object]) -> Show:
    listed = []
    for word in words:
        check()
        listed.append(word)
    return _Parser(Arguments(listed), start).parse(check)


class _Parser:
    def __init__(self, arguments: Arguments, start: int) -> None:
        self._arguments = arguments
        self._start = start
        self._look = LookReader(arguments)
        self._camera = CameraReader(arguments, start)
        self._annotations = AnnotationReader(arguments, start, self._look.colours)
        self._edits = EditReader(arguments, start, self._is_command)
        readers = self._look, self._camera, self._annotations, self._edits
        self._handlers = {name: handler for reader in readers for name, handler in reader.handlers().items()}
        self._commands: list[Command] = []
        self._bad: list[Command] = []
        self._not_run: dict[str, None] = {}

    def parse(self, check: Callable[[], object]) -> Show:
        while word := self._arguments.begin_command():
            check()
            try:
                self._run(word)
            except BadCommandError:
                self._skip_arguments()
                self._bad.append(self._arguments.command)
        self._camera.finish_shot()
        return self._with_tracking(self._show())

    def _is_command(self, text: str) -> bool:
        return text in self._handlers or text in (OPEN, CLOSE) or bool(_IGNORED.fullmatch(text))

    def _run(self, word: Word) -> None:
        if word.is_string:
            self._camera.caption(word.string)
        elif handler := self._handlers.get(word.text):
            handler()
        else:
            self._pass_over(word.text)
            return
        self._commands.append(self._arguments.command)

    def _pass_over(self, name: str) -> None:
        if name in (OPEN, CLOSE):
            return
        if not _NAME.fullmatch(name):
            raise BadCommandError
        self._not_run[name[:LONGEST_REPORT]] = None
        if _TAKES_A_STRING.fullmatch(name):
            self._arguments.string()
        self._skip_arguments()

    def _skip_arguments(self) -> None:
        def is_argument(word: Word) -> bool:
            is_name = _NAME.fullmatch(word.text) and word.text not in ("ON", "OFF")
            return not (word.is_string or is_name or self._is_command(word.text))

        self._arguments.skip_while(is_argument)

    def _show(self) -> Show:
        camera = self._camera
        if len(camera.waypoints) > 1 and camera.settings.pop("tracking", None):
            self._bad += [command for command in self._commands if command.name in TRACKING_COMMANDS]
        return Show(
            start=self._start,
            opening=camera.waypoints[0],
            waypoints=tuple(camera.waypoints[1:]),
            points_of_interest=tuple(camera.points_of_interest),
            annotations=tuple(self._annotations.annotations),
            look=self._look.look(),
            edits=self._edits.edits(),
            offset=(self._edits.offset[0], self._edits.offset[1]),
            bad=tuple(map(_report_of, self._bad[:MOST_REPORTED])),
            not_run=tuple(islice(self._not_run, MOST_REPORTED)),
            commands=tuple(self._commands),
            skipped=tuple(self._bad),
            **camera.settings,
        )

    def _with_tracking(self, show: Show) -> Show:
        if not show.tracking:
            return show
        if period := self._camera.track_period:
            bold = USUAL_BOLD_INTERVAL if show.look.bold_interval is None else show.look.bold_interval
            show = replace(show, loop=show.start + period * (bold if show.look.grid and bold else 1))
        drift = show.tracking.velocity if show.tracking else None
        carried = (each if each.is_fixed or not drift else replace(each, drift=drift) for each in show.annotations)
        return replace(show, annotations=tuple(carried))


def _report_of(command: Command) -> str:
    text = " ".join(" ".join(word.text[: LONGEST_REPORT + 1].split()) for word in command.words[:LONGEST_REPORT])
    return text if len(text) <= LONGEST_REPORT else text[: LONGEST_REPORT - 1] + "…"
