"""Holds the light and dark colours of the window and of the cells, and icons drawn in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import Enum
from functools import lru_cache
from string import Template

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from engine.appearance import Appearance, Form, Paper
from engine.appearance.schemes import CLASSIC, FIRST_SCHEME, SCHEMES
from engine.rules import Rule
from engine.system.folders import RESOURCES

ICON_SIZE = 20

StateColours = Mapping[int, int]  # 0xRRGGBB for some of a rule's states


class Mode(Enum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Colours:
    dark: bool
    window: str
    base: str
    raised: str
    hover: str
    chosen: str
    border: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    warning: str
    danger: str
    canvas: str = ""  # these two are the look's
    cell: str = ""


LIGHT = Colours(
    dark=False,
    window="#f4f5f7",
    base="#ffffff",
    raised="#ffffff",
    hover="#e7e9ee",
    chosen="#d9e4fb",
    border="#d9dce3",
    text="#1f2430",
    muted="#5d6575",
    faint="#a6acb8",
    accent="#2f6bea",
    on_accent="#ffffff",
    warning="#c47f0a",
    danger="#cf3a3a",
)
DARK = Colours(
    dark=True,
    window="#1e2128",
    base="#16181d",
    raised="#282c35",
    hover="#323743",
    chosen="#2c3f66",
    border="#383d49",
    text="#e4e7ee",
    muted="#9aa2b2",
    faint="#5c6372",
    accent="#6b9bff",
    on_accent="#10131a",
    warning="#e8b04a",
    danger="#ff7b72",
)


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.mode = Mode.SYSTEM
        self.colours = LIGHT
        self.scheme = FIRST_SCHEME
        self.draws_hexagons = self.draws_icons = True
        self._rule_colours: Mapping[str, StateColours] = {}
        self._own_colours: tuple[str | None, str | None] = None, None
        self._icons: dict[tuple[str, str, str], QIcon] = {}
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self._apply()

    def set_scheme(self, scheme: str, canvas: str | None, cell: str | None) -> None:
        """Sets the look, and the user's own colours, if any, for the dead and live cells of the classic one."""
        self.scheme, self._own_colours = scheme, (canvas, cell)
        self._apply()

    def paper(self, scheme: str) -> Paper:
        """Returns a scheme as it is in the present theme."""
        paper = SCHEMES[scheme].paper(dark=self.colours.dark)
        canvas, cell = self._own_colours if scheme == CLASSIC else (None, None)
        return paper._replace(
            background=rgb_of(canvas) if canvas else paper.background, ink=rgb_of(cell) if cell else paper.ink
        )

    def set_rule_colours(self, colours: Mapping[str, StateColours]) -> None:
        """Sets the user's own colours for rules, by the spelling of each one's transition."""
        self._rule_colours = colours
        self.changed.emit()

    def set_cell_shapes(self, *, hexagons: bool, icons: bool) -> None:
        if (hexagons, icons) != (self.draws_hexagons, self.draws_icons):
            self.draws_hexagons, self.draws_icons = hexagons, icons
            self.changed.emit()

    def appearance(
        self, rule: Rule, recoloured: StateColours | None = None, paper: Paper | None = None, *, plain: bool = False
    ) -> Appearance:
        """Returns how a rule looks, as the same object while nothing changes. Ask again when the theme has changed.

        The `paper` is by default that of the user's look. A `plain` appearance has no ages and no trails, and its
        cells are solid enough to write on.
        """
        paper = paper or self.paper(self.scheme)
        if plain:
            paper = paper._replace(youth=(), trail=(), form=Form.ROUNDED if paper.form is Form.TUBE else paper.form)
        own = {**self._rule_colours.get(str(rule.transition), {}), **(recoloured or {})}
        # Rules that differ only in style are equal. The cache keeps each style alive, so its id is not used again.
        switches = self.draws_hexagons, self.draws_icons
        return _appearance(rule, id(rule.style), paper, frozenset(own.items()), *switches)

    def icon(self, name: str, colour: str | None = None) -> QIcon:
        """Returns resources/icons/NAME.svg, by default in the colour of text. Ask again when the theme has changed."""
        key = name, colour or self.colours.text, self.colours.faint
        if key not in self._icons:
            source = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
            icon = self._icons[key] = QIcon()
            renderer = QSvgRenderer(QByteArray(source.replace("currentColor", key[1]).encode()))
            ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
            for ratio in {2, *ratios}:  # a denser screen may be plugged in, where only a faint icon may blur
                pixmap = _rendered(renderer, ratio)
                icon.addPixmap(pixmap, QIcon.Mode.Normal)
                if ratio in ratios:
                    icon.addPixmap(_in_colour(pixmap, self.colours.faint), QIcon.Mode.Disabled)
        return self._icons[key]

    def _apply(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        plain = DARK if self.mode is Mode.DARK or (self.mode is Mode.SYSTEM and system_is_dark) else LIGHT
        self.colours = plain
        paper = self.paper(self.scheme)
        self.colours = replace(plain, canvas=f"#{paper.background:06x}", cell=f"#{paper.ink:06x}")
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
        sheet = template.substitute(asdict(plain), icons=(RESOURCES / "icons").as_posix())
        if sheet != application.styleSheet():
            if not application.styleSheet():
                application.setStyle("Fusion")
            application.setPalette(_palette(plain))
            application.setStyleSheet(sheet)
        self.changed.emit()


def rgb_of(colour: str) -> int:
    """Returns a colour as 0xRRGGBB."""
    return QColor(colour).rgb() & 0xFFFFFF


@lru_cache(maxsize=64)
def _appearance(
    rule: Rule, _style: int, paper: Paper, own: frozenset[tuple[int, int]], hexagons: bool, icons: bool
) -> Appearance:
    return Appearance.of(rule, paper, dict(own), hexagons=hexagons, icons=icons)


def _rendered(renderer: QSvgRenderer, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(ICON_SIZE * ratio), round(ICON_SIZE * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        renderer.render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _in_colour(pixmap: QPixmap, colour: str) -> QPixmap:
    copy = pixmap.copy()
    with QPainter(copy) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(copy.rect(), QColor(colour))
    return copy


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.raised), QColor(colours.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (inks, colours.text),
        ((role.Base,), colours.base),
        ((role.AlternateBase,), colours.window),
        ((role.ToolTipBase,), colours.raised),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Accent, role.Link), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faint))
    return palette
