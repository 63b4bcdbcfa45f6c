"""Keeps a dialog within the screen, however small the screen or large the font."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QWidget

from app.widgets.layouts import column

TITLE_BAR_HEIGHT = 30


def room_for(window: QWidget) -> QSize:
    """Returns the largest size at which a window is wholly on the screen, which for a dialog is its parent's."""
    screen = (window.parentWidget() or window).screen()
    return screen.availableSize() - QSize(0, TITLE_BAR_HEIGHT)


def fit_on_screen(dialog: QDialog, buttons: QWidget) -> None:
    """Shrinks a dialog that is about to open to the screen. If that is too small for it, all but its buttons scroll."""
    dialog.ensurePolished()
    room, least = room_for(dialog), dialog.minimumSizeHint()
    wanted = dialog.size() if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized) else dialog.sizeHint()
    wanted = wanted.expandedTo(least).expandedTo(dialog.minimumSize())
    if dialog.hasHeightForWidth():
        wanted.setHeight(max(wanted.height(), dialog.heightForWidth(min(wanted.width(), room.width()))))
    if least.boundedTo(room) != least:
        _make_scroll(dialog, buttons)
        wanted += QSize(dialog.style().pixelMetric(dialog.style().PixelMetric.PM_ScrollBarExtent), 0)
    dialog.resize(wanted.boundedTo(room))


def _make_scroll(dialog: QDialog, buttons: QWidget) -> None:
    layout, body, area = dialog.layout(), QWidget(), QScrollArea(widgetResizable=True)
    assert layout
    margins = layout.contentsMargins()
    layout.setContentsMargins(0, 0, 0, 0)
    body.setLayout(layout)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(body)
    outer = column(area, buttons, grows=area)
    outer.setContentsMargins(margins)
    dialog.setLayout(outer)
    dialog.setMinimumSize(0, 0)
