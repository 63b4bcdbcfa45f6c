"""Holds the dialog of preferences. Each change acts, and is kept, at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QComboBox, QPushButton, QSpinBox, QTabWidget, QWidget

from app.features.preferences.key_editor import KeyEditor
from app.features.preferences.keys import KeyMap
from app.shell.actions import Actions
from app.shell.preferences import LEAST_MEGABYTES
from app.shell.settings import Settings
from app.text import grouped, translate
from app.widgets.bar import plain_label
from app.widgets.controls import text_button
from app.widgets.form_dialog import Button, ButtonDialog
from app.widgets.layouts import column, form_layout, row
from app.widgets.theme import Theme
from engine.appearance.schemes import CLASSIC
from engine.steppers.engines import ENGINES
from engine.system.capacity import usable_memory, usable_processors
from engine.system.work import default_memory, default_threads

PAGE_INDENT = 64


class PreferencesDialog(ButtonDialog):
    def __init__(self, parent: QWidget, settings: Settings, actions: Actions, key_map: KeyMap, theme: Theme) -> None:
        super().__init__(parent, translate("Preferences", "Preferences"), Button.Close)
        self._settings = settings
        self._theme = theme
        self.pages = QTabWidget()
        self.pages.addTab(self._general_page(), translate("Preferences", "General"))
        self.pages.addTab(KeyEditor(actions, key_map, theme), translate("Preferences", "Keys"))
        self.pages.addTab(self._performance_page(), translate("Preferences", "Performance"))
        self.setLayout(column(self.pages, self.buttons))
        self.resize(720, 460)

    def _general_page(self) -> QWidget:
        system = translate("Preferences", "Same as the system")
        themes = {
            "system": system,
            "light": translate("Preferences", "Light"),
            "dark": translate("Preferences", "Dark"),
        }
        languages = {"system": system, "en": "English", "vi": "Tiếng Việt (dịch máy, machine-translated)"}
        wheel = {
            False: translate("Preferences", "The wheel zooms, two fingers pan"),
            True: translate("Preferences", "The wheel pans, two fingers zoom"),
        }
        return _page(
            translate("Preferences", "The language changes at the next launch."),
            (translate("Preferences", "Theme"), self._choice("theme", themes)),
            (translate("Preferences", "Live cells"), self._colour("cell_colour")),
            (translate("Preferences", "Background"), self._colour("canvas_colour")),
            (translate("Preferences", "Mouse wheel"), self._choice("wheel_pans", wheel)),
            (translate("Preferences", "Language"), self._choice("language", languages)),
        )

    def _performance_page(self) -> QWidget:
        titles = {
            "auto": translate("Preferences", "Automatic (recommended)"),
            "tiles": translate("Preferences", "Best for chaos and bounded grids (Tiles)"),
            "hashlife": translate("Preferences", "Best for repeating patterns (HashLife)"),
            "streams": translate("Preferences", "Best for streams of gliders (StreamLife)"),
            "gpu": translate("Preferences", "Graphics card, for large random patterns"),
            "cuda": translate("Preferences", "NVIDIA graphics card (CUDA)"),
        }
        engines = {each.name: titles[each.name] for each in ENGINES if each.name in titles and each.is_installed()}
        megabytes = max(usable_memory() >> 20, LEAST_MEGABYTES)
        memory = self._number("memory_megabytes", LEAST_MEGABYTES, megabytes, default_memory() >> 20, " MB")
        threads = self._number("threads", 1, usable_processors(), default_threads())
        return _page(
            translate("Preferences", "These affect only the speed. A pattern always comes out the same."),
            (translate("Preferences", "Memory limit"), memory),
            (translate("Preferences", "Processor threads"), threads),
            (translate("Preferences", "Way of computing"), self._choice("engine", engines)),
        )

    def _choice(self, name: str, titles: Mapping[str, str] | Mapping[bool, str]) -> QComboBox:
        values: list[object] = [*titles]
        box, value = QComboBox(), getattr(self._settings.now, name)
        box.setObjectName(name)
        box.addItems(list(titles.values()))
        box.setCurrentIndex(values.index(value) if value in values else -1)
        box.currentIndexChanged.connect(lambda index: self._settings.change(**{name: values[index]}))
        return box

    def _number(self, name: str, least: int, most: int, default: int, unit: str = "") -> QWidget:
        box = QSpinBox(minimum=least, maximum=most, singleStep=least, suffix=unit)
        box.setObjectName(name)
        box.setKeyboardTracking(False)
        box.setValue(getattr(self._settings.now, name) or default)
        box.valueChanged.connect(lambda value: self._settings.change(**{name: None if value == default else value}))
        return _Row(box, grouped(default) + unit, lambda: box.setValue(default))

    def _colour(self, name: str) -> QWidget:
        button = _ColourButton(name, self._settings, self._theme)
        return _Row(button, "", lambda: self._settings.change(**{name: None}))


def _page(note: str, *fields: tuple[str, QWidget]) -> QWidget:
    """Returns a page of labelled fields, with a note below them."""
    page = QWidget()
    form = form_layout(page)
    form.setContentsMargins(PAGE_INDENT, 24, PAGE_INDENT, 0)
    for title, field in fields:
        field.setAccessibleName(title)
        form.addRow(title, field)
    form.addRow("", plain_label(note, quiet=True, wraps=True))
    return page


class _Row(QWidget):
    """Holds a field, and the button that restores its default."""

    def __init__(self, field: QWidget, tip: str, restore: Callable[[], object]) -> None:
        super().__init__()
        button = text_button(translate("Preferences", "Default"), tip, restore, takes_focus=True)
        button.setAutoDefault(False)
        self._field = field
        self.setLayout(row(field, button, grows=field, margin=0))
        self.setFocusProxy(field)

    def setAccessibleName(self, name: str) -> None:
        self._field.setAccessibleName(name)


class _ColourButton(QPushButton):
    def __init__(self, name: str, settings: Settings, theme: Theme) -> None:
        super().__init__(autoDefault=False)
        self.setObjectName(name)
        self._settings = settings
        self._theme = theme
        self.clicked.connect(self._choose)
        theme.changed.connect(self._refresh)
        self._refresh()

    def _colour(self) -> QColor:
        return QColor(getattr(self._theme.colours, self.objectName().removesuffix("_colour")))

    def _choose(self) -> None:
        dialog = QColorDialog(self._colour(), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(self.accessibleName())
        dialog.colorSelected.connect(
            lambda colour: self._settings.change(look=CLASSIC, **{self.objectName(): colour.name()})
        )
        dialog.open()

    def _refresh(self) -> None:
        swatch = QPixmap(64, 64)
        swatch.fill(QColor(self._theme.colours.faint))
        with QPainter(swatch) as painter:
            painter.fillRect(swatch.rect().adjusted(4, 4, -4, -4), self._colour())
        self.setIcon(QIcon(swatch))
        self.setText(f" {self._colour().name()}")
