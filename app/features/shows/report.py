"""Says once which of a script's commands were not run."""

from PySide6.QtCore import QObject

from app.canvas.canvas import Canvas
from app.features.shows.player import Player
from app.features.shows.players import Players
from app.runtime.notices import Notices
from app.text import translate
from engine.shows.show import Show

MOST_NAMED, MOST_QUOTED = 8, 3


class Report(QObject):
    """Waits until the tab is in front and the banner is free. It does not interrupt a presentation."""

    def __init__(self, players: Players, notices: Notices, canvas: Canvas) -> None:
        super().__init__(players)
        self._players = players
        self._notices = notices
        self._canvas = canvas
        self._unsaid: dict[int, str] = {}  # by the document's number
        players.opened.connect(self._note)
        players.changed.connect(self._say)
        notices.changed.connect(self._say)

    def _note(self, player: Player) -> None:
        if not player.document.is_resumed and (text := report_on(player.show)):
            self._unsaid[player.document.number] = text

    def _say(self) -> None:
        is_free = self._unsaid and not (self._notices.current or self._canvas.is_bare)
        if is_free and (text := self._unsaid.pop(self._players.current.document.number, None)):
            self._notices.show(text)


def report_on(show: Show) -> str:
    is_turned = any(shot.angle for shot in (show.opening, *show.waypoints, *show.points_of_interest))
    not_run, sentences = [*["ANGLE"] * is_turned, *show.not_run], []
    if not_run:
        text = translate("Shows", "These commands of the pattern's script are kept, but not run: {commands}.")
        sentences.append(text.format(commands=_listed(not_run, MOST_NAMED)))
    if show.bad:
        text = translate("Shows", "Faulty commands in the script were skipped: {commands}.")
        sentences.append(text.format(commands=_listed([f"“{each}”" for each in show.bad], MOST_QUOTED)))
    return " ".join(sentences)


def _listed(names: list[str], most: int) -> str:
    return ", ".join(names[:most] + ["…"] * (len(names) > most))
