"""The inspector's page with the graph of the population."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.features.inspection.chart import Chart
from app.features.inspection.identity_page import wrapped_label
from app.features.inspection.populations import Populations
from app.runtime.documents import Documents
from app.runtime.jobs import Jobs
from app.runtime.notices import Notices
from app.shell.dock import Dock
from app.shell.files import Files
from app.shell.save_file import ask_where_to_save
from app.text import short, translate
from app.widgets.theme import Theme
from engine.analysis.series import to_csv
from engine.formats import write_atomically

REDRAW_MILLISECONDS = 200


class GraphPage(QWidget):
    def __init__(
        self,
        populations: Populations,
        documents: Documents,
        jobs: Jobs,
        notices: Notices,
        theme: Theme,
        inspector: Dock,
        files: Files,
    ) -> None:
        super().__init__()
        self._documents = documents
        self._jobs = jobs
        self._notices = notices
        self._inspector = inspector
        self._files = files
        self._populations = populations
        self._timer = QTimer(self, singleShot=True, interval=REDRAW_MILLISECONDS)
        self.chart = Chart(theme)
        self.reading = wrapped_label(quiet=True)
        self.logarithmic = QCheckBox(translate("Graph", "Logarithmic"))
        self.logarithmic.setToolTip(
            translate("Graph", "Space 1, 10, 100 and 1,000 evenly, so that small numbers show beside large ones")
        )
        save = QPushButton(translate("Graph", "Save CSV…"))
        save.setToolTip(translate("Graph", "Save the generations and their populations as a table"))
        controls = QHBoxLayout()
        for control in (self.logarithmic, save):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            controls.addWidget(control)
        column = QVBoxLayout(self)
        column.addWidget(self.chart, 10)
        column.addLayout(controls)
        column.addWidget(self.reading)
        column.addStretch(1)
        save.clicked.connect(self.save)
        self.logarithmic.toggled.connect(self._redraw)
        self.chart.picked.connect(lambda generation, gesture: documents.current.go_to(generation, gesture))
        self.chart.pointed.connect(self._read_out)
        self._timer.timeout.connect(self._redraw)
        for signal in (self._populations.changed, documents.switched):
            signal.connect(self._redraw_soon)

    def save(self) -> None:
        def write(path: Path) -> None:
            data = to_csv(self._populations.samples()).encode()
            self._jobs.start(
                translate("Graph", "Saving…"),
                lambda job: write_atomically(path, data),
                lambda _: self._notices.show(translate("Graph", "Saved {name}.").format(name=path.name)),
                lambda error: self._notices.report(error, translate("Graph", "Could not save the table.")),
                cancellable=False,
            )

        self._inspector.reveal(self)
        ask_where_to_save(
            self._files, self._documents.current, self, translate("Graph", "Save the population"), ".csv", write
        )

    def rest(self) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        self._populations.cancel()

    def _redraw_soon(self) -> None:
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _redraw(self) -> None:
        if self.isVisible():
            self._populations.complete()
            now = self._documents.current.frame.generation
            self.chart.show_samples(self._populations.samples(), now, self.logarithmic.isChecked())
            self._read_out()

    def _read_out(self) -> None:
        pointed, peak = self.chart.pointed_at, self.chart.peak
        text = translate("Graph", "{population} cells at generation {generation}")
        text = text if pointed else translate("Graph", "Peak: {population} cells at generation {generation}")
        sample = pointed or peak
        self.reading.setText(
            text.format(population=short(sample.population), generation=short(sample.generation)) if sample else ""
        )
