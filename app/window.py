"""Assembles the parts."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QMenu, QWidget

from app.features.building import install as building
from app.features.clipboard import install as clipboard
from app.features.comments import install as comments
from app.features.comparing import install as comparing
from app.features.export import install as export
from app.features.files import install as files
from app.features.finders import install as finders
from app.features.help import install as help
from app.features.inspection import install as inspection
from app.features.labels import install as labels
from app.features.learning import install as learning
from app.features.library import install as library
from app.features.looks import install as looks
from app.features.measuring import install as measuring
from app.features.preferences import install as preferences
from app.features.recovery import install as recovery
from app.features.rules import install as rules
from app.features.running import install as running
from app.features.scripting import install as scripting
from app.features.search import install as search
from app.features.selection import install as selection
from app.features.shows import install as shows
from app.features.tools import install as tools
from app.features.undoing import install as undoing
from app.features.viewing import install as viewing
from app.runtime.document import Document
from app.shell.cards import Banner, Progress
from app.shell.drop_zone import DropZone
from app.shell.main_buttons import MainButtons
from app.shell.run_bar import RunBar
from app.shell.status_line import StatusLine
from app.shell.tab_menu import tab_menu
from app.shell.tab_row import TabRow
from app.shell.workbench import Workbench

# The preferences come last, because they rebind the others' keys.
FEATURES = (
    files,
    viewing,
    running,
    undoing,
    tools,
    selection,
    measuring,
    clipboard,
    building,
    finders,
    labels,
    shows,
    comments,
    inspection,
    comparing,
    export,
    rules,
    library,
    looks,
    learning,
    scripting,
    search,
    help,
    recovery,
    preferences,
)
PREFERRED_SIZE = QSize(1280, 800)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        bench = self.bench = Workbench(self)
        for feature in FEATURES:
            feature.install(bench)
        documents, canvas, actions = bench.documents, bench.canvas, bench.actions
        self.tab_row = TabRow(documents, bench.theme, canvas, bench.files.close, self._tab_menu)
        self.run_bar = RunBar(documents, actions, bench.timeline_marks, bench.theme, canvas)
        self.status_line = StatusLine(documents, canvas, actions, bench.notices)
        self.banner = Banner(canvas, bench.notices, bench.theme)
        self.progress = Progress(canvas, documents, bench.jobs, bench.preparation, actions)
        self._may_close = self._closed = False
        self._lay_out()
        self.drop_zone = DropZone(self, canvas, bench.theme, bench.files.open)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        documents.changed.connect(self._entitle)
        self._entitle()
        canvas.setFocus()

    def _lay_out(self) -> None:
        bench, row = self.bench, self.tab_row.box
        row.insertWidget(0, bench.actions.button("view.library"))
        row.addWidget(bench.actions.button("file.new"))
        row.addStretch(1)
        MainButtons(self.tab_row, bench.actions)
        centre = QWidget()
        grid = QGridLayout(centre)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.tab_row, 0, 0, 1, 2)
        grid.addWidget(bench.tool_strip, 1, 0, 2, 1)
        grid.addWidget(bench.options, 1, 1)
        grid.addWidget(bench.stage, 2, 1)
        grid.addWidget(self.run_bar, 3, 0, 1, 2)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(1, 1)
        self.setCentralWidget(centre)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addPermanentWidget(self.status_line, 1)
        self.resize(PREFERRED_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def _tab_menu(self, document: Document) -> QMenu:
        return tab_menu(self, self.bench.tab_menu, document, self.bench.actions)

    def _entitle(self) -> None:
        document = self.bench.document
        # Qt takes [*] in a title for the place of its own mark, unless it is doubled.
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}{' •' if document.unsaved else ''} - Glidery")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Gives the focus back to the canvas at an Esc that no control has used, and cancels what is in progress."""
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        self.bench.canvas.setFocus()
        if self.progress.isVisible():
            self.bench.actions.trigger("run.stop")

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.bench.files.before_quitting(self._allow_closing)
        event.setAccepted(self._may_close)
        if self._may_close and not self._closed:
            self._closed = True
            self.bench.close()

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    def _allow_closing(self) -> None:
        self._may_close = True
        self.bench.mailbox.post(self.close)  # in case the answer came after the close event had been refused
