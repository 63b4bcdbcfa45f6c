"""Finds what is off the screen, cut off or covered in a window."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QTabBar,
    QToolButton,
    QWidget,
)

from app.widgets.bar import ElidedLabel
from app.widgets.elided import ElidedButton

TITLE_BAR = 30
CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QLineEdit, QSlider)


def move_to_screen(app, name):
    """Fills one of the screens of tests/screens.json with the window."""
    (screen,) = [each for each in QApplication.screens() if each.name() == name]
    app.window.setScreen(screen)
    app.window.setGeometry(screen.geometry().adjusted(0, TITLE_BAR, 0, 0))
    app.wait_until(lambda: app.window.screen() is screen)
    app.settle()


def misfits(window, screen):
    """Returns a sentence for each fault of a window that is showing."""
    for _ in range(3):  # a layout that changes asks its parent's to follow in a later event
        QApplication.processEvents()
    width, height = screen.size().width(), screen.size().height() - (0 if window.isFullScreen() else TITLE_BAR)
    faults = []
    if window.width() > width or window.height() > height:
        faults.append(f"it is {window.width()}x{window.height()}, and there is room for {width}x{height}")
    controls = [
        each
        for each in window.findChildren(QWidget)
        if isinstance(each, CONTROLS) and each.isVisible() and each.window() is window
    ]
    controls = [each for each in controls if not isinstance(each.parent(), (*CONTROLS, QTabBar))]  # Qt's own parts
    faults += [f"{name_of(each)} is squeezed" for each in controls if is_squeezed(each)]
    faults += [f"{name_of(each)} is cut off" for each in controls if is_cut_off(each)]
    for one, other in combinations(controls, 2):
        overlap = one.geometry().intersected(other.geometry())
        if one.parent() is other.parent() and min(overlap.width(), overlap.height()) > 2:
            faults.append(f"{name_of(one)} overlaps {name_of(other)}")
    return faults


def name_of(control):
    text = control.text() if hasattr(control, "text") else ""
    return f"{type(control).__name__} {(text or control.accessibleName())[:40]!r}"


def is_squeezed(control):
    """Whether it is smaller than its words or its icon need."""
    if isinstance(control, ElidedLabel | ElidedButton):
        return False
    if isinstance(control, QLabel):
        if not control.text():
            return False
        if control.wordWrap():
            return control.height() < control.heightForWidth(control.width())
    elif isinstance(control, QToolButton) and not control.icon().isNull():
        if control.toolButtonStyle() == control.toolButtonStyle().ToolButtonIconOnly:
            return min(control.width(), control.height()) < min(
                control.iconSize().height(), control.sizeHint().height()
            )
    elif not isinstance(control, QAbstractButton):  # a field scrolls, or opens a list
        return control.height() < control.minimumSizeHint().height()
    return control.width() < control.sizeHint().width() or control.height() < control.sizeHint().height()


def is_cut_off(control):
    """Whether any of it lies outside a widget that holds it, where scrolling down would not bring it into sight."""
    area, holder = QRect(QPoint(), control.size()), control
    while not holder.isWindow():
        area.translate(holder.pos())
        holder = holder.parentWidget()
        if isinstance(holder.parent(), QScrollArea):
            area.setTop(0)
            area.setHeight(1)
        if not area.isEmpty() and not holder.rect().contains(area):
            return True
    return False
