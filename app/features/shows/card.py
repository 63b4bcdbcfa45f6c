"""Holds the buttons of a show, which float in the canvas's corner only while there is a use for them."""

from PySide6.QtCore import Qt

from app.canvas.canvas import Canvas
from app.features.shows.players import Players
from app.shell.actions import Actions
from app.shell.cards import MARGIN
from app.text import translate
from app.widgets.bar import Bar, plain_label


class ShowCard(Bar):
    def __init__(self, players: Players, canvas: Canvas, actions: Actions) -> None:
        super().__init__("card", canvas)
        self._players = players
        self._canvas = canvas
        self._shown: object = None
        self.setParent(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.place = plain_label()
        self._stepping = actions.button("show.previous_point"), self.place, actions.button("show.next_point")
        self._resume = actions.button("show.resume")
        self._add = actions.button("show.add_waypoint", translate("Shows", "Add a waypoint"))
        for button in (self._resume, self._add):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for widget in (*self._stepping, self._resume, self._add):
            self.box.addWidget(widget)
        self.hide()
        players.changed.connect(self._refresh)

    def _refresh(self) -> None:
        player, canvas = self._players.current, self._canvas
        count, can_resume = len(player.show.points_of_interest), player.unfolds and player.is_interrupted
        can_add = can_resume and bool(player.show.waypoints) and not canvas.is_bare
        shown = count, player.point_number, can_resume, can_add, canvas.height()
        if shown == self._shown:
            return
        self._shown = shown
        if player.point_number is None:
            self.place.setText(translate("Shows", "Points of interest"))
        else:
            place = translate("Tour", "{number} of {count}")
            self.place.setText(place.format(number=player.point_number + 1, count=count))
        for widget in self._stepping:
            widget.setVisible(count > 0)
        self._resume.setVisible(can_resume)
        self._add.setVisible(can_add)
        self.setVisible(count > 0 or can_resume)
        self.adjustSize()
        self.move(MARGIN, canvas.height() - self.height() - MARGIN)
