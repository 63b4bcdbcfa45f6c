"""Spells text in cells."""

import unicodedata

from app.text import translate
from app.widgets.form_dialog import LONGEST_TEXT
from engine.errors import PatternError
from engine.pattern import Pattern
from engine.scripting import glife_data

LINE_HEIGHT = 9  # cells


def lettered(text: str, state: int) -> Pattern:
    """Returns text in the font that scripts know as "mono", which has ASCII. Other Latin letters lose their accents."""
    # One character may be spelt as several, as a tab or a ligature is.
    if len(text) > LONGEST_TEXT or len(letters := _plain_letters(text)) > LONGEST_TEXT:
        raise PatternError(translate("Lettering", "At most 20,000 characters can be typed as cells."))
    lines = letters.splitlines()
    if missing := sorted({each for line in lines for each in line if not " " <= each <= "~"}):
        message = translate("Lettering", "These characters cannot be typed as cells: {characters}")
        raise PatternError(message.format(characters=" ".join(missing[:20])))
    cells = []
    for number, line in enumerate(lines):
        flat = glife_data.lettering(line, "mono")
        cells += [(x, y + number * LINE_HEIGHT, state) for x, y in zip(flat[::2], flat[1::2], strict=True)]
    return Pattern.from_cells(cells)


def _plain_letters(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.expandtabs(4).translate(str.maketrans("đĐ", "dD")))
    return "".join(each for each in letters if not unicodedata.combining(each))
