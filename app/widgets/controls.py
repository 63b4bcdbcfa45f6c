"""Holds the functions that make buttons and file dialogs as the window wants them."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QFileDialog, QPushButton, QSizePolicy, QSpinBox, QToolButton, QWidget

Control = TypeVar("Control", bound=QWidget)


def describe(control: Control, name: str, tip: str = "") -> Control:
    """Gives a control its name for screen readers and its tooltip, which is by default the same, and returns it."""
    control.setAccessibleName(name)
    control.setToolTip(tip or name)
    return control


def icon_button(name: str, run: Callable[[], object]) -> QToolButton:
    """Returns a button that has yet to get its icon. Only the keyboard gives it the focus."""
    button = describe(QToolButton(), name)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: run())
    return button


def text_button(title: str, tip: str, run: Callable[[], object], *, takes_focus: bool = False) -> QPushButton:
    """Returns a button with a title. A click leaves the focus where it is, unless the button `takes_focus`."""
    button = QPushButton(title)
    button.setToolTip(tip)
    if not takes_focus:
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: run())
    return button


def choice(name: str, *titles: str) -> QComboBox:
    """Returns a box of titles that never makes its dock wider."""
    box = describe(QComboBox(), name)
    box.addItems(titles)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return box


def number_field(name: str, tip: str, least: int, most: int, value: int) -> QSpinBox:
    """Returns a field whose value changes only once a typed number is finished."""
    field = describe(QSpinBox(minimum=least, maximum=most, value=value), name, tip)
    field.setKeyboardTracking(False)
    return field


def file_dialog(parent: QWidget, title: str, folder: Path, then: Callable[[Path], object]) -> QFileDialog:
    """Returns a dialog that is yet to be opened. It calls `then` with the chosen path, and is deleted once closed."""
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def show_in_file_manager(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
