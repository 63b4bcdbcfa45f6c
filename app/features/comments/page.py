"""Shows the document's comments as plain text that can be edited, a part at a time if they are long."""

from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QSpinBox, QWidget

from app.features.comments import first_pastes, parts
from app.runtime.document import Document
from app.runtime.documents import Documents
from app.text import grouped, translate
from app.widgets.layouts import column
from app.widgets.text_box import TextBox
from engine.shows.words import Comments


class CommentsPage(TextBox):
    """Edits the comments. One visit's typing is one step of the document's undo, and the widget keeps none."""

    def __init__(self, documents: Documents) -> None:
        super().__init__()
        self.pager = QSpinBox(minimum=1, prefix=translate("Comments", "Part") + " ")
        self.pager.setKeyboardTracking(False)
        self.pager.setAccessibleName(translate("Comments", "Part of the comments"))
        self.pager.setToolTip(translate("Comments", "These comments are long, so they are shown a part at a time"))
        self.panel = QWidget()  # holds the text, and the pager below it
        self.panel.setLayout(column(self, self.pager, margin=0))
        self._documents = documents
        self._comments: Comments = ()
        self._part = parts.Part(0, 0, 0, 0)
        self._displayed = ""
        self._visit = object()
        self._untyped: tuple[Document, Comments] | None = None  # as it was before this visit's typing
        self.setAccessibleName(translate("Comments", "Comments"))
        self.setPlaceholderText(translate("Comments", "Notes about this pattern. They are saved with it."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(10)
        self.textChanged.connect(self._typed)
        self.pager.valueChanged.connect(lambda number: self._show(self._comments, number))
        documents.changed.connect(self._follow)
        documents.switched.connect(lambda: self._show(documents.current.frame.comments, 1))
        self._show(documents.current.frame.comments, 1)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._visit = object()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Makes the new pastes that a file would make on opening. While they are typed, they are not yet meant."""
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason and self._untyped:
            (document, before), self._untyped = self._untyped, None
            if document is self._documents.current and (edits := first_pastes.added(before, self._comments)):
                document.edit(translate("Undo", "Paste"), partial(first_pastes.made, edits))

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Pastes text. A long one goes straight into the comments, which are then cut into parts again."""
        if not parts.is_long(pasted := parts.with_plain_breaks(source.text())):
            super().insertFromMimeData(source)
            return
        text, cursor = self._part.text_in(self._comments), self.textCursor()
        start, end = (self._characters_before(place) for place in (cursor.selectionStart(), cursor.selectionEnd()))
        self._note_typing()
        comments, _ = self._part.replaced(self._comments, text[:start] + pasted + text[end:])
        self._show(comments, self.pager.value())
        self._documents.current.set_comments(comments, self._visit)

    def _characters_before(self, position: int) -> int:
        """Counts the characters before a position, in which Qt counts one beyond the first 65,536 as two."""
        return len(self._displayed.encode("utf-16-le")[: 2 * position].decode("utf-16-le", "ignore"))

    def _typed(self) -> None:
        # Unlike the plain text, the raw text keeps spaces that do not break.
        before, self._displayed = self._displayed, self.document().toRawText().replace("\u2029", "\n")
        if before != self._displayed:
            text = parts.edited(self._part.text_in(self._comments), before, self._displayed)
            self._note_typing()
            self._comments, self._part = self._part.replaced(self._comments, text)
            self._documents.current.set_comments(self._comments, self._visit)

    def _note_typing(self) -> None:
        if not self._untyped or self._untyped[0] is not self._documents.current:
            self._untyped = self._documents.current, self._comments

    def _follow(self) -> None:
        document = self._documents.current
        if document.up_to_date and (comments := document.frame.comments) is not self._comments:
            if comments != self._comments:
                self._show(comments, self.pager.value())
            self._comments = comments

    def _show(self, comments: Comments, number: int) -> None:
        all_parts = parts.parts_of(comments)
        self._comments, self._part = comments, all_parts[min(number, len(all_parts)) - 1]
        self._displayed = parts.displayed(self._part.text_in(comments))
        with QSignalBlocker(self), QSignalBlocker(self.pager):
            self.setPlainText(self._displayed)
            self.pager.setMaximum(len(all_parts))
            self.pager.setValue(number)
        self.pager.setSuffix(" " + translate("Comments", "of {count}").format(count=grouped(len(all_parts))))
        self.pager.setVisible(len(all_parts) > 1)
