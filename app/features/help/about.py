"""Says what Glidery is, and whose work it stands on."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QWidget

from app.desktop.error_log import version
from app.text import translate
from app.widgets.bar import plain_label
from app.widgets.form_dialog import MARGIN, Button, ButtonDialog
from app.widgets.layouts import column

WIDTH = 520


class AboutDialog(ButtonDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("About", "About Glidery"), Button.Close)
        heading = plain_label("Glidery")
        heading.setObjectName("heading")
        edition = plain_label(translate("About", "Version: {version}").format(version=version()), quiet=True)
        paragraphs = [plain_label(text, wraps=True) for text in _paragraphs()]
        for label in paragraphs:
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = column(heading, edition, *paragraphs, self.buttons, margin=MARGIN, spacing=10)
        self.setLayout(layout)
        self.resize(WIDTH, layout.totalHeightForWidth(WIDTH))


def _paragraphs() -> list[str]:
    return [
        translate("About", "A fast, exact and friendly app for the Game of Life, which John Conway devised in 1970."),
        translate(
            "About",
            "The library's names, cells, discoverers and years are from the Life Lexicon, by Stephen Silver, "
            "Dave Greene, David Bell and others (CC BY-SA 3.0). Its descriptions are model-written, and its periods "
            "were computed with lifelib.",
        ),
        translate(
            "About",
            "Huge patterns run by Bill Gosper's algorithm, HashLife. Glidery reads the files of Golly and keeps its "
            "keys, but holds none of its code.",
        ),
        translate(
            "About", "Built with Python, NumPy, Numba, LLVM, Pillow, and Qt {version} with PySide6 (LGPL 3)."
        ).format(version=qVersion()),
        translate("About", "The Vietnamese text is machine-translated, and no native speaker has checked it."),
    ]
