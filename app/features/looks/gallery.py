"""Shows a card for each look, and the choice between light and dark. A choice shows on the canvas at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QToolButton, QWidget

from app.canvas.appearances import Appearances
from app.features.looks.sample import sample_pixmap
from app.shell.settings import Settings
from app.text import translate
from app.widgets.controls import describe
from app.widgets.layouts import column, row
from app.widgets.theme import Theme
from engine.appearance.schemes import SCHEMES

COLUMNS = 4
MARGIN = 8
OWN = "own"  # names the card of the look that the tab's script asks for


class Gallery(QFrame):
    def __init__(self, window: QWidget, settings: Settings, theme: Theme, appearances: Appearances) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self._settings = settings
        self._theme = theme
        self._appearances = appearances
        self._own_paper = appearances.own_look.paper
        self.setObjectName("popup")
        self.setAccessibleName(translate("Looks", "Looks"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or the click that closes it would draw a cell
        looks = {name: _looks()[name] for name in (*SCHEMES, *([OWN] if self._own_paper else []))}
        self.cards = self._choices(looks, self._look, self._choose_look)
        self.themes = self._choices(_themes(), settings.now.theme, lambda name: settings.change(theme=name))
        grid = QGridLayout()
        grid.setSpacing(2)
        for index, card in enumerate(self.cards.values()):
            card.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            grid.addWidget(card, *divmod(index, COLUMNS))
        themes = row(*self.themes.values(), spacing=2)
        themes.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(column(grid, themes, margin=MARGIN, spacing=MARGIN))
        theme.changed.connect(self._draw_cards)
        self._draw_cards()

    def open_over(self, canvas: QWidget) -> None:
        """Opens it at the top right, under its button, where it leaves most of the canvas to be seen."""
        self.adjustSize()
        corner = canvas.mapToGlobal(QPoint(canvas.width() - self.width() - MARGIN, 0))
        options = canvas.window().findChild(QWidget, "options")
        top = options.mapToGlobal(QPoint()).y() if options else corner.y()
        self.move(max(corner.x(), self.screen().availableGeometry().left()), top)
        self.show()
        self.cards[self._look].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.close()
        else:
            super().keyPressEvent(event)

    @property
    def _look(self) -> str:
        return OWN if self._appearances.wears_own_paper else self._settings.now.scheme

    def _choices(
        self, texts: dict[str, tuple[str, str]], chosen: str, choose: Callable[[str], object]
    ) -> dict[str, QToolButton]:
        """Returns a button for each value of a setting, given its title and its tooltip. The arrows walk them."""
        group, buttons = QButtonGroup(self), {}
        for value, (title, tip) in texts.items():
            button = buttons[value] = describe(QToolButton(self), title, tip)
            button.setText(title)
            button.setCheckable(True)
            button.setChecked(value == chosen)
            button.toggled.connect(partial(_choose_if_checked, choose, value))
            group.addButton(button)
        return buttons

    def _choose_look(self, name: str) -> None:
        if name != OWN:
            self._settings.change(look=name)
        self._appearances.wear_own_look(name == OWN)

    def _draw_cards(self) -> None:
        for name, card in self.cards.items():
            paper = self._own_paper if name == OWN and self._own_paper else self._theme.paper(name)
            picture = sample_pixmap(paper, self._theme.colours.border, self.devicePixelRatioF())
            card.setIcon(QIcon(picture))
            card.setIconSize(picture.deviceIndependentSize().toSize())


def _choose_if_checked(choose: Callable[[str], object], value: str, is_checked: bool) -> None:
    if is_checked:
        choose(value)


def _looks() -> dict[str, tuple[str, str]]:
    return {
        "sunset": (translate("Looks", "Sunset"), translate("Looks", "Cells are born orange, and turn violet with age")),
        "classic": (
            translate("Looks", "Classic"),
            translate("Looks", "Plain squares. The preferences can give them your own colours."),
        ),
        "age": (translate("Looks", "Age"), translate("Looks", "Cells go through the rainbow as they grow older")),
        "trails": (translate("Looks", "Trails"), translate("Looks", "Whatever moves leaves a fading trail")),
        "neon": (translate("Looks", "Neon"), translate("Looks", "Glowing outlines, at their best in the dark")),
        "embers": (translate("Looks", "Embers"), translate("Looks", "Cells are born hot, and leave smoke")),
        "meadow": (translate("Looks", "Meadow"), translate("Looks", "Round green cells that leave straw")),
        "stones": (translate("Looks", "Stones"), translate("Looks", "Counters on a board, as Conway played it")),
        OWN: (translate("Looks", "As written"), translate("Looks", "The colours that this pattern's author chose")),
    }


def _themes() -> dict[str, tuple[str, str]]:
    return {
        "light": (translate("Preferences", "Light"), ""),
        "dark": (translate("Preferences", "Dark"), ""),
        "system": (translate("Preferences", "As the system"), translate("Looks", "Light or dark, as your desktop is")),
    }
