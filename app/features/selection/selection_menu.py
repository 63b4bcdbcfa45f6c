"""Holds the selection's right-click menu. Features add to it with `canvas.offer_on_selection`."""

from functools import partial
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QMenu

from app.canvas.canvas import Canvas
from app.shell.actions import Actions


def pop_up_menu(canvas: Canvas, actions: Actions, position: QPointF) -> None:
    menu = QMenu(canvas)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    shown = sorted((section for section in canvas.selection_menu if section.is_shown()), key=attrgetter("number"))
    for _, sections in groupby(shown, key=attrgetter("number")):
        menu.addSeparator()  # Qt hides one that parts nothing
        for name in (name for section in sections for name in section.command_ids):
            if name not in actions:
                menu.addAction(actions.menu(name).menuAction())
            elif actions[name].available:
                title, key = actions[name].title.replace("&", "&&"), actions.key_text(name)
                menu.addAction(f"{title}\t{key}" if key else title, partial(actions.trigger, name))
    menu.popup(canvas.mapToGlobal(position.toPoint()))
