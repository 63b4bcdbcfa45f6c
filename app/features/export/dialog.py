"""Holds one dialog for every picture and film, with a preview."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QSpinBox,
    QWidget,
)

from app.features.export.capture import Capture, ShowCapture, Subject
from app.features.export.exporter import Exporter
from app.model import wording
from app.model.refusals import translated
from app.runtime.budget import Share
from app.runtime.job_slot import JobSlot
from app.runtime.jobs import Job
from app.text import short, translate
from app.widgets.bar import plain_label, show_message
from app.widgets.controls import describe
from app.widgets.form_dialog import Button, ButtonDialog
from engine.export.options import (
    DEFAULT_FRAME_RATE,
    MAX_FRAME_RATE,
    MAX_FRAMES,
    SHOW_FRAME_RATE,
    ExportError,
    Medium,
    Options,
)

if TYPE_CHECKING:
    from engine.export.plan import Plan

PREVIEW_SIDE = 340
PREVIEW_FRAMES = 120
PREVIEW_BYTES_PER_PIXEL = 6  # twice what its images take, which leaves half of the memory for running the pattern
TYPING_MILLISECONDS = 150
FILM_HEIGHTS, USUAL_FILM_HEIGHT = (360, 540, 720, 1080, 1440), 720
CELL_SIZES = [Fraction(size) for size in (128, 64, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1)] + [
    Fraction(1, 2**n) for n in range(1, 9)
]


AskWhere = Callable[[QWidget, str, str, Callable[[Path], object]], object]  # parent, title, suffix, and what follows


class Proof(NamedTuple):
    plan: Plan
    images: list[QImage]


class ExportDialog(ButtonDialog):
    """Exports the document as it was when the dialog opened."""

    def __init__(self, parent: QWidget, capture: Capture, exporter: Exporter, ask_where: AskWhere) -> None:
        super().__init__(parent, translate("Export", "Export"), Button.Cancel)
        self.preview: Proof | None = None
        self._capture = capture
        self._exporter = exporter
        self._ask_where = ask_where
        self._slot = JobSlot(exporter.jobs)
        self._frame = 0
        self._typing = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        self._typing.timeout.connect(self._start_preview)
        self._projector = QTimer(self)
        self._projector.timeout.connect(self._show_next_frame)
        self._make_fields()
        self._lay_out()
        self.finished.connect(self._stop)
        self._changed()

    def accept(self) -> None:
        def save(path: Path) -> None:
            self._exporter.save(self._capture, plan, path)
            self.done(QDialog.DialogCode.Accepted)

        if self.preview:
            plan = self.preview.plan
            self._ask_where(self, self.windowTitle(), plan.options.medium.value, save)

    def _make_fields(self) -> None:
        self.subject, self.medium, self.cell_size = QComboBox(), QComboBox(), QComboBox()
        if Subject.SELECTION in self._capture.presets:
            self.subject.addItem(translate("Export", "The selection"), Subject.SELECTION)
        self.subject.addItem(translate("Export", "The whole pattern"), Subject.PATTERN)
        self.subject.addItem(translate("Export", "The view"), Subject.VIEW)
        self.medium.addItem(translate("Export", "PNG picture"), Medium.PNG)
        self.medium.addItem(translate("Export", "SVG drawing"), Medium.SVG)
        self.medium.addItem(translate("Export", "GIF animation"), Medium.GIF)
        self.medium.addItem(translate("Export", "MP4 film"), Medium.MP4)
        self.medium.setCurrentIndex(self.medium.findData(self._exporter.last_medium))
        self.cell_size.addItem(translate("Export", "Large enough for a slide"), None)
        for size in CELL_SIZES:
            self.cell_size.addItem(translate("Export", "{size} px").format(size=size), size)
        self.frames = QSpinBox(maximum=MAX_FRAMES)
        self.frames.setSpecialValueText(translate("Export", "Automatic"))
        self.step = QSpinBox(minimum=1, maximum=10**9)
        self.frame_rate = QSpinBox(minimum=1, maximum=MAX_FRAME_RATE, value=DEFAULT_FRAME_RATE)
        self.grid = QCheckBox(translate("Export", "Grid lines"))
        self.grid.setChecked(self._capture.presets[Subject.PATTERN].grid)
        self.follows = QCheckBox(translate("Export", "Follow a ship"))
        self.follows.setChecked(True)
        self.annotations = QCheckBox(translate("Export", "Labels and arrows"))
        self.annotations.setChecked(self._capture.presets[Subject.PATTERN].annotations)
        self.follows_show, self.film_height = QCheckBox(translate("Export", "Follow the show")), QComboBox()
        if self._capture.show:
            self.follows_show.setChecked(True)
            self.frame_rate.setValue(SHOW_FRAME_RATE)
        for height in FILM_HEIGHTS:
            self.film_height.addItem(translate("Export", "{size} px").format(size=height), height)
        self.film_height.setCurrentIndex(FILM_HEIGHTS.index(USUAL_FILM_HEIGHT))
        self.follows_show.toggled.connect(
            lambda follows: self.frame_rate.setValue(SHOW_FRAME_RATE if follows else DEFAULT_FRAME_RATE)
        )
        for signal in (
            *(box.currentIndexChanged for box in (self.subject, self.medium, self.cell_size, self.film_height)),
            *(box.valueChanged for box in (self.frames, self.step, self.frame_rate)),
            *(box.toggled for box in (self.grid, self.follows, self.annotations, self.follows_show)),
        ):
            signal.connect(self._changed)

    def _lay_out(self) -> None:
        self._form = QFormLayout(horizontalSpacing=10, verticalSpacing=8)
        fields: tuple[tuple[str, QWidget, str], ...] = (
            (translate("Export", "Format"), self.medium, translate("Export", "The kind of file")),
            ("", self.follows_show, translate("Export", "Play it from the start, with its camera, captions and speed")),
            (translate("Export", "Area"), self.subject, translate("Export", "What the picture is of")),
            (translate("Export", "Height"), self.film_height, translate("Export", "The pixels down the film")),
            (translate("Export", "Cell size"), self.cell_size, translate("Export", "The pixels along one cell")),
            ("", self.grid, translate("Export", "Lines between cells of 5 pixels or more")),
            ("", self.annotations, translate("Export", "Draw the pattern's labels, arrows and outlines")),
            (
                translate("Export", "Frames"),
                self.frames,
                translate("Export", "Automatic: whole periods, if it repeats"),
            ),
            (
                translate("Export", "Generations a frame"),
                self.step,
                translate("Export", "The generations from frame to frame"),
            ),
            (translate("Export", "Frames a second"), self.frame_rate, translate("Export", "How fast it plays")),
            ("", self.follows, translate("Export", "Move the camera along with a spaceship or a puffer")),
        )
        for label, field, tip in fields:
            self._form.addRow(label, describe(field, label or tip, tip))
        self._screen, self.message = plain_label(quiet=True), plain_label(quiet=True, wraps=True)
        self._screen.setObjectName("card")
        self._screen.setFixedSize(PREVIEW_SIDE + 16, PREVIEW_SIDE + 16)
        self._screen.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._screen.setAccessibleName(translate("Export", "Preview"))
        self.message.setMinimumWidth(300)
        tip = translate("Export", "Copy the first frame as an image")
        self.copy_button = self.add_button(translate("Export", "Copy"), tip, self._copy)
        role = QDialogButtonBox.ButtonRole.AcceptRole
        self.export_button = self.buttons.addButton(translate("Export", "Export…"), role)
        self.export_button.setDefault(True)
        layout = QGridLayout(self)
        layout.setHorizontalSpacing(16)
        layout.addWidget(self._screen, 0, 0, 3, 1)
        layout.addLayout(self._form, 0, 1)
        layout.addWidget(self.message, 1, 1, Qt.AlignmentFlag.AlignBottom)
        layout.addWidget(self.buttons, 2, 1)
        layout.setRowStretch(1, 1)

    def _options(self) -> Options:
        preset, show = self._capture.presets[self.subject.currentData()], self._followed_show()
        return replace(
            preset,
            medium=self.medium.currentData(),
            cell_size=self.cell_size.currentData() or preset.cell_size,
            grid=self.grid.isChecked(),
            frames=self.frames.value() or None,
            step=self.step.value(),
            frame_rate=self.frame_rate.value(),
            follows=self.follows.isChecked(),
            annotations=self.annotations.isChecked(),
            show=show.options(self.film_height.currentData()) if show else None,
        )

    def _followed_show(self) -> ShowCapture | None:
        return self._capture.show if self.medium.currentData().moves and self.follows_show.isChecked() else None

    def _changed(self) -> None:
        moves, is_show = self.medium.currentData().moves, self._followed_show() is not None
        for fields, is_visible in (
            ((self.follows_show,), moves and self._capture.show is not None),
            ((self.subject, self.cell_size), not is_show),
            ((self.film_height,), is_show),
            ((self.annotations,), self._capture.has_annotations),
            ((self.frames, self.frame_rate), moves),
            ((self.step, self.follows), moves and not is_show),
        ):
            for field in fields:
                self._form.setRowVisible(field, is_visible)
        self._stop()
        self._say(None, translate("Export", "Drawing…"))
        self._typing.start()

    def _stop(self) -> None:
        self._typing.stop()
        self._projector.stop()
        self._slot.cancel()

    def _start_preview(self) -> None:
        capture, subject, options = self._capture, self.subject.currentData(), self._options()
        side = round(PREVIEW_SIDE * self.devicePixelRatioF())

        def draw(job: Job) -> Proof:
            plan = capture.plan(subject, options, job.work)
            frames = min(PREVIEW_FRAMES, max(1, job.work.resources.memory // (side * side * PREVIEW_BYTES_PER_PIXEL)))
            return Proof(plan, capture.images(plan.reduced(side, frames), job.work))

        # With a smaller share than the export will have, it would refuse what could be made.
        self._slot.start(None, draw, self._show, self._refuse, share=Share.LARGE)

    def _show(self, preview: Proof) -> None:
        plan = preview.plan
        width, height = map(short, plan.size)
        text = translate("Export", "{width} x {height} pixels").format(width=width, height=height)
        if plan.frames > 1:
            once = translate("Export", "{size}, {count} frames")
            looping = translate("Export", "{size}, {count} frames in a seamless loop")
            text = (looping if plan.loops else once).format(size=text, count=short(plan.frames))
            self._projector.start(1000 // plan.options.frame_rate)
        self._say(preview, f"{wording.one_line(plan.identity)}\n{text}" if plan.identity else text)
        self._frame = 0
        self._show_next_frame()

    def _refuse(self, error: Exception) -> None:
        self._screen.clear()
        self._say(None, wording.capitalised(translated(error)), is_error=True)
        if not isinstance(error, ExportError):
            self._exporter.notices.report(error)

    def _say(self, preview: Proof | None, text: str, is_error: bool = False) -> None:
        self.preview = preview
        show_message(self.message, text, is_error=is_error)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))  # or its lines would be cut
        for button in (self.export_button, self.copy_button):
            button.setEnabled(preview is not None)

    def _show_next_frame(self) -> None:
        if self.preview:
            picture = QPixmap.fromImage(self.preview.images[self._frame % len(self.preview.images)])
            picture.setDevicePixelRatio(self.devicePixelRatioF())
            self._screen.setPixmap(picture)
            self._frame += 1

    def _copy(self) -> None:
        self._exporter.copy(self._capture, self.subject.currentData(), self._options())
        self.done(QDialog.DialogCode.Accepted)
