"""Decides whether a plain key is for the control that has the focus, or for the canvas."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QListView,
    QMenuBar,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

Key, Event, Modifier = Qt.Key, QEvent.Type, Qt.KeyboardModifier

ENTER = frozenset((Key.Key_Return, Key.Key_Enter))
ACROSS = frozenset((Key.Key_Left, Key.Key_Right))
UP_AND_DOWN = frozenset((Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End))
LEAVING = frozenset((Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape))
DIGITS_AND_ERASING = frozenset((*range(Key.Key_0, Key.Key_9 + 1), Key.Key_Backspace, Key.Key_Delete))
FUNCTION_KEYS = range(Key.Key_F1, Key.Key_F35 + 1)
COMMAND_MODIFIERS = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Keyboard(QObject):
    """Keeps from the window's shortcuts only those plain keys that the focused control really uses.

    A control is *steered* once the keyboard has reached it or worked it, and until it is clicked. It then uses more
    keys, and keeps the focus when a key goes to the canvas.
    """

    space_changed = Signal(bool)  # whether Space is now held down for the canvas

    def __init__(self, window: QWidget, canvas: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._canvas = canvas
        self._steered: QWidget | None = None
        self._has_tabbed = self._is_space_down = False
        # A click on anything that does not take the focus then ends up here, and is passed on to the canvas.
        window.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        window.installEventFilter(self)
        canvas.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def turn_to_canvas(self) -> None:
        """Gives the canvas the focus, unless that would lose the place of someone who is using the keyboard."""
        if self._window.focusWidget() is not self._steered or _is_for_typing(self._steered):
            self._canvas.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            if kind == Event.KeyRelease:
                if event.key() == Key.Key_Space and not event.isAutoRepeat():
                    self._note_space(False)
            elif (control := self._window.focusWidget()) is None or control is self._window:
                self._canvas.setFocus()
            elif watched is control:
                if kind == Event.ShortcutOverride:
                    return self._decide(control, event)
                return kind == Event.KeyPress and self._press_button(control, event)
            elif watched is self._window and kind == Event.ShortcutOverride:
                # Qt asks again about a key that a field hands on to its list.
                event.setAccepted(_is_for_typing(control) and _uses(control, event, is_steered=True))
        elif isinstance(event, QFocusEvent):
            self._has_tabbed = event.reason() in TABBING
            if event.reason() == Qt.FocusReason.PopupFocusReason:  # the release would go to the menu
                self._note_space(False)
        elif kind == Event.MouseButtonPress:
            self._steered = None
        elif kind == Event.WindowDeactivate:
            self._note_space(False)
        return False

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is None or new.window() is not self._window:
            return
        # Where the focused control is hidden or disabled, Qt tabs on by itself, to one that nobody has asked for.
        was_dropped = old is not None and old.window() is self._window and not (old.isVisible() and old.isEnabled())
        if new is self._window or (was_dropped and self._has_tabbed):
            self._canvas.setFocus()
        if new is not self._steered:
            self._steered = new if self._has_tabbed else None
        if new is self._canvas:
            return
        new.installEventFilter(self)
        if isinstance(new, QAbstractScrollArea):
            new.viewport().installEventFilter(self)

    def _decide(self, control: QWidget, event: QKeyEvent) -> bool:
        """Accepts the event if the key is the control's own, which keeps it from the shortcuts."""
        if event.modifiers() & COMMAND_MODIFIERS:
            return False
        is_elsewhere = control is not self._canvas
        if is_elsewhere and _uses(control, event, is_steered=control is self._steered):
            self._steered = control
            event.accept()
            return True
        if event.key() == Key.Key_Space and not event.modifiers() and not event.isAutoRepeat():
            self._note_space(True)
        if is_elsewhere:
            self._offer_to_canvas(event)
        return is_elsewhere

    def _offer_to_canvas(self, event: QKeyEvent) -> None:
        """Lets whatever listens to the canvas, such as a script, take the key before the shortcuts do."""
        offer = QKeyEvent(Event.ShortcutOverride, event.key(), event.modifiers(), event.text())
        offer.ignore()
        QApplication.sendEvent(self._canvas, offer)
        event.setAccepted(offer.isAccepted())
        if offer.isAccepted():
            self._canvas.setFocus()

    def _press_button(self, control: QWidget, event: QKeyEvent) -> bool:
        """Lets Enter press a button, which Qt does only in a dialog."""
        if isinstance(control, QAbstractButton) and event.key() in ENTER:
            control.click()
            return True
        return False

    def _note_space(self, is_down: bool) -> None:
        if is_down or self._is_space_down:
            self._is_space_down = is_down
            self.space_changed.emit(is_down)


def _is_for_typing(control: QWidget | None) -> bool:
    return isinstance(control, QLineEdit | QPlainTextEdit | QTextEdit) and not control.isReadOnly()


def _uses(control: QWidget, event: QKeyEvent, *, is_steered: bool) -> bool:
    """Returns whether a control has a use for a plain key."""
    key = event.key()
    if event.modifiers() & COMMAND_MODIFIERS:
        return False
    if key in FUNCTION_KEYS:  # Shift+F10 opens a control's own menu
        return key == Key.Key_F10 and (is_steered or _is_for_typing(control))
    if isinstance(control, QLineEdit) and key == Key.Key_Space and not control.text():
        return False
    if _is_for_typing(control) or isinstance(control, QMenuBar) or (is_steered and key in LEAVING):
        return True
    if isinstance(control, QAbstractSpinBox):
        return key in DIGITS_AND_ERASING | ACROSS | UP_AND_DOWN or (is_steered and key in ENTER)
    if isinstance(control, QAbstractItemView):
        if key in ACROSS:
            return is_steered or _walks_across(control)
        return key in UP_AND_DOWN or (is_steered and key in ENTER)
    if not is_steered:
        return False
    if isinstance(control, QComboBox) and event.text().isalnum():
        return True
    is_pressed = not isinstance(control, QAbstractSlider | QAbstractScrollArea)
    return key in ACROSS | UP_AND_DOWN or (is_pressed and (key == Key.Key_Space or key in ENTER))


def _walks_across(view: QAbstractItemView) -> bool:
    return bool(view.property("walks_across")) or (isinstance(view, QListView) and view.isWrapping())
