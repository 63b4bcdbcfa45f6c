"""Makes the label tool's options. They change the selected annotation, and hold for the next ones."""

from PySide6.QtCore import QObject, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QColorDialog, QSpinBox, QWidget

from app.features.labels.editor import AnnotationEditor
from app.features.labels.tool import LabelTool
from app.text import translate
from app.widgets.controls import describe
from app.widgets.elided import ElidedComboBox
from app.widgets.option_group import labelled
from engine.shows.annotations import Arrow, Polygon
from engine.shows.look import Rgb

USUAL_DURATION, LONGEST_DURATION = 100, 999_999  # generations
SWATCH_SIDE = 12


class LabelOptions(QObject):
    def __init__(self, tool: LabelTool, editor: AnnotationEditor, window: QWidget) -> None:
        super().__init__(window)
        self._tool = tool
        self._editor = editor
        self.kind, self.colour, self.time = ElidedComboBox(), ElidedComboBox(), ElidedComboBox()
        self.kind.addItems([translate("Labels", "Arrow"), translate("Labels", "Outline")])
        self.time.addItems([translate("Labels", "Always shown"), translate("Labels", "Shown from now")])
        self._colours = _named_colours()
        for colour, name in self._colours.items():
            self.colour.addItem(_swatch(colour), name)
        self.colour.addItem(translate("Labels", "Other…"))
        self.duration = QSpinBox(minimum=1, maximum=LONGEST_DURATION, value=USUAL_DURATION)
        self.duration.setKeyboardTracking(False)
        self.duration.setPrefix(translate("Labels", "for") + " ")
        describe(self.kind, translate("Labels", "What a drag draws"))
        describe(self.colour, translate("Labels", "Colour"))
        describe(self.time, translate("Labels", "When it is shown"))
        describe(self.duration, translate("Labels", "The generations for which it is shown"))
        self.kind.activated.connect(self._choose_kind)
        self.colour.activated.connect(self._choose_colour)
        self.time.activated.connect(
            lambda is_timed: editor.set_duration(self.duration.value() if is_timed else None, from_now=True)
        )
        self.duration.valueChanged.connect(lambda duration: editor.set_duration(duration, from_now=False))
        editor.changed.connect(self._follow_editor)

    def groups(self) -> dict[str, QWidget]:
        """Returns the controls for each of the tool's options."""
        groups = labelled("", self.kind), labelled("", self.colour), labelled("", self.time, self.duration)
        self._follow_editor()
        return dict(zip(self._tool.options, groups, strict=True))

    def _choose_kind(self, index: int) -> None:
        self._tool.draws = (Arrow, Polygon)[index]
        self._editor.select(None)

    def _choose_colour(self, index: int) -> None:
        if index < len(self._colours):
            self._editor.set_colour(list(self._colours)[index])
            return
        dialog = QColorDialog(
            QColor(0x808080 if self._editor.colour is None else self._editor.colour), self.colour.window()
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda chosen: self._editor.set_colour(chosen.rgb() & 0xFFFFFF))
        dialog.finished.connect(self._follow_editor)
        dialog.open()

    def _follow_editor(self) -> None:
        colour, duration, other = self._editor.colour, self._editor.duration, len(self._colours)
        self.colour.setCurrentIndex(list(self._colours).index(colour) if colour in self._colours else other)
        self.colour.setItemIcon(other, _swatch(None if colour in self._colours else colour))
        self.time.setCurrentIndex(duration is not None)
        self.duration.setVisible(duration is not None)
        with QSignalBlocker(self.duration):
            self.duration.setValue(min(duration or self.duration.value(), LONGEST_DURATION))


def _named_colours() -> dict[Rgb | None, str]:
    """Returns colours that stand out from both a light ground and a dark one."""
    return {
        None: translate("Labels", "Usual colour"),
        0xF04444: translate("Labels", "Red"),
        0xF0820A: translate("Labels", "Orange"),
        0x22AA5A: translate("Labels", "Green"),
        0x3287FA: translate("Labels", "Blue"),
        0xAF5FF5: translate("Labels", "Purple"),
    }


def _swatch(colour: Rgb | None) -> QIcon:
    if colour is None:
        return QIcon()
    swatch = QPixmap(SWATCH_SIDE, SWATCH_SIDE)
    swatch.fill(QColor(colour))
    return QIcon(swatch)
